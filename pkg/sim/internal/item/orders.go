package item

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// An order names a carried item by Order.Item, or by Order.Slot as clients do.

var (
	inventoryFull = &world.Reason{Key: "Inventoryfull", Text: "The inventory is full."}
	undroppable   = &world.Reason{Key: "Cantdrop", Text: "That item cannot be dropped."}
	unpawnable    = &world.Reason{Key: "Cantpawn", Text: "That item cannot be sold."}
	noItem        = &world.Reason{Key: "Noitem", Text: "There is no such item."}
)

func (s *System) addOrders() {
	s.orders.Register(&order.Behavior{Name: "get-item", Accepts: s.fetches, Check: s.checkFetch, Step: s.fetch, Solo: true}, order.GetItem)
	s.orders.OnSmart(func(u *world.Unit, o *order.Order) bool {
		if s.fetches(u, o) {
			o.ID = order.GetItem
		}
		return o.ID == order.GetItem
	})
	s.orders.Register(&order.Behavior{Name: "drop-item", Check: s.checkDrop, Step: s.drop, Solo: true}, order.DropItem)
	swap := &order.Behavior{
		Name: "move-item", Solo: true,
		Check: func(u *world.Unit, o *order.Order) *world.Reason {
			if o.Target.Kind() == netproto.KindItem {
				o.Item = world.ItemID(o.Target)
			}
			if s.carried(u, o) == nil {
				return noItem
			}
			o.Aim, o.Target = netproto.AimEntity, world.ID(o.Item) // triggers know the item as the order's target
			return nil
		},
		Instant: func(u *world.Unit, o *order.Order) { s.Swap(u, s.SlotOf(u, o.Item), int(o.ID-order.MoveToSlot)) },
	}
	for slot := range order.ID(Slots) {
		s.orders.Register(swap, order.MoveToSlot+slot)
	}
}

// carried finds the item that an order names, and pins the order to it.
func (s *System) carried(u *world.Unit, o *order.Order) *world.Item {
	it := s.w.Item(o.Item)
	if o.Item == 0 {
		it = s.InSlot(u, int(o.Slot)-1)
	}
	if it == nil || it.Holder != u.ID {
		return nil
	}
	o.Item = it.ID
	return it
}

func (s *System) fetches(u *world.Unit, o *order.Order) bool {
	return o.Target.Kind() == netproto.KindItem && !u.Is(world.Illusion) && s.Inventory(u).Gets
}

func (s *System) checkFetch(u *world.Unit, o *order.Order) *world.Reason {
	it := s.w.Item(world.ItemID(o.Target))
	if it == nil || !it.OnGround() {
		return noItem
	}
	if o.Commanded && !s.HasRoom(u, it.Def()) {
		s.w.Tell(o.By.Set(), inventoryFull) // it still walks there: maps combine items on that order
	}
	return nil
}

func (s *System) fetch(u *world.Unit, t *order.Task) bool {
	status := s.orders.Reach(u, &t.Order, max(s.w.Rules.PickupItemRange-u.Radius, 0))
	if it := s.w.Item(world.ItemID(t.Target)); status == nav.Arrived && it != nil {
		scores := &s.w.Players[u.Owner].Scores
		if found := it.Owner != u.Owner; s.Add(u, it) && found {
			scores[world.ItemsGained]++
		}
	}
	return status != nav.Moving
}

// pawnshop reports whether a unit buys a player's items.
func (s *System) pawnshop(shop *world.Unit, p world.Player) bool {
	return s.w.FindAbility(shop, pawnCode) != nil && s.serves(shop, p)
}

func (s *System) checkDrop(u *world.Unit, o *order.Order) *world.Reason {
	it := s.carried(u, o)
	switch {
	case it == nil:
		return noItem
	case u.Is(world.Illusion) || o.Commanded && (!it.Droppable || !s.Inventory(u).Drops):
		return undroppable
	case o.Aim == netproto.AimNone:
		o.Aim, o.Point = netproto.AimPoint, u.Pos
	case o.Aim == netproto.AimEntity:
		taker := s.w.Living(world.UnitID(o.Target))
		switch {
		case taker == nil || taker == u:
			return world.BadTarget
		case s.pawnshop(taker, u.Owner) && !it.Pawnable:
			return unpawnable
		case s.pawnshop(taker, u.Owner):
		case !s.Inventory(taker).Gets || taker.Is(world.Illusion) || !s.w.Allied(u.Owner, taker.Owner, world.Passive):
			return world.BadTarget
		case !s.HasRoom(taker, it.Def()):
			return inventoryFull
		}
	}
	return nil
}

func (s *System) drop(u *world.Unit, t *order.Task) bool {
	it, taker, rules := s.carried(u, &t.Order), s.w.Living(world.UnitID(t.Target)), s.w.Rules
	if it == nil || t.Aim == netproto.AimEntity && taker == nil {
		return true
	}
	within, pawn := rules.DropItemRange, taker != nil && s.pawnshop(taker, u.Owner)
	if pawn {
		within = rules.PawnItemRange
	} else if taker != nil {
		within = rules.GiveItemRange
	}
	if status := s.orders.Reach(u, &t.Order, within); status != nav.Arrived {
		return status != nav.Moving
	}
	switch {
	case pawn:
		s.pawn(u, taker, it)
	case taker != nil:
		s.Add(taker, it)
	default:
		s.Drop(it, t.Point)
	}
	return true
}

// PawnValue is what a shop pays for an item: a share of its price, by the charges that are left.
func (s *System) PawnValue(it *world.Item) defs.Cost {
	def, share := it.Def(), float64(s.w.Rules.PawnItemRate)
	if def.Charges > 0 {
		share = float64(float64(share*float64(max(it.Charges, 0))) / float64(def.Charges))
	}
	part := func(price int) int { return int(geom.Floor(float64(float64(price)*share) + 0.001)) }
	return defs.Cost{Gold: part(def.Cost.Gold), Lumber: part(def.Cost.Lumber)}
}

func (s *System) pawn(u, shop *world.Unit, it *world.Item) {
	w, value, owner := s.w, s.PawnValue(it), u.Owner
	w.Fire(world.Event{Kind: world.ItemPawned, Unit: u.ID, Player: owner, Other: shop.ID, Item: it.ID})
	w.RemoveItem(it.ID)
	w.Earn(owner, value)
	w.ShowArt(pawnCode, netproto.ArtEffect, nil, shop.Pos)
	if value.Gold > 0 {
		w.ShowNumber(owner.Set(), netproto.ArtGold, value.Gold, u.Pos)
	}
	if value.Lumber > 0 {
		w.ShowNumber(owner.Set(), netproto.ArtLumber, value.Lumber, u.Pos)
	}
}
