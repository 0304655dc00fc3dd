package sim

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Report is how a match stands, and what its map asked for that could not be done.
// The problem lists hold each distinct text once, and only grow.
type Report struct {
	Units   int // living
	Winners []netproto.Player

	ScriptErrors, ScriptWarnings     []string
	MissingNatives, MissingAbilities []string
	StandInTypes                     []string
	Limits                           []string // the engine's limits that were reached
}

// Report sums up the match so far.
func (g *Game) Report() Report {
	var r Report
	w := g.g.World
	for u := range w.Units() {
		if u.Alive() {
			r.Units++
		}
	}
	for p := range w.Players {
		if w.Players[p].Result == netproto.Victory {
			r.Winners = append(r.Winners, netproto.Player(p))
		}
	}
	lists := map[world.ProblemKind]*[]string{
		world.ScriptError: &r.ScriptErrors, world.ScriptWarning: &r.ScriptWarnings,
		world.MissingNative: &r.MissingNatives, world.MissingAbility: &r.MissingAbilities,
		world.StandInType: &r.StandInTypes, world.LimitReached: &r.Limits,
	}
	for _, p := range w.Problems {
		*lists[p.Kind] = append(*lists[p.Kind], p.Text)
	}
	return r
}
