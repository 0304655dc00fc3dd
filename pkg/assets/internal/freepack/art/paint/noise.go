package paint

import (
	"hash/crc32"
	"math"
)

// Seed selects one random pattern.
type Seed uint32

// SeedOf derives a seed from a name.
func SeedOf(name string) Seed { return Seed(crc32.ChecksumIEEE([]byte(name))) }

// At is a random number from 0 to 1 for a lattice point.
func (s Seed) At(x, y int) float32 {
	h := uint32(s)*0x9e3779b1 + uint32(x)*0x85ebca6b + uint32(y)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	const one = 0x3f800000 // Random bits below its exponent give 1 to 2.
	return math.Float32frombits(one|(h^h>>15)>>9) - 1
}

// Field is randomness over a square that repeats. Fields with the same Edge
// agree along their borders, so their squares join in any order.
type Field struct{ Edge, Inside Seed }

// Layer is an unrelated field with the same property.
func (f Field) Layer(n int) Field {
	return Field{f.Edge + Seed(n)*7919, f.Inside + Seed(n)*7919}
}

// point wraps a point of an nx by ny lattice. The first line, and as many as
// margin before it, belong to the border.
func (f Field) point(x, y, nx, ny, margin int) (Seed, int, int) {
	x, y = wrap(x, nx), wrap(y, ny)
	if x == 0 || y == 0 || x >= nx-margin || y >= ny-margin {
		return f.Edge, x, y
	}
	return f.Inside, x, y
}

// wrap takes i from at most one period outside 0 to n, without a division.
func wrap(i, n int) int {
	if i < 0 {
		return i + n
	} else if i >= n {
		return i - n
	}
	return i
}

// Noise is smooth, from -1 to 1, with nx by ny bumps in the square.
func (f Field) Noise(u, v float32, nx, ny int) float32 {
	u, v = u*float32(nx), v*float32(ny)
	x, y := int(u), int(v)
	at := func(dx, dy int) float32 {
		s, x, y := f.point(x+dx, y+dy, nx, ny, 0)
		if s == f.Edge && f.Edge != f.Inside {
			return 0.3 + 0.4*s.At(x, y) // Quiet borders hide that they repeat.
		}
		return s.At(x, y)
	}
	s, t := Smooth(0, 1, u-float32(x)), Smooth(0, 1, v-float32(y))
	return 2*Lerp(Lerp(at(0, 0), at(1, 0), s), Lerp(at(0, 1), at(1, 1), s), t) - 1
}

// Clouds is noise with two finer octaves.
func (f Field) Clouds(u, v float32, n int) float32 {
	return 0.55*f.Noise(u, v, n, n) + 0.35*f.Layer(1).Noise(u, v, 2*n+1, 2*n+1) + 0.25*f.Layer(2).Noise(u, v, 5*n, 5*n)
}

// Cell is the stone, of a paving, on which a point lies. Lengths are in cells.
type Cell struct {
	Gap    float32 // to the stone's outline
	DX, DY float32 // from its centre
	Tone   float32 // random for each stone, -1 to 1
}

// Cells paves the square with nx by ny stones, as irregular as jitter (0 to 1).
func (f Field) Cells(u, v float32, nx, ny int, jitter float32) Cell {
	u, v = u*float32(nx), v*float32(ny)
	first, second := float32(9), float32(9)
	var c Cell
	for i := range 9 {
		cx, cy := int(u+1)+i%3-2, int(v+1)+i/3-2
		s, x, y := f.point(cx, cy, nx, ny, 1)
		dx := u - float32(cx) - 0.5 - jitter*(s.At(x, y)-0.5)
		dy := v - float32(cy) - 0.5 - jitter*((s+1).At(x, y)-0.5)
		if d := dx*dx + dy*dy; d < first {
			first, second, c = d, first, Cell{DX: dx, DY: dy, Tone: 2*(s+2).At(x, y) - 1}
		} else if d < second {
			second = d
		}
	}
	c.Gap = float32(math.Sqrt(float64(second))-math.Sqrt(float64(first))) / 2
	return c
}
