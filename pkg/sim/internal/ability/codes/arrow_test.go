package codes_test

import (
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// nock makes the caster an archer whose arrow is switched on.
func (a *arena) nock() {
	a.be("earc")
	for option := range a.Abilities.Options(a.me) {
		a.Must(a.me, order.Do(option.Autocast))
	}
}

func blackArrow(bonus float32) func(*arena) {
	return func(a *arena) {
		foe := a.foe(300, 0)
		a.nock()
		a.equal("damage", a.strike(a.me, foe), 100+bonus)
		foe.Life = 50
		a.strike(a.me, foe)
		a.is("the minion is the archer's", a.summoned("ndr1", 1, 80).Owner == 0)
		a.run(0.5)
	}
}

func incineration(a *arena) {
	foe, near, far := a.foe(300, 0), a.foe(300, 70), a.foe(300, -170)
	a.nock()
	for stack := float32(1); stack <= 3; stack++ {
		a.equal("damage", a.strike(a.me, foe), 100+stack)
	}
	a.Combat.Kill(foe.ID, a.me.ID)
	a.run(0.5)
	a.lost(near, 30)
	a.lost(far, 15)
}

var arrowScenarios = scenarios{
	"AHfa": func(a *arena) {
		foe := a.foe(300, 0)
		a.equal("switched off", a.strike(a.be("earc"), foe), 100)
		a.nock()
		a.equal("damage", a.strike(a.me, foe), 110)
		a.equal("mana", a.me.Mana, full-8)
	},
	"AHca": func(a *arena) {
		foe := a.foe(300, 0)
		a.nock()
		a.equal("damage", a.strike(a.me, foe), 105)
		a.pace(foe, 0.7, 0.7)
		a.lasts(foe, "Bcsd", 6)
	},
	"AEpa": func(a *arena) {
		foe := a.foe(300, 0)
		a.nock()
		a.strike(a.me, foe)
		a.lasts(foe, "Bpoi", 10)
		a.lost(foe, 110+4*10)
	},
	"ANba": blackArrow(2),
	"ANbs": blackArrow(0),
	"ANia": incineration,
	"ANic": incineration,
	"Afak": func(a *arena) {
		foe, near, far := a.foe(300, 0), a.foe(300, 80), a.foe(300, -150)
		a.nock()
		a.equal("damage", a.strike(a.me, foe), 120)
		a.lost(near, 120*0.45)
		a.lost(far, 120*0.25)
	},
	"ANde": func(a *arena) {
		a.equal("to a building", a.strike(a.me, a.dummy("hhou", 1, 300, 0)), 200)
		a.equal("to a unit", a.strike(a.me, a.foe(0, 100)), 100)
	},
	"Afrz": func(a *arena) {
		tower := a.dummy("hgtw", 1, 300, 0)
		a.strike(a.me, tower)
		a.is("frozen", tower.Has(world.Frozen))
		a.lasts(tower, "Bfrz", 5)
	},
}
