package trigger

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Comparison has the values of the script's limitop constants.
type Comparison uint8

const (
	less Comparison = iota
	lessOrEqual
	equal
	greaterOrEqual
	greater
	notEqual
)

// Limit is a test on a number that changes.
type Limit struct {
	Op    Comparison
	Bound float32
	Last  float32 // the number at the last look, where it is polled
}

func (l *Limit) holds(value float64) bool {
	switch bound := float64(l.Bound); l.Op {
	case less:
		return value < bound
	case lessOrEqual:
		return value <= bound
	case equal:
		return value == bound
	case greaterOrEqual:
		return value >= bound
	case greater:
		return value > bound
	default:
		return l.Op == notEqual && value != bound
	}
}

// reached notes a new value, and reports whether the limit has come to hold. A number that changes by degrees
// equals the bound as it passes.
func (l *Limit) reached(value float32, gradual bool) bool {
	last := l.Last
	if l.Last = value; l.Op == equal && gradual {
		return last < l.Bound && l.Bound <= value || value <= l.Bound && l.Bound < last
	}
	return l.holds(float64(value)) && !l.holds(float64(last))
}

// fireWithin fires the registrations of a key whose limit holds for a value.
func (s *System) fireWithin(key Key, value float64, e *host.Event) {
	for _, r := range s.index[key] {
		if r.Limit.holds(value) {
			s.fire(r, e)
		}
	}
}

// UnitState has the values of the script's unitstate constants.
type UnitState uint8

// The unit states.
const (
	Life UnitState = iota
	MaxLife
	Mana
	MaxMana
)

// Of reads the state of a unit.
func (state UnitState) Of(u *world.Unit) float32 {
	if state > MaxMana {
		return 0
	}
	return [...]float32{u.Life, u.MaxLife, u.Mana, u.MaxMana}[state]
}

// GameState has the values of the script's gamestate constants.
type GameState int32

// TimeOfDay is the one game state that changes by itself.
const TimeOfDay GameState = 2

// rangePeriod is how often a range is looked over, about as in the original.
const rangePeriod = world.TickRate / 8

func (r *Registration) polled() bool {
	return r.Key.Kind == world.UnitStateLimit || r.Key.Kind == world.GameStateLimit || r.Key.Name == "range"
}

func (s *System) poll() {
	s.polled = slices.DeleteFunc(s.polled, (*Registration).Gone)
	for _, r := range s.polled {
		if r.Key.Kind == world.GameStateLimit {
			s.checkHour(r)
		} else if u, ok := s.AsUnit(r.Key.Subject); ok && r.Key.Kind == world.UnitStateLimit {
			s.checkState(r, u)
		} else if ok && s.World.Due(u.ID, rangePeriod) {
			s.checkRange(r, u)
		}
	}
}

func (s *System) checkHour(r *Registration) {
	if GameState(r.Key.Detail) != TimeOfDay {
		return
	}
	const step = 0.5 // a larger change is a jump
	hour, day := s.World.Hour(), s.World.Rules.DayHours
	if r.Limit.Op == equal && r.Limit.Last-hour > day-step {
		r.Limit.Last -= day // midnight has passed
	}
	if change := hour - r.Limit.Last; r.Limit.reached(hour, change > 0 && change < step) {
		s.fire(r, &host.Event{Event: world.Event{Kind: world.GameStateLimit, Number: r.Key.Detail}})
	}
}

func (s *System) checkState(r *Registration, u *world.Unit) {
	if r.Limit.reached(UnitState(r.Key.Detail).Of(u), true) {
		s.fire(r, &host.Event{Event: world.Event{Kind: world.UnitStateLimit, Unit: u.ID, Player: u.Owner, Number: r.Key.Detail}})
	}
}

// StateSet fires a unit's limits at once, after a native has set its life or mana.
func (s *System) StateSet(u *world.Unit, state UnitState) {
	if s.listeners[world.UnitStateLimit] == 0 {
		return
	}
	for _, r := range s.index[Key{Kind: world.UnitStateLimit, Subject: s.Known(world.ID(u.ID)), Detail: int32(state)}] {
		s.checkState(r, u)
	}
}

func (s *System) checkRange(r *Registration, center *world.Unit) {
	w := s.World
	near := w.Touching(w.Scratch(), center.Pos, r.Range, world.AllPlayers)
	var newcomers []world.UnitID
	before, now := r.InRange, make([]world.UnitID, 0, len(near))
	for _, u := range near {
		if u != center && !u.Has(world.Locust) {
			now = append(now, u.ID)
			if _, known := slices.BinarySearch(before, u.ID); !known {
				newcomers = append(newcomers, u.ID)
			}
		}
	}
	w.Release(near)
	slices.Sort(now)
	r.InRange = now
	for _, id := range newcomers {
		if u := w.Living(id); u != nil {
			s.fire(r, &host.Event{Event: world.Event{Kind: world.UnitTargetInRange, Unit: id, Player: u.Owner}})
		}
	}
}

//ow3:native sim optional=filter
func (s *System) TriggerRegisterUnitInRange(t *Trigger, u *world.Unit, within float32, filter *Expr) vm.Handle {
	key := Key{Subject: s.UnitHandle(u), Name: "range"}
	return s.register(t, &Registration{Key: key, ID: inRangeID, Filter: s.exprs.Handle(filter), Range: host.Finite(within)})
}

//ow3:native sim
func (s *System) TriggerRegisterUnitStateEvent(t *Trigger, u *world.Unit, state UnitState, op Comparison, bound float32) vm.Handle {
	key := Key{Kind: world.UnitStateLimit, Subject: s.UnitHandle(u), Detail: int32(state)}
	return s.register(t, &Registration{Key: key, ID: unitStateID, Limit: Limit{op, bound, state.Of(u)}})
}

//ow3:native sim
func (s *System) TriggerRegisterGameStateEvent(t *Trigger, state GameState, op Comparison, bound float32) vm.Handle {
	key := Key{Kind: world.GameStateLimit, Detail: int32(state)}
	return s.register(t, &Registration{Key: key, ID: gameStateLimitID, Limit: Limit{op, bound, s.World.Hour()}})
}

// GameStateSet fires the limits on one of the whole-number game states, after a native has changed it.
func (s *System) GameStateSet(state GameState, value int32) {
	e := &host.Event{Event: world.Event{Kind: world.GameStateLimit, Number: int32(state)}}
	s.fireWithin(Key{Kind: world.GameStateLimit, Detail: int32(state)}, float64(value), e)
}

//ow3:native sim
func (s *System) TriggerRegisterPlayerStateEvent(t *Trigger, p world.Player, state world.PlayerState, op Comparison, bound float32) vm.Handle {
	key := Key{Kind: world.PlayerStateChanged, Subject: s.PlayerHandle(p), Detail: int32(state)}
	return s.register(t, &Registration{Key: key, ID: playerStateID, Limit: Limit{Op: op, Bound: bound}})
}

//ow3:native sim
func (s *System) TriggerRegisterVariableEvent(t *Trigger, name string, op Comparison, bound float32) vm.Handle {
	if !s.VM.Watch(name) {
		return 0
	}
	return s.register(t, &Registration{Key: Key{Kind: world.VariableLimit, Name: name}, ID: variableLimitID, Limit: Limit{Op: op, Bound: bound}})
}

// assigned keeps the event that it interrupts: damage engines read that one's responses in their variable triggers.
func (s *System) assigned(name string, value float32) {
	s.fireWithin(Key{Kind: world.VariableLimit, Name: name}, float64(value), s.Event)
}
