package vm

// stepJASS is the slow path of the JASS instructions.
func (m *Machine) stepJASS(in *Instr, r *window) outcome {
	switch in.Op {
	case OpDivI, OpModI, OpDivR:
		if c := r[in.C]; c == Int(0) || c.tag() == tagReal && c.Real() == 0 {
			m.fail(DivisionByZero, "division by zero")
		}
		m.wrongType()
	case OpLoopLtI:
		if r[in.A].Int() < r[in.B].Int() {
			m.Charge(int64(in.C))
			m.pc = int(in.J)
		}
	case OpJoin:
		r[in.A] = m.join(r[in.B], r[in.C])
	case OpGetGlobal:
		r[in.A] = m.mustBeSet(m.globals[in.K], m.prog.Globals[in.K].Name)
	case OpCheckSet:
		m.mustBeSet(r[in.A], m.prog.Notes[in.J])
	case OpSetGlobal:
		m.globals[in.K] = m.overlay(m.globals[in.K], r[in.A])
	case OpSetWatched:
		m.setGlobal(uint32(in.K), r[in.A])
	case OpSetElem:
		m.setElement(uint32(in.K), r[in.B].Int(), r[in.A])
	case OpNewArray:
		r[in.A] = m.newArray(Type(in.K))
	case OpGetLocalElem:
		r[in.A] = m.element(r[in.C].index(), r[in.B].Int())
	case OpSetLocalElem:
		m.setElement(r[in.C].index(), r[in.B].Int(), r[in.A])
	case OpCode:
		r[in.A] = m.current(box(tagFunction, uint32(in.K)))
	case OpCast:
		r[in.A] = m.cast(r[in.B], Type(in.K))
	case OpCall:
		m.push(in.J, m.base+int(in.A), int(in.B), false)
	case OpCallHooked, OpNativeHooked:
		return m.callHook(in)
	default:
		m.wrongType()
	}
	return proceed
}

// wrongType is reached only when Lua has put something odd in a JASS variable.
func (m *Machine) wrongType() {
	m.Errorf("a variable of the standard library holds a value of the wrong type")
}

func (m *Machine) mustBeSet(v Value, name string) Value {
	if m.is(v, Unset) {
		m.fail(UnsetVariable, "variable %s was read before it was set", name)
	}
	return v
}

// join is JASS's + for strings, where null adds nothing.
func (m *Machine) join(a, b Value) Value {
	if a == Nil {
		return b
	} else if b == Nil {
		return a
	}
	x, y := m.Text(a), m.Text(b)
	m.Copying(len(x) + len(y))
	m.scratch = append(append(m.scratch[:0], x...), y...)
	return m.Bytes(m.scratch)
}

// Copying charges for building a string of this many bytes.
func (m *Machine) Copying(bytes int) {
	if bytes > 1024 {
		m.Reserve(int64(bytes))
		m.Charge(int64(bytes) / 256)
	}
}

func (m *Machine) element(id uint32, i int32) Value {
	a := &m.arrays.items[id]
	if uint(i) < uint(len(a.Items)) {
		return a.Items[i]
	}
	return a.Zero
}

func (m *Machine) setElement(id uint32, i int32, v Value) {
	if uint32(i) >= ArraySize {
		m.Warn(ArrayIndex, "an array has indexes 0 to 32767; the write was dropped")
		return
	}
	v = m.overlay(m.element(id, i), v)
	a := &m.arrays.items[id]
	for len(a.Items) <= int(i) {
		a.Items = append(a.Items, a.Zero)
		m.allocated += valueBytes
	}
	a.Items[i] = v
}

// cast gives v's 32 bits another type, as the old return bug did.
func (m *Machine) cast(v Value, to Type) Value {
	i := v.index()
	if v.IsString() && m.pins[v] == 0 {
		m.pin(v) // the script may turn the number back into the string at any time
	}
	switch to {
	case TypeInteger:
		return box(tagInt, i)
	case TypeReal:
		return box(tagReal, i)
	case TypeBoolean:
		return Bool(i != 0)
	case TypeString:
		if s := box(tagString, i); m.pins[s] > 0 {
			return s
		}
		return Nil
	case TypeCode:
		if int(i) < len(m.prog.Funcs) && m.prog.Funcs[i].Convention == ConventionJASS {
			return box(tagFunction, i)
		}
		return Nil
	}
	return m.handle(Handle(i), to)
}
