// Package geom is plane geometry and elementary functions that give the same
// bits on every CPU. Each product is rounded by an explicit conversion, which
// stops the compiler from fusing it with a following sum.
package geom

import "math"

// Vec2 is a point or an offset on the ground, in world units. Y points north.
type Vec2 struct{ X, Y float32 }

// Add returns a + b.
func (a Vec2) Add(b Vec2) Vec2 { return Vec2{a.X + b.X, a.Y + b.Y} }

// Sub returns a - b.
func (a Vec2) Sub(b Vec2) Vec2 { return Vec2{a.X - b.X, a.Y - b.Y} }

// Scale returns a times k.
func (a Vec2) Scale(k float32) Vec2 { return Vec2{float32(a.X * k), float32(a.Y * k)} }

// Dot returns the scalar product.
func (a Vec2) Dot(b Vec2) float32 { return float32(a.X*b.X) + float32(a.Y*b.Y) }

// Cross is positive when b lies to the left of a.
func (a Vec2) Cross(b Vec2) float32 { return float32(a.X*b.Y) - float32(a.Y*b.X) }

// Left returns a turned a quarter turn anticlockwise.
func (a Vec2) Left() Vec2 { return Vec2{-a.Y, a.X} }

// LenSq returns the squared length.
func (a Vec2) LenSq() float32 { return a.Dot(a) }

// Len returns the length.
func (a Vec2) Len() float32 { return Sqrt(a.LenSq()) }

// DistSq returns the squared distance to b.
func (a Vec2) DistSq(b Vec2) float32 { return a.Sub(b).LenSq() }

// Dist returns the distance to b.
func (a Vec2) Dist(b Vec2) float32 { return a.Sub(b).Len() }

// Unit returns a scaled to length 1; the zero vector stays zero.
func (a Vec2) Unit() Vec2 {
	l := a.Len()
	if l == 0 {
		return Vec2{}
	}
	return Vec2{a.X / l, a.Y / l}
}

// Lerp returns the point a fraction t of the way from a to b.
func (a Vec2) Lerp(b Vec2, t float32) Vec2 { return a.Add(b.Sub(a).Scale(t)) }

// Toward returns a moved by step in the direction of b, stopping at b.
func (a Vec2) Toward(b Vec2, step float32) Vec2 {
	d := a.Dist(b)
	if d <= step {
		return b
	}
	return a.Lerp(b, step/d)
}

// Rotate returns a turned by the angle of the unit vector dir.
func (a Vec2) Rotate(dir Vec2) Vec2 { return dir.Scale(a.X).Add(dir.Left().Scale(a.Y)) }

// Angle returns the direction of a, in (-π, π].
func (a Vec2) Angle() Radians { return Radians(Atan2(float64(a.Y), float64(a.X))) }

// Finite reports whether neither coordinate is NaN or infinite.
func (a Vec2) Finite() bool { return a.X-a.X == 0 && a.Y-a.Y == 0 }

// Rect is an axis-aligned area that includes its edges.
type Rect struct{ Min, Max Vec2 }

// Around returns the square that reaches r from c on each side.
func Around(c Vec2, r float32) Rect { return Rect{Vec2{c.X - r, c.Y - r}, Vec2{c.X + r, c.Y + r}} }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Vec2) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether r and s share a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// Center returns the middle of r.
func (r Rect) Center() Vec2 { return r.Min.Add(r.Max).Scale(0.5) }

// Size returns the width and height of r.
func (r Rect) Size() Vec2 { return r.Max.Sub(r.Min) }

// Grow returns r with each edge moved outwards by d.
func (r Rect) Grow(d float32) Rect { return Rect{r.Min.Sub(Vec2{d, d}), r.Max.Add(Vec2{d, d})} }

// Clamp returns the point of r nearest to p. NaN becomes the lower edge.
func (r Rect) Clamp(p Vec2) Vec2 {
	return Vec2{Clamp(p.X, r.Min.X, r.Max.X), Clamp(p.Y, r.Min.Y, r.Max.Y)}
}

// Clamp limits x to [lo, hi]. NaN becomes lo.
func Clamp(x, lo, hi float32) float32 {
	if x > hi {
		return hi
	}
	if x >= lo {
		return x
	}
	return lo
}

// Abs returns the magnitude of x.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Sqrt returns the square root of x.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Int drops the fraction of x. Unlike a conversion, whose result out of range
// depends on the CPU, it saturates, and turns NaN into 0.
func Int[F ~float32 | ~float64](x F) int32 {
	switch {
	case x > math.MinInt32 && x < math.MaxInt32:
		return int32(x)
	case x > 0:
		return math.MaxInt32
	case x < 0:
		return math.MinInt32
	}
	return 0
}

// Floor rounds x down, saturating as Int does.
func Floor[F ~float32 | ~float64](x F) int32 { return Int(math.Floor(float64(x))) }

// Round rounds x to the nearest integer, halves upwards, saturating as Int does.
func Round[F ~float32 | ~float64](x F) int32 { return Floor(float64(x) + 0.5) }
