package host

import "github.com/ow3-project/ow3/pkg/sim/internal/script/vm"

// sleeper is a thread that waits.
type sleeper struct {
	Object
	Alarm  Alarm
	Thread vm.ThreadID
	Event  Event
	Visit  Visit
	Rest   []vm.Callback // the trigger's later actions, which wait for this one
	Waiter vm.Handle     // a sleeper to wake when the last of them ends
}

func (h *Host) keepSleepers() {
	h.sleepers = NewStore[*sleeper](h, "sleepers", func() {
		for _, s := range h.sleepers.All() {
			h.Wire(&s.Alarm, func() { h.wake(s) })
		}
	})
	h.sleepers.Mentions = func(s *sleeper, mention func(vm.Handle)) { h.mentionEvent(&s.Event, mention) }
}

// Sleep, called by a native, makes its thread wait.
func (h *Host) Sleep(delay Time) {
	if s := h.park(); s != nil {
		h.SetAlarm(&s.Alarm, delay)
	}
}

func (h *Host) park() *sleeper {
	thread, ok := h.VM.Park()
	if !ok {
		return nil
	}
	s := h.sleepers.Add(&sleeper{Thread: thread, Event: *h.Event, Visit: h.Visit})
	s.Event.Damage, s.Event.live = *h.Event.Harm(), nil
	h.Wire(&s.Alarm, func() { h.wake(s) })
	h.parked = s
	return s
}

// Start runs a function in a thread that may wait, for the current event.
func (h *Host) Start(code vm.Code) vm.Status {
	_, status := h.VM.Start(code)
	h.parked = nil
	return status
}

// Await, called by a native, makes its thread wait until what Run left pending has ended.
func (h *Host) Await(pending vm.Handle) {
	if callee, ok := h.sleepers.Get(pending); ok {
		if caller := h.park(); caller != nil {
			callee.Waiter = caller.Handle
		}
	}
}

// Run runs functions for the current event, each in a thread of its own, and each once the one before has ended.
// The result is null unless one of them waits.
func (h *Host) Run(actions []vm.Callback) (pending vm.Handle) {
	// An action may remove those that follow it, which would free their closures.
	for _, action := range actions {
		h.VM.Keep(action.Code())
	}
	return h.sleepers.Handle(h.runKept(actions))
}

// runKept returns the sleeper that the rest of the actions wait for, or nil if all have run.
func (h *Host) runKept(actions []vm.Callback) *sleeper {
	for i, action := range actions {
		h.parked = nil
		_, status := h.VM.Start(action.Code())
		h.VM.Release(action)
		if s := h.stopped(status); s != nil {
			s.Rest = append(s.Rest, actions[i+1:]...)
			return s
		}
	}
	return nil
}

func (h *Host) stopped(status vm.Status) *sleeper {
	s := h.parked
	if h.parked = nil; status != vm.Parked {
		return nil
	}
	return s
}

func (h *Host) wake(s *sleeper) {
	h.Enter(&s.Event)
	defer h.Leave()
	h.sleepers.Remove(s)
	h.Visit, h.parked = s.Visit, nil
	next := h.stopped(h.VM.Resume(s.Thread))
	if next != nil {
		next.Rest = s.Rest
	} else {
		next = h.runKept(s.Rest)
	}
	h.Visit = Visit{}
	if next != nil {
		next.Waiter = s.Waiter
	} else if waiter, ok := h.sleepers.Get(s.Waiter); ok {
		h.SetAlarm(&waiter.Alarm, 0)
	}
}
