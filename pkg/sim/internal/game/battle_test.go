package game_test

import (
	"strconv"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// battle has pairs of players fight on open ground, with the fallen replaced: the rules alone, without a script.
func battle(t testing.TB, units, players int) *simtest.Game {
	g := simtest.With(t, simtest.Config{Tiles: 480})
	w := g.World
	raise := func(p world.Player) {
		side, field := float32(p%2)*2-1, simtest.At(float32(12000*int(p/2%4)-18000), float32(12000*int(p/8)-12000))
		kind, row := "hfoo", w.Rand.Between(-3000, 3000)
		if w.Rand.Intn(3) == 0 {
			kind = "hrif"
		}
		from := field.Add(geom.Vec2{X: float32(side * w.Rand.Between(1000, 3500)), Y: row})
		u := w.CreateUnit(world.Spawn{Type: w3x.FourCC(kind), Owner: p, Pos: from})
		g.Must(u, order.At(order.Attack, field.Add(geom.Vec2{X: -side * 3500, Y: row})))
	}
	w.SetScript(world.UnitDeath, func(e *world.Event) { raise(e.Player) })
	for i := range units {
		raise(world.Player(i % players))
	}
	return g
}

func TestABattleAllocatesNextToNothing(t *testing.T) {
	g := battle(t, 300, 2)
	g.Run(30)
	if n := testing.AllocsPerRun(10*world.TickRate, func() { g.Step(nil); g.View.Scene() }); n > 1 {
		t.Errorf("%v allocations a tick", n)
	}
	if g.World.Players[0].Scores[world.UnitsKilled] == 0 {
		t.Error("nobody fell")
	}
}

// BenchmarkBattleTick measures ticks from the twentieth second on, with and without building the scene.
func BenchmarkBattleTick(b *testing.B) {
	for _, units := range []int{1000, 10000} {
		for _, scene := range []bool{false, true} {
			b.Run("units="+strconv.Itoa(units)+"/scene="+strconv.FormatBool(scene), func(b *testing.B) {
				g := battle(b, units, 24)
				g.Run(20)
				b.ReportAllocs()
				for b.Loop() {
					if g.Step(nil); scene {
						g.View.Scene()
					}
				}
			})
		}
	}
}
