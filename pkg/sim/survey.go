package sim

import "github.com/ow3-project/ow3/pkg/netproto"

// Survey is what a map needs that the engine or its data lack. Unlike a [Report], it covers what may happen later:
// every type that the map places, defines or names in its script, and all that those can train, sell or summon.
type Survey struct {
	MissingAbilities []string // by base code
	StandInTypes     []string // stock types that the data lack, whose figures are guessed
	Warnings         []string // about damaged or missing files
}

// Survey looks the map over. It does not affect the match.
func (g *Game) Survey() Survey { return Survey(g.g.Survey()) }

// Notices lends the messages of the last step, for a caller that needs no [Game.Scene].
func (g *Game) Notices() []netproto.Notice { return g.g.World.Out.Notices }
