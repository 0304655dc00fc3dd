// Package paint has the colours and noise from which textures are made.
package paint

import (
	"image"
	"math"
	"strconv"
)

// Color is red, green and blue, nominally 0 to 1.
type Color [3]float32

// White is full brightness.
var White = Color{1, 1, 1}

// RGB converts 0xRRGGBB.
func RGB(v uint32) Color {
	return Color{float32(v>>16&255) / 255, float32(v>>8&255) / 255, float32(v&255) / 255}
}

// Parse converts six hexadecimal digits.
func Parse(hex string) (Color, error) {
	v, err := strconv.ParseUint(hex, 16, 24)
	return RGB(uint32(v)), err
}

// Mix moves the share t of the way to another colour.
func (c Color) Mix(to Color, t float32) Color {
	return Color{Lerp(c[0], to[0], t), Lerp(c[1], to[1], t), Lerp(c[2], to[2], t)}
}

// Times scales the brightness.
func (c Color) Times(k float32) Color { return Color{c[0] * k, c[1] * k, c[2] * k} }

// Lit brightens towards warm for a positive amount and darkens towards cool for
// a negative one, as a painter would.
func (c Color) Lit(amount float32) Color {
	return Color{c[0] * (1 + amount*1.1), c[1] * (1 + amount), c[2] * (1 + amount*0.7)}
}

// Put stores a pixel.
func Put(img *image.NRGBA, x, y int, c Color, alpha float32) {
	p := img.Pix[img.PixOffset(x, y):]
	p[0], p[1], p[2], p[3] = toByte(c[0]), toByte(c[1]), toByte(c[2]), toByte(alpha)
}

// Get reads a pixel.
func Get(img *image.NRGBA, x, y int) (c Color, alpha float32) {
	p := img.Pix[img.PixOffset(x, y):]
	return Color{float32(p[0]) / 255, float32(p[1]) / 255, float32(p[2]) / 255}, float32(p[3]) / 255
}

func toByte(v float32) byte { return byte(Clamp(v)*255 + 0.5) }

// Image paints a picture from a function of the pixel's centre, 0 to 1 each way.
func Image(w, h int, at func(u, v float32) (Color, float32)) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			c, alpha := at((float32(x)+0.5)/float32(w), (float32(y)+0.5)/float32(h))
			Put(img, x, y, c, alpha)
		}
	}
	return img
}

// Lerp moves the share t of the way from a to b.
func Lerp(a, b, t float32) float32 { return a + (b-a)*t }

// Clamp limits v to 0 to 1.
func Clamp(v float32) float32 {
	if v < 0 {
		return 0
	} else if v > 1 {
		return 1
	}
	return v
}

// Smooth eases from 0 at from to 1 at to.
func Smooth(from, to, v float32) float32 {
	t := Clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Abs is the magnitude of v.
func Abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// Hypot is the length of (x, y).
func Hypot(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }

// Wave is the sine of a number of whole turns.
func Wave(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }
