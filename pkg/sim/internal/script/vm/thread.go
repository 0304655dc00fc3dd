package vm

import "slices"

// Code is a script function, as a native receives it. It is good until the
// native returns; Machine.Keep makes it last. The zero Code is null.
type Code struct{ v Value }

// IsNull reports whether c is no function.
func (c Code) IsNull() bool { return c.v == Nil }

// Callback is a script function that the host keeps, as plain data that it may
// save. Callbacks of one function are equal, and zero is null.
type Callback uint64

// Code returns the function, to call it.
func (c Callback) Code() Code { return Code{Value(c)} }

// Keep holds c until a Release for each Keep.
func (m *Machine) Keep(c Code) Callback {
	if c.v.tag() == tagClosure {
		m.pin(c.v)
	}
	return Callback(c.v)
}

// Release undoes one Keep. Without it a Lua closure is never freed.
func (m *Machine) Release(c Callback) { m.unpin(Value(c)) }

// ThreadID names a parked thread, as plain data that the host may save. It is
// never zero, and is good for one Resume or Kill.
type ThreadID uint32

func (id ThreadID) value() Value { return box(tagThread, uint32(id)-1) }

// Status says how a thread stopped.
type Status uint8

// The statuses.
const (
	Returned Status = iota
	Parked          // it waits for Resume, or has yielded as a Lua coroutine
	Failed          // the host has been told of the fault
)

type threadState uint8

const (
	threadNew threadState = iota
	threadRunning
	threadYielded // until Lua resumes it
	threadWaiting // until the host resumes it
	threadDead
)

// thread is a coroutine or a parked thread. Its stack and frames are off the
// machine's, and count from zero, whenever it is not running.
type thread struct {
	state         threadState
	lua           bool // has Lua's operation limit
	owner         Viewers
	pc, base, top int32
	stack         []Value
	frames        []frame
}

// activation is a thread that is on the machine's stack.
type activation struct {
	thread      Value // made only when something needs to name it
	base, depth int
	state       threadState // what it is about to become
	lua         bool
	mayWait     bool
	blocked     int // library callbacks and splits under way, which cannot be suspended
}

func (m *Machine) running() *activation { return &m.active[len(m.active)-1] }

// Call runs c at once in a new thread that cannot wait, as for a condition, a
// filter, an enumeration or a timer, and returns its result as the first
// viewer sees it. Reals go in and come out as Lua floats.
func (m *Machine) Call(c Code, args ...Value) (Value, Status) { return m.start(c, args, false) }

// Test is Call for a condition: it reports whether c returned true. An answer
// that differs between viewers is refused, and counts as false.
func (m *Machine) Test(c Code) bool {
	v, _ := m.startThread(c, nil, false)
	holds, same := m.agreed(m.mapValue(v, func(v Value) Value { return Bool(v.Truthy() && v != Int(0)) }))
	if !same {
		m.Warn(LocalChange, "a condition or filter answered differently for different players, and counts as false")
	}
	return same && holds == True
}

// Start runs c at once in a new thread that may wait, as for a trigger's action.
func (m *Machine) Start(c Code, args ...Value) (Value, Status) { return m.start(c, args, true) }

func (m *Machine) start(c Code, args []Value, mayWait bool) (Value, Status) {
	v, status := m.startThread(c, args, mayWait)
	return m.seenBy(v, m.audience.first()), status
}

func (m *Machine) startThread(c Code, args []Value, mayWait bool) (Value, Status) {
	if c.IsNull() {
		return Nil, Returned
	}
	if !m.roomToNest(1 + len(args)) {
		return Nil, Failed
	}
	caller := m.enter(activation{lua: m.env != Nil, mayWait: mayWait}, 1+len(args))
	m.setUp(caller.high, c.v, args)
	return m.runForHost(caller)
}

// Park, called by a native, makes its thread wait once the native returns.
// Where no wait is possible it reports false, and the thread ends instead.
func (m *Machine) Park() (ThreadID, bool) {
	a := m.running()
	if !a.mayWait || a.blocked > 0 || m.local {
		a.state = threadDead
		return 0, false
	}
	a.state = threadWaiting
	m.pin(m.self())
	return ThreadID(a.thread.index() + 1), true
}

// afterNative suspends or ends the thread if the native asked to wait.
func (m *Machine) afterNative() outcome {
	switch a := m.running(); a.state {
	case threadWaiting:
		return suspended
	case threadDead:
		a.state = threadRunning
		m.fail(WaitRefused, "a wait inside a condition, filter, enumeration or timer callback ends it")
	}
	return proceed
}

