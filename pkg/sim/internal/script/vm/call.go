package vm

import "slices"

// Builtin is a function of the Lua library. Saves link builtins by name.
type Builtin struct {
	Name string
	// Run may return part of args, or what Machine.Return gave it.
	Run func(m *Machine, args []Value) []Value
	// Passes says from which argument on (counting from 1) the builtin only
	// hands values on, so that they may differ per viewer. Zero means none.
	Passes int
}

// Builtin returns the named builtin as a value, or nil.
func (m *Machine) Builtin(name string) Value {
	for i, b := range m.builtins {
		if b.Name == name {
			return box(tagBuiltin, uint32(i))
		}
	}
	return Nil
}

// RunningBuiltin returns the name of the builtin that was called last.
func (m *Machine) RunningBuiltin() string { return m.builtin.Name }

// ProtectedCalls returns Lua's pcall and xpcall. They are made of instructions,
// so that a thread can wait or yield inside them.
func (m *Machine) ProtectedCalls() (pcall, xpcall Value) {
	return m.newClosure(funcPcall, nil), m.newClosure(funcXpcall, nil)
}

// Return gathers a builtin's results without allocating.
func (m *Machine) Return(values ...Value) []Value {
	m.results = append(m.results[:0], values...)
	return m.results
}

// callValue calls the value at stack index at with the n values after it. The
// results go to the instruction before m.pc, now or when the callee returns.
// Direct means that they are wanted just where the callee leaves them.
func (m *Machine) callValue(at, n int, direct bool) outcome {
	m.narrow(&m.stack[at])
	f, args := m.stack[at], m.stack[at+1:at+1+n]
	switch f.tag() {
	case tagClosure:
		c := &m.closures.items[f.index()]
		m.push(c.entry, at, int(c.registers), !direct)
		m.adjust(n)
	case tagBuiltin:
		return m.callBuiltin(&m.builtins[f.index()], at, args)
	case tagNative:
		native := &m.prog.Natives[f.index()]
		args = m.typedArguments(at+1, n, native.Name, native.Params, true)
		m.deliverTyped(m.callNative(int32(f.index()), args), native.Result)
		return m.afterNative()
	case tagFunction:
		fn := &m.prog.Funcs[f.index()]
		copy(m.stack[at:], m.typedArguments(at+1, n, fn.Name, fn.Params, false))
		m.push(fn.Entry, at, int(fn.Registers), true)
	default:
		handler := m.metamethod(f, eventCall)
		if !handler.IsFunction() {
			m.operandError("call", f, 0)
		}
		// Above the arguments, so that the instruction can still start again.
		above := max(at+1+n, m.scratchBase())
		m.grow(above + n + 2)
		m.stack[above] = handler
		copy(m.stack[above+1:], m.stack[at:at+1+n])
		return m.callValue(above, n+1, false)
	}
	return proceed
}

// adjust fits n arguments to the closure that has just been entered.
func (m *Machine) adjust(n int) {
	f := &m.prog.Funcs[m.closures.items[m.stack[m.base].index()].id]
	m.grow(m.base + int(f.Registers))
	args, arity := m.stack[m.base+1:], int(f.Arity)
	if n < arity {
		clear(args[n:arity])
	}
	switch f.Convention {
	case ConventionVararg:
		pack := Nil
		if n > arity {
			pack = m.newArray(TypeNothing)
			m.arrays.items[pack.index()].Items = append([]Value(nil), args[arity:n]...)
			m.allocated += valueBytes * int64(n-arity)
		}
		args[arity] = pack
	case conventionRaw:
		need := 1
		if f == &m.prog.Funcs[funcXpcall] {
			need = 2
		}
		clear(args[min(n, need):need])
		m.top = m.base + 1 + max(n, need)
	}
}

func (m *Machine) callBuiltin(b *Builtin, at int, args []Value) outcome {
	examined := args
	if b.Passes > 0 {
		examined = args[:min(b.Passes-1, len(args))]
	}
	for i := range examined {
		m.narrow(&examined[i])
	}
	m.builtin, m.top = b, at+1+len(args)
	results := b.Run(m, args)
	if m.running().state == threadYielded {
		m.Return(results...)
		return suspended
	}
	m.deliver(results)
	return proceed
}

// tailCall reuses the running function's frame.
func (m *Machine) tailCall(at, n int) outcome {
	f := m.stack[at]
	if f.tag() != tagClosure || m.depth == m.laneDepth {
		return m.callValue(at, n, true)
	}
	m.Charge(callCost)
	copy(m.stack[m.base:], m.stack[at:at+1+n])
	m.pc = int(m.closures.items[f.index()].entry)
	m.adjust(n)
	return proceed
}

// scratchBase returns the first stack index past the running function.
func (m *Machine) scratchBase() int { return m.frameEnd(m.pc, m.base) }

// frameEnd is scratchBase for a function that is in the instruction before pc.
func (m *Machine) frameEnd(pc, base int) int {
	if pc <= pcStubsEnd {
		return base + stubRegisters
	} else if m.prog.code[pc-1].Op >= OpNewTable {
		return base + int(m.closures.items[m.stack[base].index()].registers)
	}
	return base + int(m.prog.funcAt(pc-1).Registers)
}

// callHandler calls a metamethod for the running instruction.
func (m *Machine) callHandler(f Value, args ...Value) outcome {
	at := m.scratchBase()
	m.grow(at + 1 + len(args))
	m.stack[at] = f
	copy(m.stack[at+1:], args)
	return m.callValue(at, len(args), false)
}

func (m *Machine) deliverTyped(v Value, t Type) {
	if t == TypeNothing {
		m.deliver(nil)
	} else {
		m.deliver(m.Return(v))
	}
}

