package world

import (
	"iter"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
)

// Item is an item, on the ground or carried.
type Item struct {
	ID         ItemID
	Type, Skin defs.ID
	Pos        geom.Vec2 // where it lies, or last lay
	Holder     UnitID    // the item layer writes it
	Owner      Player
	Life       float32
	Charges    int32
	UserData   int32
	DropID     defs.ID // the type of unit that dropped it

	Hidden, Invulnerable             bool
	Droppable, DropOnDeath, Pawnable bool
	Gone                             bool // removed
	// Custom is the item's own copy of its type, once a script has changed this one item.
	Custom *defs.Item

	def *defs.Item
}

// Def is the item's type.
func (it *Item) Def() *defs.Item { return it.def }

// Customize returns a copy of the type that is the item's own to change.
func (it *Item) Customize() *defs.Item {
	if it.Custom == nil {
		own := *it.def
		it.Custom, it.def = &own, &own
	}
	return it.Custom
}

// OnGround reports whether the item can be seen and picked up.
func (it *Item) OnGround() bool { return it.Holder == 0 && !it.Hidden && !it.Gone }

// Item finds an item, or returns nil.
func (w *World) Item(id ItemID) *Item { return w.ItemPool.get(ID(id)) }

// LingeringItem is like Item, but also finds one that was removed in this tick, such as a used power-up.
func (w *World) LingeringItem(id ItemID) *Item {
	if slot := ID(id).Slot(); id != 0 && slot < len(w.ItemPool.IDs) && w.ItemPool.Rows.row(slot).ID == id {
		return w.ItemPool.Rows.row(slot)
	}
	return nil
}

// Items yields every item.
func (w *World) Items() iter.Seq[*Item] { return w.ItemPool.all() }

// CreateItem puts a new item on the ground. It returns nil for an unknown type or at the limit.
func (w *World) CreateItem(kind defs.ID, at geom.Vec2) *Item {
	def := w.Defs.Item(kind)
	if def == nil {
		return nil
	}
	id, it := w.ItemPool.add(netproto.KindItem)
	if it == nil {
		w.Report(LimitReached, "too many items")
		return nil
	}
	if def.StandIn {
		w.Report(StandInType, def.Base.String())
	}
	*it = Item{
		ID: ItemID(id), Type: kind, Pos: w.Terrain.Bounds.Clamp(at), Owner: NeutralPassive, Life: def.Life,
		Charges: int32(def.Charges), Droppable: def.Droppable, DropOnDeath: def.DropOnDeath, Pawnable: def.Pawnable,
		def: def,
	}
	return it
}

// SetItemLife sets an item's life, which may destroy it.
func (w *World) SetItemLife(it *Item, life float32, killer UnitID) {
	wasWhole := it.Life > 0
	if it.Life = life; !(life > DeathThreshold) {
		if it.Life = 0; wasWhole {
			w.Fire(Event{Kind: WidgetDeath, Target: ID(it.ID), Other: killer})
			w.RemoveItem(it.ID)
		}
	}
}

// RemoveItem takes an item out of the game. Observers of ItemRemoved can still look it up.
func (w *World) RemoveItem(id ItemID) {
	if it := w.Item(id); it != nil && !it.Gone {
		it.Gone = true
		w.Fire(Event{Kind: ItemRemoved, Item: id, Unit: it.Holder})
		w.ItemPool.remove(ID(id))
	}
}
