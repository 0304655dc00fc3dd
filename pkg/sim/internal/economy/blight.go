package economy

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// blightWave is blight that grows from a building, or draws back from one.
type blightWave struct {
	Center       geom.Vec2
	Radius, Goal float32
	Step         float32
	Grows        bool
	Interval     world.Tick
}

// SetBlight lays or clears blight in a rectangle, or in the circle inside it.
func (s *System) SetBlight(area geom.Rect, round, on bool) {
	t, radius := s.w.Terrain, float32(area.Size().X*0.5)
	x0, y0 := t.NearestCorner(area.Min)
	x1, y1 := t.NearestCorner(area.Max)
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			c := t.Corner(x, y)
			if (c.Flags&w3x.Blight != 0) != on && (!round || radius == 0 || t.CornerPos(x, y).Dist(area.Center()) <= radius) {
				c.Flags ^= w3x.Blight
				t.SetCorner(x, y, c)
			}
		}
	}
}

// startBlight spreads blight once a building is finished, or clears it as soon as one is laid.
func (s *System) startBlight(u *world.Unit) {
	const step, grows = 0, 1 // columns of the ability
	if l := s.w.FindAbility(u, blight); l != nil && (l.Data[grows] == 0 || !u.Is(world.Constructing)) {
		s.Blights = append(s.Blights, blightWave{
			Center: u.Pos, Goal: l.Area, Step: max(l.Data[step], 1), Grows: l.Data[grows] != 0, Interval: max(world.Ticks(l.Duration), 1),
		})
	}
}

func (s *System) tickBlight() {
	for i := range s.Blights {
		if wave := &s.Blights[i]; s.w.Tick%wave.Interval == 0 {
			wave.Radius = min(wave.Radius+wave.Step, wave.Goal)
			s.SetBlight(geom.Around(wave.Center, wave.Radius), true, wave.Grows)
		}
	}
	s.Blights = slices.DeleteFunc(s.Blights, func(wave blightWave) bool { return wave.Radius >= wave.Goal })
}
