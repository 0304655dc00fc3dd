package terrain

import (
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
)

// slope has high ground from x = 4 on, and a ramp up to it in rows 0 to 2.
func slope() *Terrain {
	t := Flat(6, 6)
	for y := range 7 {
		for x := range 7 {
			c := t.Corner(x, y)
			if x >= 4 {
				c.Level++
			}
			if y <= 2 && 2 <= x && x <= 4 {
				c.Flags |= w3x.Ramp
			}
			t.SetCorner(x, y, c)
		}
	}
	return t
}

func TestRampsClimbOverTwoTiles(t *testing.T) {
	ground := slope()
	for x, want := range map[float32]float32{-1e9: 0, 256: 0, 320: 32, 384: 64, 448: 96, 512: 128, 1e9: 128, float32(math.NaN()): 0} {
		if got := ground.Height(geom.Vec2{X: x, Y: 100}); got != want {
			t.Errorf("height at %v is %v, want %v", x, got, want)
		}
	}
	if !ground.IsRamp(3, 1) || ground.IsCliff(3, 1) || !ground.IsCliff(3, 4) || ground.CornerHeight(3, 4) != 0 {
		t.Error("the ramp and the cliff beside it are confused")
	}
	if low, high := ground.CliffLevel(geom.Vec2{X: 447}), ground.CliffLevel(geom.Vec2{X: 448}); low != 2 || high != 3 {
		t.Errorf("levels %d and %d", low, high)
	}
}

func TestWater(t *testing.T) {
	ground := Flat(4, 4)
	ground.SetCorner(1, 1, w3x.Corner{Level: 1, Flags: w3x.Water})
	if depth := ground.WaterDepth(ground.CornerPos(1, 1)); geom.Abs(depth-38.4) > 0.01 {
		t.Errorf("shallow water is %v deep", depth)
	}
	if _, wet := ground.WaterHeight(ground.CornerPos(3, 3)); wet || ground.WaterDepth(geom.Vec2{}) != 0 {
		t.Error("dry land is wet")
	}
}

func TestGridsAndBounds(t *testing.T) {
	ground := New(&w3x.Map{
		Info:    w3x.Info{Margins: [4]int{1, 0, 0, 2}},
		Terrain: &w3x.Terrain{Width: 5, Height: 5, OriginX: -256, OriginY: -128, Corners: make([]w3x.Corner, 25)},
	})
	if want := (geom.Rect{Min: geom.Vec2{X: -128, Y: -128}, Max: geom.Vec2{X: 256, Y: 128}}); ground.Playable != want {
		t.Errorf("playable: %v", ground.Playable)
	}
	for i := range 16 * 16 {
		p := ground.CellCenter(i%16, i/16)
		x, y := ground.CellAt(p)
		if tx, ty := ground.TileAt(p); x+16*y != i || tx != x/4 || ty != y/4 {
			t.Fatalf("cell %d is found at %d, %d", i, x, y)
		}
	}
}

func TestEditsRestoreTheGround(t *testing.T) {
	edited, restored := slope(), Flat(6, 6)
	restored.Apply(edited.EditsSince(0))
	if !reflect.DeepEqual(edited.heights, restored.heights) {
		t.Error("the heights differ")
	}
	seen := edited.Version()
	edited.SetCorner(1, 2, w3x.Corner{Texture: 3})
	edited.SetCorner(-1, 2, w3x.Corner{Texture: 4})
	if got := edited.EditsSince(seen); !reflect.DeepEqual(got, []Edit{{1, 2, w3x.Corner{Texture: 3}}}) {
		t.Errorf("edits: %v", got)
	}
}

func TestPickFindsThePointAimedAt(t *testing.T) {
	ground := slope()
	rapid.Check(t, func(t *rapid.T) {
		want := geom.Vec2{X: rapid.Float32Range(1, 767).Draw(t, "x"), Y: rapid.Float32Range(1, 767).Draw(t, "y")}
		// Steeper than any cliff, so nothing is in the way.
		ray := [3]float32{rapid.Float32Range(-0.4, 0.4).Draw(t, "dx"), rapid.Float32Range(-0.4, 0.4).Draw(t, "dy"), -1}
		eye := [3]float32{want.X - 1500*ray[0], want.Y - 1500*ray[1], ground.Height(want) + 1500}
		if got, ok := ground.Pick(eye, ray); !ok || got.Dist(want) > 0.1 {
			t.Fatalf("picked %v, %v", got, ok)
		}
	})
	for _, ray := range [][3]float32{{0, 0, 1}, {1, 0, 0}, {}, {float32(math.NaN()), 0, -1}} {
		if at, ok := ground.Pick([3]float32{100, 100, 300}, ray); ok {
			t.Errorf("ray %v hits %v", ray, at)
		}
	}
}
