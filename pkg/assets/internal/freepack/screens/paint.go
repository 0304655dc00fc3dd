package screens

import (
	"encoding/binary"
	"math"
)

// ink is a colour with straight alpha, each part from 0 to 1.
type ink struct{ r, g, b, a float64 }

func rgb(hex uint32) ink {
	return ink{float64(hex>>16) / 255, float64(hex>>8&255) / 255, float64(hex&255) / 255, 1}
}

func (c ink) lit(k float64) ink   { return ink{c.r * k, c.g * k, c.b * k, c.a} }
func (c ink) alpha(a float64) ink { return ink{c.r, c.g, c.b, c.a * unit(a)} }

func (c ink) mix(d ink, t float64) ink {
	t = unit(t)
	return ink{c.r + (d.r-c.r)*t, c.g + (d.g-c.g)*t, c.b + (d.b-c.b)*t, c.a + (d.a-c.a)*t}
}

func (c ink) over(under ink) ink {
	if c.a == 0 {
		return under
	}
	a := c.a + under.a*(1-c.a)
	out := under.mix(c, c.a/a)
	out.a = a
	return out
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func unit(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// A shader colours the point x, y of a texture, both from 0 to 1 from its top left.
type shader func(x, y float64) ink

type texture struct {
	width, height int
	shade         shader
}

// tga writes uncompressed 32-bit pixels from the top left.
func (t texture) tga() []byte {
	out := make([]byte, 12, 18+4*t.width*t.height)
	out[2] = 2
	out = binary.LittleEndian.AppendUint16(out, uint16(t.width))
	out = binary.LittleEndian.AppendUint16(out, uint16(t.height))
	out = append(out, 32, 0x28)
	level := func(v float64) byte { return byte(unit(v)*255 + 0.5) }
	for y := range t.height {
		for x := range t.width {
			c := t.shade((float64(x)+0.5)/float64(t.width), (float64(y)+0.5)/float64(t.height))
			out = append(out, level(c.b), level(c.g), level(c.r), level(c.a))
		}
	}
	return out
}

// A shape gives the distance from a point to its outline, negative inside.
type shape func(x, y float64) float64

func disc(cx, cy, radius float64) shape {
	return func(x, y float64) float64 { return length(x-cx, y-cy) - radius }
}

func box(cx, cy, halfWidth, halfHeight, rounding float64) shape {
	return func(x, y float64) float64 {
		dx, dy := math.Abs(x-cx)-halfWidth+rounding, math.Abs(y-cy)-halfHeight+rounding
		return length(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - rounding
	}
}

func stroke(x0, y0, x1, y1, radius float64) shape {
	return func(x, y float64) float64 { return math.Sqrt(squaredToLine(x-x0, y-y0, x1-x0, y1-y0)) - radius }
}

// squaredToLine measures from x, y to the line from the origin to dx, dy.
func squaredToLine(x, y, dx, dy float64) float64 {
	t := unit((x*dx + y*dy) / (dx*dx + dy*dy))
	x, y = x-t*dx, y-t*dy
	return x*x + y*y
}

// polygon takes x and y of each corner in turn.
func polygon(corners ...float64) shape {
	return func(x, y float64) float64 {
		distance, sign := math.Inf(1), 1.0
		for i := 0; i < len(corners); i += 2 {
			j := (i + 2) % len(corners)
			x0, y0, x1, y1 := corners[i], corners[i+1], corners[j], corners[j+1]
			if d := squaredToLine(x-x0, y-y0, x1-x0, y1-y0); d < distance {
				distance = d
			}
			if (y0 > y) != (y1 > y) && x < x0+(y-y0)/(y1-y0)*(x1-x0) {
				sign = -sign
			}
		}
		return sign * math.Sqrt(distance)
	}
}

func union(shapes ...shape) shape {
	return func(x, y float64) float64 {
		distance := math.Inf(1)
		for _, s := range shapes {
			distance = min(distance, s(x, y))
		}
		return distance
	}
}

// band is the strip of s from one depth inside its outline to another.
func (s shape) band(from, to float64) shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)+(from+to)/2) - (to-from)/2 }
}

// softness is the width of an anti-aliased edge: about a pixel of a small texture.
const softness = 1.0 / 40

func (s shape) flat(c ink) shader {
	return func(x, y float64) ink { return c.alpha(0.5 - s(x, y)/softness) }
}

// embossed raises the shape with a bevel, lit from the top left, in a dark outline.
func (s shape) embossed(c ink, bevel float64) shader {
	return func(x, y float64) ink {
		const step = 0.01
		d := s(x, y)
		if d > 2*softness {
			return ink{}
		}
		facing := min(max((s(x-step*0.6, y-step*0.8)-d)/step, -1), 1)
		light := 1 + 0.55*facing*unit(1.15+d/bevel)
		return c.lit(light).alpha(0.5 - d/softness).over(rgb(0x080605).alpha(0.9 * (2 - d/softness)))
	}
}

// magnified keeps a shape's edges crisp in a texture of that many times the usual size.
func (s shape) magnified(times float64) shape {
	return func(x, y float64) float64 { return s(x, y) * times }
}

// layers paints each shader over those before it.
func layers(shaders ...shader) shader {
	return func(x, y float64) (c ink) {
		for _, s := range shaders {
			c = s(x, y).over(c)
		}
		return c
	}
}

func hash(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float64((h^h>>13)&0xffff) / 0xffff
}

// noise runs from 0 to 1 and repeats across a texture, in which it has that many cells.
func noise(x, y float64, cells int) float64 {
	x, y = x*float64(cells), y*float64(cells)
	i, j := int(x), int(y)
	ease := func(t float64) float64 { return t * t * (3 - 2*t) }
	u, v := ease(x-float64(i)), ease(y-float64(j))
	at := func(di, dj int) float64 { return hash((i+di)%cells, (j+dj)%cells+cells) }
	return (at(0, 0)*(1-u)+at(1, 0)*u)*(1-v) + (at(0, 1)*(1-u)+at(1, 1)*u)*v
}

func grain(x, y float64) float64 {
	return 0.45*noise(x, y, 6) + 0.3*noise(x, y, 19) + 0.25*noise(x, y, 64)
}

// edges cuts a frame, drawn in a square of 3 by 3, into the eight cells of an edge texture.
func edges(frame shader) texture {
	return texture{8 * 48, 48, func(x, y float64) ink {
		cell, u := math.Modf(x * 8)
		at := [8][2]float64{{u, 1.5}, {2 + u, 1.5}, {1.5, u}, {1.5, 2 + u}, {u, y}, {2 + u, y}, {u, 2 + y}, {2 + u, 2 + y}}[int(cell)]
		return frame(at[0], at[1])
	}}
}
