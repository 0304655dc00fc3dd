package codes

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func addCreeps(c *ability.Catalog) {
	c.Add("ACtb", "creepthunderbolt", stunBolt)
	c.Add("ANfb", "firebolt", stunBolt)
	c.Add("ACtc", "creepthunderclap", thunderClap)
	c.Add("ANwm", "wateryminion", summoning)
	c.Add("ANfd", "fingerofdeath", fingerOfDeath)
	c.Add("ANmr", "mindrot", mindRot)
	c.Add("ANdp", "darkportal", darkPortal)
	c.Add("ANrc", "rainofchaos", rainOfChaos)
	c.Add("ANdc", "darkconversion", conversion)
	c.Add("ANsl", "soulpreservation", conversion)
	c.Add("Aspd Asod Assp", "", spawnOnDeath)
	c.Add("Asds", "selfdestruct", kaboom)
	c.Add("Adda", "", burstOnDeath)
	c.Add("Amin", "", landMine)
	c.Add("Achd", "", shipwreck)
	c.Add("ACsp", "", sleeper)
	c.Add("Asla", "", sleepAlways)
	c.Add("Andt", "neutraldetectaoe", revealForHire)
	c.Add("Ansp", "spies", spies)
	c.Add("AAns", "neutralspell", chargeGold)
}

func fingerOfDeath(k *kit) spell {
	return spell{Aim: ability.AtUnit, Use: ability.Harm, Effect: ability.Do(k.Zap, k.After(k.Data[0], k.Damage(k.Data[2])))}
}

func mindRot(k *kit) spell {
	return spell{Aim: ability.AtUnit, Use: ability.Weaken, Effect: k.Apply(buff{Kind: ability.Curse, Every: 1, Pulse: k.Restore(0, -k.Data[0])})}
}

func darkPortal(k *kit) spell {
	kinds := k.DataIDs(0)
	return spell{Aim: ability.AtPoint, Use: ability.Summon, Effect: k.After(k.Duration, func(c *cast, _ *unit) {
		for n := k.Count(1) + k.World.Rand.Intn(k.Count(2)-k.Count(1)+1); n > 0 && len(kinds) > 0; n-- {
			k.Conjure(c, kinds[k.World.Rand.Intn(len(kinds))], c.Point, 0, 0)
		}
	})}
}

func rainOfChaos(k *kit) spell {
	fall, every := k.Invoke(k.DataID(0)), max(k.Duration, world.TickSeconds)
	return spell{Aim: ability.AtPoint, Use: ability.Harm | ability.Area, Effect: k.Field(float32(every*float32(max(k.Count(1), 1))), buff{
		Every: every, Pulse: func(c *cast, _ *unit) {
			at := *c
			at.Point = k.Scatter(c.Point, k.Area)
			fall(&at, nil)
		},
	})}
}

// conversion holds a unit for a while, and then makes of it a servant of the caster's.
func conversion(k *kit) spell {
	return spell{Aim: ability.AtUnit, Use: ability.Weaken, Effect: k.Apply(buff{
		Kind: ability.Bad, Mods: ability.Status(world.Stunned),
		Expire: ability.Do(k.Consume, func(c *cast, u *unit) {
			k.World.CreateUnit(world.Spawn{Type: k.Unit, Owner: c.Owner, Pos: u.Pos, Facing: u.Facing})
		}),
	})}
}

func spawnOnDeath(k *kit) spell {
	return k.Passive(buff{Dies: func(_ *cast, u *unit) {
		for i := 0; i < k.Count(0) && !u.Is(world.Illusion); i++ {
			k.World.CreateUnit(world.Spawn{Type: k.DataID(1), Owner: u.Owner, Pos: u.Pos, Facing: u.Facing})
		}
	}})
}

// explosion reads two radii and their damage from the first four columns.
func explosion(k *kit, buildings float32) ability.Effect {
	return k.Blast(ability.Blast{
		Radius: k.Data[0], Damage: k.Data[1], Outer: k.Data[2], OuterDamage: k.Data[3], Buildings: buildings,
		Targets: k.Targets | defs.TargetNotSelf,
	})
}

