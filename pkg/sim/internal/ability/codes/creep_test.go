package codes_test

import (
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var creepScenarios = scenarios{
	"ACtb": bolt(100, 2),
	"ANfb": bolt(100, 2),
	"ACtc": clap(70, 0.25, "BCtc", 4),
	"ANwm": summons("ncfs", 2, 60),
	"ANfd": func(a *arena) {
		foe := a.foe(500, 0)
		a.castOn(foe)
		a.run(0.3)
		a.lost(foe, 500)
	},
	"ANmr": func(a *arena) {
		foe := a.foe(60, 0)
		a.castOn(foe)
		a.run(31)
		a.equal("mana", foe.Mana, full-30*5)
	},
	"ANdp": func(a *arena) {
		a.castAt(500, 0)
		a.run(1.1)
		a.Near("demons", float32(len(a.all("nbal"))+len(a.all("nfel"))), 4, 1)
	},
	"ANrc": func(a *arena) {
		a.Abilities.Edit(a.me, a.Abilities.Find(a.me, a.id), w3x.Mod{Field: id("Nrc1"), Level: 1, Kind: w3x.TextValue, Text: "AOsw"})
		a.castAt(900, 0)
		a.run(4)
		a.is("the ability that it names falls twice", len(a.all("osp1")) == 2)
	},
	"ANdc": converts(6),
	"ANsl": converts(3),
	"Aspd": spawns("nspr", 2),
	"Asod": spawns("nsce", 1),
	"Assp": spawns("nspd", 2),
	"Asds": func(a *arena) {
		farm, foe := a.dummy("hhou", 1, 512, 0), a.foe(400, 220)
		a.castOn(farm)
		a.lost(farm, 3*250)
		a.lost(foe, 100)
		a.is("the sapper is gone", !a.me.Alive())
	},
	"Adda": func(a *arena) {
		near, outer := a.foe(100, 0), a.foe(0, 240)
		a.Combat.Kill(a.me.ID, 0)
		a.run(0.4)
		a.lost(near, 500)
		a.lost(outer, 200)
	},
	"Amin": func(a *arena) {
		a.foe(150, 0)
		a.run(9.8)
		a.is("hidden and waiting", a.me.Alive() && a.me.Has(world.Invisible))
		a.run(0.3)
		a.is("set off", !a.me.Alive())
	},
	"Achd": func(a *arena) {
		a.World.RemoveUnit(a.me.ID)
		zeppelin, passenger := a.Spawn("nzep", 0, 0, 0), a.friend(100, 0)
		a.Abilities.Add(zeppelin, a.id)
		a.Transport.Load(zeppelin, passenger)
		a.Combat.Kill(zeppelin.ID, 0)
		a.run(1)
		a.pace(passenger, 0.9, 0.9)
	},
	"ACsp": func(a *arena) {
		a.World.SetOwner(a.me, world.NeutralHostile, true)
		a.World.SetHour(0)
		a.run(1)
		a.is("asleep", a.me.Is(world.Sleeping))
	},
	"Asla": func(a *arena) {
		a.World.SetOwner(a.me, world.NeutralHostile, true)
		a.run(1)
		a.is("asleep at noon", a.me.Is(world.Sleeping))
	},
	"Andt": func(a *arena) {
		lab, lurker := a.Spawn("ngad", world.NeutralPassive, 2048, 0), a.lurker(-3000, 3000)
		reveal := &netproto.Order{Units: simtest.IDs(lab), Order: a.order().ID, Aim: netproto.AimPoint, Point: netproto.Point(lurker.Pos)}
		a.World.SetState(0, world.Gold, 70)
		a.Tick()
		a.is("only for those who are near", a.Send(0, reveal) != "")
		a.Nav.Place(a.me, simtest.At(1800, 0))
		a.is("bought", a.Send(0, reveal) == "" && a.World.Players[0].States[world.Gold] == 20)
		a.sees(lurker, true)
		a.is("not on credit", a.Send(0, reveal) == world.NoGold.Key)
	},
	"Ansp": func(a *arena) {
		farm := a.Spawn("hhou", 1, 3008, 3008)
		a.Spawn("hhou", 2, -3008, 3008)
		a.World.SetState(0, world.Gold, 250)
		a.sees(farm, false)
		a.cast()
		a.sees(farm, true)
		a.is("a hundred for each", a.World.Players[0].States[world.Gold] == 50)
	},
	"AAns": func(a *arena) {
		a.World.SetState(0, world.Gold, 70)
		a.is("its button shows the price", a.button().Gold == 50)
		a.cast()
		a.is("paid", a.World.Players[0].States[world.Gold] == 20)
	},
}

func converts(seconds float32) func(*arena) {
	return func(a *arena) {
		foe := a.foe(300, 0)
		a.castOn(foe)
		a.run(seconds - 0.1)
		a.is("held", foe.Has(world.Stunned))
		a.run(0.2)
		a.is("a zombie in its place", !foe.Alive() && len(a.all("nzom")) == 1)
	}
}

func spawns(kind string, count int) func(*arena) {
	return func(a *arena) {
		a.Combat.Kill(a.me.ID, 0)
		a.is("its brood", len(a.all(kind)) == count)
	}
}
