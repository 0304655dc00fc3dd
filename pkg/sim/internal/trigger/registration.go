package trigger

import (
	"cmp"
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Key says which happenings a registration is for.
type Key struct {
	Kind    world.EventKind
	Subject vm.Handle // the player, widget, timer, dialog, frame...; null for the game
	Detail  int32     // such as which key or which frame event
	Name    string    // such as a variable or a sync prefix
}

// Registration ties a trigger to an event. It is the script's event handle.
type Registration struct {
	host.Object
	Key     Key
	Serial  uint64
	ID      int32 // the script's eventid
	Trigger vm.Handle
	Filter  vm.Handle // on the event's unit

	Text      string // of chat
	Exact     bool
	OwnsTimer bool // the subject goes with it
	Limit     Limit
	Range     float32
	InRange   []world.UnitID // sorted
}

func (s *System) keepRegistrations() {
	s.registrations = host.NewStore[*Registration](s.Host, "events", func() {
		bySerial := func(a, b *Registration) int { return cmp.Compare(a.Serial, b.Serial) }
		for _, r := range slices.SortedFunc(slices.Values(s.registrations.All()), bySerial) {
			s.link(r)
		}
	})
	s.registrations.Mentions = func(r *Registration, mention func(vm.Handle)) { mention(r.Key.Subject); mention(r.Filter) }
	s.registrations.Disposable = func(r *Registration) bool { return r.Key.Subject != 0 && !s.Exists(r.Key.Subject) }
	s.registrations.Removed = s.unlink
}

// Register has a trigger listen for the events of a key, which it will know by the script's eventid.
// It returns the event handle.
func (s *System) Register(t *Trigger, key Key, id int32) vm.Handle {
	return s.register(t, &Registration{Key: key, ID: id})
}

func (s *System) register(t *Trigger, r *Registration) vm.Handle {
	s.state.LastSerial++
	r.Serial, r.Trigger = s.state.LastSerial, t.Handle
	if !s.registrations.Add(r).Gone() {
		s.link(r)
	}
	return r.Handle
}

func (s *System) link(r *Registration) {
	t, _ := s.triggers.Get(r.Trigger)
	t.registrations = append(t.registrations, r)
	s.index[r.Key] = append(s.index[r.Key], r)
	s.listen(r.Key.Kind, 1)
	if r.polled() {
		s.polled = append(s.polled, r)
	}
	if r.Key.Kind == world.RegionEntered || r.Key.Kind == world.RegionLeft {
		s.watched = nil
	}
}

func (s *System) unlink(r *Registration) {
	isIt := func(other *Registration) bool { return other == r }
	if t, ok := s.triggers.Get(r.Trigger); ok {
		t.registrations = slices.DeleteFunc(t.registrations, isIt)
	}
	if list := s.index[r.Key]; len(list) == 1 {
		delete(s.index, r.Key)
	} else {
		s.index[r.Key] = slices.DeleteFunc(slices.Clone(list), isIt)
	}
	s.listen(r.Key.Kind, -1)
	if timer, ok := s.timers.Get(r.Key.Subject); ok && r.OwnsTimer {
		s.timers.Remove(timer)
	}
}

// Listens reports whether any trigger is registered for a key.
func (s *System) Listens(key Key) bool { return len(s.index[key]) > 0 }

// Fire runs, in the order of their registering, the triggers of a key. It fills in the event's ID and Trigger.
func (s *System) Fire(key Key, e *host.Event) {
	for _, r := range s.index[key] {
		s.fire(r, e)
	}
}

func (s *System) fire(r *Registration, e *host.Event) {
	filter, _ := s.exprs.Get(r.Filter)
	s.fireThrough(filter, r, e)
}

func (s *System) fireThrough(filter *Expr, r *Registration, e *host.Event) {
	t, ok := s.triggers.Get(r.Trigger)
	if !ok || r.Gone() || t.Disabled {
		return
	}
	s.Enter(e)
	defer s.Leave()
	s.Event.ID, s.Event.Trigger = r.ID, t.Handle
	if s.Accepts(filter, e.Unit) && s.evaluate(t) {
		s.execute(t)
	}
}

// Registered is the event handle with which a trigger already listens for a key, or null.
func (s *System) Registered(t *Trigger, key Key) vm.Handle {
	for _, r := range s.index[key] {
		if r.Trigger == t.Handle {
			return r.Handle
		}
	}
	return 0
}
