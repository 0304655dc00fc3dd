package codes

import (
	"cmp"
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func addNightElfHeroes(c *ability.Catalog) {
	c.Add("AEer", "entanglingroots", entanglingRoots)
	c.Add("AEfn", "forceofnature", forceOfNature)
	c.Add("AEtq", "tranquility", tranquility)
	c.Add("AEmb", "manaburn", manaBurn)
	c.Add("AEim", "immolation unimmolation", immolation)
	c.Add("AIcf ANpi Apig", "", func(k *kit) spell { return k.Passive(scorch(k)) })
	c.Add("AEst", "scout", owlScout)
	c.Add("AEsf", "starfall", func(k *kit) spell { return storm(k, ability.NoTarget) })
	c.Add("AEbl", "blink", blink)
	c.Add("AEfk", "fanofknives", fanOfKnives)
	c.Add("AEsh", "shadowstrike", shadowStrike)
	c.Add("AEsv", "spiritofvengeance", phoenix)
}

func entanglingRoots(k *kit) spell {
	roots := k.Burn(ability.Curse, k.Data[0], stats.Give(world.Snared|world.Disarmed|world.Revealed))
	roots.Begin = func(_ *cast, u *unit) {
		if k.Abilities.Rows.At(u.ID).Casting != nil {
			k.Orders.Clear(u)
		}
	}
	return spell{Aim: ability.AtUnit, Use: ability.Weaken, Effect: k.Apply(roots)}
}

// treesAt lists the standing trees in the level's area round a point, the nearest first.
func treesAt(k *kit, at geom.Vec2) []*world.Dest {
	trees := slices.DeleteFunc(k.World.DestsNear(nil, at, k.Area), func(d *world.Dest) bool {
		return d.Dead || d.Invulnerable || !d.Def().TargetedAs.Has(defs.TargetTree)
	})
	slices.SortStableFunc(trees, func(a, b *world.Dest) int { return cmp.Compare(a.Pos.DistSq(at), b.Pos.DistSq(at)) })
	return trees
}

var noTrees = &world.Reason{Key: "Targettree", Text: "Must target trees."}

func forceOfNature(k *kit) spell {
	return spell{
		Aim: ability.AtPoint, Use: ability.Summon | ability.Area,
		Check: func(c *cast, _ *unit) *world.Reason {
			if len(treesAt(k, c.Point)) == 0 {
				return noTrees
			}
			return nil
		},
		Effect: func(c *cast, _ *unit) {
			trees := treesAt(k, c.Point)
			for _, tree := range trees[:min(len(trees), k.Count(0))] {
				k.World.SetDestLife(tree, 0, c.Caster)
				k.Conjure(c, k.Unit, tree.Pos, k.Buff, k.Duration)
			}
		},
	}
}

func tranquility(k *kit) spell {
	mend := ability.If(isBuilding, k.Restore(float32(k.Data[0]*k.Data[2]), 0), k.Restore(k.Data[0], 0))
	return spell{
		Aim: ability.NoTarget, Use: ability.Heal | ability.Area,
		Effect: k.Channel(k.Duration, buff{Every: k.Data[1], Pulse: k.Around(k.Area, k.Friends(), mend)}),
	}
}

func manaBurn(k *kit) spell {
	return spell{
		Aim: ability.AtUnit, Use: ability.Harm,
		Check: ability.Need(func(_ *cast, u *unit) bool { return u.MaxMana > 0 }, ability.Manaless),
		Wants: func(c *cast, u *unit) bool { return k.Hostile(c, u) && u.Mana >= k.Data[0]/2 },
		Effect: ability.Do(k.Zap, k.After(k.Data[1], func(c *cast, u *unit) {
			if u != nil && u.Alive() {
				k.Hurt(c, u, -k.Combat.AddMana(u, -k.Data[0]))
			}
		})),
	}
}

// scorch burns the enemies round its bearer. The level's duration is the time between burns.
func scorch(k *kit) buff {
	burn := k.Around(k.Area, k.Foes(), k.Damage(k.Data[0]))
	return buff{Kind: ability.Attached, Every: k.Duration, Pulse: func(c *cast, u *unit) {
		if !u.Is(world.OffMap | world.Illusion) {
			burn(c, u)
		}
	}}
}

func immolation(k *kit) spell {
	fire := scorch(k)
	fire.Kind, fire.Pulse = ability.Good, ability.Do(fire.Pulse, func(c *cast, u *unit) {
		if k.Combat.AddMana(u, -float32(k.Data[1]*k.Duration)); k.Data[1] > 0 && u.Mana < k.Data[2] {
			k.End(c, u)
		}
	})
	s := k.Toggle(ability.Shift, fire)
	s.Check = ability.Need(func(_ *cast, u *unit) bool { return u.Mana >= k.Cost+k.Data[2] }, world.NoMana)
	return s
}

func owlScout(k *kit) spell {
	s := summoning(k)
	s.Use = ability.Scout
	return s
}

// storm strikes every enemy in an area, again and again, for as long as it is channelled.
func storm(k *kit, aim ability.Aim) spell {
	strike := k.Blast(ability.Blast{Radius: k.Area, Damage: k.Data[0], Buildings: k.Data[2] - 1, Then: func(_ *cast, u *unit) {
		if k.Buff != 0 {
			k.World.ShowArt(k.Buff, netproto.ArtTarget, u, u.Pos)
		}
	}})
	return spell{Aim: aim, Use: ability.Harm | ability.Area, Effect: k.Channel(k.Duration, buff{Every: k.Data[1], Pulse: k.AtPoint(strike)})}
}

func blink(k *kit) spell {
	leave, arrive := k.Show(netproto.ArtSpecial), k.Show(netproto.ArtArea)
	return spell{Aim: ability.AtPoint, Use: ability.Travel, Flags: ability.OwnArt, Effect: k.OnCaster(func(c *cast, u *unit) {
		way := c.Point.Sub(u.Pos)
		leave(&cast{Ref: c.Ref, Point: u.Pos}, nil)
		k.Nav.Place(u, u.Pos.Add(way.Unit().Scale(min(max(way.Len(), k.Data[1]), k.Data[0]))))
		arrive(&cast{Ref: c.Ref, Point: u.Pos}, nil)
	})}
}

// sharing runs an effect on some units, and lessens its damage or healing so that together they get no more than a
// total. Zero is no limit.
func sharing(c *cast, units []*unit, each, total float32, effect ability.Effect) {
	shared := *c
	if sum := float32(each * float32(len(units))); total > 0 && sum > total {
		shared.Loss = 1 - total/sum
	}
	for _, u := range units {
		effect(&shared, u)
	}
}

func fanOfKnives(k *kit) spell {
	throw := k.Missile(k.Damage(k.Data[0]))
	return spell{Aim: ability.NoTarget, Use: ability.Harm | ability.Area, Effect: ability.Do(k.Show(netproto.ArtEffect), func(c *cast, caster *unit) {
		victims := k.Nearest(c, caster.Pos, k.Area, k.Foes())
		if most := k.Count(2); most > 0 && most < len(victims) {
			victims = victims[:most]
		}
		sharing(c, victims, k.Data[0], k.Data[1], throw)
	})}
}

// shadowStrike's slowing wears off along a curve. Its casting time is the time between doses of its poison.
func shadowStrike(k *kit) spell {
	const steps = 6 // of the curve, to a dose
	every := max(k.CastTime/steps, world.TickSeconds)
	slow := func(c *cast, u *unit) {
		left := max(1-float32(every*float32(c.Pulse))/max(k.Lasts(u), every), 0)
		share := float32(geom.Pow(float64(left), float64(k.Data[3])))
		k.Modify(c, u, ability.Pace(-float32(k.Data[1]*share), -float32(k.Data[2]*share))...)
	}
	poison := k.Apply(buff{
		Kind: ability.Curse, Mods: ability.Status(world.Poisoned), Begin: slow, Every: every,
		Pulse: func(c *cast, u *unit) {
			if slow(c, u); c.Pulse%steps == 0 {
				k.Hurt(c, u, k.Data[0])
			}
		},
	})
	return spell{Aim: ability.AtUnit, Use: ability.Harm, Flags: ability.OwnCastTime, Effect: k.Missile(k.Damage(k.Data[4]), k.Lift, poison)}
}
