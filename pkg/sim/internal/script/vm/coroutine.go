package vm

// NewCoroutine returns a coroutine that will run f.
func (m *Machine) NewCoroutine(f Value) Value { return m.newThread(threadNew, f) }

// RunningCoroutine returns the running thread as a coroutine. As in the
// original, a trigger's action is one: it may yield and be resumed by Lua.
func (m *Machine) RunningCoroutine() (co Value, main bool) { return m.self(), !m.running().mayWait }

// Yieldable reports whether Yield would succeed.
func (m *Machine) Yieldable() bool { return m.running().mayWait && m.running().blocked == 0 }

// Yield, called by a builtin, suspends the running coroutine once the builtin
// returns. The builtin's results go to the resumer.
func (m *Machine) Yield() {
	switch a := m.running(); {
	case !a.mayWait:
		m.Raise(m.String("attempt to yield from outside a coroutine"))
	case a.blocked > 0 && m.local:
		m.Errorf("attempt to yield inside a local block")
	case a.blocked > 0:
		m.Raise(m.String("attempt to yield across a C-call boundary"))
	default:
		a.state = threadYielded
	}
}

// CoroutineStatus is Lua's coroutine.status.
func (m *Machine) CoroutineStatus(co Value) string {
	switch state := m.threads.items[co.index()].state; {
	case state == threadDead:
		return "dead"
	case state != threadRunning:
		return "suspended"
	case m.running().thread == co:
		return "running"
	}
	return "normal"
}

// ResumeCoroutine runs co for a builtin until it yields, waits or ends. It
// returns true and the values that co gave, or false and the error.
func (m *Machine) ResumeCoroutine(co Value, args []Value) []Value {
	t := m.threads.items[co.index()]
	refusal := ""
	switch {
	case t.state == threadDead:
		refusal = "cannot resume dead coroutine"
	case t.state == threadRunning || t.state == threadWaiting:
		refusal = "cannot resume non-suspended coroutine"
	case t.owner&m.everyone&^m.audience != 0:
		refusal = "cannot resume a shared coroutine inside a local block"
		m.Warn(LocalChange, refusal)
	case !m.fits(len(t.stack) + len(args)):
		refusal = "C stack overflow"
	}
	if refusal != "" {
		return m.Return(False, m.String(refusal))
	}

	builtin := m.builtin
	caller := m.enter(activation{thread: co, lua: true, mayWait: true}, len(t.stack)+len(args))
	var arrival interruption
	if t.state == threadNew {
		m.setUp(caller.high, t.stack[0], args)
		t.state, t.stack = threadRunning, t.stack[:0]
	} else {
		m.unpack(t)
		arrival = resumption(args)
	}
	o, err := m.runFrom(m.running().depth, nil, arrival)
	switch {
	case err != nil:
		m.Return(False, err.value)
	case o == halted:
		m.results = append(m.Return(True), m.stack[m.base:m.top]...)
	case m.running().state == threadYielded:
		m.results = append(m.results, Nil)
		copy(m.results[1:], m.results)
		m.results[0] = True
	default:
		m.Return(True)
	}
	m.exit(caller, o)
	m.builtin = builtin
	if err != nil && err.kind != ScriptError {
		panic(err)
	}
	return m.results
}

// resumption holds the values that a yield is about to return.
type resumption []Value

func (resumption) interrupts() {}
