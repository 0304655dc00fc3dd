// Package ground paints the terrain: tile atlases, cliff faces and water.
package ground

import (
	_ "embed"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/art/paint"
)

//go:embed tiles.txt
var tilesText string

// A style is a pattern in two colours.
type style struct {
	pattern      func(*swatch)
	base, accent paint.Color
}

var styles = sync.OnceValue(func() map[string]style {
	all := map[string]style{}
	for line := range strings.Lines(tilesText) {
		f := strings.Fields(line)
		if len(f) == 0 || f[0] == "#" {
			continue
		}
		base, err := paint.Parse(f[1])
		accent, err2 := paint.Parse(f[2])
		if err != nil || err2 != nil || patterns[f[0]] == nil {
			panic(fmt.Sprintf("tiles.txt: bad line %q", line))
		}
		for _, id := range f[3:] {
			all[id] = style{patterns[f[0]], base, accent}
		}
	}
	return all
})

// Tiles lists the tile IDs that have a style of their own.
func Tiles() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(styles())), func(id string) bool { return strings.Contains(id, "?") })
}

// styleOf falls back on the same kind of tile anywhere, then on the tileset's dirt.
func styleOf(tile string) style {
	tile = (tile + "????")[:4]
	for _, id := range []string{tile, "?" + tile[1:], tile[:1] + "drt"} {
		if s, ok := styles()[id]; ok {
			return s
		}
	}
	return styles()["Ldrt"]
}

// Atlas paints a tile's 8x4 cells. On the right are 16 variations, any two of
// which join. On the left, cell n covers the corners whose bits are set in n:
// 1 bottom right, 2 bottom left, 4 top right, 8 top left; cell 0 is full.
func Atlas(tile string) *image.NRGBA {
	style, seed := styleOf(tile), paint.SeedOf(tile)
	img := image.NewNRGBA(image.Rect(0, 0, 8*side, 4*side))
	for n := range 16 {
		s := &swatch{style: style, Field: paint.Field{Edge: seed, Inside: seed + paint.Seed(n+1)*104729}}
		style.pattern(s)
		left, top := n%4*side, n/4*side
		s.each(func(i int, u, v float32) {
			x, y := left+i%side, top+i/side
			paint.Put(img, 4*side+x, y, s.color[i], 1)
			c, alpha := s.blended(i, u, v, n)
			paint.Put(img, x, y, c, alpha)
		})
	}
	return img
}

// blended cuts a swatch to its corners. High spots reach further, so that the
// outline follows stones and blades, and a dark rim sets the layer off.
func (s *swatch) blended(i int, u, v float32, corners int) (paint.Color, float32) {
	if corners == 0 || corners == 15 {
		return s.color[i], 1
	}
	has := func(bit int) float32 { return float32(corners >> bit & 1) }
	cover := paint.Lerp(paint.Lerp(has(3), has(2), u), paint.Lerp(has(1), has(0), u), v)
	ragged := 0.4*(s.height[i]-0.5) + 0.3*s.Layer(9).Noise(u, v, 5, 5)
	cover += ragged * 4 * cover * (1 - cover)
	return s.color[i].Lit(-0.3 * paint.Smooth(0.5, 0.3, cover)), paint.Smooth(0.27, 0.5, cover)
}
