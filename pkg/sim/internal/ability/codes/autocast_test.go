package codes_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// TestStockUnitsAutocast leaves units as they are trained, switches on what they have, and gives no other order.
func TestStockUnitsAutocast(t *testing.T) {
	for _, c := range []struct {
		kind, spell string
		fight       bool
	}{
		{"unec", "Arai", true}, {"uban", "Acrs", true}, {"edot", "Afae", true}, {"espv", "Avng", true},
		{"uobs", "Arpl", false}, {"uobs", "Arpm", false}, {"umtw", "Amel", false}, {"emow", "Ambt", false},
	} {
		t.Run(c.spell, func(t *testing.T) {
			a := newArena(t, simtest.New(t), c.spell)
			a.me.Life, a.me.Mana = 5000, 0
			a.me = a.Spawn(c.kind, 0, 256, 0)
			a.me.Mana = a.me.MaxMana
			a.corpse("hfoo", 1, 256, 300)
			if c.fight {
				a.foe(700, 0)
			}
			for option := range a.Abilities.Options(a.me) {
				if option.Ability.ID == a.id && option.Autocast != 0 {
					a.Must(a.me, order.Do(option.Autocast))
				}
			}
			casts := a.Record(world.SpellEffect)
			a.Until(5, "a cast", func() bool { return len(*casts) > 0 && (*casts)[0].Type == a.id })
		})
	}
}
