package transport

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Gate is a waygate's setting.
type Gate struct {
	To     geom.Vec2
	Active bool
}

// route is the choice that a unit made for its present goal, so that it does not dither on the way.
type route struct {
	Goal   geom.Vec2
	Chosen bool
	Gate   world.UnitID // nobody if it walks all the way
}

// Gate returns a unit's waygate setting, to read or change. It works only on a unit with the ability.
func (s *System) Gate(u *world.Unit) *Gate { return s.Gates.Add(u.ID) }

func (s *System) addWaygates() {
	s.orders.Route = s.route
	s.orders.Register(&order.Behavior{
		Name: "waygate",
		Accepts: func(u *world.Unit, o *order.Order) bool {
			return s.openGate(world.UnitID(o.Target)) != nil && s.orders.Mobile(u)
		},
		Step: func(u *world.Unit, t *order.Task) bool {
			gate := s.openGate(world.UnitID(t.Target))
			return gate == nil || s.enter(u, gate) != nav.Moving
		},
	}, order.Move)
}

func (s *System) openGate(id world.UnitID) *world.Unit {
	if gate := s.Gates.Get(id); gate != nil && gate.Active {
		if u := s.w.Living(id); u != nil && s.w.FindAbility(u, waygateCode) != nil {
			return u
		}
	}
	return nil
}

// enter walks a unit into a gate's area, and reports Arrived once it has come out at the other end.
func (s *System) enter(u, gate *world.Unit) nav.Status {
	area, offset := s.w.FindAbility(gate, waygateCode), u.Pos.Sub(gate.Pos)
	if 2*geom.Abs(offset.X) > area.Data[0] || 2*geom.Abs(offset.Y) > area.Data[1] {
		if status := s.nav.Approach(u, world.ID(gate.ID), 0); status != nav.Arrived {
			return status
		}
	}
	s.w.ShowArt(area.Ability.ID, netproto.ArtSpecial, nil, u.Pos)
	s.nav.Stop(u)
	s.nav.Place(u, s.Gates.Get(gate.ID).To)
	return nav.Arrived
}

// route sends a walk to a point through a waygate when that looks shorter, or when there is no other way.
func (s *System) route(u *world.Unit, goal nav.Goal) nav.Status {
	if len(s.Gates.Rows) == 0 || goal.Target != 0 {
		return s.nav.Go(u, goal)
	}
	r := s.Routes.Add(u.ID)
	if !r.Chosen || r.Goal != goal.Point || s.nav.Status(u) == nav.Idle {
		*r = route{goal.Point, true, s.bestGate(u, goal.Point)}
	}
	gate := s.openGate(r.Gate)
	if gate == nil {
		return s.nav.Go(u, goal)
	}
	if s.enter(u, gate) == nav.Blocked {
		r.Gate = world.NoUnit
		return s.nav.Go(u, goal)
	}
	return nav.Moving
}

// bestGate only picks a gate that lets out nearer to the goal than the unit is, so that no walk goes in circles.
func (s *System) bestGate(u *world.Unit, goal geom.Vec2) (best world.UnitID) {
	const worthwhile = 256 // the least distance that a gate must save
	direct := u.Pos.Dist(goal)
	shortest := direct - worthwhile
	stranded := !s.nav.Reachable(u, goal)
	if stranded {
		shortest = 1e9
	}
	for _, r := range s.Gates.Rows {
		gate, onward := s.openGate(r.Unit), r.Row.To.Dist(goal)
		if gate == nil || onward >= direct-worthwhile {
			continue
		}
		length := u.Pos.Dist(gate.Pos) + onward
		// A gate that lets out on this side of what strands the unit is no help, and worth only the distance it saves.
		if stranded && s.nav.Reachable(u, r.Row.To) && length >= direct-worthwhile {
			continue
		}
		if length < shortest {
			best, shortest = r.Unit, length
		}
	}
	return best
}
