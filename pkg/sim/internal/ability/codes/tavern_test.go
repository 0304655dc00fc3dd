package codes_test

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func breathing(damage float32) func(*arena) {
	return func(a *arena) {
		dry, soaked := a.foe(150, 0), a.foe(400, 0)
		a.bewitch("ANdh", 0, soaked)
		a.run(0.5)
		a.castAt(300, 0)
		a.run(6)
		a.lost(dry, damage)
		a.lost(soaked, damage+5*7)
	}
}

func charming(a *arena) {
	foe := a.dummy("nogr", world.NeutralHostile, 400, 0)
	a.refuses(a.dummy("nogl", world.NeutralHostile, 0, 400))
	a.castOn(foe)
	a.is("it has changed sides", foe.Owner == 0)
}

func beast(kind string) func(*arena) { return func(a *arena) { a.cast(); a.summoned(kind, 1, 70) } }

var tavernScenarios = scenarios{
	"ANab": func(a *arena) {
		foe, near := a.foe(500, 0), a.foe(500, 150)
		a.castOn(foe)
		a.run(1)
		a.equal("armour", a.Stats.Of(near).Armor, -3)
		a.lasts(foe, "BNab", 15)
		a.lost(foe, 5*15)
		a.lost(near, 3*15)
	},
	"ANhs": func(a *arena) {
		friend := a.friend(500, 0)
		friend.Life = full - 500
		a.castAt(500, 0)
		a.run(5)
		a.lost(friend, 500-3*40)
	},
	"ANtm": func(a *arena) {
		foe := a.foe(400, 0)
		a.castOn(foe)
		a.run(1)
		a.is("it has become 80% of 135 gold", !foe.Alive() &&
			a.World.Afford(0, defs.Cost{Gold: 108}, 0) == nil && a.World.Afford(0, defs.Cost{Gold: 109}, 0) != nil)
	},
	"ANbf": breathing(65),
	"ACbf": breathing(50),
	"ANdh": func(a *arena) {
		foe, near := a.foe(400, 0), a.foe(400, 150)
		a.castOn(foe)
		a.run(0.5)
		a.pace(near, 0.85, 1)
		a.lasts(near, "BNdh", 12)
	},
	"ANsi": func(a *arena) {
		foe := a.foe(600, 150)
		a.castAt(600, 0)
		a.is("silenced, but armed", foe.Has(world.Silenced) && !foe.Has(world.Disarmed))
		a.lasts(foe, "BNsi", 16)
	},
	"ANch": charming,
	"AIco": charming,
	"ANcs": func(a *arena) {
		foe := a.foe(600, 100)
		a.castAt(600, 0)
		a.lasts(foe, "BNcs", 1.01)
		a.run(0.5)
		a.lost(foe, 4*8.75)
	},
	"ANeg": func(a *arena) {
		tinker := a.Spawn("Ntin", 0, 500, 0)
		speed := tinker.Speed
		a.Heroes.SetLevel(tinker, 5, false)
		for _, skill := range []string{"ANsy", "ANeg", "ANs1", "ANeg", "ANc2"} {
			a.is("it learns "+skill, a.Heroes.Learn(tinker, id(skill)) == nil)
			a.run(0.6)
		}
		a.is("the factory is the second upgrade's", a.Abilities.Level(tinker, id("ANs2")) == 2 && a.Abilities.Level(tinker, id("ANsy")) == 0)
		a.equal("speed", tinker.Speed, speed*1.2)
		a.equal("damage", a.Stats.Of(tinker).Weapons[0].Bonus, 4)
	},
	"ANfl": func(a *arena) {
		foe, second, third, fourth, behind := a.foe(500, 0), a.foe(300, 100), a.foe(600, -150), a.foe(800, 0), a.foe(-200, 0)
		a.castOn(foe)
		for u, want := range map[*world.Unit]float32{foe: 85, second: 85, third: 85, fourth: 0, behind: 0} {
			a.lost(u, want)
		}
	},
	"ANms": func(a *arena) {
		foe := a.foe(100, 0)
		a.cast()
		a.me.Mana = 130
		a.equal("the first blow", a.strike(foe, a.me), 0)
		a.equal("the second", a.strike(foe, a.me), 70)
		a.is("it is down", a.Abilities.Buff(a.me, id("BNms")) == nil)
	},
	"ANmo": func(a *arena) {
		foe := a.foe(700, 0)
		a.castAt(500, 0)
		a.run(13)
		a.lost(foe, 8*20)
	},
	"ANrf": func(a *arena) {
		foe := a.foe(600, 0)
		a.castAt(600, 0)
		a.run(11)
		a.lost(foe, 6*25+8*5)
	},
	"ANht": func(a *arena) {
		foe := a.foe(100, 0)
		a.cast()
		a.equal("its blow", a.strike(foe, a.me), 70)
		a.lasts(foe, "BNht", 15)
	},
	"ANbr": func(a *arena) {
		a.cast()
		a.equal("a blow", a.strike(a.me, a.foe(100, 0)), 110)
		a.lasts(a.me, "BNbr", 10)
	},
	"ANso": func(a *arena) {
		foe := a.foe(100, 0)
		a.castOn(foe)
		a.is("silenced", foe.Has(world.Silenced))
		a.equal("its blow", a.strike(foe, a.me), 50)
		a.lasts(foe, "BNso", 14)
		a.Near("life lost", full-foe.Life, 100, 0.1)
	},
	"ANst": func(a *arena) {
		var front []*world.Unit
		for y := float32(-560); y <= 560; y += 80 {
			front = append(front, a.foe(500, y))
		}
		a.castAt(200, 0)
		a.Until(4, "the first beast", func() bool {
			for _, u := range front {
				if u.Life < full {
					a.lost(u, 60)
					return true
				}
			}
			return false
		})
		a.run(1)
	},
	"ANvc": func(a *arena) {
		inner, outer, farm := a.foe(700, 0), a.foe(700, 450), a.dummy("hhou", 1, 700, -200)
		a.castAt(700, 0)
		a.is("stunned", inner.Has(world.Stunned))
		a.run(41)
		a.lost(inner, 8*100)
		a.lost(outer, 8*50)
		a.lost(farm, 8*200)
	},
	"ANsg": beast("ngz1"),
	"ANsq": beast("nqb1"),
	"ANsw": beast("nwe1"),
	"ANdo": func(a *arena) {
		foe := a.foe(400, 0)
		foe.Life = 200
		a.castOn(foe)
		a.run(1)
		a.Near("the time to die", a.Until(5, "death", func() bool { return !foe.Alive() }), 4, 0.11)
		a.summoned("nba2", 1, 120)
	},
	"ANpa": func(a *arena) {
		foe := a.foe(400, 0)
		foe.Life = 15
		a.castOn(foe)
		a.run(3.5)
		a.summoned("ncfs", 1, 90)
	},
	"ANef": func(a *arena) {
		a.cast()
		a.is("the caster is away", a.me.Is(world.Hidden) && len(a.all("npn2")) == 1 && len(a.all("npn3")) == 1)
		a.Nav.Place(a.all("npn1")[0], simtest.At(1000, 0))
		a.run(45.1)
		a.is("it is back where a spirit stood", a.me.CanAct() && a.me.Pos.X > 900 && len(a.all("npn1")) == 0)
		a.Abilities.ClearCooldown(a.me, 0)
		a.cast()
		for _, kind := range []string{"npn1", "npn2", "npn3"} {
			a.Combat.Kill(a.all(kind)[0].ID, world.NoUnit)
		}
		a.run(0.5)
		a.is("it dies with them", !a.me.Alive())
	},
	"ANlm": func(a *arena) {
		a.cast()
		spawn, foe := a.summoned("nlv1", 1, 70), a.foe(2000, 0)
		a.Nav.Place(spawn, simtest.At(1900, 0))
		a.Stats.Switch(spawn, stats.Source{Type: id("test")}, world.Peaceful, true)
		for range 15 {
			a.strike(spawn, foe)
		}
		left := float32(a.Combat.Timed.Get(spawn.ID).Left) / world.TickRate
		a.run(5.1)
		a.summoned("nlv1", 2, left-5+12)
	},
	"ANsy": func(a *arena) {
		a.castAt(400, 0)
		a.run(0.5)
		a.summoned("nfac", 1, 40)
		a.run(5)
		goblin := a.summoned("ncgb", 1, 12)
		a.Nav.Place(goblin, simtest.At(1700, 0))
		a.run(1.1)
		a.is("one that strays dies", !goblin.Alive())
	},
	"ANfy": func(a *arena) { a.run(6.1); a.summoned("ncgb", 1, 12) },
	"ANto": func(a *arena) {
		a.castAt(600, 0)
		a.summoned("ntor", 1, 40)
		a.run(1)
		a.Must(a.me, order.Do(order.Stop))
		a.is("it ends with the channel", len(a.all("ntor")) == 0)
	},
	"Atdg": func(a *arena) {
		near, far := a.dummy("hhou", 1, 160, 0), a.dummy("hhou", 1, 0, 576)
		a.run(2.1)
		a.lost(near, 2*50)
		a.lost(far, 2*7)
	},
	"Atsp": func(a *arena) {
		near, next := a.foe(100, 0), a.foe(0, 200)
		a.run(3.1)
		a.is("one at a time", near.Has(world.Stunned) && !next.Has(world.Stunned))
		a.lasts(near, "Btsp", 12)
	},
}
