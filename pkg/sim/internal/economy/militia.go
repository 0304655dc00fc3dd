package economy

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// The orders that arm and disarm workers.
var (
	Militia     = order.Named("militia")
	MilitiaOff  = order.Named("militiaoff")
	TownBell    = order.Named("townbellon")
	TownBellOff = order.Named("townbelloff")
)

var noArmoury = &world.Reason{Key: "Nopeasants", Text: "No main hall can arm them."}

// Columns of the militia ability.
const (
	civilianForm = iota
	armedForm
)

func (s *System) initMilitia() {
	s.orders.Register(&order.Behavior{
		Name: "militia", Step: s.stepMilitia,
		Accepts: func(u *world.Unit, o *order.Order) bool {
			return s.having(militia, netproto.AimNone)(u, o) && s.armed(u) == (o.ID == MilitiaOff)
		},
		Check: func(u *world.Unit, _ *order.Order) *world.Reason {
			if s.armoury(u) == nil {
				return noArmoury
			}
			return nil
		},
	}, Militia, MilitiaOff)
	s.orders.Register(&order.Behavior{Name: "town bell", Accepts: s.having(townBell, netproto.AimNone), Instant: s.ringBell}, TownBell, TownBellOff)
	s.orders.Describe(s.describeMilitia)
}

func (s *System) armed(u *world.Unit) bool {
	l := s.w.FindAbility(u, militia)
	return l != nil && u.Type == l.DataID(armedForm)
}

func (s *System) armoury(u *world.Unit) *world.Unit {
	return s.nearest(u, anywhere, u.Owner.Set(), func(hall *world.Unit) bool {
		return !hall.Is(world.Constructing) && s.w.FindAbility(hall, townBell) != nil
	})
}

func (s *System) ringBell(hall *world.Unit, o *order.Order) {
	call := order.Do(Militia)
	if o.ID == TownBellOff {
		call.ID = MilitiaOff
	}
	near := s.w.Near(s.w.Scratch(), hall.Pos, s.w.FindAbility(hall, townBell).Area, hall.Owner.Set())
	for _, u := range near {
		_ = s.orders.Issue(u, call) // only those whom it concerns obey
	}
	s.w.Release(near)
}

func (s *System) stepMilitia(u *world.Unit, t *order.Task) (done bool) {
	hall, l := s.w.Living(world.UnitID(t.Other)), s.w.FindAbility(u, militia)
	if hall == nil {
		hall = s.armoury(u)
	}
	if hall == nil || l == nil || s.armed(u) != (t.ID == MilitiaOff) {
		return true
	}
	t.Other = world.ID(hall.ID)
	if status := s.orders.Walk(u, nav.Goal{Target: t.Other, Within: 3 * workRange}); status != nav.Arrived {
		return false
	}
	if t.ID == MilitiaOff {
		s.discharge(u, true)
		return true
	}
	s.Workers.Add(u.ID).Discharge = s.w.After(l.Duration)
	s.w.Morph(u, l.DataID(armedForm))
	return true
}

func (s *System) discharge(u *world.Unit, backToWork bool) {
	s.Workers.Add(u.ID).Discharge = 0
	if l := s.w.FindAbility(u, militia); l != nil && s.w.Morph(u, l.DataID(civilianForm)) && backToWork {
		_ = s.orders.Issue(u, order.Do(resumeHarvest)) // one who never gathered stays
	}
}

func (s *System) tickMilitia() {
	for i := 0; i < len(s.Workers.Rows); i++ {
		if row := s.Workers.Rows[i]; row.Row.Discharge != 0 && s.w.Tick >= row.Row.Discharge {
			if u := s.w.Living(row.Unit); u != nil {
				s.discharge(u, s.orders.Idle(u))
			}
		}
	}
}

func (s *System) describeMilitia(p *order.Panel) {
	if l := s.w.FindAbility(p.Of, militia); l != nil {
		if row := s.Workers.Get(p.Of.ID); row != nil && row.Discharge != 0 && p.Privy {
			p.Work = netproto.Span{Start: row.Discharge - world.Ticks(l.Duration), End: row.Discharge}
		}
		if s.armed(p.Of) && commandable(p) {
			addButton(p, l, MilitiaOff, netproto.AimNone, true)
		} else if commandable(p) {
			addButton(p, l, Militia, netproto.AimNone, false)
		}
	}
	if l := s.w.FindAbility(p.Of, townBell); l != nil && commandable(p) {
		addButton(p, l, TownBell, netproto.AimNone, false)
		addButton(p, l, TownBellOff, netproto.AimNone, true)
	}
}
