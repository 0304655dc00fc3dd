package codes_test

import "github.com/ow3-project/ow3/pkg/sim/internal/world"

var humanScenarios = scenarios{
	"AHtb": func(a *arena) {
		foe := a.foe(500, 0)
		a.refuses(a.friend(0, 200))
		a.castOn(foe)
		a.equal("mana", a.me.Mana, full-75)
		a.run(0.6)
		a.lost(foe, 100)
		a.is("stunned", foe.Has(world.Stunned))
		a.lasts(foe, "BPSE", 5)
	},
}