// deliver completes the instruction before m.pc with the results of the call
// that it made.
func (m *Machine) deliver(results []Value) {
	in := &m.prog.code[m.pc-1]
	r := (*window)(m.stack[m.base:])
	first := Nil
	if len(results) > 0 {
		first = results[0]
	}
	if in.Op == OpCallValue && len(results) == 1 && in.C <= 2 && first.tag() != tagReal && !first.indirect() {
		r[in.A], m.top = first, m.base+int(in.A)+1 // by far the commonest case
		return
	}
	switch in.Op {
	case OpCall:
		r[in.A] = first
		return
	case OpCallHooked, OpNativeHooked:
		r[in.A] = m.lenient(m.given(first), m.hookedSignature(in).Result)
		return
	}
	if first.tag() == tagReal || first.isVarying() {
		first = m.toLua(first)
		results[0] = first
	}
	if first.indirect() {
		first = m.given(first)
	}
	switch in.Op {
	case OpProtect:
		m.spread(m.base+int(in.A), results, in.C)
		r[in.A-1] = True
	case OpCallValue, OpTailCall:
		m.spread(m.base+int(in.A), results, in.C)
	case OpIterate:
		m.spread(m.base+int(in.A)+3, results, in.C)
	case OpSetIndex, OpSetField, OpSetEnv:
	case OpJumpEq, OpJumpLt, OpJumpLtK, OpJumpGtK:
		m.jumpIf(in, m.uniform(first).Truthy())
	case OpJumpLe, OpJumpLeK, OpJumpGeK:
		a, b := comparands(in, r)
		byLessThan := m.binaryHandler(a, b, eventLe) == Nil
		m.jumpIf(in, m.uniform(first).Truthy() != byLessThan)
	case OpConcat: // the handler joined the last two operands; go on with the rest
		last := concatEnd(in, r)
		r[last-1], r[last] = first, Unset
		m.pc--
	default:
		r[in.A] = first
	}
}

// spread stores a Lua count of values from stack index at.
func (m *Machine) spread(at int, values []Value, count uint16) {
	n := int(count) - 1
	if count == 0 {
		n = len(values)
		m.grow(at + n)
		m.top = at + n
	}
	to := m.stack[at : at+n]
	if clear(to[copy(to, values):]); count > 0 {
		m.fill(to)
	}
}

// given turns the padding of a list of results into nil.
func (m *Machine) given(v Value) Value {
	if v == omitted {
		return Nil
	} else if v.isVarying() && slices.ContainsFunc(m.varyings.items[v.index()], func(p part) bool { return p.Value == omitted }) {
		return m.mapValue(v, m.given)
	}
	return v
}

func (m *Machine) fill(values []Value) {
	for i, v := range values {
		if v.indirect() {
			values[i] = m.given(v)
		}
	}
}

// exact is counted for an instruction that can tell how many values there are.
func (m *Machine) exact(at int, count uint16) int {
	for count == 0 && m.top > at && m.is(m.stack[m.top-1], omitted) {
		m.top--
	}
	return m.counted(at, count)
}

// counted resolves a Lua count of values from stack index at.
func (m *Machine) counted(at int, count uint16) int {
	if count == 0 {
		return m.top - at
	}
	return int(count) - 1
}

// Invoke calls f for a builtin and returns its first result. Errors pass
// through, and the callee can neither wait nor yield.
func (m *Machine) Invoke(f Value, args ...Value) Value {
	return m.uniform(append(m.InvokeAll(f, args...), Nil)[0])
}

// InvokeAll is Invoke for all results, which last until the next call or Return.
func (m *Machine) InvokeAll(f Value, args ...Value) []Value {
	results, err := m.invoke(f, args)
	if err != nil {
		panic(err)
	}
	return results
}

// TryInvoke is Invoke, but returns the value of a Lua error, and false.
func (m *Machine) TryInvoke(f Value, args ...Value) (result Value, ok bool) {
	results, err := m.invoke(f, args)
	if err == nil {
		return m.uniform(append(results, Nil)[0]), true
	} else if err.kind != ScriptError {
		panic(err)
	}
	return err.value, false
}

func (m *Machine) invoke(f Value, args []Value) (results []Value, err *raised) {
	if !m.fits(1 + len(args)) {
		m.Errorf("C stack overflow")
	}
	caller, builtin := m.mark(), m.builtin
	m.high += len(args) + 16
	m.nesting++
	m.running().blocked++
	m.setUp(caller.high, f, args)
	if _, err = m.run(m.depth, nil); err == nil {
		results = m.Return(m.stack[m.base:m.top]...)
	}
	m.running().blocked--
	m.nesting--
	m.restore(caller)
	m.builtin = builtin
	return results, err
}

// Hold keeps values from the collector, for a builtin that invokes scripts,
// until the function that it returns is called.
func (m *Machine) Hold(values []Value) (release func()) {
	m.held = append(m.held, values)
	return func() { m.held = m.held[:len(m.held)-1] }
}

// position is where the machine was when something else began to run on it.
type position struct{ pc, base, top, depth, high, laneDepth int }

func (m *Machine) mark() position {
	p := position{m.pc, m.base, m.top, m.depth, m.high, m.laneDepth}
	m.laneDepth = -1
	return p
}

// restore also wipes the stack that was used since, so that no later thread
// starts among stale values that a reloaded game would lack.
func (m *Machine) restore(p position) {
	clear(m.stack[p.high:m.high])
	m.pc, m.base, m.top, m.depth, m.high, m.laneDepth = p.pc, p.base, p.top, p.depth, p.high, p.laneDepth
}

func (m *Machine) setUp(base int, f Value, args []Value) {
	m.stack[base] = f
	copy(m.stack[base+1:], args)
	m.pc, m.base, m.top = pcEntry, base, base+1+len(args)
}
