// Package codes holds a constructor for each base code of ability that works. Each reads the data columns of its
// level from 0, for DataA, upwards; the editor's labels for them are in the game's AbilityMetaData table.
package codes

import (
	"sync"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

type (
	kit   = ability.Kit
	spell = ability.Spell
	buff  = ability.Buff
	cast  = ability.Cast
	unit  = world.Unit
	hit   = combat.Hit
	mods  = []stats.Modifier
)

// Catalog is every code. It is shared, and never changes.
var Catalog = sync.OnceValue(func() *ability.Catalog {
	c := new(ability.Catalog)
	for _, add := range []func(*ability.Catalog){
		addHuman,
		addHumanHeroes,
		addAuras,
		addPassives,
		addAttacks,
		addOrcs,
		addOrcHeroes,
		addCreeps,
		addTrinkets,
		addPotions,
		addStaves,
		addLater,
		addNightElves,
		addNightElfHeroes,
		addUndead,
		addUndeadHeroes,
		addCorpses,
		addForms,
		addArrows,
		addTavern,
		addTavernSummons,
	} {
		add(c)
	}
	return c
})

func id(code string) defs.ID { return w3x.FourCC(code) }

// scale multiplies a hit's damage.
func scale(h *hit, factor float32) { h.Amount = float32(h.Amount * factor) }
