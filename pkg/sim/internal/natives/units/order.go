package units

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

//ow3:native pure
func (n *Units) OrderId(name string) order.ID { return order.Named(name) }

//ow3:native pure
func (n *Units) OrderId2String(id order.ID) vm.MaybeString {
	return vm.MaybeString{Text: order.Name(id), Valid: order.Name(id) != ""}
}

//ow3:native read
func (n *Units) GetUnitCurrentOrder(u *world.Unit) order.ID { return n.Orders.Current(u) }

//ow3:native read
func (n *Units) BlzGetUnitOrderCount(u *world.Unit) int {
	if n.Orders.Idle(u) {
		return 0
	}
	return 1 + len(n.Orders.Rows.At(u.ID).Queue)
}

//ow3:native sim
func (n *Units) BlzUnitClearOrders(u *world.Unit, onlyQueued bool) {
	if onlyQueued {
		n.Orders.Rows.At(u.ID).Queue = nil
	} else {
		n.Orders.Clear(u)
	}
}

//ow3:native sim
func (n *Units) BlzUnitForceStopOrder(u *world.Unit, clearQueue bool) {
	queue := slices.Clone(n.Orders.Rows.At(u.ID).Queue)
	n.Orders.Clear(u)
	for i := 0; i < len(queue) && !clearQueue; i++ {
		n.Orders.Give(u, queue[i].Order, true)
	}
}

// The natives that give orders differ in how they name the order and its aim, and in whose name they give it.

const now, queued = false, true

func (n *Units) give(by world.Player, u *world.Unit, o order.Order, wait bool) bool {
	o.By = by
	return n.Orders.Give(u, o, wait) == nil
}

// using adds the item that an order drops or uses.
func using(o order.Order, held world.ID) order.Order {
	if held.Kind() == netproto.KindItem {
		o.Item = world.ItemID(held)
	}
	return o
}

//ow3:native sim
func (n *Units) IssueImmediateOrder(u *world.Unit, name string) bool {
	return n.give(u.Owner, u, order.Do(natives.OrderNamed(name)), now)
}

//ow3:native sim
func (n *Units) IssueImmediateOrderById(u *world.Unit, id order.ID) bool {
	return n.give(u.Owner, u, order.Do(id), now)
}

//ow3:native sim
func (n *Units) BlzQueueImmediateOrderById(u *world.Unit, id order.ID) bool {
	return n.give(u.Owner, u, order.Do(id), queued)
}

//ow3:native sim
func (n *Units) IssueNeutralImmediateOrder(by world.Player, u *world.Unit, name string) bool {
	return n.give(by, u, order.Do(natives.OrderNamed(name)), now)
}

//ow3:native sim
func (n *Units) IssueNeutralImmediateOrderById(by world.Player, u *world.Unit, id order.ID) bool {
	return n.give(by, u, order.Do(id), now)
}

//ow3:native sim
func (n *Units) BlzQueueNeutralImmediateOrderById(by world.Player, u *world.Unit, id order.ID) bool {
	return n.give(by, u, order.Do(id), queued)
}

//ow3:native sim IssuePointOrder IssueBuildOrder
func (n *Units) IssuePointOrder(u *world.Unit, name string, x, y float32) bool {
	return n.give(u.Owner, u, n.PointOrder(natives.OrderNamed(name), host.XY(x, y)), now)
}

//ow3:native sim
func (n *Units) IssuePointOrderById(u *world.Unit, id order.ID, x, y float32) bool {
	return n.give(u.Owner, u, n.PointOrder(id, host.XY(x, y)), now)
}

//ow3:native sim
func (n *Units) BlzQueuePointOrderById(u *world.Unit, id order.ID, x, y float32) bool {
	return n.give(u.Owner, u, n.PointOrder(id, host.XY(x, y)), queued)
}

