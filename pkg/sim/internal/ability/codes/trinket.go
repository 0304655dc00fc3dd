package codes

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
)

// addTrinkets has the item abilities that work by being carried.
func addTrinkets(c *ability.Catalog) {
	c.Add("AIat", "", bonus(stats.Damage))
	c.Add("AIde", "", bonus(stats.Armor))
	c.Add("AIas", "", bonus(stats.AttackSpeed))
	c.Add("AIms", "", bonus(stats.Speed))
	c.Add("AIml", "", bonus(stats.Life))
	c.Add("AImm", "", bonus(stats.Mana))
	c.Add("Arel", "", bonus(stats.LifeRegen))
	c.Add("AIrm", "", bonus(stats.ManaRegenShare))
	c.Add("AIsi", "", bonus(stats.Sight))
	c.Add("AIab Aamk", "", attributeBonus)
	c.Add("AIsr", "", runedBracers)
	c.Add("ANss", "", func(k *kit) spell { return k.Passive(buff{Blocks: k.Rest}) })
	c.Add("AIrc", "", ankh)
	c.Add("AIfl AIfm AIfn AIfo AIfe", "", sphere) // the flags of capture the flag
}

// bonus shows no button, so maps also use these abilities to change a unit's figures.
func bonus(stat stats.Stat) func(*kit) spell {
	return func(k *kit) spell {
		return spell{Flags: ability.NoButton, Trait: &buff{Kind: ability.Attached | ability.Inborn, Mods: mods{stats.Add(stat, k.Data[0])}}}
	}
}

func attributeBonus(k *kit) spell {
	s := k.Passive(buff{Kind: ability.Attached, Mods: mods{
		stats.Add(stats.Agility, k.Data[0]), stats.Add(stats.Intelligence, k.Data[1]), stats.Add(stats.Strength, k.Data[2]),
	}})
	if k.Flag(3) || k.Ability.IsItem {
		s.Flags = ability.NoButton
	}
	return s
}

// runedBracers lessen the damage of spells. Only the last of several counts.
func runedBracers(k *kit) spell {
	return spell{Flags: ability.NoButton, Trait: &buff{Takes: func(c *cast, u *unit, h *hit) {
		var last ability.Serial
		for _, in := range k.Abilities.Of(u) {
			if k.Abilities.Figures(&in.Ref).Ability.Code == k.Ability.Code {
				last = in.Serial
			}
		}
		if h.Attack == defs.AttackSpells && last == c.Instance {
			scale(h, 1-k.Data[1])
		}
	}}}
}

func ankh(k *kit) spell {
	pay := func(c *cast, u *unit) bool {
		if it := k.World.Item(c.Item); it != nil {
			k.Items.Used(u, it)
		}
		return u.Alive()
	}
	return rebirth(k, pay, func(_ *cast, u *unit) {
		if u.Life = geom.Clamp(k.Data[1], 1, u.MaxLife); k.Data[2] >= 0 {
			u.Mana = min(k.Data[2], u.MaxMana)
		}
	})
}
