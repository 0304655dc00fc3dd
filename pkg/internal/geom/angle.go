package geom

import "math"

// Radians is an angle, anticlockwise from east.
type Radians float32

// Degrees converts an angle as scripts and tables give it.
func Degrees(d float32) Radians { return Radians(float64(d) * (math.Pi / 180)) }

// Degrees returns a as scripts and tables give it.
func (a Radians) Degrees() float32 { return float32(float64(a) * (180 / math.Pi)) }

// Dir returns the unit vector that points along a.
func (a Radians) Dir() Vec2 {
	sin, cos := SinCos(float64(a))
	return Vec2{float32(cos), float32(sin)}
}

// Wrap returns the same direction in [0, 2π). NaN and infinities become 0.
func (a Radians) Wrap() Radians {
	if a >= 0 && a < 2*math.Pi {
		return a
	}
	m := math.Mod(float64(a), 2*math.Pi)
	if m < 0 {
		m += 2 * math.Pi
	}
	if w := Radians(m); w < 2*math.Pi {
		return w
	}
	return 0
}

// To returns the shortest turn from a to b, in (-π, π].
func (a Radians) To(b Radians) Radians {
	d := b - a
	if d > -math.Pi && d <= math.Pi {
		return d
	}
	if d = d.Wrap(); d > math.Pi {
		d -= 2 * math.Pi
	}
	return d
}

// Abs returns the magnitude of a.
func (a Radians) Abs() Radians { return Radians(Abs(float32(a))) }

// TurnToward returns a turned to b the short way, by at most step.
func (a Radians) TurnToward(b, step Radians) Radians {
	switch d := a.To(b); {
	case d > step:
		return (a + step).Wrap()
	case d < -step:
		return (a - step).Wrap()
	}
	return b.Wrap()
}