// Resume continues a parked thread, with a fresh operation limit.
func (m *Machine) Resume(id ThreadID) Status {
	t := m.parked(id)
	if t == nil {
		return Failed
	}
	if !m.roomToNest(len(t.stack)) {
		m.Kill(id)
		return Failed
	}
	m.unpin(id.value())
	caller := m.enter(activation{thread: id.value(), lua: t.lua, mayWait: true}, len(t.stack))
	m.unpack(t)
	_, status := m.runForHost(caller)
	return status
}

// Kill ends a parked thread.
func (m *Machine) Kill(id ThreadID) {
	if t := m.parked(id); t != nil {
		m.unpin(id.value())
		*t = thread{state: threadDead}
	}
}

func (m *Machine) parked(id ThreadID) *thread {
	if m.pins[id.value()] == 0 || m.threads.items[id-1].state != threadWaiting {
		return nil
	}
	return m.threads.items[id-1]
}

// nestedBudgets is how many operation limits a thread and all that it starts
// may use up together; each has its own, so nesting would multiply them.
const nestedBudgets = 100

func (m *Machine) fits(registers int) bool {
	return m.nesting < maxNesting && m.high+2*registers < stackSize-1024 && m.depth+registers < maxFrames
}

func (m *Machine) roomToNest(registers int) bool {
	if m.nesting == 0 {
		m.spent = 0
		return true
	}
	if !m.fits(registers) {
		m.Warn(NestingLimit, "too many threads and events inside one another; the innermost did not run")
		return false
	}
	if m.spent/nestedBudgets > m.operationLimit(m.env != Nil) {
		m.budget = 0 // ends the caller too, at its next call or loop
		return false
	}
	return true
}

func (m *Machine) operationLimit(lua bool) int64 {
	if lua {
		return m.limits.LuaOperations
	}
	return m.limits.Operations
}

func (m *Machine) enter(a activation, registers int) position {
	caller := m.mark()
	a.base, a.depth, a.state = m.high, m.depth, threadRunning
	m.active = append(m.active, a)
	m.nesting++
	m.high += registers + 16
	return caller
}

func (m *Machine) runForHost(caller position) (result Value, status Status) {
	budget, builtin := m.budget, m.builtin
	limit := m.operationLimit(m.running().lua)
	m.budget = limit
	o, err := m.run(m.running().depth, nil)
	switch {
	case err != nil:
		status = Failed
	case o == suspended:
		status = Parked
	case m.top > m.base:
		result = m.stack[m.base]
	}
	m.exit(caller, o)
	m.spent += limit - m.budget
	m.budget, m.builtin = budget, builtin
	if err != nil {
		m.report(err)
	}
	return result, status
}

// exit takes the running thread off the machine.
func (m *Machine) exit(caller position, o outcome) {
	a := *m.running()
	if o == suspended {
		m.pack(m.threads.items[m.self().index()], a)
	} else if a.thread != Nil {
		*m.threads.items[a.thread.index()] = thread{state: threadDead}
		delete(m.pins, a.thread)
	}
	m.active = m.active[:len(m.active)-1]
	m.nesting--
	m.restore(caller)
}

func (m *Machine) pack(t *thread, a activation) {
	// Nothing past the suspended function's registers is live, but its callers
	// may reach further, and need that room again.
	live, end := m.frameEnd(m.pc, m.base), 0
	for _, f := range m.frames[a.depth:m.depth] {
		end = max(end, m.frameEnd(int(f.pc), int(f.base)))
	}
	clear(m.stack[live:max(live, end)])
	end = max(live, end)
	t.state, t.lua = a.state, a.lua
	t.pc, t.base, t.top = int32(m.pc), int32(m.base-a.base), int32(m.top-a.base)
	t.stack = append(t.stack[:0], m.stack[a.base:end]...)
	t.frames = append(t.frames[:0], m.frames[a.depth:m.depth]...)
	for i := range t.frames {
		t.frames[i].base -= int32(a.base)
	}
	m.allocated += valueBytes * int64(len(t.stack))
}

func (m *Machine) unpack(t *thread) {
	base := m.running().base
	copy(m.stack[base:], t.stack)
	for _, f := range t.frames {
		f.base += int32(base)
		m.frames[m.depth] = f
		m.depth++
	}
	m.pc, m.base, m.top = int(t.pc), base+int(t.base), base+int(t.top)
	*t = thread{state: threadRunning, owner: t.owner, stack: t.stack[:0], frames: t.frames[:0]}
}

func (m *Machine) newThread(state threadState, stack ...Value) Value {
	m.allocated += tableBytes
	return box(tagThread, m.threads.add(&thread{state: state, lua: true, owner: m.owner(), stack: slices.Clone(stack)}))
}

func (m *Machine) self() Value {
	a := m.running()
	if a.thread == Nil {
		a.thread = m.newThread(threadRunning)
	}
	return a.thread
}
