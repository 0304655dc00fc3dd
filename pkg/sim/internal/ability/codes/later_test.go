package codes_test

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
)

// The 1.27 tables lack these, so their figures are the free pack's, which has those of the newer tables.
var laterScenarios = scenarios{
	"Ahri": func(a *arena) {
		a.is("lit with its research", a.button().Flags == netproto.ButtonPassive)
		a.World.SetResearched(0, id("Rhri"), 0)
		a.is("and dark without", a.button().Flags&netproto.ButtonDisabled != 0)
	},
	"Ahsb": func(a *arena) {
		a.equal("on medium armour", a.strike(a.me, a.dummy("hrif", 1, 80, 0)), 115)
		a.equal("on heavy armour", a.strike(a.me, a.foe(0, 80)), 100)
	},
	"Aatp": func(a *arena) {
		a.be("hrif")
		a.cast()
		a.Stats.Clear(a.me, stats.Source{Type: id("test")})
		walker, flyer := a.foe(150, 0), a.dummy("hgry", 1, 0, 400)
		a.run(8)
		a.is("it shoots the flyer, not the nearer footman", flyer.Life <= full-400 && walker.Life >= full-100)
		a.Must(a.me, order.Do(a.button().Order))
		a.is("it can be switched off", a.button().Flags == 0)
	},
	"Auuf": func(a *arena) {
		ghoul, friend := a.dummy("ugho", 0, 300, 0), a.friend(400, 0)
		a.refuses(friend)
		a.castOn(ghoul)
		a.run(10)
		a.is("the ghoul is dead", !ghoul.Alive())
		a.pace(friend, 1, 1.5)
		a.Near("life lost", full-friend.Life, 30, 1)
	},
	"AIdg": func(a *arena) {
		ghoul, friend := a.dummy("ugho", 0, 300, 0), a.friend(400, 0)
		friend.Life -= 300
		a.castOn(ghoul)
		a.lost(friend, 200)
	},
	"AIf2": func(a *arena) {
		foe := a.foe(80, 0)
		a.equal("the blow", a.strike(a.me, foe), 107)
		a.equal("healing", a.Combat.Heal(foe, 100), 65)
	},
}
