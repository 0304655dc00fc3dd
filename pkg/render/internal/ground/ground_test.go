package ground

import (
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/fixture"
	"github.com/ow3-project/ow3/pkg/render/internal/library"
)

func roughGround(seed uint64) *Ground {
	random := rand.New(rand.NewPCG(seed, 1))
	return New(fixture.Terrain(12, func(_, _ int, c *w3x.Corner) {
		*c = w3x.Corner{
			Ground: random.Float32() * 100, Water: random.Float32() * 300, Level: uint8(2 + random.IntN(8)/3), Flags: w3x.CornerFlags(random.IntN(8)),
			Texture: uint8(random.IntN(16)), CliffTexture: uint8(random.IntN(16)), Variation: uint8(random.IntN(256)),
		}
	}), library.NewImmediate(library.Discard{}, slog.New(slog.DiscardHandler)))
}

func TestTilesMeetEachOtherAndTheGamesHeights(t *testing.T) {
	for seed := range uint64(20) {
		g := roughGround(seed)
		for i := range 11 * 11 {
			x, y := i%11, i/11
			here, east, north := g.tileAt(x, y), g.tileAt(x+1, y), g.tileAt(x, y+1)
			if p, _, _ := here.surface(0, 0); p[2] != g.CornerHeight(x, y) {
				t.Fatalf("seed %d: corner %d,%d is drawn at %v, but is at %v", seed, x, y, p[2], g.CornerHeight(x, y))
			}
			for step := range cliffSteps + 1 {
				f := float32(step) / cliffSteps
				a, _, _ := here.surface(1, f)
				b, _, _ := east.surface(0, f)
				c, _, _ := here.surface(f, 1)
				d, _, _ := north.surface(f, 0)
				if a.Sub(b).Len() > 0.01 || c.Sub(d).Len() > 0.01 {
					t.Fatalf("seed %d: a crack beside tile %d,%d: %v %v, %v %v", seed, x, y, a, b, c, d)
				}
			}
		}
	}
}

func TestMeshesStayInTheirChunks(t *testing.T) {
	g := roughGround(1)
	var m Mesh
	for i := range g.Chunks {
		c := &g.Chunks[i]
		g.Build(c, &m)
		for _, index := range slices.Concat(m.Indices[:len(m.Indices)-1]...) {
			for axis, v := range m.Vertices[index].Position {
				if v < c.Min[axis] || v > c.Max[axis] {
					t.Fatalf("%v lies outside %v to %v", m.Vertices[index].Position, c.Min, c.Max)
				}
			}
		}
	}
}

func TestFogByChangesEqualsFogAtOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	grid := render.FogOfWar{Width: 9, Height: 7, CellSize: 64, Cells: make([]render.Sight, 63)}
	var gradual Fog
	for range 200 {
		for range random.IntN(4) {
			grid.Cells[random.IntN(63)] = render.Sight(random.IntN(3))
		}
		var fresh Fog
		fresh.Set(grid)
		gradual.Set(grid)
		for range 10 {
			gradual.Ease(0.05)
		}
		if !slices.Equal(gradual.Light, fresh.Light) {
			t.Fatalf("got %v, want %v", gradual.Light, fresh.Light)
		}
	}
}
