package host

import (
	"cmp"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

// general plays the humans from what a client is told, and through its commands alone.
type general struct {
	*bot
	home netproto.Point
}

func (g *general) wait(what string, done func() bool) {
	g.rig.Helper()
	for began := time.Now(); !done(); g.rig.run(250 * time.Millisecond) {
		if time.Since(began) > 4*time.Minute {
			g.rig.Fatalf("timed out waiting for %s, with %+v and refusals %+v", what, g.Mirror().Player(), heard[*netproto.Refusal](g.bot))
		}
	}
}

// known lists the living entities of an owner and type, or of any type, nearest to home first.
func (g *general) known(owner netproto.Player, code string) (found []*netproto.Tracked) {
	for e := range g.Mirror().Entities() {
		if e.Kind == netproto.KindUnit && e.Owner == owner && (code == "" || e.Type.String() == code) && e.Flags&netproto.FlagDead == 0 {
			found = append(found, e)
		}
	}
	slices.SortFunc(found, func(a, b *netproto.Tracked) int {
		return cmp.Or(cmp.Compare(distance(a.Motion.Position, g.home), distance(b.Motion.Position, g.home)), cmp.Compare(a.ID, b.ID))
	})
	return found
}

func (g *general) own(codes ...string) (ids []netproto.EntityID) {
	for _, code := range codes {
		for _, e := range g.known(g.Match().Player, code) {
			if e.Flags&netproto.FlagConstructing == 0 {
				ids = append(ids, e.ID)
			}
		}
	}
	return ids
}

func (g *general) panel(unit netproto.EntityID) *netproto.UnitUI {
	g.send(&netproto.UnitUIRequest{Unit: unit})
	g.wait("a panel", func() bool { ui := g.Mirror().UnitUI(); return ui != nil && ui.Unit == unit })
	return g.Mirror().UnitUI()
}

// press waits until it can pay for the button of a type, presses it, and reports whether that was not refused.
func (g *general) press(unit netproto.EntityID, code string, at netproto.Point) bool {
	g.rig.Helper()
	var b netproto.Button
	g.wait("the means for "+code, func() bool {
		buttons, state := g.panel(unit).Buttons, g.Mirror().Player()
		i := slices.IndexFunc(buttons, func(b netproto.Button) bool { return b.Type.String() == code && b.Flags&netproto.ButtonDisabled == 0 })
		if i >= 0 {
			b = buttons[i]
		}
		return i >= 0 && state.Gold >= b.Gold && state.Lumber >= b.Lumber && (b.Flags&netproto.ButtonStocked == 0 || b.Count > 0)
	})
	g.heard = nil
	g.send(&netproto.Order{Units: []netproto.EntityID{unit}, Order: b.Order, Type: b.Type, Aim: b.Aim, Point: at})
	g.rig.run(250 * time.Millisecond)
	return len(heard[*netproto.Refusal](g.bot)) == 0
}

func (g *general) buy(from netproto.EntityID, code string) {
	g.rig.Helper()
	if !g.press(from, code, netproto.Point{}) {
		g.rig.Fatalf("%s was refused: %+v", code, heard[*netproto.Refusal](g.bot)[0])
	}
}

// build tries the places round home until one is accepted, and waits for the building.
func (g *general) build(worker netproto.EntityID, code string) {
	g.rig.Helper()
	before := len(g.own(code))
	for try := range 48 {
		sin, cos := math.Sincos(float64(try) * math.Pi / 8)
		radius := float64(560 + 130*(try/16))
		if at := (netproto.Point{X: g.home.X + float32(radius*cos), Y: g.home.Y + float32(radius*sin)}); g.press(worker, code, at) {
			g.wait("a finished "+code, func() bool { return len(g.own(code)) > before })
			return
		}
	}
	g.rig.Fatalf("no place for %s", code)
}

func (g *general) rightClick(target netproto.EntityID, units ...netproto.EntityID) {
	g.send(&netproto.Order{Units: units, Order: netproto.OrderSmart, Aim: netproto.AimEntity, Target: target})
}

// march attacks towards a point until a condition holds.
func (g *general) march(what string, to func() netproto.Point, done func() bool) {
	g.rig.Helper()
	g.wait(what, func() bool {
		if done() {
			return true
		}
		g.send(&netproto.Order{Units: g.own("Hpal", "hfoo"), Order: netproto.OrderAttack, Aim: netproto.AimPoint, Point: to()})
		g.rig.run(4 * time.Second)
		return false
	})
}

func TestAClientPlaysAWholeMeleeMatch(t *testing.T) {
	simulate(t, func(*Config) {}, func(r *rig) {
		const neutralHostile, neutralPassive = 24, 27
		winner, loser := r.admit(client.Options{Name: "Winner"}), r.admit(client.Options{Name: "Idle", SkipMap: true})
		winner.send(winner.slot(0, func(s *netproto.Slot) { s.Race = netproto.RaceHuman }))
		loser.send(loser.slot(1, func(s *netproto.Slot) { s.Race = netproto.RaceHuman }))
		r.run(time.Second)
		r.startFromLobby(winner, loser)
		file, err := assets.NewMap("duel.w3x", winner.Map())
		r.check(err)
		chart, err := file.Load()
		r.check(err)

		g := &general{bot: winner}
		g.wait("a town", func() bool { return len(g.own("htow", "hpea")) == 6 })
		hall, workers := g.own("htow")[0], g.own("hpea")
		g.home = g.Mirror().Entity(hall).Motion.Position
		from := func(x, y float32) float64 { return distance(netproto.Point{X: x, Y: y}, g.home) }

		// Gather: the mine is an entity, and a tree is known from the map file.
		mine, tree := g.known(neutralPassive, "ngol")[0].ID, -1
		for i, d := range chart.Doodads {
			if d.Type.String() == "LTlt" && (tree < 0 || from(d.X, d.Y) < from(chart.Doodads[tree].X, chart.Doodads[tree].Y)) {
				tree = i
			}
		}
		g.rightClick(mine, workers[1:]...)
		g.send(&netproto.Order{Units: []netproto.EntityID{hall}, Order: netproto.OrderRally, Aim: netproto.AimEntity, Target: netproto.PlacedID(tree)})
		for range 3 {
			g.buy(hall, "hpea")
		}

		// Build, train, and buy.
		for _, code := range []string{"halt", "hbar", "hhou", "hhou", "hvlt", "hhou"} {
			g.build(workers[0], code)
			if len(g.own("hhou")) > 0 {
				g.buy(g.own("hbar")[0], "hfoo")
			}
		}
		g.buy(g.own("halt")[0], "Hpal")
		g.buy(g.own("hbar")[0], "hfoo")
		g.buy(g.own("hbar")[0], "hfoo")
		g.wait("an army", func() bool { return len(g.own("Hpal", "hfoo")) == 7 })
		hero, vault := g.own("Hpal")[0], g.own("hvlt")[0]
		g.buy(hero, "AHad")
		g.rightClick(vault, hero)
		r.run(10 * time.Second)
		g.buy(vault, "sreg")
		if !slices.ContainsFunc(g.panel(hero).Inventory, func(s netproto.ItemSlot) bool { return s.Type.String() == "sreg" }) {
			t.Fatalf("the hero carries %+v", g.panel(hero).Inventory)
		}

		// Level the hero on the nearest creeps.
		var camps []netproto.Point
		for _, u := range chart.Units {
			if u.Owner == neutralHostile {
				camps = append(camps, netproto.Point{X: u.X, Y: u.Y})
			}
		}
		slices.SortFunc(camps, func(a, b netproto.Point) int { return cmp.Compare(from(a.X, a.Y), from(b.X, b.Y)) })
		near := func(p netproto.Point) func(*netproto.Tracked) bool {
			return func(e *netproto.Tracked) bool { return distance(e.Motion.Position, p) < 500 }
		}
		g.march("level 2", func() netproto.Point {
			for near(camps[0])(g.Mirror().Entity(hero)) && !slices.ContainsFunc(g.known(neutralHostile, ""), near(camps[0])) {
				camps = camps[1:]
			}
			return camps[0]
		}, func() bool { return g.Mirror().Entity(hero).Level >= 2 })
		g.buy(hero, "AHhb")

		// Raze the enemy.
		var enemy netproto.Point
		for _, p := range chart.Info.Players {
			if from(p.X, p.Y) > 1000 {
				enemy = netproto.Point{X: p.X, Y: p.Y}
			}
		}
		g.march("victory", func() netproto.Point { return enemy }, func() bool { return g.Mirror().Player().Result != netproto.Undecided })
		roster := g.Mirror().Roster()
		if score := roster[0].Score; roster[0].Result != netproto.Victory || roster[1].Result != netproto.Defeat ||
			score.BuildingsRazed != 1 || score.BuildingsMade != 6 || score.Gold < 1000 || score.Lumber < 100 {
			t.Errorf("the match ended with %+v", roster[:2])
		}
	})
}
