package ai_test

import (
	"fmt"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/game"
	"github.com/ow3-project/ow3/pkg/sim/internal/match"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

type side struct {
	race  netproto.Race
	level match.Difficulty
}

var raceNames = map[netproto.Race]string{
	netproto.RaceHuman: "human", netproto.RaceOrc: "orc", netproto.RaceUndead: "undead", netproto.RaceNightElf: "nightelf",
}

// duel sets two computers against each other on a built-in or corpus map.
func duel(t testing.TB, name string, seed uint64, sides ...side) *simtest.Game {
	files := assets.FreePack()
	if name != assets.DefaultMap {
		name = corpus.Path(t, "maps/"+name)
	}
	m, err := files.OpenMap(name)
	if err != nil {
		t.Fatal(err)
	}
	options := game.Options{Seed: seed}
	for p, s := range sides {
		options.Slots = append(options.Slots, game.Slot{Player: world.Player(p), Controller: netproto.ControlComputer, Race: s.race, Difficulty: s.level})
	}
	g, err := game.New(game.Source{Files: files, Map: m}, options)
	if err != nil {
		t.Fatal(err)
	}
	return &simtest.Game{Game: g, T: t}
}

// play runs a game for up to an hour, and returns the winner or -1.
func play(g *simtest.Game) int {
	for g.World.Tick < 3600*world.TickRate {
		g.Step(nil)
		for p := range 2 {
			if g.World.Players[p].Result == netproto.Victory {
				return p
			}
		}
	}
	return -1
}

func wantNoScriptErrors(g *simtest.Game) {
	for _, p := range g.World.Problems {
		if p.Kind == world.ScriptError {
			g.T.Errorf("script error: %s", p.Text)
		}
	}
}

func TestAHardComputerBeatsAnEasyOne(t *testing.T) {
	g := duel(t, assets.DefaultMap, 1, side{netproto.RaceOrc, match.Easy}, side{netproto.RaceHuman, match.Insane})
	g.Run(200)
	g.CheckSave(20)
	if winner := play(g); winner != 1 {
		t.Errorf("the winner is %d", winner)
	}
	wantNoScriptErrors(g)
}

func TestEveryRaceBuildsABaseAndAnArmy(t *testing.T) {
	for _, races := range [][2]netproto.Race{{netproto.RaceHuman, netproto.RaceUndead}, {netproto.RaceOrc, netproto.RaceNightElf}} {
		g := duel(t, assets.DefaultMap, 2, side{race: races[0]}, side{race: races[1]})
		g.Run(360)
		for p, race := range races {
			player := &g.World.Players[p]
			if player.Scores[world.MostFoodUsed] < 28 || player.Scores[world.StructuresBuilt] < 5 || player.Scores[world.UnitsKilled] == 0 {
				t.Errorf("after six minutes %s has used %d food, built %d and killed %d", raceNames[race],
					player.Scores[world.MostFoodUsed], player.Scores[world.StructuresBuilt], player.Scores[world.UnitsKilled])
			}
		}
	}
}

func TestItTakesOverFromAPersonWhoLeaves(t *testing.T) {
	files := assets.FreePack()
	m, err := files.OpenMap(assets.DefaultMap)
	if err != nil {
		t.Fatal(err)
	}
	people := []game.Slot{{Controller: netproto.ControlHuman}, {Player: 1, Controller: netproto.ControlHuman}}
	started, err := game.New(game.Source{Files: files, Map: m}, game.Options{Slots: people, TakeOver: true})
	if err != nil {
		t.Fatal(err)
	}
	g := &simtest.Game{Game: started, T: t}
	g.Match.Leaving = world.Player(1).Set()
	g.Run(60)
	if heir := &g.World.Players[1]; heir.Result != netproto.Undecided || heir.States[world.GoldGathered] == 0 {
		t.Errorf("result %d, %d gold gathered", heir.Result, heir.States[world.GoldGathered])
	}
}

var duelMaps = []string{
	assets.DefaultMap, "Ponds_v1.4.w3x", "AutumnLeaves_v2.0.w3x", "BoulderVale_v1.6.w3x", "Tidehunters_v1.2.w3x", "TiogaPass_ATR_v1.2.w3m",
}

// BenchmarkTournament plays every pairing of races, each with a seed of its own, on six maps.
func BenchmarkTournament(b *testing.B) {
	var games, decided, gameSeconds float64
	wins, played := map[netproto.Race]float64{}, map[netproto.Race]float64{}
	for b.Loop() {
		for i, name := range duelMaps {
			for first := netproto.RaceHuman; first <= netproto.RaceNightElf; first++ {
				for second := first; second <= netproto.RaceNightElf; second++ {
					sides := []side{{race: first}, {race: second}}
					sides[0], sides[i%2] = sides[i%2], sides[0]
					g := duel(b, name, uint64(games), sides...)
					winner := play(g)
					wantNoScriptErrors(g)
					games, gameSeconds = games+1, gameSeconds+g.World.Tick.Seconds()
					if winner < 0 {
						b.Logf("undecided: %s, %s against %s, seed %.0f", name, raceNames[sides[0].race], raceNames[sides[1].race], games-1)
						continue
					}
					if decided++; first != second {
						played[first]++
						played[second]++
						wins[sides[winner].race]++
					}
				}
			}
		}
	}
	b.ReportMetric(100*decided/games, "%decided")
	b.ReportMetric(gameSeconds/games/60, "minutes/game")
	b.ReportMetric(gameSeconds/b.Elapsed().Seconds(), "times-real-time")
	for race, name := range raceNames {
		b.ReportMetric(100*wins[race]/played[race], fmt.Sprintf("%%%s-wins", name))
	}
}

// BenchmarkHardAgainstEasy plays each race against each.
func BenchmarkHardAgainstEasy(b *testing.B) {
	var games, won float64
	for b.Loop() {
		for i := range 16 {
			sides := []side{{netproto.RaceHuman + netproto.Race(i/4), match.Insane}, {netproto.RaceHuman + netproto.Race(i%4), match.Easy}}
			sides[0], sides[i%2] = sides[i%2], sides[0]
			if games++; play(duel(b, duelMaps[i%len(duelMaps)], uint64(games), sides...)) == i%2 {
				won++
			}
		}
	}
	b.ReportMetric(100*won/games, "%hard-wins")
}
