package screens

import "math"

var (
	gold   = rgb(0xc9a04e)
	bronze = rgb(0x7d6238)
	iron   = rgb(0x565c66)
	white  = rgb(0xffffff)
	black  = rgb(0)
)

var textures = map[string]texture{
	"panel":  {128, 128, func(x, y float64) ink { return rgb(0x151922).lit(0.8 + 0.4*grain(x, y)) }},
	"stone":  {256, 256, masonry},
	"blank":  {1, 1, func(_, _ float64) ink { return ink{} }},
	"shade":  {1, 64, func(_, y float64) ink { return black.alpha(y * y) }},
	"button": {64, 64, func(x, y float64) ink { return rgb(0x31518c).mix(rgb(0x101b38), y).lit(0.92 + 0.16*grain(x, y)) }},
	"bar":    {1, 16, func(_, y float64) ink { return white.lit(1 - 0.5*y*y) }},
	"glow": {64, 64, func(x, y float64) ink {
		return rgb(0x5078c8).lit(0.55 * unit(-box(0.5, 0.5, 0.5, 0.5, 0.1)(x, y)*5))
	}},
	"rim": {64, 64, func(x, y float64) ink { return white.alpha(1.3 + box(0.5, 0.5, 0.5, 0.5, 0.03)(x, y)*11) }},

	"border":      edges(ornateFrame()),
	"border-thin": edges(plainFrame(gold)),
	"border-iron": edges(plainFrame(iron)),
	"slot":        {64, 64, box(0.5, 0.5, 0.5, 0.5, 0.05).band(0.01, 0.06).embossed(bronze, 0.03)},

	"check": {48, 48, union(stroke(0.24, 0.54, 0.43, 0.73, 0.07), stroke(0.43, 0.73, 0.8, 0.24, 0.07)).embossed(rgb(0xf0cc60), 0.06)},
	"knob":  {48, 48, layers(disc(0.5, 0.5, 0.42).embossed(gold, 0.14), disc(0.5, 0.5, 0.17).embossed(rgb(0x3868c0), 0.17))},
	"up":    {48, 48, polygon(0.5, 0.22, 0.86, 0.76, 0.14, 0.76).embossed(gold, 0.12)},
	"down":  {48, 48, polygon(0.5, 0.78, 0.86, 0.24, 0.14, 0.24).embossed(gold, 0.12)},
	"dot":   {32, 32, disc(0.5, 0.5, 0.38).embossed(white.lit(0.85), 0.2)},
	"ring":  {64, 64, disc(0.5, 0.5, 0.48).band(0, 0.09).flat(white)},
	"crest": {160, 160, crest()},

	"dial":       {96, 96, dial()},
	"dial-frame": {96, 96, layers(disc(0.5, 0.5, 0.47).band(0, 0.07).embossed(gold, 0.04), polygon(0.41, 0.03, 0.59, 0.03, 0.5, 0.17).embossed(gold, 0.04))},

	"gold":   {48, 48, layers(coin(0.37, 0.4), coin(0.6, 0.6))},
	"lumber": {48, 48, layers(log(0.3, 0.7), log(0.7, 0.7), log(0.5, 0.34))},
	"food": {48, 48, layers(
		union(stroke(0.5, 0.5, 0.78, 0.78, 0.06), disc(0.86, 0.76, 0.085), disc(0.76, 0.86, 0.085)).embossed(rgb(0xe8dcc0), 0.06),
		union(disc(0.34, 0.34, 0.27), stroke(0.36, 0.36, 0.52, 0.52, 0.15)).embossed(rgb(0xb8582c), 0.22))},
	"mana":    {48, 48, union(disc(0.5, 0.63, 0.29), polygon(0.5, 0.07, 0.75, 0.5, 0.25, 0.5)).embossed(rgb(0x4888f8), 0.2)},
	"signal":  {48, 48, union(disc(0.5, 0.5, 0.36).band(0, 0.08), disc(0.5, 0.5, 0.11)).embossed(gold, 0.06)},
	"hills":   {48, 48, polygon(0.1, 0.78, 0.38, 0.24, 0.56, 0.56, 0.68, 0.42, 0.9, 0.78).embossed(rgb(0x70a850), 0.14)},
	"banners": {48, 48, layers(disc(0.36, 0.42, 0.22).embossed(rgb(0x40a0e8), 0.15), disc(0.64, 0.6, 0.22).embossed(rgb(0xe04030), 0.15))},

	"cursor-none":        {16, 16, func(_, _ float64) ink { return ink{} }},
	"cursor-arrow":       pointer(rgb(0xd8c088)),
	"cursor-own":         pointer(rgb(0x58d858)),
	"cursor-friend":      pointer(rgb(0xe8d838)),
	"cursor-enemy":       pointer(rgb(0xe84030)),
	"cursor-target":      crosshair(rgb(0x78e878)),
	"cursor-target-unit": crosshair(rgb(0xf86040)),
}

func masonry(x, y float64) ink {
	const courses, stones = 8, 4
	row, v := math.Modf(y * courses)
	column, u := math.Modf(x*stones + row*0.5 + 0.3*hash(0, int(row)))
	stone := box(1, 0.5, 0.985, 0.48, 0.1)
	rough := grain(x, y)
	d := stone(2*u, v) + 0.1*(rough-0.5)
	facing := (stone(2*u-0.006, v-0.008) - stone(2*u, v)) / 0.01
	face := rgb(0x464952).lit(0.55 + 0.6*rough + 0.22*hash(int(column)%stones, int(row)) + 0.4*facing*unit(1+d/0.13))
	return face.mix(rgb(0x121317), 0.6+d/0.04)
}

