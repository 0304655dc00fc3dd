package units

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/trigger"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

//ow3:native read
func (n *Units) GetUnitState(u host.Lingering, state trigger.UnitState) float32 {
	return state.Of(u.Unit)
}

// SetUnitState cannot set a maximum, in the original either.
//
//ow3:native sim
func (n *Units) SetUnitState(u *world.Unit, state trigger.UnitState, value float32) {
	switch value = host.Finite(value); state {
	case trigger.Life:
		n.Combat.SetLife(u, value)
	case trigger.Mana:
		u.Mana = geom.Clamp(value, 0, u.MaxMana)
	}
	n.StateSet(u, state)
}

//ow3:native read
func (n *Units) BlzGetUnitMaxHP(u host.Lingering) int32 { return geom.Int(u.MaxLife) }

//ow3:native sim
func (n *Units) BlzSetUnitMaxHP(u *world.Unit, life int32) {
	n.reach(u, func(def *defs.Unit) *float32 { return &def.Life }, &u.MaxLife, float32(max(life, 1)))
}

//ow3:native read
func (n *Units) BlzGetUnitMaxMana(u host.Lingering) int32 { return geom.Int(u.MaxMana) }

//ow3:native sim
func (n *Units) BlzSetUnitMaxMana(u *world.Unit, mana int32) {
	n.reach(u, func(def *defs.Unit) *float32 { return &def.Mana }, &u.MaxMana, float32(max(mana, 0)))
}

//ow3:native read
func (n *Units) BlzGetUnitArmor(u host.Lingering) float32 { return n.Stats.Of(u.Unit).Armor }

//ow3:native sim
func (n *Units) BlzSetUnitArmor(u *world.Unit, armor float32) {
	n.reach(u, func(def *defs.Unit) *float32 { return &def.Armor }, &n.Stats.Of(u).Armor, host.Finite(armor))
}

// reach changes a unit's own figure so that its total, with every bonus, becomes want. The total may be a
// multiple of the figure, as under a handicap, which the first try reveals.
func (n *Units) reach(u *world.Unit, own func(*defs.Unit) *float32, total *float32, want float32) {
	life, mana, before := u.Life, u.Mana, *total
	step := want - before
	if step == 0 {
		return
	}
	n.Stats.Edit(u, func(def *defs.Unit) { *own(def) += step })
	if gained := *total - before; *total != want && gained != 0 {
		n.Stats.Edit(u, func(def *defs.Unit) { *own(def) += float32(float32((want-*total)*step) / gained) })
	}
	u.Life, u.Mana = min(life, u.MaxLife), min(mana, u.MaxMana)
}

// weapon is a script's index of one of a unit's two attacks.
type weapon uint32

func (i weapon) valid() bool { return i < 2 }

func (i weapon) of(u host.Lingering) *defs.Weapon {
	if !i.valid() {
		return &defs.Weapon{}
	}
	return &u.Def().Weapons[i]
}

func (n *Units) editWeapon(u *world.Unit, i weapon, change func(*defs.Weapon)) {
	if i.valid() {
		n.Stats.Edit(u, func(def *defs.Unit) { change(&def.Weapons[i]) })
	}
}

// BlzGetUnitBaseDamage includes a hero's primary attribute.
//
//ow3:native read
func (n *Units) BlzGetUnitBaseDamage(u host.Lingering, i weapon) int32 {
	if !i.valid() {
		return 0
	}
	return geom.Int(n.Stats.Of(u.Unit).Weapons[i].Base)
}

//ow3:native sim
func (n *Units) BlzSetUnitBaseDamage(u *world.Unit, damage int, i weapon) {
	now := int(n.BlzGetUnitBaseDamage(host.Lingering{Unit: u}, i))
	n.editWeapon(u, i, func(w *defs.Weapon) { w.Damage.Base += damage - now })
}

//ow3:native read
func (n *Units) BlzGetUnitDiceNumber(u host.Lingering, i weapon) int32 {
	if !i.valid() {
		return 0
	}
	return n.Stats.Of(u.Unit).Weapons[i].Dice
}

//ow3:native sim
func (n *Units) BlzSetUnitDiceNumber(u *world.Unit, dice int, i weapon) {
	now := int(n.BlzGetUnitDiceNumber(host.Lingering{Unit: u}, i))
	n.editWeapon(u, i, func(w *defs.Weapon) { w.Damage.Count += max(dice, 0) - now })
}

//ow3:native read
func (n *Units) BlzGetUnitDiceSides(u host.Lingering, i weapon) int { return i.of(u).Damage.Sides }

//ow3:native sim
func (n *Units) BlzSetUnitDiceSides(u *world.Unit, sides int, i weapon) {
	n.editWeapon(u, i, func(w *defs.Weapon) { w.Damage.Sides = max(sides, 0) })
}

//ow3:native read
func (n *Units) BlzGetUnitAttackCooldown(u host.Lingering, i weapon) float32 { return i.of(u).Cooldown }

//ow3:native sim
func (n *Units) BlzSetUnitAttackCooldown(u *world.Unit, seconds float32, i weapon) {
	n.editWeapon(u, i, func(w *defs.Weapon) { w.Cooldown = max(host.Finite(seconds), 0) })
}

//ow3:native sim
func (n *Units) BlzUnitInterruptAttack(u *world.Unit) { n.Combat.CancelSwing(u) }

//ow3:native read
func (n *Units) GetUnitName(u host.Lingering) string { return u.Def().Name }

// BlzSetUnitName is for everybody, even in a local block: a name bears on no rule.
//
//ow3:native local
func (n *Units) BlzSetUnitName(u *world.Unit, name string) { u.Customize().Name = n.Text(name) }

//ow3:native read
func (n *Units) GetUnitPointValue(u host.Lingering) int { return u.Def().Points }

//ow3:native read
func (n *Units) GetUnitLevel(u host.Lingering) int32 { return u.Level }

//ow3:native read
func (n *Units) GetUnitRace(u host.Lingering) defs.Race { return u.Def().Race }
