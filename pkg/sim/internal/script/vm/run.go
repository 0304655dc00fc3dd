package vm

// outcome says why the machine stopped.
type outcome uint8

const (
	proceed   outcome = iota // an instruction is done
	again                    // an operand was narrowed: try the instruction again
	halted                   // at OpHalt
	suspended                // the thread waits, yields or was ended by a wait
	failed
	diverged // the lane's viewers disagree on a value
	paused   // the lane reached the place where it had to stop
)

// run executes from m.pc, for the frames from floor up. For a lane, floor is
// the frame that it steps through. It handles the panics by which the slow
// path raises an error or finds that the viewers disagree.
func (m *Machine) run(floor int, l *lane) (outcome, *raised) { return m.runFrom(floor, l, nil) }

// runFrom is run with something to finish first, which may itself fail.
func (m *Machine) runFrom(floor int, l *lane, pending interruption) (outcome, *raised) {
	for {
		o, signal := m.attempt(floor, l, pending)
		pending = nil
		switch s := signal.(type) {
		case nil:
			return o, nil
		case disagreement:
			m.pc--
			if l != nil && m.depth == floor {
				l.disagreement = s
				return diverged, nil
			}
			pending = s
		case *raised:
			if !m.catch(floor, s) {
				return failed, s
			}
			if l != nil {
				l.fresh = false
			}
		}
	}
}

// interruption is a disagreement, a resumption or a *raised.
type interruption interface{ interrupts() }

func (m *Machine) attempt(floor int, l *lane, pending interruption) (o outcome, signal interruption) {
	threads, nesting := len(m.active), m.nesting
	defer func() {
		if p := recover(); p != nil {
			m.active, m.nesting = m.active[:threads], nesting
			var ours bool
			if signal, ours = p.(interruption); !ours {
				signal = m.internalError(p)
			}
		}
	}()
	switch p := pending.(type) {
	case disagreement:
		m.diverge(p)
	case resumption:
		m.deliver(p)
	}
	if l != nil {
		return m.runLane(floor, l), nil
	}
	for {
		m.fast(m.prog.code)
		if o := m.step(); o > again {
			return o, nil
		}
	}
}

// catch unwinds to the nearest protected call, if there is one.
func (m *Machine) catch(floor int, r *raised) bool {
	if r.kind != ScriptError {
		return false
	}
	pc, base := m.pc, m.base
	for depth := m.depth; ; depth-- {
		if in := &m.prog.code[pc-1]; in.Op == OpProtect {
			m.pc, m.base, m.depth = int(in.J), base, depth
			m.stack[base+int(in.A)] = r.value
			return true
		}
		if depth == floor {
			return false
		}
		pc, base = int(m.frames[depth-1].pc), int(m.frames[depth-1].base)
	}
}

// step executes the instruction that the hot loop could not. While it does,
// m.pc is past that instruction.
func (m *Machine) step() outcome {
	in := &m.prog.code[m.pc]
	m.pc++
	r := (*window)(m.stack[m.base:])
	if t := opTraits[in.Op]; t&(examinesA|examinesB|examinesC) != 0 {
		if t&jumps != 0 && m.compareWithHandle(in, r[in.A], r[in.B]) {
			return proceed
		} else if m.narrowOperands(t, in, r) {
			m.pc--
			return again
		}
	}
	o := proceed
	switch in.Op {
	case OpHalt:
		m.fill(m.stack[m.base:m.top])
		return halted
	case OpLoop:
		m.loop(in)
	case OpReturn:
		m.leave(r[in.A : in.A+1])
	case OpReturnNone:
		m.leave(nil)
	case OpReturnMany:
		at := m.base + int(in.A)
		m.leave(m.stack[at : at+m.counted(at, in.B)])
	case OpCallValue:
		at := m.base + int(in.A)
		o = m.callValue(at, m.exact(at+1, in.B), in.C <= 2)
	case OpNative:
		at := m.base + int(in.A)
		r[in.A] = m.callNative(in.K, m.stack[at:at+len(m.prog.Natives[in.K].Params)])
		o = m.afterNative()
	default:
		if in.Op < OpNewTable {
			o = m.stepJASS(in, r)
		} else {
			o = m.stepLua(in, r)
		}
	}
	if o == proceed && m.allocated > m.threshold {
		m.checkMemory()
	}
	return o
}

// compareWithHandle does "GetLocalPlayer() == p" with two groups of viewers,
// where narrowing would make one for each. It reports whether in is such a test.
func (m *Machine) compareWithHandle(in *Instr, a, b Value) bool {
	if a.isHandle() {
		a, b = b, a
	}
	if !a.isVarying() || !b.isHandle() || in.Op != OpJumpEq && in.Op != OpJumpSame && in.Op != OpJumpDiffer {
		return false
	}
	equal := m.mapValue(a, func(v Value) Value { return Bool(v == b || in.Op != OpJumpEq && v.Int() == b.Int()) })
	if m.uniform(equal) == Bool(in.Op == OpJumpSame || in.C != 0) {
		m.pc = int(in.J)
	}
	return true
}

func (m *Machine) narrowOperands(t traits, in *Instr, r *window) (changed bool) {
	changed = t&examinesA != 0 && m.narrow(&r[in.A])
	changed = t&examinesB != 0 && m.narrow(&r[in.B]) || changed
	return t&examinesC != 0 && m.narrow(&r[in.C]) || changed
}

// Charge counts work against the thread's operation limit.
func (m *Machine) Charge(operations int64) {
	if m.budget -= operations; m.budget < 0 {
		m.fail(OperationLimit, "the thread reached the operation limit")
	}
}

func (m *Machine) loop(in *Instr) {
	m.Charge(int64(in.K))
	m.pc = int(in.J)
}

func (m *Machine) jumpIf(in *Instr, holds bool) {
	if holds == (in.C != 0) {
		m.pc = int(in.J)
	}
}

// grow makes the stack usable up to end.
func (m *Machine) grow(end int) {
	const slack = 32
	if end > m.high {
		if end > stackSize-2*slack {
			m.Errorf("stack overflow")
		}
		m.high = end + slack
	}
}

// push enters a function whose registers start at base.
func (m *Machine) push(entry int32, base, registers int, slow bool) {
	m.Charge(callCost)
	m.grow(base + registers)
	if m.depth >= maxFrames {
		m.Errorf("stack overflow")
	}
	m.frames[m.depth] = frame{int32(m.pc), int32(m.base), slow}
	m.depth++
	m.pc, m.base = int(entry), base
}

// leave returns from the running function.
func (m *Machine) leave(results []Value) {
	m.depth--
	f := m.frames[m.depth]
	m.pc, m.base = int(f.pc), int(f.base)
	m.deliver(results)
}
