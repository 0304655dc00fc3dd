package widgets

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/item"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

//ow3:native sim
func (n *Widgets) UnitAddItem(u *world.Unit, it *world.Item) bool {
	return it.Holder == u.ID || !it.Gone && n.Items.Add(u, it)
}

//ow3:native sim
func (n *Widgets) UnitAddItemById(u *world.Unit, kind defs.ID) *world.Item {
	return n.Items.Grant(u, kind)
}

// UnitAddItemToSlotById leaves the item on the ground if the slot is taken.
//
//ow3:native sim
func (n *Widgets) UnitAddItemToSlotById(u *world.Unit, kind defs.ID, slot int) bool {
	it := n.Items.Create(kind, u.Pos)
	return it != nil && slot >= 0 && n.Items.AddToSlot(u, it, slot)
}

//ow3:native sim
func (n *Widgets) UnitRemoveItem(u *world.Unit, it *world.Item) {
	if n.UnitHasItem(u, it) {
		n.Items.Drop(it, u.Pos)
	}
}

//ow3:native sim
func (n *Widgets) UnitRemoveItemFromSlot(u *world.Unit, slot int) *world.Item {
	it := n.Items.InSlot(u, slot)
	if it != nil {
		n.Items.Drop(it, u.Pos)
	}
	return it
}

//ow3:native read
func (n *Widgets) UnitHasItem(u *world.Unit, it *world.Item) bool {
	return n.Items.SlotOf(u, it.ID) >= 0
}

//ow3:native read
func (n *Widgets) UnitItemInSlot(u *world.Unit, slot int) *world.Item { return n.Items.InSlot(u, slot) }

//ow3:native read
func (n *Widgets) UnitInventorySize(u *world.Unit) int { return n.Items.Inventory(u).Size }

// orderWith gives an order that concerns an item which the unit carries.
func (n *Widgets) orderWith(u *world.Unit, it *world.Item, o order.Order) bool {
	slot := n.Items.SlotOf(u, it.ID)
	if o.Item, o.Slot = it.ID, uint8(slot+1); o.ID == order.UseSlot {
		o.ID += order.ID(slot)
	}
	return slot >= 0 && n.Orders.Issue(u, o) == nil
}

//ow3:native sim
func (n *Widgets) UnitDropItemPoint(u *world.Unit, it *world.Item, x, y float32) bool {
	return n.orderWith(u, it, n.PointOrder(order.DropItem, host.XY(x, y)))
}

//ow3:native sim
func (n *Widgets) UnitDropItemTarget(u *world.Unit, it *world.Item, target world.ID) bool {
	return n.orderWith(u, it, order.On(order.DropItem, target))
}

//ow3:native sim
func (n *Widgets) UnitDropItemSlot(u *world.Unit, it *world.Item, slot int) bool {
	return slot >= 0 && slot < item.Slots && n.orderWith(u, it, order.On(order.MoveToSlot+order.ID(slot), world.ID(it.ID)))
}

//ow3:native sim
func (n *Widgets) UnitUseItem(u *world.Unit, it *world.Item) bool {
	return n.orderWith(u, it, order.Do(order.UseSlot))
}

//ow3:native sim
func (n *Widgets) UnitUseItemPoint(u *world.Unit, it *world.Item, x, y float32) bool {
	return n.orderWith(u, it, n.PointOrder(order.UseSlot, host.XY(x, y)))
}

//ow3:native sim
func (n *Widgets) UnitUseItemTarget(u *world.Unit, it *world.Item, target world.ID) bool {
	return n.orderWith(u, it, order.On(order.UseSlot, target))
}
