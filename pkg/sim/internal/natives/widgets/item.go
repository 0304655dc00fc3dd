package widgets

import (
	"cmp"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/trigger"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

//ow3:native sim
func (n *Widgets) CreateItem(kind defs.ID, x, y float32) *world.Item {
	return n.Items.Create(kind, host.XY(x, y))
}

//ow3:native sim
func (n *Widgets) BlzCreateItemWithSkin(kind defs.ID, x, y float32, skin defs.ID) *world.Item {
	it := n.CreateItem(kind, x, y)
	if it != nil {
		n.BlzSetItemSkin(it, skin)
	}
	return it
}

//ow3:native local
func (n *Widgets) BlzSetItemSkin(it *world.Item, skin defs.ID) {
	it.Skin = n.Skin(defs.ItemKind, it.Type, skin)
}

//ow3:native read
func (n *Widgets) BlzGetItemSkin(it *world.Item) defs.ID { return cmp.Or(it.Skin, it.Type) }

//ow3:native sim
func (n *Widgets) RemoveItem(it *world.Item) { n.World.RemoveItem(it.ID) }

// SetItemPosition also shows a hidden item. Maps test whether ground is walkable by where the item ends up.
//
//ow3:native sim
func (n *Widgets) SetItemPosition(it *world.Item, x, y float32) {
	if !it.Gone {
		it.Hidden = false
		n.Items.Drop(it, host.XY(x, y))
	}
}

//ow3:native read optional=filter
func (n *Widgets) EnumItemsInRect(area geom.Rect, filter *trigger.Expr, action vm.Code) {
	var ids []world.ItemID
	for it := range n.World.Items() {
		if it.Holder == 0 && area.Contains(it.Pos) {
			ids = append(ids, it.ID)
		}
	}
	visit(n, ids, &n.Visit.FilterItem, &n.Visit.EnumItem, filter, action)
}

//ow3:native read
func (n *Widgets) GetItemTypeId(it *world.Item) defs.ID { return it.Type }

//ow3:native read
func (n *Widgets) GetItemPlayer(it *world.Item) world.Player { return it.Owner }

//ow3:native sim
func (n *Widgets) SetItemPlayer(it *world.Item, p world.Player, _ bool) { it.Owner = p }

//ow3:native sim
func (n *Widgets) SetItemDropOnDeath(it *world.Item, on bool) { it.DropOnDeath = on }

//ow3:native sim
func (n *Widgets) SetItemDroppable(it *world.Item, on bool) { it.Droppable = on }

//ow3:native sim
func (n *Widgets) SetItemPawnable(it *world.Item, on bool) { it.Pawnable = on }

//ow3:native read
func (n *Widgets) IsItemPawnable(it *world.Item) bool { return it.Pawnable }

//ow3:native sim
func (n *Widgets) SetItemInvulnerable(it *world.Item, on bool) { it.Invulnerable = on }

//ow3:native read
func (n *Widgets) IsItemInvulnerable(it *world.Item) bool { return it.Invulnerable }

//ow3:native sim
func (n *Widgets) SetItemVisible(it *world.Item, on bool) { it.Hidden = !on && it.Holder == 0 }

//ow3:native read
func (n *Widgets) IsItemVisible(it *world.Item) bool { return it.OnGround() }

//ow3:native read
func (n *Widgets) IsItemOwned(it *world.Item) bool { return it.Holder != 0 }

//ow3:native sim
func (n *Widgets) SetItemCharges(it *world.Item, charges int32) { it.Charges = max(charges, 0) }

//ow3:native read
func (n *Widgets) GetItemCharges(it *world.Item) int32 { return it.Charges }

//ow3:native sim
func (n *Widgets) SetItemUserData(it *world.Item, data int32) { it.UserData = data }

//ow3:native read
func (n *Widgets) GetItemUserData(it *world.Item) int32 { return it.UserData }

//ow3:native sim
func (n *Widgets) SetItemDropID(it *world.Item, unitType defs.ID) { it.DropID = unitType }

//ow3:native read
func (n *Widgets) IsItemPowerup(it *world.Item) bool { return it.Def().PowerUp }

//ow3:native read
func (n *Widgets) IsItemSellable(it *world.Item) bool { return it.Def().Sellable }

//ow3:native read
func (n *Widgets) GetItemLevel(it *world.Item) int { return it.Def().Level }

//ow3:native read
func (n *Widgets) GetItemType(it *world.Item) defs.ItemClass { return it.Def().Class }

// known looks a type up without making a stand-in for it. It gives an empty type for an unknown one.
func (n *Widgets) known(id defs.ID) *defs.Item {
	if !n.World.Defs.Defines(defs.ItemKind, id) {
		return &defs.Item{}
	}
	return n.World.Defs.Item(id)
}

//ow3:native read
func (n *Widgets) IsItemIdPowerup(id defs.ID) bool { return n.known(id).PowerUp }

//ow3:native read
func (n *Widgets) IsItemIdSellable(id defs.ID) bool { return n.known(id).Sellable }

//ow3:native read
func (n *Widgets) IsItemIdPawnable(id defs.ID) bool { return n.known(id).Pawnable }
