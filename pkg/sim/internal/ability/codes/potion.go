package codes

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// addPotions has the potions, scrolls, runes and tomes.
func addPotions(c *ability.Catalog) {
	c.Add("AIhe", "", func(k *kit) spell { return potion(k, k.Data[0], 0) })
	c.Add("AIma", "", func(k *kit) spell { return potion(k, 0, k.Data[0]) })
	c.Add("AIre", "", func(k *kit) spell { return potion(k, k.Data[0], k.Data[1]) })
	c.Add("AIha", "", func(k *kit) spell { return scroll(k, ability.Heal, k.Restore(k.Data[0], 0)) })
	c.Add("AImr", "", func(k *kit) spell { return scroll(k, ability.Refresh, k.Restore(0, k.Data[0])) })
	c.Add("AIra", "", func(k *kit) spell { return scroll(k, ability.Heal|ability.Refresh, k.Restore(k.Data[0], k.Data[1])) })
	c.Add("AIda", "", protection)
	c.Add("AIsa", "scrollofspeed", func(k *kit) spell { return scroll(k, ability.Escape, haste(k)) })
	c.Add("ANse", "spellshieldaoe", runeOfShielding)
	c.Add("AIrg", "852609", salve)
	c.Add("AIsp", "", func(k *kit) spell { return draught(ability.Escape, haste(k)) })
	c.Add("AIvi", "", func(k *kit) spell { return draught(ability.Escape, k.Apply(k.Invisibility())) })
	c.Add("AIvu", "", func(k *kit) spell {
		return draught(ability.Escape, k.Apply(buff{Kind: ability.Good, Mods: ability.Status(world.Invulnerable)}))
	})
	c.Add("AIpv", "", vampiricPotion)
	c.Add("AIam AIim AIsm AIxm", "", tome(attributeTome))
	c.Add("AIem", "", tome(func(k *kit, u *unit) { k.Heroes.AddXP(u, geom.Round(k.Data[0]), true) }))
	c.Add("AIlm", "", tome(func(k *kit, u *unit) { k.Heroes.SetLevel(u, u.Level+int32(k.Count(0)), true) }))
	c.Add("Aret", "", tome(func(k *kit, u *unit) { k.Heroes.Retrain(u) }))
	c.Add("AImi", "", tome(lifeTome))
	c.Add("AIaa", "", tome(damageTome))
	c.Add("AIgo", "", treasure(netproto.ArtGold, world.Gold))
	c.Add("AIlu", "", treasure(netproto.ArtLumber, world.Lumber))
	c.Add("AIgl", "", glyph)
	c.Add("AIrb", "", runeOfRebirth)
}

func draught(use ability.Use, effect ability.Effect) spell {
	return spell{Aim: ability.NoTarget, Use: use, Flags: ability.Universal, Effect: effect}
}

// lacking is the use and the check of what restores life, mana or both.
func lacking(life, mana float32) (ability.Use, func(*cast, *unit) *world.Reason) {
	switch {
	case mana == 0:
		return ability.Heal, ability.Need(ability.Wounded, ability.Unhurt)
	case life == 0:
		return ability.Refresh, ability.Need(func(_ *cast, u *unit) bool { return u.Mana < u.MaxMana }, ability.Brimming)
	}
	return ability.Heal | ability.Refresh, ability.Need(func(_ *cast, u *unit) bool { return u.Life < u.MaxLife || u.Mana < u.MaxMana }, ability.Unhurt)
}

func potion(k *kit, life, mana float32) spell {
	s := draught(0, k.Restore(life, mana))
	s.Use, s.Check = lacking(life, mana)
	return s
}

func scroll(k *kit, use ability.Use, effects ...ability.Effect) spell {
	s := draught(use|ability.Area, k.Around(k.Area, k.Friends(), k.Show(netproto.ArtTarget), ability.Do(effects...)))
	s.Flags |= ability.OwnArt
	return s
}

func protection(k *kit) spell {
	return scroll(k, ability.Boost, k.Restore(k.Data[1], k.Data[2]), k.Apply(buff{Kind: ability.Boon, Mods: mods{stats.Add(stats.Armor, k.Data[0])}}))
}