//ow3:native sim
func (n *Units) IssueNeutralPointOrder(by world.Player, u *world.Unit, name string, x, y float32) bool {
	return n.give(by, u, n.PointOrder(natives.OrderNamed(name), host.XY(x, y)), now)
}

//ow3:native sim
func (n *Units) IssueNeutralPointOrderById(by world.Player, u *world.Unit, id order.ID, x, y float32) bool {
	return n.give(by, u, n.PointOrder(id, host.XY(x, y)), now)
}

//ow3:native sim
func (n *Units) BlzQueueNeutralPointOrderById(by world.Player, u *world.Unit, id order.ID, x, y float32) bool {
	return n.give(by, u, n.PointOrder(id, host.XY(x, y)), queued)
}

//ow3:native sim optional=held
func (n *Units) IssueInstantPointOrder(u *world.Unit, name string, x, y float32, held world.ID) bool {
	return n.give(u.Owner, u, using(n.PointOrder(natives.OrderNamed(name), host.XY(x, y)), held), now)
}

//ow3:native sim optional=held
func (n *Units) IssueInstantPointOrderById(u *world.Unit, id order.ID, x, y float32, held world.ID) bool {
	return n.give(u.Owner, u, using(n.PointOrder(id, host.XY(x, y)), held), now)
}

//ow3:native sim optional=held
func (n *Units) BlzQueueInstantPointOrderById(u *world.Unit, id order.ID, x, y float32, held world.ID) bool {
	return n.give(u.Owner, u, using(n.PointOrder(id, host.XY(x, y)), held), queued)
}

//ow3:native sim
func (n *Units) IssueTargetOrder(u *world.Unit, name string, target world.ID) bool {
	return n.give(u.Owner, u, order.On(natives.OrderNamed(name), target), now)
}

//ow3:native sim
func (n *Units) IssueTargetOrderById(u *world.Unit, id order.ID, target world.ID) bool {
	return n.give(u.Owner, u, order.On(id, target), now)
}

//ow3:native sim
func (n *Units) BlzQueueTargetOrderById(u *world.Unit, id order.ID, target world.ID) bool {
	return n.give(u.Owner, u, order.On(id, target), queued)
}

//ow3:native sim
func (n *Units) IssueNeutralTargetOrder(by world.Player, u *world.Unit, name string, target world.ID) bool {
	return n.give(by, u, order.On(natives.OrderNamed(name), target), now)
}

//ow3:native sim
func (n *Units) IssueNeutralTargetOrderById(by world.Player, u *world.Unit, id order.ID, target world.ID) bool {
	return n.give(by, u, order.On(id, target), now)
}

//ow3:native sim
func (n *Units) BlzQueueNeutralTargetOrderById(by world.Player, u *world.Unit, id order.ID, target world.ID) bool {
	return n.give(by, u, order.On(id, target), queued)
}

//ow3:native sim optional=held
func (n *Units) IssueInstantTargetOrder(u *world.Unit, name string, target world.ID, held world.ID) bool {
	return n.give(u.Owner, u, using(order.On(natives.OrderNamed(name), target), held), now)
}

//ow3:native sim optional=held
func (n *Units) IssueInstantTargetOrderById(u *world.Unit, id order.ID, target world.ID, held world.ID) bool {
	return n.give(u.Owner, u, using(order.On(id, target), held), now)
}

//ow3:native sim optional=held
func (n *Units) BlzQueueInstantTargetOrderById(u *world.Unit, id order.ID, target world.ID, held world.ID) bool {
	return n.give(u.Owner, u, using(order.On(id, target), held), queued)
}

//ow3:native sim
func (n *Units) IssuePointOrderLoc(u *world.Unit, name string, at geom.Vec2) bool {
	return n.give(u.Owner, u, n.PointOrder(natives.OrderNamed(name), at), now)
}

//ow3:native sim
func (n *Units) IssuePointOrderByIdLoc(u *world.Unit, id order.ID, at geom.Vec2) bool {
	return n.give(u.Owner, u, n.PointOrder(id, at), now)
}
