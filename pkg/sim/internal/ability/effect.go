package ability

import (
	"cmp"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/vision"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// The reasons that several codes give.
var (
	TooStrong = &world.Reason{Key: "Creeptoopowerful", Text: "That unit is too powerful."}
	Unhurt    = &world.Reason{Key: "HPmaxed", Text: "Already at full life."}
	Brimming  = &world.Reason{Key: "Manamaxed", Text: "Already at full mana."}
	Manaless  = &world.Reason{Key: "Targetmanauser", Text: "The target has no mana."}
)

// Wounded is a Test for a unit that lacks life.
func Wounded(_ *Cast, u *world.Unit) bool { return u.Life < u.MaxLife }

// Undead is a Test for the undead.
func Undead(_ *Cast, u *world.Unit) bool { return u.Class.Has(defs.ClassUndead) }

// Summoned is a Test for summoned units and illusions.
func Summoned(_ *Cast, u *world.Unit) bool { return u.Class.Has(defs.ClassSummoned) }

// UpToLevel is a check that refuses the resistant, and creeps above a level. Zero is any level.
func UpToLevel(level float32) func(*Cast, *world.Unit) *world.Reason {
	return Need(func(_ *Cast, u *world.Unit) bool {
		return !u.Has(world.Resistant) && (u.Owner < world.NeutralHostile || level == 0 || float32(u.Level) <= level)
	}, TooStrong)
}

func (k *Kit) hit(c *Cast, u *world.Unit, amount float32) *combat.Hit {
	kind := world.DamageMagic
	switch {
	case k.is(Universal):
		kind = world.DamageUniversal
	case k.is(Physical):
		kind = world.DamageEnhanced
	}
	h := combat.Spell(c.Caster, world.ID(u.ID), float32(amount*(1-c.Loss)), kind, c.Ability)
	h.Owner = c.Owner
	return &h
}

// Hurt deals spell damage, and returns the life that it took.
func (k *Kit) Hurt(c *Cast, u *world.Unit, amount float32) float32 {
	if u == nil {
		return 0
	}
	return k.Combat.Damage(*k.hit(c, u, amount))
}

// HurtAs is Hurt with a kind of damage, such as a poison, which passes magic immunity.
func (k *Kit) HurtAs(c *Cast, u *world.Unit, amount float32, kind world.DamageKind) float32 {
	h := k.hit(c, u, amount)
	h.Kind = kind
	return k.Combat.Damage(*h)
}

// Damage deals spell damage to a unit, or to the destructable or item that the cast was aimed at.
// Even none counts as a hit: maps find a missile's arrival by it.
func (k *Kit) Damage(amount float32) Effect {
	return func(c *Cast, u *world.Unit) {
		if k.Hurt(c, u, amount); u == nil && c.Target.Kind() != netproto.KindUnit {
			k.Combat.Damage(combat.Spell(c.Caster, c.Target, amount, world.DamageMagic, c.Ability))
		}
	}
}

// DamageUpTo is Damage until the cast has dealt a total, which it keeps in c.Amount. Zero is no limit.
func (k *Kit) DamageUpTo(amount, total float32) Effect {
	return func(c *Cast, u *world.Unit) {
		due := amount
		if total > 0 {
			due = min(amount, total-c.Amount)
		}
		if due > 0 || amount == 0 {
			c.Amount += due
			k.Hurt(c, u, due)
		}
	}
}

// Burn is a buff that deals damage every second.
func (k *Kit) Burn(kind Kind, perSecond float32, mods ...stats.Modifier) Buff {
	b := Buff{Kind: kind, Mods: mods}
	if perSecond != 0 {
		b.Every, b.Pulse = 1, k.Damage(perSecond)
	}
	return b
}

// Restore gives a living unit life and mana.
func (k *Kit) Restore(life, mana float32) Effect {
	return func(c *Cast, u *world.Unit) {
		if u == nil || !u.Alive() {
			return
		}
		if k.Combat.AddMana(u, mana); life < 0 {
			k.Combat.SetLife(u, u.Life+life)
		} else {
			k.Combat.Heal(u, float32(life*(1-c.Loss)))
		}
	}
}

// Kill is an Effect that kills a unit in the caster's name.
func (k *Kit) Kill(c *Cast, u *world.Unit) {
	if u != nil {
		k.Combat.Kill(u.ID, c.Caster)
	}
}

// Consume is an Effect that kills a unit and leaves no corpse, or uses a corpse up.
func (k *Kit) Consume(c *Cast, u *world.Unit) {
	switch {
	case u == nil:
	case u.Alive():
		k.World.SetFlags(u, world.Explodes, true)
		k.Kill(c, u)
	default:
		k.World.RemoveUnit(u.ID)
	}
}

// Capture is an Effect that gives a unit to the caster's owner.
func (k *Kit) Capture(c *Cast, u *world.Unit) {
	if u != nil && u.Alive() {
		k.World.SetOwner(u, c.Owner, true)
	}
}

// Pace is the modifiers that change movement and attack speed by a share each. Negative shares slow.
func Pace(move, attack float32) []stats.Modifier {
	return []stats.Modifier{stats.Add(stats.SpeedShare, move), stats.Add(stats.AttackSpeed, attack)}
}

// Status is the modifiers that give statuses.
func Status(status world.Status) []stats.Modifier { return []stats.Modifier{stats.Give(status)} }

// Stun stuns for the level's duration.
func (k *Kit) Stun() Effect { return k.StunFor(k.Duration, k.HeroDuration) }

// StunFor stuns what is no building.
func (k *Kit) StunFor(seconds, heroSeconds float32) Effect {
	stun := k.ApplyFor(seconds, heroSeconds, Buff{ID: cmp.Or(k.Buff, w3x.FourCC("BPSE")), Kind: Bad, Mods: Status(world.Stunned)})
	return If(func(_ *Cast, u *world.Unit) bool { return !u.Is(world.Structure) }, stun, nil)
}

// Slow takes shares of movement and attack speed for the level's duration.
func (k *Kit) Slow(move, attack float32) Effect {
	return k.Apply(Buff{Kind: Curse, Mods: Pace(-move, -attack)})
}

// Frost is the buff of cold, with the map's figures. Its ID is the standard one.
func (k *Kit) Frost() Buff {
	return Buff{ID: w3x.FourCC("Bfro"), Kind: Curse, Mods: Pace(-k.World.Rules.FrostMoveSlow, -k.World.Rules.FrostAttackSlow)}
}

// Poison is a buff that slows, and deals damage every second through magic immunity. Unless deadly, it never kills.
func (k *Kit) Poison(perSecond, move, attack float32, deadly bool) Buff {
	return Buff{
		Kind: Injury, Mods: append(Pace(-move, -attack), stats.Give(world.Poisoned)), Every: 1,
		Pulse: func(c *Cast, u *world.Unit) {
			amount := perSecond
			if !deadly {
				amount = min(amount, u.Life-1)
			}
			if amount > 0 {
				k.HurtAs(c, u, amount, world.DamagePoison)
			}
		},
	}
}

// Invisibility is a buff that hides its bearer until it attacks or casts.
func (k *Kit) Invisibility() Buff {
	return Buff{Kind: Boon, Mods: Status(world.Invisible), Acts: k.End}
}

// Strip ends the magic of some kinds on a unit, and returns how many buffs that was.
func (k *Kit) Strip(u *world.Unit, kinds Kind) int {
	return k.Abilities.Lift(u, func(h *Held) bool { return h.buff.Kind&Magic != 0 && h.buff.Kind&kinds != 0 })
}

// Dispel ends all magic on a unit, takes mana, and damages it if it is an enemy's summon.
func (k *Kit) Dispel(mana, summonDamage float32) Effect {
	return func(c *Cast, u *world.Unit) {
		if u == nil {
			return
		}
		k.Strip(u, Good|Bad)
		k.Combat.AddMana(u, -mana)
		if Summoned(c, u) && k.Hostile(c, u) && summonDamage > 0 {
			k.Hurt(c, u, summonDamage)
		}
	}
}

// Reveal shows a circle, and the invisible in it, to the caster's owner.
func (k *Kit) Reveal(radius, seconds float32) Effect {
	marker := k.Field(max(seconds, world.TickSeconds), Buff{})
	return func(c *Cast, u *world.Unit) {
		k.Vision.Reveal(vision.Reveal{Player: c.Owner, Area: vision.Circle(Place(c, u), radius), Until: k.World.After(seconds), Detects: true})
		marker(c, u)
	}
}
