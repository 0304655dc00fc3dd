package world

import (
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
)

// Blighted reports whether the ground at a point is blighted. The terrain's corners hold that.
func (w *World) Blighted(p geom.Vec2) bool {
	return w.Terrain.Corner(w.Terrain.NearestCorner(p)).Flags&w3x.Blight != 0
}
