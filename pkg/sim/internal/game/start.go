package game

import (
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// configure sets up the slots and start locations.
func (g *Game) configure() error {
	g.configureFromInfo()
	return nil
}

// start seats the players, places the editor's units, and gives each player a squad.
func (g *Game) start(options Options) error {
	if g.Source.ScriptName != "" {
		return g.startScript(options)
	}
	if err := g.configure(); err != nil {
		return err
	}
	if err := g.seat(options.Slots); err != nil || options.Bare {
		return err
	}
	w := g.World
	for i := range g.Map.Doodads {
		if from := &g.Map.Doodads[i]; from.Flags&w3x.Unscripted == 0 && w.Defs.Defines(defs.DestructableKind, from.Type) {
			w.CreateDest(destOf(from))
		}
	}
	for _, from := range g.Map.Units {
		at := geom.Vec2{X: from.X, Y: from.Y}
		if w.Defs.Defines(defs.ItemKind, from.Type) {
			w.CreateItem(from.Type, at)
		} else if from.Type != w3x.StartLocation && w.Defs.Defines(defs.UnitKind, from.Type) {
			w.CreateUnit(world.Spawn{Type: from.Type, Owner: world.Player(from.Owner), Pos: at, Facing: geom.Radians(from.Facing)})
		}
	}
	for p := range world.Player(netproto.MaxSlots) {
		if data := &w.Players[p]; data.Slot == world.Playing && data.Start >= 0 {
			for _, code := range squads[data.Race] {
				w.CreateUnit(world.Spawn{Type: w3x.FourCC(code), Owner: p, Pos: w.Starts[data.Start], Facing: geom.Degrees(270)})
			}
		}
	}
	return nil
}

var squads = map[defs.Race][]string{
	defs.Human:    {"Hpal", "hfoo", "hfoo", "hfoo", "hfoo", "hrif", "hrif", "hrif"},
	defs.Orc:      {"Obla", "ogru", "ogru", "ogru", "ohun", "ohun", "ohun"},
	defs.Undead:   {"Udea", "ugho", "ugho", "ugho", "ugho", "ucry", "ucry", "ucry"},
	defs.NightElf: {"Edem", "esen", "esen", "esen", "earc", "earc", "earc", "earc"},
}
