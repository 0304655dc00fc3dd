package order

import (
	"cmp"
	"slices"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

const (
	// MaxQueue is the most orders that can wait behind a unit's task.
	MaxQueue = 128
	// maxDepth bounds orders given from within orders.
	maxDepth = 96
)

var (
	queueFull  = &world.Reason{Key: "Queuefull", Text: "This unit has too many orders waiting."}
	outOfRange = &world.Reason{Key: "Notinrange", Text: "The target is out of range."}
	unseen     = &world.Reason{Key: "Targetunseen", Text: "You cannot see that target."}
)

// resolve finds the behaviour for an order, which it may rewrite, and checks the order.
func (s *System) resolve(u *world.Unit, o *Order) (*Behavior, *world.Reason) {
	if !u.Alive() {
		return nil, world.CannotDo
	}
	if o.Aim == netproto.AimEntity {
		if body, ok := s.w.Body(o.Target); ok {
			o.Point = body.Pos
		}
		if target := s.w.Unit(world.UnitID(o.Target)); target != nil && s.Lost(u, o, target) {
			return nil, unseen
		}
	}
	if o.ID == Smart {
		s.interpret(u, o)
	}
	b := accepting(s.byID[o.ID], u, o)
	if b == nil {
		b = accepting(s.general, u, o)
	}
	if b == nil || o.Commanded && !b.Public && !s.w.Controls(o.By, u.Owner) {
		return nil, world.CannotDo
	}
	if b.Check != nil {
		return b, b.Check(u, o)
	}
	return b, nil
}

func accepting(behaviors []*Behavior, u *world.Unit, o *Order) *Behavior {
	for _, b := range behaviors {
		if b.Accepts == nil || b.Accepts(u, o) {
			return b
		}
	}
	return nil
}

// Lost reports whether a unit can no longer tell where its order's target is. Buildings stay where they were seen,
// and a script's orders see through fog, but not through invisibility.
func (s *System) Lost(u *world.Unit, o *Order, target *world.Unit) bool {
	if target.Owner == u.Owner || target.SeenBy.Has(u.Owner) {
		return false
	}
	return target.Has(world.Invisible) || o.Commanded && !target.SeenBy.Has(o.By) && !s.nav.Rooted(target)
}

// Can says why a unit could not obey an order now, or returns nil.
func (s *System) Can(u *world.Unit, o Order) *world.Reason {
	t := s.newTask(o)
	_, why := s.resolve(u, &t.Order)
	return why
}

// Issue gives an order in place of a unit's others, as a script or computer does for the unit's owner.
func (s *System) Issue(u *world.Unit, o Order) *world.Reason {
	o.By = u.Owner
	return s.Give(u, o, false)
}

// Enqueue is like Issue, but the order waits for the unit's others.
func (s *System) Enqueue(u *world.Unit, o Order) *world.Reason {
	o.By = u.Owner
	return s.Give(u, o, true)
}

// Give gives an order in the name of o.By.
func (s *System) Give(u *world.Unit, o Order, queued bool) *world.Reason {
	t, row := s.newTask(o), s.Rows.At(u.ID)
	b, why := s.resolve(u, &t.Order)
	if why != nil {
		return why
	}
	locked := row.Task != nil && row.Task.Locked && row.Task.behavior.Firm
	switch {
	case b.Instant != nil && (!queued || s.Idle(u) || u.Is(world.Structure)):
	case queued && !s.Idle(u):
		if len(row.Queue) >= MaxQueue {
			return queueFull
		}
		row.Queue = append(row.Queue, Task{Order: o})
		return nil
	case locked:
		row.Queue = append(row.Queue[:0], Task{Order: o})
		return nil
	default:
		row.Queue = row.Queue[:0]
	}
	return s.begin(u, b, t, o.ID)
}

// GiveGroup gives a player's order to a selection. It succeeds if any unit obeys.
func (s *System) GiveGroup(units []*world.Unit, o Order, queued bool) *world.Reason {
	why, solo := world.CannotDo, false
	able, formed := s.w.Scratch(), s.w.Scratch()
	defer func() { s.w.Release(able); s.w.Release(formed) }()
	for _, u := range units {
		t := s.newTask(o)
		switch b, refusal := s.resolve(u, &t.Order); {
		case refusal != nil && why == world.CannotDo:
			why = refusal
		case refusal != nil:
		case b.Formed && o.Aim == netproto.AimPoint:
			formed = append(formed, u)
		default:
			able, solo = append(able, u), solo || b.Solo && o.ID != Smart
		}
	}
	if len(able)+len(formed) == 0 {
		return why
	}
	if solo && o.Aim != netproto.AimNone {
		if body, ok := s.w.Body(o.Target); ok {
			o.Point = body.Pos
		}
		able[0] = slices.MinFunc(able, func(a, b *world.Unit) int {
			return cmp.Compare(a.Pos.DistSq(o.Point), b.Pos.DistSq(o.Point))
		})
	}
	if solo {
		able = able[:1]
	}
	for _, u := range able {
		_ = s.Give(u, o, queued) // an earlier unit may have used up the means
	}
	s.giveFormed(formed, o, queued)
	return nil
}

// pacedSpread is how far a group may be strung out and still keep one pace.
const pacedSpread = 1000

func (s *System) giveFormed(units []*world.Unit, o Order, queued bool) {
	if len(units) < 2 {
		for _, u := range units {
			_ = s.Give(u, o, queued)
		}
		return
	}
	slowest, fastest := float32(1e9), float32(0)
	for _, u := range units {
		if speed := s.stats.Of(u).FreeSpeed; speed > 0 {
			slowest, fastest = min(slowest, speed), max(fastest, speed)
		}
		if u.Pos.Dist(units[0].Pos) > pacedSpread {
			slowest = 0
		}
	}
	if slowest < fastest {
		o.MaxSpeed = slowest
	}
	for i, place := range s.nav.Formation(units, o.Point) {
		o.Point = place
		_ = s.Give(units[i], o, queued)
	}
}

// Assign sets a unit a task of its own, with no check and no event, in place of its present one. Its queue stays.
func (s *System) Assign(u *world.Unit, b *Behavior, o Order) {
	o.By = u.Owner
	if u.Alive() {
		_ = s.begin(u, b, s.newTask(o), 0)
	}
}

// Interject is like Assign, but the present task resumes afterwards.
func (s *System) Interject(u *world.Unit, b *Behavior, o Order) {
	row := s.Rows.At(u.ID)
	if t := row.Task; t != nil && b.Instant == nil {
		if s.setAside(u, t); row.Task == t {
			row.Queue = slices.Insert(row.Queue, 0, *t)
			s.end(u, t)
		}
	}
	s.Assign(u, b, o)
}

// Clear ends a unit's task and forgets its queue, with no event.
func (s *System) Clear(u *world.Unit) {
	row := s.Rows.At(u.ID)
	row.Queue = row.Queue[:0]
	if row.Task != nil {
		s.end(u, row.Task)
	}
	row.Post = u.Pos
}

// Announce fires the event of an order, for a behaviour that goes on to another by itself.
func (s *System) Announce(u *world.Unit, o *Order, given ID) {
	e := world.Event{Kind: world.OrderIssued, Unit: u.ID, Player: u.Owner, Order: given}
	switch o.Aim {
	case netproto.AimPoint:
		e.Kind, e.Point = world.PointOrderIssued, o.Point
	case netproto.AimEntity:
		e.Kind, e.Target, e.Point = world.TargetOrderIssued, o.Target, o.Point
	}
	s.w.Fire(e)
}