func plainFrame(metal ink) shader {
	outline := box(1.5, 1.5, 1.5, 1.5, 0.45)
	return layers(innerShadow(outline, 0.4, 0.9), outline.band(0.06, 0.42).embossed(metal, 0.18))
}

func innerShadow(outline shape, from, to float64) shader {
	return func(x, y float64) ink {
		if depth := -outline(x, y); depth > from/2 {
			return black.alpha(0.6 * (to - depth) / (to - from))
		}
		return ink{}
	}
}

func ornateFrame() shader {
	outline := box(1.5, 1.5, 1.5, 1.5, 0.14)
	inEachCorner := func(s shape) shape {
		return func(x, y float64) float64 { return s(min(x, 3-x), min(y, 3-y)) }
	}
	return layers(
		innerShadow(outline, 0.36, 0.8),
		outline.band(0.02, 0.3).embossed(iron, 0.1),
		outline.band(0.28, 0.38).embossed(gold, 0.05),
		inEachCorner(polygon(0.03, 0.03, 0.92, 0.03, 0.78, 0.3, 0.46, 0.46, 0.3, 0.78, 0.03, 0.92)).embossed(gold.lit(0.92), 0.09),
		inEachCorner(disc(0.26, 0.26, 0.11)).embossed(rgb(0x3868c0), 0.11),
	)
}

func coin(x, y float64) shader {
	return layers(disc(x, y, 0.3).embossed(rgb(0xf0c030), 0.08), disc(x, y, 0.19).band(0, 0.04).flat(rgb(0xb08010)))
}

func log(x, y float64) shader {
	return layers(disc(x, y, 0.22).embossed(rgb(0x7a4c24), 0.06), disc(x, y, 0.15).flat(rgb(0xdcb070)), disc(x, y, 0.09).band(0, 0.03).flat(rgb(0x9c6c38)))
}

// dial has the sun at its top and the moon at its bottom.
func dial() shader {
	face, moon, bite := disc(0.5, 0.5, 0.44), disc(0.5, 0.73, 0.12), disc(0.56, 0.7, 0.1)
	return layers(
		func(x, y float64) ink {
			sky := rgb(0x58a8f0).mix(rgb(0xe89050), (y-0.34)/0.16).mix(rgb(0x101840), (y-0.48)/0.14)
			return face.flat(sky)(x, y)
		},
		func(x, y float64) ink { return rgb(0xfff0a0).alpha(1 - length(x-0.5, y-0.28)/0.2) },
		disc(0.5, 0.28, 0.1).flat(rgb(0xffe050)),
		shape(func(x, y float64) float64 { return max(moon(x, y), -bite(x, y)) }).flat(rgb(0xe0e8ff)),
		union(disc(0.28, 0.68, 0.01), disc(0.72, 0.66, 0.01), disc(0.68, 0.8, 0.008)).flat(white),
	)
}

// crest is a shield over crossed swords.
func crest() shader {
	mirrored := func(s shape) shape { return func(x, y float64) float64 { return min(s(x, y), s(1-x, y)) } }
	shield := polygon(0.27, 0.27, 0.5, 0.21, 0.73, 0.27, 0.72, 0.55, 0.63, 0.72, 0.5, 0.83, 0.37, 0.72, 0.28, 0.55)
	return layers(
		mirrored(polygon(0.06, 0.06, 0.16, 0.1, 0.8, 0.74, 0.74, 0.8, 0.1, 0.16)).magnified(4).embossed(rgb(0xb0b8c4), 0.16),
		mirrored(union(stroke(0.7, 0.85, 0.85, 0.7, 0.018), stroke(0.78, 0.78, 0.89, 0.89, 0.018), disc(0.9, 0.9, 0.032))).magnified(4).embossed(gold, 0.08),
		shield.magnified(4).embossed(gold, 0.12),
		shield.band(0.04, 1).magnified(4).embossed(rgb(0x28488c), 0.32),
		polygon(0.5, 0.33, 0.535, 0.46, 0.63, 0.5, 0.535, 0.54, 0.5, 0.69, 0.465, 0.54, 0.37, 0.5, 0.465, 0.46).magnified(4).embossed(gold, 0.16),
	)
}

func pointer(c ink) texture {
	return texture{32, 32, polygon(0.06, 0.05, 0.74, 0.5, 0.47, 0.55, 0.62, 0.85, 0.49, 0.91, 0.35, 0.61, 0.13, 0.8).embossed(c, 0.12)}
}

func crosshair(c ink) texture {
	return texture{32, 32, union(
		disc(0.5, 0.5, 0.33).band(0, 0.06),
		stroke(0.5, 0.07, 0.5, 0.33, 0.03), stroke(0.5, 0.67, 0.5, 0.93, 0.03),
		stroke(0.07, 0.5, 0.33, 0.5, 0.03), stroke(0.67, 0.5, 0.93, 0.5, 0.03),
	).embossed(c, 0.03)}
}
