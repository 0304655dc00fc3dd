package ability

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/item"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func (s *System) addItems() {
	w := s.World
	w.OnUnit(world.ItemGained, func(u *world.Unit, e *world.Event) { s.equip(u, w.LingeringItem(e.Item)) })
	w.OnUnit(world.ItemLost, func(u *world.Unit, e *world.Event) {
		s.drop(u, func(in *Instance) bool { return in.Item == e.Item })
		s.changed(u)
	})
	w.OnUnit(world.PowerUpTaken, func(u *world.Unit, e *world.Event) {
		for _, ref := range s.OfItem(w.LingeringItem(e.Item)) {
			s.reportMissing(s.kit(&ref))
			s.castInPassing(u, &Cast{Ref: ref, Caster: u.ID, Owner: u.Owner, Item: e.Item, From: u.Pos, Point: u.Pos})
		}
	})
	w.On(world.ItemRemoved, func(e *world.Event) { delete(s.Enchanted, e.Item) })
}

// castInPassing runs a spell on its own caster, with its events, as a power-up does.
func (s *System) castInPassing(u *world.Unit, c *Cast) {
	k := s.kit(&c.Ref)
	if k.Spell.Aim == Passive || k.channels {
		return
	}
	if k.Spell.Aim == AtUnit {
		c.Target = world.ID(u.ID)
	}
	s.fire(world.SpellEffect, c)
	if u.Alive() {
		s.perform(c)
	}
}

// OfItem lists an item's abilities. Do not change the list.
func (s *System) OfItem(it *world.Item) []Ref {
	if it == nil {
		return nil
	}
	refs, changed := s.Enchanted[it.ID]
	if !changed {
		for _, id := range it.Def().Abilities {
			if s.World.Defs.Ability(id) != nil {
				refs = append(refs, Ref{Ability: id, Level: 1})
			}
		}
	}
	return refs
}

// Enchant replaces the abilities of one item, and so those that its holder has from it.
func (s *System) Enchant(it *world.Item, refs []Ref) {
	if it.Gone {
		return
	}
	s.Enchanted[it.ID] = refs
	if u := s.World.Unit(it.Holder); u != nil && s.Items.Inventory(u).Uses {
		s.equip(u, it)
	}
}

// equip gives a unit just the abilities that an item has now.
func (s *System) equip(u *world.Unit, it *world.Item) {
	refs := slices.Clone(s.OfItem(it))
	for _, in := range s.Of(u) {
		if in.Item != it.ID || in.Book != 0 {
			continue
		}
		i := slices.IndexFunc(refs, func(r Ref) bool { return r.Ability == in.Ability })
		if i < 0 {
			s.drop(u, func(other *Instance) bool { return other == in })
			continue
		}
		if !slices.Equal(in.Mods, refs[i].Mods) {
			s.rebuild(u, in, Ref{Ability: in.Ability, Level: in.Level, Mods: refs[i].Mods})
		}
		refs = slices.Delete(refs, i, i+1)
	}
	for _, ref := range refs {
		s.add(u, Instance{Ref: ref, Item: it.ID})
	}
	s.changed(u)
}

// inSlot finds the ability that is cast when an item is used: the first that is no passive.
func (s *System) inSlot(u *world.Unit, slot int) *Instance {
	it := s.Items.InSlot(u, slot)
	if it == nil || !it.Def().Usable {
		return nil
	}
	for _, in := range s.Of(u) {
		if k := s.kit(&in.Ref); in.Item == it.ID && in.Book == 0 && k.Spell.Aim != Passive && k.Spell.Attack == nil {
			return in
		}
	}
	return nil
}

func (s *System) slotOrder(u *world.Unit, in *Instance) order.ID {
	if slot := s.Items.SlotOf(u, in.Item); slot >= 0 && s.inSlot(u, slot) == in {
		return order.UseSlot + order.ID(slot)
	}
	return 0
}

// spend finishes the use of an item: its other spells that need no target take effect too, and a charge goes.
func (s *System) spend(u *world.Unit, c *Cast, book Serial) {
	it := s.World.Item(c.Item)
	if it == nil || book != 0 {
		return
	}
	for _, in := range s.Of(u) {
		if in.Item == it.ID && in.Book == 0 && in.Serial != c.Instance && s.kit(&in.Ref).Spell.Aim == NoTarget {
			other := s.newCast(u, in)
			s.castInPassing(u, &other)
		}
	}
	s.Items.Used(u, it)
}

func (s *System) describeItems(p *order.Panel) {
	for slot := range min(len(p.Inventory), item.Slots) {
		if in := s.inSlot(p.Of, slot); in != nil {
			shown, k := &p.Inventory[slot], in.kit
			shown.Order, shown.Aim, shown.Cooldown = order.UseSlot+order.ID(slot), aims[k.Spell.Aim], s.Cooling(p.Of, in)
			shown.Area = k.shownArea()
		}
	}
}
