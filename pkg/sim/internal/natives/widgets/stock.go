package widgets

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

const forItems, forUnits = false, true

//ow3:native sim
func (n *Widgets) AddItemToStock(shop *world.Unit, kind defs.ID, count, most int32) {
	n.Items.AddStock(shop, kind, forItems, count, most)
}

//ow3:native sim
func (n *Widgets) AddUnitToStock(shop *world.Unit, kind defs.ID, count, most int32) {
	n.Items.AddStock(shop, kind, forUnits, count, most)
}

//ow3:native sim
func (n *Widgets) AddItemToAllStock(kind defs.ID, count, most int32) {
	for shop := range n.World.Units() {
		n.AddItemToStock(shop, kind, count, most)
	}
}

//ow3:native sim
func (n *Widgets) AddUnitToAllStock(kind defs.ID, count, most int32) {
	for shop := range n.World.Units() {
		n.AddUnitToStock(shop, kind, count, most)
	}
}

//ow3:native sim RemoveItemFromStock RemoveUnitFromStock
func (n *Widgets) withdraw(shop *world.Unit, kind defs.ID) { n.Items.RemoveStock(shop, kind) }

//ow3:native sim RemoveItemFromAllStock RemoveUnitFromAllStock
func (n *Widgets) withdrawEverywhere(kind defs.ID) {
	for shop := range n.World.Units() {
		n.withdraw(shop, kind)
	}
}

//ow3:native sim
func (n *Widgets) SetItemTypeSlots(shop *world.Unit, slots int32) {
	n.Items.SetSlots(shop, forItems, slots)
}

//ow3:native sim
func (n *Widgets) SetUnitTypeSlots(shop *world.Unit, slots int32) {
	n.Items.SetSlots(shop, forUnits, slots)
}

//ow3:native sim
func (n *Widgets) SetAllItemTypeSlots(slots int32) { n.Items.ItemSlots = max(slots, 0) }

//ow3:native sim
func (n *Widgets) SetAllUnitTypeSlots(slots int32) { n.Items.UnitSlots = max(slots, 0) }
