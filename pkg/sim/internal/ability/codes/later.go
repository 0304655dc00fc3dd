package codes

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// addLater has the codes that came after patch 1.27, which a newer install gives to the standard units.
func addLater(c *ability.Catalog) {
	c.Add("APai", "", badge)
	c.Add("Aaab", "", sunderingBlades)
	c.Add("Aatp", "", prioritize)
	c.Add("Auuf", "", inciteFrenzy)
	c.Add("AIdg", "", ritualDagger)
	c.Add("AIhu", "", orb(searing))
}

func sunderingBlades(k *kit) spell {
	return spell{Attack: &ability.Attack{Launch: func(_ *cast, u *unit, h *hit) bool {
		bites := k.Stats.Of(u).Defense == defs.DefenseType(k.Count(2))
		if bites {
			scale(h, 1+k.Data[1])
			h.Amount += k.Data[0]
		}
		return bites
	}}}
}

// prioritize has a unit that picks its own fights turn on the targets that it names.
func prioritize(k *kit) spell {
	return k.Toggle(ability.Shift, buff{Every: 0.5, Pulse: func(c *cast, u *unit) {
		t := k.Orders.Task(u)
		if t == nil || t.Aim == netproto.AimEntity || k.Combat.Swinging(u) {
			return
		}
		if foe := k.World.Living(world.UnitID(t.Other)); foe == nil || k.Allows(c, k.Foes(), foe) {
			return
		}
		for _, foe := range k.Nearest(c, u.Pos, k.Stats.Of(u).Acquire, k.Foes()) {
			if foe.SeenBy.Has(c.Owner) && k.Combat.WeaponAgainst(u, foe) != combat.NoWeapon {
				t.Other = world.ID(foe.ID)
				return
			}
		}
	}})
}

var notUndead = &world.Reason{Key: "Targetundead", Text: "Must target an undead unit."}

// offering gives up a unit, for effects on those round it that the eighth column allows.
func offering(k *kit, undeadOnly bool, effects ...ability.Effect) spell {
	return spell{
		Aim: ability.AtUnit, Use: ability.Sacrifice | ability.Area,
		Check:  ability.Need(func(c *cast, u *unit) bool { return !undeadOnly || ability.Undead(c, u) }, notUndead),
		Effect: ability.Do(k.Kill, k.Around(k.Area, k.DataTargets(7), effects...)),
	}
}

func inciteFrenzy(k *kit) spell {
	return offering(k, k.Flag(2), k.Apply(buff{
		Kind: ability.Boon, Mods: append(ability.Pace(0, k.Data[0]), stats.Add(stats.LifeRegen, -k.Data[1])),
	}))
}

func ritualDagger(k *kit) spell {
	if k.Duration > 0 {
		return offering(k, k.Flag(1), k.Apply(buff{Kind: ability.Boon, Mods: mods{stats.Add(stats.LifeRegen, k.Data[0]/k.Duration)}}))
	}
	return offering(k, k.Flag(1), k.Restore(k.Data[0], 0))
}

func searing(k *kit) *ability.Attack {
	return &ability.Attack{Orb: true, Impact: ability.OnHit(k.Apply(buff{Kind: ability.Bad, Mods: mods{stats.Add(stats.Healing, k.Data[1]-1)}}))}
}