func haste(k *kit) ability.Effect {
	return k.Apply(buff{Kind: ability.Boon, Mods: ability.Pace(k.Data[0], 0)})
}

func runeOfShielding(k *kit) spell {
	return scroll(k, ability.Boost, k.Apply(buff{Kind: ability.Boon, Blocks: func(c *cast, u *unit) bool {
		k.End(c, u)
		return true
	}}))
}

// rejuvenate restores the life and mana of the first two columns over the duration.
func rejuvenate(k *kit) buff {
	seconds := max(k.Duration, world.TickSeconds)
	return buff{Kind: ability.Boon, Mods: mods{stats.Add(stats.LifeRegen, k.Data[0]/seconds), stats.Add(stats.ManaRegen, k.Data[1]/seconds)}}
}

// salve has three buffs, for both, life and mana, so that a salve and a clarity potion work side by side.
func salve(k *kit) spell {
	b := rejuvenate(k)
	if k.Data[1] == 0 {
		b.ID = k.BuffAt(1)
	} else if k.Data[0] == 0 {
		b.ID = k.BuffAt(2)
	}
	if k.Flag(4) {
		b.Suffers = func(c *cast, u *unit, h *hit) {
			if h.Amount > 0 {
				k.End(c, u)
			}
		}
	}
	use, check := lacking(k.Data[0], k.Data[1])
	if k.Area > 0 {
		return scroll(k, use, k.Apply(b))
	}
	s := draught(use, k.Apply(b))
	if !k.Flag(3) {
		s.Aim = ability.AtUnit
	}
	if !k.Flag(2) {
		s.Check = check
	}
	return s
}

func vampiricPotion(k *kit) spell {
	return draught(ability.Boost, k.Apply(buff{Kind: ability.Boon, Mods: mods{stats.Add(stats.Damage, k.Data[0])}, Strikes: leech(k, k.Data[1])}))
}

func tome(read func(*kit, *unit)) func(*kit) spell {
	return func(k *kit) spell { return draught(0, func(_ *cast, u *unit) { read(k, u) }) }
}

func attributeTome(k *kit, u *unit) {
	if own := k.Stats.Of(u).Own; u.Is(world.Hero) {
		own.Agi, own.Int, own.Str = own.Agi+geom.Round(k.Data[0]), own.Int+geom.Round(k.Data[1]), own.Str+geom.Round(k.Data[2])
		k.Stats.SetAttributes(u, own)
	}
}

// gain adds to a stat for good, past death and changes of form.
func gain(k *kit, u *unit, stat stats.Stat, amount float32) {
	source := stats.Source{Type: k.Ability.Code}
	for _, m := range k.Stats.Of(u).Modifiers {
		if m.Source == source {
			amount += m.Amount
		}
	}
	k.Stats.Set(u, source, stats.Add(stat, amount))
}

func lifeTome(k *kit, u *unit) {
	life := u.Life
	gain(k, u, stats.Life, k.Data[0])
	k.Combat.SetLife(u, max(life+k.Data[0], 1))
}

func damageTome(k *kit, u *unit) { gain(k, u, stats.OwnDamage, k.Data[0]) }

func treasure(art netproto.Art, resource world.PlayerState) func(*kit) spell {
	return func(k *kit) spell {
		return draught(0, func(c *cast, u *unit) {
			amount := int(geom.Round(k.Data[0]))
			k.World.AddState(c.Owner, resource, amount)
			k.World.ShowNumber(c.Owner.Set(), art, amount, u.Pos)
		})
	}
}

func glyph(k *kit) spell {
	return draught(0, func(c *cast, _ *unit) {
		k.World.SetResearched(c.Owner, k.Unit, int(k.World.Players[c.Owner].Researched[k.Unit])+k.Count(0))
	})
}

// runeOfRebirth gives its finder a creep of the type that dropped it.
func runeOfRebirth(k *kit) spell {
	return draught(0, func(c *cast, u *unit) {
		if it := k.World.LingeringItem(c.Item); it != nil && it.DropID != 0 {
			k.World.CreateUnit(world.Spawn{Type: it.DropID, Owner: c.Owner, Pos: u.Pos, Facing: u.Facing})
		}
	})
}
