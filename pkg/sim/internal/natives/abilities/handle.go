package abilities

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Key names an ability of an item, or else of a unit.
type Key struct {
	Item     world.ItemID
	Ability  defs.ID
	Unit     world.UnitID
	Instance ability.Serial
}

// Handle is a script's ability.
type Handle struct {
	host.Object
	Key Key
}

func (n *Abilities) keepHandles() {
	n.known = map[Key]*Handle{}
	n.handles = host.NewStore[*Handle](n.Host, "ability handles", func() {
		for _, h := range n.handles.All() {
			n.known[h.Key] = h
		}
	})
	n.handles.Disposable = func(h *Handle) bool { return n.ref(h.Key) == nil }
	n.handles.Removed = func(h *Handle) { delete(n.known, h.Key) }
}

func (n *Abilities) handle(key Key) vm.Handle {
	if n.known[key] == nil {
		n.known[key] = n.handles.Add(&Handle{Key: key})
		n.NoteGarbage()
	}
	return n.known[key].Handle
}

//ow3:handle ability
func (n *Abilities) asAbility(handle vm.Handle) (Key, bool) {
	if h, ok := n.handles.Get(handle); ok && n.ref(h.Key) != nil {
		return h.Key, true
	}
	return Key{}, false
}

// ref finds an ability that still exists, or returns nil.
func (n *Abilities) ref(key Key) *ability.Ref {
	if u := n.World.Unit(key.Unit); u != nil {
		if in := n.system.Numbered(u, key.Instance); in != nil {
			return &in.Ref
		}
	}
	refs := n.system.OfItem(n.World.Item(key.Item))
	if i := indexOf(refs, key.Ability); i >= 0 {
		return &refs[i]
	}
	return nil
}

func indexOf(refs []ability.Ref, id defs.ID) int {
	return slices.IndexFunc(refs, func(r ability.Ref) bool { return r.Ability == id })
}

func (n *Abilities) edit(key Key, mod w3x.Mod) {
	if it := n.World.Item(key.Item); it != nil {
		refs := slices.Clone(n.system.OfItem(it))
		i := indexOf(refs, key.Ability)
		refs[i] = ability.Ref{Ability: key.Ability, Level: refs[i].Level, Mods: ability.WithMod(refs[i].Mods, mod)}
		n.system.Enchant(it, refs)
	} else if u := n.World.Unit(key.Unit); u != nil {
		n.system.Edit(u, n.system.Numbered(u, key.Instance), mod)
	}
}

//ow3:native read
func (n *Abilities) BlzGetUnitAbility(u *world.Unit, id defs.ID) vm.Handle {
	if in := n.system.Find(u, id); in != nil {
		return n.handle(Key{Unit: u.ID, Instance: in.Serial})
	}
	return 0
}

// BlzGetUnitAbilityByIndex counts from the newest.
//
//ow3:native read
func (n *Abilities) BlzGetUnitAbilityByIndex(u *world.Unit, index int) vm.Handle {
	if all := n.system.Of(u); index >= 0 && index < len(all) {
		return n.handle(Key{Unit: u.ID, Instance: all[len(all)-1-index].Serial})
	}
	return 0
}

//ow3:native read
func (n *Abilities) BlzGetItemAbility(it *world.Item, id defs.ID) vm.Handle {
	return n.BlzGetItemAbilityByIndex(it, indexOf(n.system.OfItem(it), id))
}

//ow3:native read
func (n *Abilities) BlzGetItemAbilityByIndex(it *world.Item, index int) vm.Handle {
	if refs := n.system.OfItem(it); index >= 0 && index < len(refs) {
		return n.handle(Key{Item: it.ID, Ability: refs[index].Ability})
	}
	return 0
}

//ow3:native read BlzGetAbilityId
func (n *Abilities) abilityID(key Key) defs.ID { return n.ref(key).Ability }

//ow3:native sim
func (n *Abilities) BlzItemAddAbility(it *world.Item, id defs.ID) bool {
	refs := n.system.OfItem(it)
	fresh := n.World.Defs.Ability(id) != nil && indexOf(refs, id) < 0
	if fresh {
		n.system.Enchant(it, append(slices.Clone(refs), ability.Ref{Ability: id, Level: 1}))
	}
	return fresh
}

//ow3:native sim
func (n *Abilities) BlzItemRemoveAbility(it *world.Item, id defs.ID) bool {
	refs := n.system.OfItem(it)
	i := indexOf(refs, id)
	if i >= 0 {
		n.system.Enchant(it, slices.Delete(slices.Clone(refs), i, i+1))
	}
	return i >= 0
}
