package ai

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// useSkills is the handling of single units: learning, spells, items and targets.
func (t *turn) useSkills() {
	for _, u := range t.soldiers {
		isHero := u.Is(world.Hero) && !u.Is(world.Illusion)
		if isHero {
			t.learnSkill(u)
		}
		if task := t.Orders.Task(u); task != nil && task.Given != 0 && task.ID != order.Attack && task.ID != order.Move {
			continue // it is casting, or fetching something
		}
		embattled := t.Abilities.Embattled(u)
		if t.cast(u, embattled) || !isHero {
			continue
		}
		if embattled {
			if t.nursing(u) {
				t.give(order.At(order.Move, u.Pos.Toward(t.Home, 900)), u)
			}
			continue
		}
		if !t.pickUp(u) && t.careful {
			t.shop(u)
		}
	}
	if t.focuses && t.Army.Aim != retreating {
		t.focusFire()
	}
}

// nursing reports whether a hero is so hurt that it keeps out of a fight.
func (t *turn) nursing(u *world.Unit) bool {
	return t.careful && u.Is(world.Hero) && u.Life < float32(u.MaxLife*0.3) && t.Abilities.Embattled(u) && u.Pos.Dist(t.Home) > threatRadius
}

// learnSkill takes the ultimate when it can, and otherwise the skill that is furthest on.
func (t *turn) learnSkill(u *world.Unit) {
	if row := t.Heroes.Of(u); row == nil || row.Points == 0 {
		return
	}
	var best defs.ID
	most := int32(-1)
	for _, id := range u.Def().Hero.Abilities {
		if t.Heroes.CanLearn(u, id) == nil {
			if worth := t.Heroes.SkillLevel(u, id) + int32(t.World.Defs.Ability(id).RequiredLevel); worth > most {
				best, most = id, worth
			}
		}
	}
	if best != 0 {
		t.give(order.Do(order.ID(best)), u)
	}
}

func (t *turn) cast(u *world.Unit, embattled bool) bool {
	for option := range t.Abilities.Options(u) {
		if option.Autocast != 0 {
			return t.give(order.Order{ID: option.Autocast, Type: option.Ability.ID}, u)
		}
	}
	uses := ability.Heal
	if embattled {
		uses = ability.Fighting
	}
	o, ok := t.Abilities.Suggest(u, uses)
	return ok && t.give(o, u)
}

func (t *turn) pickUp(u *world.Unit) bool {
	const within = 900
	if t.Army.Aim == retreating || t.Army.Aim == defending {
		return false
	}
	for it := range t.World.Items() {
		if it.OnGround() && it.Pos.Dist(u.Pos) < within && t.sees(it.Pos) && t.Items.HasRoom(u, it.Def()) &&
			t.Nav.Reachable(u, it.Pos) && t.creepNear(it.Pos, campRadius) == nil {
			return t.give(order.On(order.Smart, world.ID(it.ID)), u)
		}
	}
	return false
}

// shop buys a healing potion for a hero who is at home without one.
func (t *turn) shop(u *world.Unit) {
	def := t.World.Defs.Item(potion)
	for slot := range t.Items.Inventory(u).Size {
		if it := t.Items.InSlot(u, slot); it != nil && it.Type == potion {
			return
		}
	}
	store := nearest(t.buildings, u.Pos, func(b *world.Unit) bool {
		return !b.Is(world.Constructing) && slices.Contains(b.Def().MakesItems, potion)
	})
	if store == nil || t.purse.Gold < def.Cost.Gold || !t.Items.HasRoom(u, def) {
		return
	}
	if t.Items.Patron(store, t.me, true) == u {
		t.give(order.Do(order.ID(potion)), store)
	} else if t.Army.Aim == resting {
		t.give(on(order.Smart, store), u)
	}
}

// focusFire has each shooter pick, of the fighters in its range, the one that is quickest to kill for the harm that it does.
func (t *turn) focusFire() {
	for _, u := range t.soldiers {
		task := t.Orders.Task(u)
		if !t.Abilities.Embattled(u) || t.Combat.Swinging(u) || task == nil || task.Given != 0 && task.ID != order.Attack || t.nursing(u) {
			continue
		}
		var best *world.Unit
		var most float32
		for _, foe := range t.foes {
			weapon := t.Combat.WeaponAgainst(u, foe)
			if weapon == combat.NoWeapon || foe.Is(world.Structure) || u.Gap(foe) > t.Combat.Range(u, weapon) {
				continue
			}
			through := t.Combat.Factor(foe, world.Damage{Attack: u.Def().Weapons[weapon].Type, Kind: world.DamageNormal, IsAttack: true})
			if worth := float32(t.strength(foe)*through) / foe.Life; worth > most {
				best, most = foe, worth
			}
		}
		if best != nil && task.Target != world.ID(best.ID) {
			t.give(on(order.Attack, best), u)
		}
	}
}
