package netproto

import "math"

// Motion is travel in a straight line at a steady speed.
//
// The simulation gives the true values on every tick on which they change. The encoder sends them only when the
// client's extrapolation has strayed, and always restates them as of the tick it sends, so the wire says nothing
// of where a unit has been.
type Motion struct {
	Position Point   // at Since
	Heading  float32 // direction of travel
	Speed    float32 // world units a second; zero when standing or turning on the spot
	Facing   float32 // direction the model looks in
	Since    Tick
}

// At extrapolates to a time in ticks, which may be fractional.
func (m Motion) At(tick float64) Point {
	if m.Speed == 0 || tick == float64(m.Since) {
		return m.Position
	}
	return m.Position.moved(m.step(), float32(tick-float64(m.Since)))
}

// step is the distance covered in one tick.
func (m Motion) step() Point {
	sin, cos := math.Sincos(float64(m.Heading))
	length := float64(m.Speed) / TickRate
	return Point{float32(cos * length), float32(sin * length)}
}

func (p Point) moved(step Point, times float32) Point {
	return Point{p.X + step.X*times, p.Y + step.Y*times}
}
