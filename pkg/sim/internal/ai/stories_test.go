package ai_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/game"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// story is a built-in map that is no melee, with one person playing.
type story struct{ *simtest.Game }

func openStory(t *testing.T, name string) story {
	files := assets.FreePack()
	m, err := files.OpenMap(name)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(game.Source{Files: files, Map: m}, game.Options{Slots: []game.Slot{{Controller: netproto.ControlHuman}}})
	if err != nil {
		t.Fatal(err)
	}
	s := story{&simtest.Game{Game: g, T: t}}
	t.Cleanup(func() { wantNoScriptErrors(s.Game) })
	return s
}

func tile(x, y float32) geom.Vec2 { return simtest.At(128*x, 128*y) }

// own lists the person's living units of one type, or of all.
func (s story) own(code string) (units []*world.Unit) {
	for u := range s.World.Units() {
		if u.Owner == 0 && u.Alive() && (code == "" || u.Type.String() == code) {
			units = append(units, u)
		}
	}
	return units
}

func (s story) ended() bool { return s.World.Players[0].Result != 0 }

func (s story) wantResult(want netproto.Result) {
	s.T.Helper()
	if got := s.World.Players[0].Result; got != want {
		s.T.Errorf("the result after %.0f s is %d, want %d", s.World.Tick.Seconds(), got, want)
	}
}

func TestTheFirstLessonsCanBeFollowed(t *testing.T) {
	s := openStory(t, "maps/campaign/1-first-steps.w3x")
	hero := s.own("Hpal")[0]
	advance := func(x, y, seconds float32) {
		for _, u := range s.own("") {
			s.Must(u, order.At(order.Attack, tile(x, y)))
		}
		s.Run(seconds)
	}
	advance(-8, -20, 10)
	s.Must(hero, order.Do(order.ID(w3x.FourCC("AHad"))))
	s.Run(2)
	advance(4, -16, 50)
	for it := range s.World.Items() {
		s.Must(hero, order.On(order.Smart, world.ID(it.ID)))
	}
	s.Run(5)
	advance(19, -8, 40)
	advance(-18, 19, 90)
	s.wantResult(netproto.Victory)
}

// The computer does all that the lessons ask, and then attacks.
func TestTheHomesteadCanBeWon(t *testing.T) {
	s := openStory(t, "maps/campaign/2-homestead.w3x")
	s.Computers.Start(0)
	s.Until(1800, "the end", s.ended)
	s.wantResult(netproto.Victory)
}

func TestTheLongRoadIsLostWithoutTowers(t *testing.T) {
	s := openStory(t, "longroad")
	s.Until(400, "the end", s.ended)
	s.wantResult(netproto.Defeat)
}

func TestTheLongRoadIsWonWithRowsOfTowers(t *testing.T) {
	s := openStory(t, "longroad")
	builder, scoutTower := s.own("hpea")[0], w3x.FourCC("hwtw")
	var sites []geom.Vec2
	for x := float32(12); x > -12; x-- {
		sites = append(sites, tile(x, 8), tile(x, 4), tile(x, 9), tile(x, 3), tile(x, -3), tile(x, -2))
	}
	for !s.ended() && s.World.Tick.Seconds() < 1800 {
		plain := s.own("hwtw")
		for _, tower := range plain {
			_ = s.Orders.Issue(tower, order.Do(order.ID(w3x.FourCC("hgtw")))) // when there is gold
		}
		if len(plain) == 0 && len(sites) > 0 && s.Orders.Idle(builder) && s.World.Afford(0, defs.Cost{Gold: 100}, 0) == nil {
			_ = s.Orders.Issue(builder, order.At(order.ID(scoutTower), sites[0])) // a few sites are taken
			sites = sites[1:]
		}
		s.Run(1)
	}
	lives := s.Script.VM.Global("lives").Int()
	wave := s.Script.VM.Global("wave").Int()
	t.Logf("%d towers, %v lives, wave %v", len(s.own("hgtw")), lives, wave)
	s.wantResult(netproto.Victory)
}
