package codes

import (
	"cmp"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func addHuman(c *ability.Catalog) {
	c.Add("Adef", "defend undefend", defend)
	c.Add("Amdf", "magicdefense magicundefense", defend)
	c.Add("AIdd", "", func(k *kit) spell { return k.Passive(shieldWall(k)) })
	c.Add("Ahea Anhe", "heal", heal)
	c.Add("Ainf", "innerfire", innerFire)
	c.Add("Adis AIdi", "dispel", dispelMagic)
	c.Add("Adch", "disenchant", dispelMagic)
	c.Add("Aslo", "slow", slow)
	c.Add("Aivs", "invisibility", invisibility)
	c.Add("Aply", "polymorph", polymorph)
	c.Add("Asps", "spellsteal", spellSteal)
	c.Add("Acmg", "controlmagic", controlMagic)
	c.Add("Afla AIfa", "flare", flare)
	c.Add("Aclf", "cloudoffog", cloud)
	c.Add("Amls", "magicleash", shackles)
	c.Add("Apxf", "", phoenixFire)
	c.Add("Aphx", "", phoenixEgg)
}

// shieldWall softens piercing and magic, and may turn a piercing shot back.
func shieldWall(k *kit) buff {
	return buff{
		Kind: ability.Unseen, Mods: ability.Pace(-k.Data[2], -k.Data[3]),
		Deals: func(_ *cast, _ *unit, h *hit) {
			if h.IsAttack {
				scale(h, k.Data[1])
			}
		},
		Takes: func(c *cast, u *unit, h *hit) {
			switch shooter := k.World.Living(h.Source); {
			case h.Attack == defs.AttackSpells || h.Attack == defs.AttackMagic:
				scale(h, k.Data[4])
			case h.Attack != defs.AttackPierce:
			case h.Ranged && !h.Secondary && shooter != nil && k.World.Rand.Chance(k.Percent(5)):
				back := *h
				back.Source, back.Target, back.Secondary, back.Riders = u.ID, world.ID(shooter.ID), true, [4]combat.Rider{}
				if scale(h, k.Data[6]); !shooter.Is(world.Structure) && k.World.Rules.DefendDeflection {
					k.Combat.Damage(back)
				}
			default:
				scale(h, k.Data[0])
			}
		},
	}
}

func defend(k *kit) spell {
	b := shieldWall(k)
	b.Tags = netproto.TagDefend
	s := k.Toggle(ability.Shift, b)
	s.Flags |= ability.Physical
	return s
}

func heal(k *kit) spell {
	return spell{
		Aim: ability.AtUnit, Use: ability.Heal, Flags: ability.Autocast,
		Check: ability.Need(ability.Wounded, ability.Unhurt), Effect: k.Restore(k.Data[0], 0),
	}
}

func innerFire(k *kit) spell {
	return spell{Aim: ability.AtUnit, Use: ability.Boost, Flags: ability.Autocast, Effect: k.Apply(buff{
		Kind: ability.Boon,
		Mods: mods{stats.Add(stats.DamageShare, k.Data[0]), stats.Add(stats.Armor, k.Data[1]), stats.Add(stats.LifeRegen, k.Data[3])},
	})}
}

func dispelMagic(k *kit) spell {
	return spell{
		Aim: ability.AtPoint, Use: ability.Cleanse | ability.Area,
		Effect: ability.Do(k.Show(netproto.ArtSpecial), k.Around(k.Area, k.Targets, k.Show(netproto.ArtTarget), k.Dispel(k.Data[0], k.Data[1]))),
	}
}

func slow(k *kit) spell {
	s := spell{Aim: ability.AtUnit, Use: ability.Weaken, Flags: ability.Autocast, Effect: k.Slow(k.Data[0], k.Data[1])}
	s.Wants = func(c *cast, u *unit) bool {
		return k.Hostile(c, u) && !k.Bears(c, u) && (k.Flag(2) || k.Abilities.Embattled(u))
	}
	return s
}

func invisibility(k *kit) spell {
	return spell{Aim: ability.AtUnit, Use: ability.Scout, Effect: k.After(k.Data[0], k.Apply(k.Invisibility()))}
}

// polymorph also serves hex. The victim keeps its type and figures, and wears the look of a critter of its element.
func polymorph(k *kit) spell {
	const critterSpeed = 100
	return spell{
		Aim: ability.AtUnit, Use: ability.Weaken,
		Check: func(c *cast, u *unit) *world.Reason {
			if !k.Targets.Has(defs.TargetNonHero) {
				return nil
			}
			return ability.UpToLevel(k.Data[0])(c, u)
		},
		Effect: ability.If(isIllusion, k.Kill, ability.Do(k.Show(netproto.ArtSpecial), k.Apply(buff{
			Kind: ability.Curse, Mods: ability.Status(world.Polymorphed),
			Begin: func(c *cast, u *unit) {
				column := map[defs.MoveType]int{defs.MoveFly: 1, defs.MoveAmphibious: 2, defs.MoveFloat: 3}[u.Move] + 1
				if c.Count = int32(u.Look.Skin); len(k.DataIDs(column)) > 0 {
					forms := k.DataIDs(column)
					u.Look.Skin = forms[k.World.Rand.Intn(len(forms))]
				}
				if speed := k.Stats.Of(u).FreeSpeed; speed > critterSpeed {
					k.Modify(c, u, stats.Add(stats.OwnSpeed, critterSpeed-speed))
				}
			},
			End: func(c *cast, u *unit) { u.Look.Skin = defs.ID(c.Count) },
		}))),
	}
}

func isIllusion(_ *cast, u *unit) bool { return u.Is(world.Illusion) }

var nothingToSteal = &world.Reason{Key: "Needstealbuff", Text: "That unit has no magic to steal."}

// spellSteal moves an enemy's boon to a friend, or a friend's curse to an enemy.
func spellSteal(k *kit) spell {
	return spell{
		Aim: ability.AtUnit, Use: ability.Cleanse, Flags: ability.Autocast | ability.UnitsOnly,
		Check: ability.Need(k.Dispellable, nothingToSteal), Wants: k.Dispellable,
		Effect: func(c *cast, from *unit) {
			unwanted, side := k.Unwanted(c, from), defs.TargetEnemies
			if unwanted == ability.Good {
				side = defs.TargetFriend | defs.TargetSelf
			}
			for _, h := range k.Abilities.Buffs(from) {
				if h.Kind()&ability.Magic == 0 || h.Kind()&unwanted == 0 {
					continue
				}
				for _, to := range k.Nearest(c, from.Pos, k.Area, side|defs.TargetGround|defs.TargetAir) {
					if k.Abilities.Buff(to, h.ID) == nil && !to.Has(world.MagicImmune) {
						k.Abilities.Transfer(h, to, c)
						return
					}
				}
				k.Abilities.Lift(from, func(other *ability.Held) bool { return other == h })
				return
			}
		},
	}
}

var notSummoned = &world.Reason{Key: "Needsummoned", Text: "Must target a summoned unit."}

func controlMagic(k *kit) spell {
	price := func(u *unit) float32 {
		if k.Flag(2) {
			return float32(u.Life * k.Data[1])
		}
		return float32(u.MaxLife * k.Data[1])
	}
	return spell{
		Aim: ability.AtUnit, Use: ability.Weaken, Flags: ability.UnitsOnly,
		Check: func(c *cast, u *unit) *world.Reason {
			if !ability.Summoned(c, u) {
				return notSummoned
			} else if k.Caster(c).Mana < k.Cost+price(u) {
				return world.NoMana
			}
			return ability.UpToLevel(k.Data[0])(c, u)
		},
		Effect: func(c *cast, u *unit) {
			k.Combat.AddMana(k.Caster(c), -price(u))
			k.Capture(c, u)
		},
	}
}

func flare(k *kit) spell {
	return spell{Aim: ability.AtPoint, Use: ability.Scout | ability.Area, Flags: ability.Physical, Effect: k.After(k.Data[1], k.Reveal(k.Area, k.Duration))}
}

// hindrance reads the columns that silence and its kin share: what is barred, the chance to miss, and two slowings.
func hindrance(k *kit) buff {
	var barred world.Status
	for bit, status := range [...]world.Status{world.NoMelee, world.NoRanged, 0, world.Silenced} {
		if k.Count(0)>>bit&1 != 0 {
			barred |= status
		}
	}
	return buff{Kind: ability.Curse, Miss: k.Data[1], Mods: append(ability.Pace(-k.Data[2], -k.Data[3]), stats.Give(barred))}
}

func cloud(k *kit) spell {
	const every = 0.5
	blind := k.AtPoint(k.Around(k.Area, k.Targets, k.ApplyFor(2*every, 2*every, hindrance(k))))
	return spell{Aim: ability.AtPoint, Use: ability.Area, Effect: k.Channel(k.Duration, buff{Begin: blind, Every: every, Pulse: blind})}
}

func shackles(k *kit) spell {
	bind := k.Apply(buff{
		ID: k.BuffAt(1), Kind: ability.Bad, Mods: ability.Status(world.Stunned),
		Every: 1, Pulse: ability.Do(k.Zap, k.Damage(k.Data[0])),
	})
	return spell{Aim: ability.AtUnit, Use: ability.Weaken, Effect: k.Channel(k.Duration, buff{
		ID: k.Buff, Begin: k.OnTarget(k.Zap, bind), End: k.OnTarget(k.Lift),
		Every: 0.25, Pulse: func(c *cast, caster *unit) {
			if u := k.Target(c); u == nil || !k.Bears(c, u) {
				k.End(c, caster)
			}
		},
	})}
}

// phoenixFire shoots by itself at whatever is not yet burning. Maps build all manner of auto-attacks on it.
func phoenixFire(k *kit) spell {
	burn := k.Burn(ability.Curse, k.Data[1])
	burn.ID = cmp.Or(k.Buff, id("Bpxf"))
	shoot := k.Missile(k.Damage(k.Data[0]), k.Apply(burn))
	return k.Passive(buff{Every: k.Cooldown, Pulse: func(c *cast, bearer *unit) {
		if bearer.Is(world.OffMap | world.Illusion) {
			return
		}
		var pick *unit
		count := 0
		for u := range k.Within(c, bearer.Pos, k.Area, k.Targets) {
			if u.SeenBy.Has(c.Owner) && !u.Has(world.MagicImmune) && k.Abilities.Buff(u, burn.ID) == nil {
				if count++; k.World.Rand.Intn(count) == 0 {
					pick = u
				}
			}
		}
		if pick != nil {
			shoot(c, pick)
		}
	}})
}

// phoenixEgg turns a dying phoenix into an egg, which hatches unless it is broken first.
func phoenixEgg(k *kit) spell {
	become := func(to defs.ID) ability.Effect {
		return func(_ *cast, u *unit) {
			k.Transform(u, to, k.Data[2])
			k.Orders.Clear(u)
			u.Life = u.MaxLife
		}
	}
	lay := ability.Do(become(k.Unit), k.ApplyFor(k.HeroDuration, k.HeroDuration, buff{Kind: ability.Unseen, Expire: become(k.DataID(0))}))
	return spell{Flags: ability.NoButton, Trait: &buff{Spares: func(c *cast, u *unit) bool {
		if u.Type == k.Unit || u.Life > world.DeathThreshold {
			return false
		}
		lay(c, u)
		return true
	}}}
}
