package groups

import (
	"math"
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/trigger"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

const noLimit = math.MaxInt32

// fill replaces a group's units with the candidates that pass a filter, and releases their buffer.
func (n *Groups) fill(g *group, candidates []*world.Unit, filter *trigger.Expr, limit int) {
	n.GroupClear(g)
	for _, u := range candidates {
		if limit > 0 && !u.Is(world.Removed) && n.Accepts(filter, u.ID) {
			limit--
			// Only a filter can have put a candidate into the group already.
			if filter == nil && !n.VM.Local() {
				g.Shared.push(u.ID)
			} else {
				n.GroupAddUnit(g, u)
			}
		}
	}
	n.World.Release(candidates)
}

// findable drops the locusts, which no search by area finds.
func findable(found []*world.Unit) []*world.Unit {
	return slices.DeleteFunc(found, func(u *world.Unit) bool { return u.Has(world.Locust) })
}

func (n *Groups) everyUnit(wanted func(*world.Unit) bool) []*world.Unit {
	found := n.World.Scratch()
	for u := range n.World.Units() {
		if wanted(u) {
			found = append(found, u)
		}
	}
	return found
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsOfPlayer(g *group, p world.Player, filter *trigger.Expr) {
	n.fill(g, n.everyUnit(func(u *world.Unit) bool { return u.Owner == p }), filter, noLimit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsOfTypeCounted(g *group, name string, filter *trigger.Expr, limit int) {
	kind := natives.UnitNamed(name)
	n.fill(g, n.everyUnit(func(u *world.Unit) bool { return u.Type == kind }), filter, limit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsOfType(g *group, name string, filter *trigger.Expr) {
	n.GroupEnumUnitsOfTypeCounted(g, name, filter, noLimit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsInRectCounted(g *group, area geom.Rect, filter *trigger.Expr, limit int) {
	w := n.World
	n.fill(g, findable(w.CorpsesInRect(w.InRect(w.Scratch(), area), area)), filter, limit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsInRect(g *group, area geom.Rect, filter *trigger.Expr) {
	n.GroupEnumUnitsInRectCounted(g, area, filter, noLimit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsInRangeOfLocCounted(g *group, at geom.Vec2, radius float32, filter *trigger.Expr, limit int) {
	w, r := n.World, max(host.Finite(radius), 0)
	n.fill(g, findable(w.CorpsesNear(w.Near(w.Scratch(), at, r, world.AllPlayers), at, r)), filter, limit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsInRangeOfLoc(g *group, at geom.Vec2, radius float32, filter *trigger.Expr) {
	n.GroupEnumUnitsInRangeOfLocCounted(g, at, radius, filter, noLimit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsInRangeCounted(g *group, x, y, radius float32, filter *trigger.Expr, limit int) {
	n.GroupEnumUnitsInRangeOfLocCounted(g, host.XY(x, y), radius, filter, limit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsInRange(g *group, x, y, radius float32, filter *trigger.Expr) {
	n.GroupEnumUnitsInRangeOfLocCounted(g, host.XY(x, y), radius, filter, noLimit)
}

//ow3:native local optional=filter
func (n *Groups) GroupEnumUnitsSelected(g *group, p world.Player, filter *trigger.Expr) {
	selected := n.World.Scratch()
	for _, id := range n.World.Players[p].Selection {
		if u := n.World.Unit(id); u != nil {
			selected = append(selected, u)
		}
	}
	n.fill(g, selected, filter, noLimit)
}
