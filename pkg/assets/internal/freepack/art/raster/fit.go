package raster

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/mdx"
)

// Fit aims the shot from a direction so that the posed model fills it.
func (s *Shot) Fit(m *mdx.Model, from mgl32.Vec3) {
	const distance, margin = 6, 1.14 // in sizes of the model
	view := mgl32.LookAtV(from, mgl32.Vec3{}, mgl32.Vec3{0, 0, 1}).Mat3()
	bones := pose(m, s.Sequence, s.Phase)
	var low, high mgl32.Vec3
	seen := false
	for _, g := range m.Geosets {
		if g.Unselectable {
			continue
		}
		for i, v := range g.Vertices {
			p := view.Mul3x1(mgl32.TransformCoordinate(v, bones[g.MatrixGroups[g.VertexGroups[i]][0]]))
			if !seen {
				low, high, seen = p, p, true
			}
			for k := range p {
				low[k], high[k] = min(low[k], p[k]), max(high[k], p[k])
			}
		}
	}
	size := max(high[0]-low[0], high[1]-low[1], 1)
	s.Target = view.Transpose().Mul3x1(low.Add(high).Mul(0.5))
	s.Eye = s.Target.Add(from.Normalize().Mul(distance * size))
	s.FieldOfView = float32(2 * math.Atan(margin/2.0/distance))
}
