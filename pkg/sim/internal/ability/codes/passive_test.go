package codes_test

import (
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var passiveScenarios = scenarios{
	"AHad": func(a *arena) {
		near, far, foe, second := a.friend(880, 0), a.friend(0, 1000), a.foe(100, 0), a.friend(500, 0)
		a.Abilities.Add(second, a.id)
		a.run(1)
		a.equal("armour under two bearers", a.Stats.Of(near).Armor, 1.5)
		a.equal("out of reach", a.Stats.Of(far).Armor+a.Stats.Of(foe).Armor, 0)
		a.Abilities.SetLevel(second, a.Abilities.Find(second, a.id), 3)
		for range 40 {
			if a.Run(0.1); a.World.Tick > 64 {
				a.equal("under the stronger", a.Stats.Of(near).Armor, 4.5)
			}
		}
		a.Combat.Kill(second.ID, 0)
		a.run(2.5)
		a.equal("under the weaker again", a.Stats.Of(near).Armor, 1.5)
		a.Abilities.Remove(a.me, a.id)
		a.run(2.1)
		a.equal("without", a.Stats.Of(near).Armor, 0)
	},
	"AHab": aura(func(a *arena, u *world.Unit) { a.equal("mana a second", a.Stats.Of(u).ManaRegen, 0.75) }),
	"ANre": aura(func(a *arena, u *world.Unit) { a.equal("mana a second", a.Stats.Of(u).ManaRegen, 0.01*full) }),
	"Aoar": aura(func(a *arena, u *world.Unit) { a.equal("life a second", a.Stats.Of(u).LifeRegen, 0.02*full) }),
	"Aabr": aura(func(a *arena, u *world.Unit) {
		ghoul := a.dummy("ugho", 0, 0, 200)
		a.run(1)
		a.equal("life a second", a.Stats.Of(ghoul).LifeRegen, 0.004*full)
		a.equal("of the living", a.Stats.Of(u).LifeRegen, 0)
	}),
	"AOae": aura(func(a *arena, u *world.Unit) { a.pace(u, 1.1, 1.05) }),
	"Aasl": func(a *arena) {
		foe := a.foe(500, 0)
		a.run(1)
		a.pace(foe, 0.4, 1)
		a.pace(a.me, 1, 1)
	},
	"ACac": aura(func(a *arena, u *world.Unit) { a.equal("a blow", a.strike(u, a.foe(380, 0)), 110) }),
	"Aakb": aura(func(a *arena, u *world.Unit) {
		foe := a.foe(380, 0)
		a.be("okod")
		a.equal("a blow", a.strike(u, foe), 110)
		a.World.SetResearched(0, id("Rwdm"), 1)
		a.run(2)
		a.equal("with the research", a.strike(u, foe), 120)
	}),
	"AEar": aura(func(a *arena, u *world.Unit) {
		archer, foe := a.dummy("hrif", 0, 0, 200), a.foe(380, 0)
		a.run(1)
		a.equal("a shot", a.strike(archer, foe), 110)
		a.equal("a blow", a.strike(u, foe), 100)
	}),
	"AUau": aura(func(a *arena, u *world.Unit) {
		a.pace(u, 1.1, 1)
		a.equal("life a second", a.Stats.Of(u).LifeRegen, 0.5)
	}),
	"AUav": aura(func(a *arena, u *world.Unit) {
		u.Life -= 100
		a.strike(u, a.foe(380, 0))
		a.lost(u, 85)
	}),
	"AEah": aura(func(a *arena, u *world.Unit) {
		foe := a.foe(380, 0)
		a.strike(foe, u)
		a.lost(foe, 10)
	}),
	"Avul": func(a *arena) {
		a.equal("harm", a.hurt(a.me, 100, defs.AttackChaos, world.DamageNormal), 0)
		a.Abilities.Remove(a.me, a.id)
		a.equal("without", a.hurt(a.me, 100, defs.AttackChaos, world.DamageNormal), 100)
	},
	"Aloc": func(a *arena) {
		foe := a.foe(100, 0)
		a.is("nothing can pick it", !a.World.Allows(defs.TargetInvulnerable|defs.TargetVulnerable, foe, a.me))
		a.Send(0, &netproto.Order{Units: simtest.IDs(a.me), Order: order.HoldPosition})
		a.is("its owner cannot order it", a.Orders.Idle(a.me))
	},
	"Amim": func(a *arena) {
		a.equal("a spell", a.hurt(a.me, 100, defs.AttackSpells, world.DamageMagic), 0)
		foe := a.foe(300, 0)
		a.Abilities.Add(foe, id("AHtb"))
		a.is("no bolt", a.Orders.Can(foe, order.On(order.Named("thunderbolt"), world.ID(a.me.ID))) != nil)
	},
	"Arsk": func(a *arena) {
		a.bewitch("Aslo", 1, a.me)
		a.lasts(a.me, "Bslo", 10)
	},
	"Aeth": func(a *arena) {
		walker := a.friend(-200, 0)
		a.Must(walker, order.At(order.Move, simtest.At(0, 0)))
		a.run(2)
		a.is("another stands in its place", walker.Pos.Dist(a.me.Pos) < 20)
	},
	"Aetl": func(a *arena) { a.equal("a sword", a.hurt(a.me, 100, defs.AttackNormal, world.DamageNormal), 0) },
	"Adt1": detects(1100),
	"Adts": detects(900),
	"Atru": detects(900),
	"Agyv": detects(900),
	"Abdt": detects(900),
	"Apiv": func(a *arena) {
		a.run(2.2)
		a.is("faded", a.me.Has(world.Invisible))
		a.strike(a.me, a.foe(80, 0))
		a.run(1.8)
		a.is("shown by its attack", !a.me.Has(world.Invisible))
		a.run(0.5)
		a.is("faded again", a.me.Has(world.Invisible))
	},
	"Agho": func(a *arena) {
		a.foe(100, 0)
		a.run(0.5)
		a.is("unseen", !a.me.SeenBy.Has(1))
	},
	"Ault": func(a *arena) {
		a.World.SetHour(0)
		a.equal("sight at night", a.me.Sight, 1400)
		a.equal("another's", a.friend(100, 0).Sight, 800)
	},
	"Asph": wearsArt,
	"Awan": wanders,
	"Atwa": wanders,
	"AEev": func(a *arena) { a.odds(a.foe(80, 0), a.me, 0, 0.1) },
	"Assk": func(a *arena) { a.equal("a blow", a.strike(a.foe(80, 0), a.me), 88) },
	"Sbsk": func(a *arena) {
		troll := a.Spawn("ohun", 1, 3000, 0)
		a.run(0.1)
		a.is("not before the research", troll.Type == id("ohun"))
		a.World.SetResearched(1, id("Robk"), 1)
		a.run(0.1)
		a.is("a berserker", troll.Type == id("otbk") && a.Abilities.Level(troll, id("Absk")) == 1)
	},
	"Aspb": func(a *arena) {
		book := a.button()
		a.is("a menu", book.Kind == netproto.ButtonMenu)
		a.id = id("Adis")
		a.World.SetResearched(0, id("Rhpt"), 1)
		a.is("its spells are on its page", a.button().Page == book.Opens)
		a.World.Players[0].Forbidden[id("Aspb")] = true
		a.is("a disabled book hides them", a.button() == nil)
		dispels(200)(a)
		a.Abilities.Remove(a.me, id("Aspb"))
		a.is("they go with it", a.Abilities.Level(a.me, a.id) == 0)
	},
	"ANcl": func(a *arena) {
		a.is("hidden at first", a.button() == nil)
		a.edit("Ncl1", 2)
		a.edit("Ncl2", 2)
		a.edit("Ncl3", 1)
		a.Abilities.Edit(a.me, a.Abilities.Find(a.me, a.id), w3x.Mod{Field: id("Ncl6"), Level: 1, Kind: w3x.TextValue, Text: "blink"})
		b := a.button()
		a.is("its button has its order and aim", b.Order == order.Named("blink") && b.Aim == netproto.AimPoint)
		finished := a.Record(world.SpellFinish)
		a.castAt(400, 0)
		a.Must(a.me, order.At(order.Move, simtest.At(0, 900)))
		a.run(1.9)
		a.is("it is held for its follow-through", len(*finished) == 0 && a.me.Pos.Len() < 1)
		a.run(1)
		a.is("and then obeys", len(*finished) == 1 && (*finished)[0].Point.X == 400 && a.me.Pos.Y > 50)
	},
}

func aura(check func(*arena, *world.Unit)) func(*arena) {
	return func(a *arena) {
		friend := a.friend(300, 0)
		a.run(1)
		check(a, friend)
	}
}

func detects(reach float32) func(*arena) {
	return func(a *arena) {
		a.sees(a.lurker(reach-50, 0), true)
		a.sees(a.lurker(0, reach+100), false)
	}
}

func wearsArt(a *arena) {
	worn := func() (n int) {
		for e := range a.World.Effects() {
			if e.Type == a.id && e.Parent == world.ID(a.me.ID) && e.Ends == 0 {
				n++
			}
		}
		return n
	}
	a.is("its art hangs on the unit", worn() == 1)
	a.Abilities.Remove(a.me, a.id)
	a.is("and goes with it", worn() == 0)
}

func wanders(a *arena) {
	a.run(1)
	a.Until(120, "a stroll", func() bool { return a.me.Pos.Len() > 30 })
}
