package codes

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// addTavernSummons has what the neutral heroes call up, and what that does.
func addTavernSummons(c *ability.Catalog) {
	c.Add("ANsg", "summongrizzly", summoning)
	c.Add("ANsq", "summonquillbeast", summoning)
	c.Add("ANsw", "summonwareagle", summoning)
	c.Add("ANdo", "doom", doom)
	c.Add("ANpa", "parasite", parasite)
	c.Add("ANef", "elementalfury", elementalFury)
	c.Add("ANlm", "lavamonster", lavaSpawn)
	c.Add("ANsy", "summonfactory", pocketFactory)
	c.Add("ANfy", "", func(k *kit) spell { return k.Passive(assemblyLine(k, k.Unit, k.Duration, k.Data[1])) })
	c.Add("ANto", "tornado", tornado)
	c.Add("Atdg", "", wreckBuildings)
	c.Add("Atsp", "", tornadoSpin)
}

// doom cannot be lifted, and ends only with its victim's death, from which a demon rises.
func doom(k *kit) spell {
	fate := k.Burn(ability.Bad, k.Data[0], ability.Status(world.Silenced)...)
	fate.Dies = k.Summon(k.Unit, k.Count(1), k.Data[2])
	return spell{Aim: ability.AtUnit, Use: ability.Weaken, Check: ability.UpToLevel(k.Data[3]), Effect: k.Apply(fate)}
}

// parasite's casting time is the life of what hatches from a host that dies.
func parasite(k *kit) spell {
	const deadly = 8 // of the stacking flags
	brood := k.Poison(k.Data[0], k.Data[2], k.Data[1], k.Count(3)&deadly != 0)
	brood.Dies = k.Summon(k.Unit, k.Count(4), k.CastTime)
	return spell{
		Aim: ability.AtUnit, Use: ability.Weaken, Flags: ability.Autocast | ability.OwnCastTime,
		Effect: k.Missile(k.ApplyFor(k.Duration, k.Duration, brood)),
	}
}

// elementalFury splits the caster into spirits. It comes back where the last of them stands, or dies with them.
func elementalFury(k *kit) spell {
	const absent = world.Hidden | world.Paused
	track := func(c *cast, _ *unit) {
		for _, spirit := range c.Units {
			if u := k.World.Living(spirit); u != nil {
				c.Point = u.Pos
				return
			}
		}
		k.End(c, nil)
		k.Combat.Kill(c.Caster, world.NoUnit)
	}
	return spell{Aim: ability.NoTarget, Use: ability.Summon, Effect: k.Field(max(k.Duration, world.TickSeconds), buff{
		Kind: ability.Unseen, Every: 0.25, Pulse: track,
		Begin: k.OnCaster(k.Show(netproto.ArtSpecial), func(c *cast, caster *unit) {
			k.Strip(caster, ability.Good|ability.Bad)
			k.Orders.Clear(caster)
			k.World.SetFlags(caster, absent, true)
			for _, kind := range k.DataIDs(0) {
				if spirit := k.Conjure(c, kind, c.Point, k.Buff, k.Duration+1); spirit != nil {
					c.Units = append(c.Units, spirit.ID)
				}
			}
		}),
		End: func(c *cast, _ *unit) {
			for _, spirit := range c.Units {
				k.World.RemoveUnit(spirit)
			}
			if caster := k.Caster(c); caster != nil {
				k.World.SetFlags(caster, absent, false)
				k.Nav.Place(caster, c.Point)
			}
		},
	})}
}

// lavaSpawn's minion splits in two after enough blows, and both then live longer. Its buff keeps the blows in
// c.Count and the number of splits behind it in c.Amount.
func lavaSpawn(k *kit) spell {
	var molten ability.Effect
	split := k.After(k.Data[1], func(c *cast, u *unit) {
		own, timed := borne(k, c, u), k.Combat.Timed.Get(u.ID)
		if !u.Alive() || own == nil {
			return
		}
		var seconds float32
		if timed != nil && timed.Left > 0 {
			timed.Left += world.Ticks(k.Data[4])
			timed.Total, seconds = max(timed.Total, timed.Left), float32(timed.Left)/world.TickRate
		}
		own.Count, own.Amount = 0, own.Amount+1
		if twin := k.Conjure(c, u.Type, u.Pos, k.Buff, seconds); twin != nil {
			molten(c, twin)
			twin.Life, borne(k, c, twin).Amount = min(u.Life, twin.MaxLife), own.Amount
		}
	})
	molten = k.ApplyFor(0, 0, buff{Kind: ability.Unseen, Strikes: func(c *cast, u *unit, h *hit) {
		if k.Victim(c, k.Targets, h) == nil || c.Amount+1 >= k.Data[5] {
			return
		}
		if c.Count++; int(c.Count) == k.Count(2) {
			split(c, u)
		}
	}})
	return spell{Aim: ability.NoTarget, Use: ability.Summon, Effect: k.Summon(k.Unit, k.Count(0), k.Duration, molten)}
}

// assemblyLine turns out a unit after every so many seconds. One that strays beyond a leash falls apart.
func assemblyLine(k *kit, kind defs.ID, seconds, leash float32) buff {
	tether := k.ApplyFor(0, 0, buff{Kind: ability.Unseen, Every: 1, Pulse: func(c *cast, u *unit) {
		if leash > 0 && u.Pos.Dist(c.Point) > leash {
			k.Combat.Kill(u.ID, world.NoUnit)
		}
	}})
	return buff{Kind: ability.Unseen, Every: k.Data[0], Pulse: func(c *cast, factory *unit) {
		c.Point = factory.Pos
		if u := k.Conjure(c, kind, factory.Pos, k.BuffAt(1), seconds); u != nil {
			tether(c, u)
		}
	}}
}

func pocketFactory(k *kit) spell {
	start := k.ApplyFor(0, 0, assemblyLine(k, k.DataID(1), k.Data[2], k.Data[4]))
	return spell{Aim: ability.AtPoint, Use: ability.Summon, Effect: k.Missile(func(c *cast, _ *unit) {
		if factory := k.Conjure(c, k.Unit, c.Point, k.Buff, k.Duration); factory != nil && k.Abilities.ByCode(factory, id("ANfy")) == nil {
			start(c, factory)
		}
	})}
}

// tornado lasts while it is channelled. Its own abilities do the harm.
func tornado(k *kit) spell {
	intangible := k.ApplyFor(0, 0, buff{Kind: ability.Unseen, Mods: ability.Status(world.Invulnerable | world.Ghost)})
	return spell{Aim: ability.AtPoint, Use: ability.Summon, Effect: k.Channel(k.Duration, buff{
		Begin: k.AtPoint(k.Summon(k.Unit, 1, k.Duration, intangible)), End: k.Dismiss(0),
	})}
}

func wreckBuildings(k *kit) spell {
	return k.Passive(buff{Every: 1, Pulse: k.Blast(ability.Blast{Radius: k.Data[1], Damage: k.Data[2], Outer: k.Area, OuterDamage: k.Data[0]})})
}

// tornadoSpin throws up the nearest enemy, one at a time.
func tornadoSpin(k *kit) spell {
	toss := k.Apply(aloft(k, ability.Curse))
	return k.Passive(buff{Every: k.Data[1], Pulse: k.AroundFew(1, k.Area, k.Foes(), toss)})
}