func kaboom(k *kit) spell {
	burst := explosion(k, k.Data[4]-1)
	s := spell{
		Aim: ability.AtEither, Use: ability.Harm | ability.Sacrifice, Flags: ability.Physical | ability.Autocast,
		Effect: k.OnCaster(burst, k.Consume),
	}
	if k.Flag(5) {
		s.Effect, s.Trait = k.OnCaster(k.Consume), &buff{Dies: burst}
	}
	return s
}

func burstOnDeath(k *kit) spell {
	burst := k.After(k.Duration, explosion(k, 0))
	return spell{Flags: ability.Physical | ability.NoButton, Trait: &buff{Dies: func(c *cast, u *unit) {
		c.Point = u.Pos
		burst(c, nil)
	}}}
}

// landMine hides, arms itself, and dies when an enemy walks near: its burst is another ability.
func landMine(k *kit) spell {
	const every = 0.25
	return spell{Flags: ability.NoButton, Trait: &buff{Every: every, Pulse: func(c *cast, mine *unit) {
		age := float32(float32(c.Pulse) * every)
		if c.Count == 0 && k.Data[1] >= 0 && age >= k.Data[1] {
			c.Count = 1
			k.Modify(c, mine, stats.Give(world.Invisible))
		}
		if age >= k.Data[0] && tripped(k, c, mine, k.Range, defs.TargetGround|defs.TargetEnemies) {
			k.Kill(c, mine)
		}
	}}}
}

// shipwreck dazes the passengers of a transport that is destroyed.
func shipwreck(k *kit) spell {
	daze := k.Apply(buff{Kind: ability.Bad | ability.Unseen, Mods: ability.Pace(-1/max(k.Data[0], 1), -1/max(k.Data[1], 1))})
	return spell{Flags: ability.NoButton, Trait: &buff{Spares: func(c *cast, u *unit) bool {
		for _, passenger := range k.Transport.Cargo(u) {
			daze(c, k.World.Unit(passenger))
		}
		return false
	}}}
}

func sleeper(k *kit) spell {
	set := func(on bool) ability.Effect {
		return func(_ *cast, u *unit) { k.Stats.Edit(u, func(own *defs.Unit) { own.CanSleep = on }) }
	}
	return spell{Flags: ability.NoButton, Trait: &buff{Begin: set(true), End: set(false)}}
}

func sleepAlways(k *kit) spell {
	set := func(on bool) ability.Effect {
		return func(_ *cast, u *unit) { k.Orders.Rows.At(u.ID).SleepsAlways = on }
	}
	b := &buff{Begin: set(true), End: set(false)}
	if k.Flag(0) {
		b.Acts = set(false) // it sleeps only until it is first roused
	}
	return spell{Flags: ability.NoButton, Trait: b}
}

func revealForHire(k *kit) spell {
	s := farSight(k)
	s.Price = k.Priced
	return s
}

// spies shows every building of the buyer's enemies, at a price for each.
func spies(k *kit) spell {
	buildings := func(p world.Player) (found []*unit) {
		for u := range k.World.Units() {
			if u.Alive() && u.Is(world.Structure) && u.Owner < world.NeutralHostile && k.World.Enemies(p).Has(u.Owner) {
				found = append(found, u)
			}
		}
		return found
	}
	return spell{
		Aim: ability.NoTarget, Use: ability.Scout,
		Price: func(p world.Player) defs.Cost {
			price := k.Priced(p)
			price.Gold *= len(buildings(p))
			return price
		},
		Effect: func(c *cast, _ *unit) {
			for _, u := range buildings(c.Owner) {
				k.Vision.Flash(c.Owner.Set(), u.Pos, u.Sight, k.Duration)
			}
		},
	}
}

// chargeGold only takes its price: the map's triggers supply what is bought.
func chargeGold(k *kit) spell { return spell{Aim: ability.NoTarget, Order: k.Text[4], Price: k.Priced} }
