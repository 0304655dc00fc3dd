package terrain

import (
	"math"

	"github.com/ow3-project/ow3/pkg/internal/geom"
)

// Pick returns the point where a ray first meets the ground or water inside the
// map. Origin and direction are x, y and height; direction may have any length.
func (t *Terrain) Pick(origin, direction [3]float32) (hit geom.Vec2, ok bool) {
	// Clip the ray to the box that holds the map. Water stands at most waterRoom over the highest ground.
	const waterRoom = 4 * LevelHeight
	low := [3]float32{t.Bounds.Min.X, t.Bounds.Min.Y, t.low - 1}
	high := [3]float32{t.Bounds.Max.X, t.Bounds.Max.Y, t.high + waterRoom}
	enter, leave := float32(0), float32(math.MaxFloat32)
	for axis, d := range direction {
		if d != 0 {
			a, b := (low[axis]-origin[axis])/d, (high[axis]-origin[axis])/d
			enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
		} else if origin[axis] < low[axis] || origin[axis] > high[axis] {
			return hit, false
		}
	}
	if inside := enter <= leave && leave < math.MaxFloat32; !inside {
		return hit, false
	}
	at := func(s float32) geom.Vec2 {
		return geom.Vec2{X: origin[0] + float32(direction[0]*s), Y: origin[1] + float32(direction[1]*s)}
	}
	below := func(s float32) bool { return origin[2]+float32(direction[2]*s) <= t.SurfaceHeight(at(s)) }

	// March a cell at a time, then bisect the step that went under.
	x0, y0 := t.CellAt(at(enter))
	x1, y1 := t.CellAt(at(leave))
	steps := max(x1-x0, x0-x1) + max(y1-y0, y0-y1) + 1
	above := enter
	for i := 1; i <= steps; i++ {
		under := lerp(enter, leave, float32(i)/float32(steps))
		if !below(under) {
			above = under
			continue
		}
		for range 20 {
			if middle := lerp(above, under, 0.5); below(middle) {
				under = middle
			} else {
				above = middle
			}
		}
		return at(under), true
	}
	return hit, false
}
