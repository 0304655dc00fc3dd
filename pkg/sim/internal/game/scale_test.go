package game_test

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/game"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

const (
	openGround = "GoldminePreviewIconsTestLarge.w3x"
	islands    = "ChimneyIsles.w3x"
)

// onCorpusMap starts a real map for some players, with a script in place of its own unless that is nil.
func onCorpusMap(t testing.TB, name string, players int, script []byte) *simtest.Game {
	source := game.Source{Files: assets.FreePack(), Script: script}
	if script != nil {
		source.ScriptName = "load.j"
	}
	var err error
	if source.Map, err = assets.NewMap(name, corpus.Read(t, "maps/"+name)); err != nil {
		t.Fatal(err)
	}
	options := game.Options{Seed: 1}
	for p := range world.Player(players) {
		options.Slots = append(options.Slots, game.Slot{Player: p, Controller: netproto.ControlHuman})
	}
	g, err := game.New(source, options)
	if err != nil {
		t.Fatal(err)
	}
	return &simtest.Game{Game: g, T: t}
}

// workload reads one of the scripts that the speed targets are stated on.
func workload(t testing.TB, name string, units int) []byte {
	return regexp.MustCompile(`UNITS = \d+`).ReplaceAll(corpus.Read(t, "../bench/loads/"+name), fmt.Appendf(nil, "UNITS = %d", units))
}

// timeTicks plays some seconds, and returns each tick's milliseconds in rising order, and their mean.
func timeTicks(g *simtest.Game, seconds int, after func()) (ticks []float64, mean float64) {
	for range seconds * world.TickRate {
		began := time.Now()
		g.Step(nil)
		ticks = append(ticks, time.Since(began).Seconds()*1000)
		mean += ticks[len(ticks)-1] / float64(seconds*world.TickRate)
		after()
	}
	slices.Sort(ticks)
	return ticks, mean
}

// marchPace returns a function to call after each tick, and one that says what share of their speed the units used.
func marchPace(g *simtest.Game) (sample func(), share func() float64) {
	var walked, allowed float64
	sample = func() {
		for u := range g.World.Units() {
			walked, allowed = walked+float64(u.Velocity.Len()), allowed+float64(u.Speed)
		}
	}
	return sample, func() float64 { return walked / allowed }
}

func BenchmarkMarch2000(b *testing.B) {
	for _, name := range []string{openGround, islands} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				g := onCorpusMap(b, name, 1, workload(b, "march.j", 2000))
				g.Run(6)
				sample, share := marchPace(g)
				_, mean := timeTicks(g, 60, sample)
				b.ReportMetric(mean*world.TickRate, "ms/game-second")
				b.ReportMetric(100*share(), "%of-speed")
			}
		})
	}
}

func BenchmarkBattleScript(b *testing.B) {
	for b.Loop() {
		_, small := timeTicks(onCorpusMap(b, openGround, 24, workload(b, "battle.j", 1000)), 60, func() {})
		ticks, mean := timeTicks(onCorpusMap(b, openGround, 24, workload(b, "battle.j", 10000)), 60, func() {})
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(mean, "mean-ms")
		b.ReportMetric(ticks[len(ticks)*99/100], "p99-ms")
		b.ReportMetric(mean/small, "10000/1000")
		b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB")
	}
}

// sendThousand orders 1,000 footmen from one start of a real map to the farthest that they can reach, and
// returns the ticks until all have moved, and the longest of those in milliseconds.
func sendThousand(t testing.TB) (ticks int, longest float64) {
	g := onCorpusMap(t, "[12]MeltedCrown_1.0.w3x", 1, []byte("function main takes nothing returns nothing\nendfunction"))
	from := g.World.Starts[0]
	units := []*world.Unit{g.Spawn("hfoo", 0, from.X, from.Y)}
	for ring := 1; len(units) < 1000; ring++ {
		for i := 0; i < 6*ring && len(units) < 1000; i++ {
			at := from.Add(geom.Degrees(60 * float32(i) / float32(ring)).Dir().Scale(96 * float32(ring)))
			if g.Nav.Reachable(units[0], at) {
				units = append(units, g.Spawn("hfoo", 0, at.X, at.Y))
			}
		}
	}
	to := from
	for _, start := range g.World.Starts {
		if start.Dist(from) > to.Dist(from) && g.Nav.Reachable(units[0], start) {
			to = start
		}
	}
	g.Run(1)
	given := g.World.Tick
	command := func() {
		g.Command(0, &netproto.Order{Units: simtest.IDs(units...), Order: netproto.OrderMove, Aim: netproto.AimPoint, Point: netproto.Point(to)})
	}
	for ; slices.ContainsFunc(units, func(u *world.Unit) bool { return u.Moved <= given }) && ticks < 10*world.TickRate; ticks++ {
		began := time.Now()
		g.Step(command)
		longest, command = max(longest, time.Since(began).Seconds()*1000), nil
	}
	return ticks, longest
}

func BenchmarkOrderTo1000(b *testing.B) {
	for b.Loop() {
		ticks, longest := sendThousand(b)
		b.ReportMetric(float64(ticks)/world.TickRate, "s-until-all-move")
		b.ReportMetric(longest, "longest-tick-ms")
	}
}

func BenchmarkLoadMeleeMap(b *testing.B) {
	for _, name := range []string{"Ponds_v1.4.w3x", "AutumnLeaves_v2.0.w3x"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				onCorpusMap(b, name, 2, nil)
			}
		})
	}
}

// These two guard the counts that do not depend on the machine.

func TestAThousandUnitsAreUnderWayInAQuarterSecond(t *testing.T) {
	if ticks, _ := sendThousand(t); ticks > world.TickRate/4 {
		t.Errorf("it took %d ticks", ticks)
	}
}

func TestMarchersKeepTheirPaceAndAllocateNextToNothing(t *testing.T) {
	g := onCorpusMap(t, openGround, 1, workload(t, "march.j", 500))
	g.Run(15)
	sample, share := marchPace(g)
	timeTicks(g, 10, sample)
	allocations := testing.AllocsPerRun(5*world.TickRate, func() { g.Step(nil) })
	if share() < 0.85 || allocations > 1 {
		t.Errorf("they used %.0f%% of their speed, with %.0f allocations a tick", 100*share(), allocations)
	}
}
