package vm

// Mentions reports every handle that the script holds, and every integer as
// well, since one may be the ID of a handle. Garbage that has not been collected
// counts. It returns how many values it looked at, and may be called from a native.
func (m *Machine) Mentions(mention func(Handle)) (values int) {
	scan := func(list ...Value) {
		values += len(list)
		for _, v := range list {
			if v.isHandle() || v.IsInt() {
				mention(Handle(v))
			}
		}
	}
	scan(m.stack[:m.high]...)
	scan(m.globals...)
	scan(m.cells.items...)
	for _, a := range m.arrays.items {
		scan(a.Items...)
	}
	for _, c := range m.closures.items {
		scan(c.up...)
	}
	for _, t := range m.threads.items {
		if t != nil {
			scan(t.stack...)
		}
	}
	for _, t := range m.tables.items {
		if t == nil {
			continue
		}
		scan(t.array...)
		for _, e := range t.entries {
			if e.value != Nil {
				scan(e.key, e.value)
			}
		}
	}
	for _, parts := range m.varyings.items {
		for _, p := range parts {
			scan(p.Value)
		}
	}
	for _, s := range m.splits {
		for _, l := range s.lanes {
			scan(l.registers...)
		}
	}
	return values
}
