package codes_test

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// shift casts the ability, and runs until the caster is of another type.
func (a *arena) shift(to string) {
	a.T.Helper()
	a.cast()
	a.Until(5, "the change into "+to, func() bool { return a.me.Type == id(to) })
	a.run(0.5)
}

// shiftBack gives the order that undoes a change of form, once that may be given.
func (a *arena) shiftBack(undo, to string) {
	a.T.Helper()
	a.Abilities.ClearCooldown(a.me, 0)
	a.Must(a.me, order.Do(order.Named(undo)))
	a.Until(5, "the change back", func() bool { return a.me.Type == id(to) })
	a.run(0.5)
}

// mounting has the caster join a partner some way off.
func mounting(own, partner string, gap float32) func(*arena) {
	return func(a *arena) {
		a.be(own).Life = full / 2
		a.dummy(partner, 0, gap, 0)
		a.cast()
		a.Until(8, "a rider", func() bool { return len(a.all("ehpr")) == 1 })
		a.is("both are gone", len(a.all(own))+len(a.all(partner)) == 0)
		a.Near("its life", a.all("ehpr")[0].Life, 765*0.75, 1)
		a.run(0.5)
	}
}

var formScenarios = scenarios{
	"Abrf": func(a *arena) {
		a.be("edoc")
		a.shift("edcm")
		a.equal("life", a.me.MaxLife, 960)
		a.shiftBack("unbearform", "edoc")
	},
	"Arav": func(a *arena) {
		a.be("edot")
		a.shift("edtm")
		a.is("it flies", a.me.Flying())
		a.shiftBack("unravenform", "edot")
		a.is("it has landed", !a.me.Flying())
	},
	"ANcr": func(a *arena) {
		speed := a.be("Nalc").Speed
		a.shift("Nalm")
		a.Near("speed", a.me.Speed, speed*1.5, 35)
		a.lasts(a.me, "BNcr", 15)
		a.is("it has changed back", a.me.Type == id("Nalc"))
	},
	"AEme": func(a *arena) {
		plain := a.Spawn("Edem", 0, 500, 0)
		a.be("Edem")
		a.shift("Edmm")
		a.equal("life", a.me.MaxLife, plain.MaxLife+500)
		a.lasts(a.me, "BEme", 60)
		a.is("it has changed back", a.me.Type == id("Edem"))
	},
	"ANrg": func(a *arena) {
		plain := a.Stats.Of(a.Spawn("Nrob", 0, 500, 0))
		a.be("Ntin")
		a.shift("Nrob")
		a.is("strength", a.Stats.Of(a.me).Total.Str == plain.Total.Str+5)
		a.equal("armour", a.Stats.Of(a.me).Armor, plain.Armor+1)
		a.shiftBack("unrobogoblin", "Ntin")
	},
	"Astn": func(a *arena) {
		a.be("ugar")
		a.shift("ugrm")
		a.equal("regeneration", a.Stats.Of(a.me).LifeRegen, 8)
		a.shiftBack("unstoneform", "ugar")
		a.equal("regeneration", a.Stats.Of(a.me).LifeRegen, 0)
	},
	"Abur": func(a *arena) {
		a.be("ucry")
		a.shift("ucrm")
		a.is("it is hidden, and still", a.me.Has(world.Invisible) && a.me.Speed == 0)
		a.shiftBack("unburrow", "ucry")
		a.is("it shows", !a.me.Has(world.Invisible))
	},
	"Asb1": func(a *arena) {
		a.be("nmyr")
		a.is("not on land", a.Orders.Can(a.me, a.order()) != nil)
		a.Nav.SetGroundFlags(a.me.Pos, defs.Unwalkable, true)
		a.Nav.SetGroundFlags(a.me.Pos, defs.Unfloatable, false)
		a.shift("nmys")
		a.is("it is hidden", a.me.Has(world.Invisible))
	},
	"Acpf": func(a *arena) {
		a.is("it starts ethereal", a.be("ospm").Has(world.Ethereal))
		a.shift("ospw")
		a.is("it is solid", !a.me.Has(world.Ethereal))
	},
	"Aetf": func(a *arena) {
		a.shift("ospm")
		a.is("it is ethereal", a.me.Has(world.Ethereal))
		a.shiftBack("unetherealform", "ospw")
		a.is("it is solid", !a.me.Has(world.Ethereal))
	},
	"Aave": func(a *arena) {
		a.be("uobs")
		a.is("not for nothing", a.Orders.Can(a.me, a.order()) != nil)
		a.Spawn("unpl", 0, 1000, 0)
		a.World.Earn(0, defs.Cost{Gold: 150, Lumber: 150})
		a.shift("ubsp")
		a.is("it paid 100 gold and 50 lumber", a.World.Afford(0, defs.Cost{Gold: 50, Lumber: 100}, 0) == nil &&
			a.World.Afford(0, defs.Cost{Gold: 51}, 0) != nil && a.World.Afford(0, defs.Cost{Lumber: 101}, 0) != nil)
		a.is("for good", a.Orders.Can(a.me, order.Do(order.Named("avengerform"))) != nil)
	},
	"Aco2": mounting("earc", "ehip", 700),
	"Aco3": mounting("ehip", "earc", 700),
	"Acoa": mounting("earc", "ehip", 300),
	"Acoh": mounting("ehip", "earc", 300),
	"Adec": func(a *arena) {
		a.be("ehpr").Life = full / 2
		a.cast()
		archer := a.all("earc")[0]
		a.is("the mount is left", a.me.Type == id("ehip") && archer.Pos.Dist(simtest.At(0, 0)) < 100)
		a.Near("the archer's life", archer.Life, archer.MaxLife/2, 1)
		a.run(0.5)
	},
}
