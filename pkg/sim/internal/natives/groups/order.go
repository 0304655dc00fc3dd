package groups

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// selectionSize is how many units the original's group orders reach.
const selectionSize = 12

// issue orders the first twelve of a group, and reports whether any obeyed.
func (n *Groups) issue(g *group, o order.Order) (obeyed bool) {
	members := n.seen(g).members(n.World)
	defer n.World.Release(members)
	living := slices.DeleteFunc(members, func(u *world.Unit) bool { return !u.Alive() })
	for _, u := range living[:min(len(living), selectionSize)] {
		obeyed = n.Orders.Issue(u, o) == nil || obeyed
	}
	return obeyed
}

//ow3:native sim
func (n *Groups) GroupImmediateOrderById(g *group, id order.ID) bool { return n.issue(g, order.Do(id)) }

//ow3:native sim
func (n *Groups) GroupImmediateOrder(g *group, name string) bool {
	return n.issue(g, order.Do(natives.OrderNamed(name)))
}

//ow3:native sim
func (n *Groups) GroupPointOrderByIdLoc(g *group, id order.ID, at geom.Vec2) bool {
	return n.issue(g, n.PointOrder(id, at))
}

//ow3:native sim
func (n *Groups) GroupPointOrderById(g *group, id order.ID, x, y float32) bool {
	return n.GroupPointOrderByIdLoc(g, id, host.XY(x, y))
}

//ow3:native sim
func (n *Groups) GroupPointOrderLoc(g *group, name string, at geom.Vec2) bool {
	return n.GroupPointOrderByIdLoc(g, natives.OrderNamed(name), at)
}

//ow3:native sim
func (n *Groups) GroupPointOrder(g *group, name string, x, y float32) bool {
	return n.GroupPointOrderLoc(g, name, host.XY(x, y))
}

//ow3:native sim
func (n *Groups) GroupTargetOrderById(g *group, id order.ID, target world.ID) bool {
	return n.issue(g, order.On(id, target))
}

//ow3:native sim
func (n *Groups) GroupTargetOrder(g *group, name string, target world.ID) bool {
	return n.issue(g, order.On(natives.OrderNamed(name), target))
}
