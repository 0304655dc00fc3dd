package ground

import "github.com/ow3-project/ow3/pkg/assets/internal/freepack/art/paint"

// side is the pixels across a tile.
const side = 64

// A swatch is one variation of a tile, being painted.
type swatch struct {
	style
	paint.Field
	color  [side * side]paint.Color
	height [side * side]float32
	layers int
}

func (s *swatch) each(visit func(i int, u, v float32)) {
	for i := range side * side {
		visit(i, (float32(i%side)+0.5)/side, (float32(i/side)+0.5)/side)
	}
}

// wash lays down a mottled base, with some of another colour in it.
func (s *swatch) wash(base, other paint.Color, share, contrast float32) {
	s.each(func(i int, u, v float32) {
		n := s.Clouds(u, v, 4)
		patch := paint.Smooth(-0.2, 0.7, s.Layer(3).Noise(u, v, 3, 3)+0.4*n)
		s.color[i], s.height[i] = base.Mix(other, share*patch).Lit(contrast*n), 0.45+0.3*n
	})
}

// A brush makes oval dabs, lit from the upper left. Sizes are in pixels.
type brush struct {
	count         int
	length, width float32
	angle, spread float32 // turns
	color         paint.Color
	vary          float32 // of brightness, between dabs
	relief        float32 // strength of light and shadow
	opacity       float32
	clump         int // dabs at each spot, beyond the first
}

// scatter paints dabs. Those that touch the border are the same in every
// variation, and wrap round.
func (s *swatch) scatter(b brush) {
	s.layers++
	f := s.Layer(20 + s.layers)
	reach := 1.3*b.length + 2 + float32(min(b.clump, 1))*4
	for n := range b.count {
		for _, seed := range []paint.Seed{f.Edge, f.Inside} {
			x, y := seed.At(n, 0)*side, seed.At(n, 1)*side
			onEdge := min(x, y, side-x, side-y) < reach
			if onEdge != (seed == f.Edge) || onEdge && b.count < 8 {
				continue // Rare marks on the border would show the grid.
			}
			for k := range b.clump + 1 {
				r := func(i int) float32 { return 2*seed.At(n, 2+5*k+i) - 1 }
				jitter := float32(min(k, 1)) * 4
				s.dab(b, x+jitter*r(0), y+jitter*r(1), b.angle+b.spread*r(2), 1+0.3*r(3), b.color.Lit(b.vary*r(4)))
			}
		}
	}
}

func (s *swatch) dab(b brush, x, y, angle, size float32, c paint.Color) {
	sin, cos := paint.Wave(angle), paint.Wave(angle+0.25)
	length, width := b.length*size, b.width*size
	cover := func(dx, dy float32) float32 {
		return paint.Clamp((1-paint.Hypot((dx*cos+dy*sin)/length, (dy*cos-dx*sin)/width))*width + 0.5)
	}
	reach := int(length + 2)
	for py := int(y) - reach; py <= int(y)+reach; py++ {
		for px := int(x) - reach; px <= int(x)+reach; px++ {
			dx, dy, i := float32(px)+0.5-x, float32(py)+0.5-y, (py+side)%side*side+(px+side)%side
			if shadow := cover(dx-0.7, dy-1.3); shadow > 0 {
				s.color[i] = s.color[i].Lit(-0.8 * b.relief * shadow)
			}
			if a := cover(dx, dy) * b.opacity; a > 0 {
				s.color[i] = s.color[i].Mix(c.Lit(-b.relief*(0.4*dx+0.7*dy)/length), a)
				s.height[i] = paint.Lerp(s.height[i], 0.9, a)
			}
		}
	}
}

// pave lays bevelled stones over the swatch, leaving joints as wide as gap.
func (s *swatch) pave(c paint.Color, gap, relief float32, cell func(u, v float32) paint.Cell) {
	s.each(func(i int, u, v float32) {
		at := cell(u, v)
		inside := paint.Smooth(gap*0.4, gap+0.035, at.Gap)
		s.color[i] = s.color[i].Mix(stone(c, at, gap, relief).Lit(0.09*s.Layer(5).Clouds(u, v, 5)), inside)
		s.height[i] = inside * (0.7 + 0.3*at.Tone)
	})
}

func stone(c paint.Color, at paint.Cell, gap, relief float32) paint.Color {
	bevel := paint.Smooth(gap+0.16, gap, at.Gap)
	facing := -(0.5*at.DX + at.DY) / (paint.Hypot(at.DX, at.DY) + 0.05)
	return c.Lit(relief * (0.45*at.Tone + facing*(0.2+0.7*bevel) - 0.2*bevel))
}

// courses is a wall of nx by ny bricks; every second row is moved by shift.
func courses(f paint.Field, nx, ny int, shift float32) func(u, v float32) paint.Cell {
	return func(u, v float32) paint.Cell {
		row := int(v * float32(ny))
		x := u*float32(nx) + shift*float32(row%2)
		column, seed := int(x), f.Inside
		if column%nx == 0 && shift*float32(row%2) > 0 {
			seed = f.Edge
		}
		c := paint.Cell{DX: x - float32(column) - 0.5, DY: v*float32(ny) - float32(row) - 0.5, Tone: 2*seed.At(column%nx, row) - 1}
		c.Gap = min((0.5-paint.Abs(c.DX))*float32(ny)/float32(nx), 0.5-paint.Abs(c.DY)) + 0.025*f.Noise(u, v, 12, 12)
		return c
	}
}

func (s *swatch) stones(n int, jitter float32) func(u, v float32) paint.Cell {
	return func(u, v float32) paint.Cell { return s.Cells(u, v, n, n, jitter) }
}
