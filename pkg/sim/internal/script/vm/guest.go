package vm

// Among, called by a native, runs f for some of the current viewers, as a local block would. It does nothing if
// none of them is in who.
func (m *Machine) Among(who Viewers, f func()) {
	outer := m.audience
	if who &= outer; who != 0 {
		m.setAudience(who)
		defer m.setAudience(outer)
		f()
	}
}

// Lend returns m's natives for another machine that runs inside one of them: the guest's calls count as m's own.
// The natives that change the world are left out, and functions do not cross.
func (m *Machine) Lend() []Binding {
	var lent []Binding
	for id, n := range m.natives {
		if n.Run == nil || n.Class == ClassSim {
			continue
		}
		lent = append(lent, Binding{Name: n.Name, Class: ClassPure, Run: func(guest *Machine, args []Value) Value {
			own := make([]Value, len(args))
			for i, v := range args {
				own[i] = m.translate(guest, v)
			}
			return guest.translate(m, m.seenBy(m.callNative(int32(id), own), m.audience.first()))
		}})
	}
	return lent
}

func (m *Machine) translate(from *Machine, v Value) Value {
	if v.IsString() {
		return m.String(from.Text(v))
	} else if v.IsFunction() {
		return Nil
	}
	return v
}
