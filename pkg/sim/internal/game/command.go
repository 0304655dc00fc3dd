package game

import (
	"cmp"
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/view"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Command applies one player's command, inside a tick.
func (g *Game) Command(p world.Player, command netproto.Command) {
	if command == nil || g.Match.Command(p, command) {
		return
	}
	if o, ok := command.(*netproto.Order); ok {
		if why := g.order(p, o); why != nil {
			g.World.Tell(p.Set(), why)
		}
	}
}

// order treats whatever the player cannot know of as if it did not exist, so that a refusal gives nothing away.
func (g *Game) order(p world.Player, c *netproto.Order) *world.Reason {
	w := g.World
	o := order.Order{
		ID: c.Order, Aim: c.Aim, Type: defs.ID(c.Type), Slot: c.Slot, By: p, Commanded: true,
	}
	switch c.Aim {
	case netproto.AimNone:
	case netproto.AimPoint, netproto.AimSite:
		o.Aim, o.Point = netproto.AimPoint, w.Terrain.Playable.Clamp(geom.Vec2(c.Point))
	case netproto.AimEntity:
		var known view.Knowledge
		o.Target = world.FromEntity(c.Target)
		switch known, o.Point = g.View.Knows(p, o.Target); known {
		case view.Unknown:
			return world.BadTarget
		case view.Stale:
			if o.Aim, o.Target = netproto.AimPoint, 0; o.ID != order.Attack {
				o.ID = order.Move
			}
		}
	default:
		return world.BadTarget
	}

	units := w.Scratch()
	for _, e := range c.Units {
		u := w.Living(world.UnitID(world.FromEntity(e)))
		if u != nil && (u.SeenBy.Has(p) || w.Controls(p, u.Owner)) && !u.Is(world.Paused|world.Hidden) && !u.Has(world.Locust) {
			units = append(units, u)
		}
	}
	slices.SortFunc(units, func(a, b *world.Unit) int { return cmp.Compare(a.ID, b.ID) })
	units = slices.Compact(units)
	defer w.Release(units)
	if len(units) == 0 {
		return nil
	}
	return g.Orders.GiveGroup(units, o, c.Queued)
}
