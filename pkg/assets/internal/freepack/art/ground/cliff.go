package ground

import (
	"image"

	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/art/paint"
)

// Cliff paints a face that repeats both ways. An ID is C, the tileset, and two
// letters for the ground on top; paved ground stands on masonry.
func Cliff(id string) *image.NRGBA {
	id = (id + "????")[:4]
	style, ok := styles()[id[1:2]+"cl?"]
	if !ok {
		style = styles()["Lcl?"]
	}
	seed := paint.SeedOf(id)
	f := paint.Field{Edge: seed, Inside: seed}
	cell := func(u, v float32) paint.Cell {
		return f.Cells(u+0.012*f.Noise(u, v, 9, 14), v+0.02*f.Layer(1).Noise(u, v, 14, 9), 7, 5, 1)
	}
	switch id[2:] {
	case "sq", "rb", "lb", "dt":
		cell = courses(f, 5, 10, 0.5)
	}
	return paint.Image(256, 256, func(u, v float32) (paint.Color, float32) {
		at := cell(u, v)
		strata := 0.09*f.Layer(2).Noise(u, v, 5, 44) + 0.1*f.Layer(3).Clouds(u, v, 8)
		growth := paint.Smooth(0.1, 0.7, f.Layer(6).Clouds(u, v, 4)-0.8*at.DY)
		c := stone(style.base.Mix(style.accent, 0.55*growth), at, 0.02, 0.26).Lit(strata)
		return c.Lit(-0.5 * paint.Smooth(0.055, 0.005, at.Gap)), 1
	})
}

// Water paints pale ripples that repeat both ways.
func Water(tileset string) *image.NRGBA {
	tint := paint.RGB(0xb4d2e0)
	if s, ok := styles()[tileset+"wa?"]; ok {
		tint = s.base
	}
	f := paint.Field{Edge: 5, Inside: 5}
	return paint.Image(128, 128, func(u, v float32) (paint.Color, float32) {
		c := f.Cells(u+0.05*f.Noise(u, v, 5, 7), v+0.04*f.Layer(1).Noise(u, v, 7, 5), 4, 6, 1)
		crest := paint.Smooth(0.11, 0, c.Gap) * paint.Clamp(0.4+0.6*f.Layer(2).Noise(u, v, 4, 4))
		return tint.Lit(0.09*f.Layer(3).Clouds(u, v, 3)-0.12*c.Gap).Mix(paint.White, 0.7*crest), 1
	})
}
