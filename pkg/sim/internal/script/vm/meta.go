package vm

import "strings"

// event is a field of a metatable that the machine reads.
type event uint8

// The arithmetic events come first, in the order of their opcodes.
const (
	eventConcat = event(OpBitNot-OpAdd) + 1 + iota
	eventLen
	eventEq
	eventLt
	eventLe
	eventIndex
	eventNewIndex
	eventCall
	eventMode
	eventCount
)

var eventNames = strings.Fields(`__add __sub __mul __div __mod __idiv __pow __band __bor __bxor __shl __shr
	__unm __bnot __concat __len __eq __lt __le __index __newindex __call __mode`)

const maxMetaChain = 2000

// Metatable returns v's metatable, or nil.
func (m *Machine) Metatable(v Value) Value {
	if v.IsTable() {
		return m.table(v).meta
	} else if v.IsString() {
		return m.stringMeta
	}
	return Nil
}

// SetMetatable sets the metatable of a table, or that of all strings.
func (m *Machine) SetMetatable(v, meta Value) {
	if v.IsString() {
		m.stringMeta = meta
	} else if v.IsTable() {
		m.table(v).meta = meta
	} else {
		m.Errorf("an array of the standard library cannot have a metatable")
	}
}

func (m *Machine) metamethod(v Value, e event) Value {
	meta := m.Metatable(v)
	if meta == Nil {
		return Nil
	}
	return m.uniform(m.table(meta).get(m.names[e]))
}

func (m *Machine) binaryHandler(a, b Value, e event) Value {
	if h := m.metamethod(a, e); h != Nil {
		return h
	}
	return m.metamethod(b, e)
}

// lookUp follows __index until it has a value, or a function to call on object.
func (m *Machine) lookUp(object, key Value) (value, handler, last Value) {
	for hops := range maxMetaChain {
		if object.Indexable() {
			if value = m.rawGet(object, key); m.Metatable(object) == Nil || !m.absent(value) {
				return value, Nil, Nil
			}
		}
		switch handler = m.metamethod(object, eventIndex); {
		case handler.IsFunction():
			return Nil, handler, object
		case handler != Nil:
			object = handler
		case object.Indexable():
			return Nil, Nil, Nil
		default:
			m.operandError("index", object, -hops)
		}
	}
	m.Errorf("'__index' chain too long; possibly a loop")
	return
}

// assign follows __newindex until it has stored the value, or has a function
// to call on object.
func (m *Machine) assign(object, key, value Value) (handler, last Value) {
	for hops := range maxMetaChain {
		handler = m.metamethod(object, eventNewIndex)
		switch {
		case object.Indexable() && (handler == Nil || !m.absent(m.table(object).get(normalKey(key)))):
			m.RawSet(object, key, value)
			return Nil, Nil
		case handler.IsFunction():
			return handler, object
		case handler == Nil:
			m.operandError("index", object, -hops)
		}
		object = handler
	}
	m.Errorf("'__newindex' chain too long; possibly a loop")
	return
}

func (m *Machine) getIndex(to *Value, object, key Value) outcome {
	value, handler, object := m.lookUp(object, key)
	if handler != Nil {
		return m.callHandler(handler, object, key)
	}
	*to = value
	return proceed
}

func (m *Machine) setIndex(object, key, value Value) outcome {
	if handler, object := m.assign(object, key, value); handler != Nil {
		return m.callHandler(handler, object, key, value)
	}
	return proceed
}

// Index returns object[key] for a builtin, with metamethods.
func (m *Machine) Index(object, key Value) Value {
	value, handler, object := m.lookUp(object, key)
	if handler != Nil {
		return m.Invoke(handler, object, key)
	}
	return m.uniform(value)
}

// SetIndex sets object[key] for a builtin, with metamethods.
func (m *Machine) SetIndex(object, key, value Value) {
	if handler, object := m.assign(object, key, value); handler != Nil {
		m.Invoke(handler, object, key, value)
	}
}

func (m *Machine) length(to *Value, v Value) outcome {
	if v.IsString() {
		*to = Int(int32(len(m.Text(v))))
	} else if handler := m.metamethod(v, eventLen); handler != Nil {
		return m.callHandler(handler, v, v)
	} else if v.Indexable() {
		*to = Int(m.RawLen(v))
	} else {
		m.operandError("get length of", v, 0)
	}
	return proceed
}

// Length returns #t for a builtin, with metamethods.
func (m *Machine) Length(t Value) Value {
	if handler := m.metamethod(t, eventLen); handler != Nil {
		return m.Invoke(handler, t, t)
	}
	return Int(m.RawLen(t))
}

// concatEnd returns the last operand that has not been joined yet.
func concatEnd(in *Instr, r *window) uint16 {
	last := in.C
	for r[last] == Unset {
		last--
	}
	return last
}

func (m *Machine) concat(in *Instr, r *window) outcome {
	for i := in.B; i <= in.C; i++ {
		m.narrow(&r[i])
	}
	// Joins from the right, as many plain operands as it can.
	last := concatEnd(in, r)
	first, size := last+1, 0
	for first > in.B && (r[first-1].IsString() || r[first-1].IsNumber()) {
		first--
		size += len(m.Text(r[first]))
	}
	if first < last {
		m.Copying(size)
		buf := m.scratch[:0]
		for _, v := range r[first : last+1] {
			if v.IsString() {
				buf = append(buf, m.Text(v)...)
			} else {
				buf = AppendNumber(buf, v)
			}
		}
		if m.scratch, r[first] = buf, m.Bytes(buf); first > in.B {
			for ; last > first; last-- {
				r[last] = Unset
			}
		}
		last = first
	}
	if last == in.B {
		r[in.A] = r[last]
		return proceed
	}
	handler := m.binaryHandler(r[last-1], r[last], eventConcat)
	if handler == Nil {
		if !r[last-1].IsString() && !r[last-1].IsNumber() {
			last--
		}
		m.operandError("concatenate", r[last], int(last-in.B))
	}
	return m.callHandler(handler, r[last-1], r[last])
}

// comparands returns the operands of a comparison, as for ==, < or <=.
func comparands(in *Instr, r *window) (a, b Value) {
	switch in.Op {
	case OpJumpEqK, OpJumpLtK, OpJumpLeK:
		return r[in.A], Int(in.K)
	case OpJumpGtK, OpJumpGeK:
		return Int(in.K), r[in.A]
	}
	return r[in.A], r[in.B]
}

// RawEqual is Lua's == with no metamethod.
func RawEqual(a, b Value) bool {
	if a.IsNumber() && b.IsNumber() {
		return a.Number() == b.Number()
	}
	return a == b
}

func (m *Machine) equal(in *Instr, r *window) outcome {
	a, b := comparands(in, r)
	if a != b && a.IsTable() && b.IsTable() {
		if handler := m.binaryHandler(a, b, eventEq); handler != Nil {
			return m.callHandler(handler, a, b)
		}
	}
	m.jumpIf(in, RawEqual(a, b))
	return proceed
}

// rawLess compares two numbers or two strings.
func (m *Machine) rawLess(a, b Value, orEqual bool) (less, ok bool) {
	switch {
	case a.IsNumber() && b.IsNumber():
		return a.Number() < b.Number() || orEqual && a.Number() == b.Number(), true
	case a.IsString() && b.IsString():
		return m.Text(a) < m.Text(b) || orEqual && a == b, true
	}
	return false, false
}

func (m *Machine) order(in *Instr, r *window) outcome {
	a, b := comparands(in, r)
	orEqual := in.Op == OpJumpLe || in.Op == OpJumpLeK || in.Op == OpJumpGeK
	if less, ok := m.rawLess(a, b, orEqual); ok {
		m.jumpIf(in, less)
		return proceed
	}
	if !orEqual {
		return m.callHandler(m.lessHandler(a, b), a, b)
	}
	if handler := m.binaryHandler(a, b, eventLe); handler != Nil {
		return m.callHandler(handler, a, b)
	}
	return m.callHandler(m.lessHandler(a, b), b, a) // deliver negates it
}

func (m *Machine) lessHandler(a, b Value) Value {
	handler := m.binaryHandler(a, b, eventLt)
	if x, y := a.TypeName(), b.TypeName(); handler == Nil && x == y {
		m.Errorf("attempt to compare two %s values", x)
	} else if handler == Nil {
		m.Errorf("attempt to compare %s with %s", x, y)
	}
	return handler
}

// Less returns a < b for a builtin, with metamethods.
func (m *Machine) Less(a, b Value) bool {
	if less, ok := m.rawLess(a, b, false); ok {
		return less
	}
	return m.Invoke(m.lessHandler(a, b), a, b).Truthy()
}

// operandError blames v, which is the given operand of the running instruction
// unless that number is negative.
func (m *Machine) operandError(action string, v Value, operand int) {
	m.Errorf("attempt to %s a %s value%s", action, v.TypeName(), m.operandName(operand))
}

func (m *Machine) operandName(operand int) string {
	in := &m.prog.code[m.pc-1]
	if in.Op >= OpNewTable && opTraits[in.Op]&jumps == 0 && operand >= 0 {
		if names := strings.Split(m.prog.Notes[in.J], "\x00"); operand < len(names) && names[operand] != "" {
			return " (" + names[operand] + ")"
		}
	}
	return ""
}
