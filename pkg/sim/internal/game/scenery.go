package game

import (
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// placeScenery adds the destructables of the map file that the script does not create itself.
func (g *Game) placeScenery() {
	w := g.World
	for i := range g.Map.Doodads {
		from := &g.Map.Doodads[i]
		if !w.Defs.Defines(defs.DestructableKind, from.Type) || from.Flags&w3x.Unscripted == 0 {
			continue
		}
		if d := w.PlaceDest(i, destOf(from)); d != nil && !d.Dead {
			d.Life = max(float32(float32(d.MaxLife*float32(min(from.Life, 100)))/100), 1)
		} else if d != nil {
			w.Touch(d)
		}
	}
}

func destOf(from *w3x.Doodad) world.Dest {
	return world.Dest{
		Type: from.Type, Skin: from.Skin, Pos: geom.Vec2{X: from.X, Y: from.Y}, Facing: geom.Radians(from.Facing).Wrap(),
		Scale: geom.Clamp(from.Scale[0], 0, 100), Variation: uint8(from.Variation), Dead: from.Life == 0,
	}
}
