package ground

import (
	"image"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/art/paint"
)

// step is the mean change in green between two columns of a cell's height.
func step(img *image.NRGBA, x1, y1, x2, y2 int) (mean float32) {
	for y := range side {
		a, _ := paint.Get(img, x1, y1+y)
		b, _ := paint.Get(img, x2, y2+y)
		mean += paint.Abs(a[1]-b[1]) / side
	}
	return mean
}

func TestAnyTwoVariationsJoin(t *testing.T) {
	for _, tile := range []string{"Ldro", "Lgrs", "Lrok", "Bdsr", "Nice", "Alvd"} {
		img := Atlas(tile)
		var across, within float32
		for n := range 16 {
			m := (n + 7) % 16
			x, y := (4+n%4)*side, n/4*side
			across += step(img, x+side-1, y, (4+m%4)*side, m/4*side)
			within += max(step(img, x+side-2, y, x+side-1, y), step(img, x, y, x+1, y))
		}
		if across > 1.6*within {
			t.Errorf("%s changes by %.2f across borders and %.2f beside them", tile, across, within)
		}
	}
}

func TestBlendShapesCoverTheirCorners(t *testing.T) {
	img := Atlas("Lgrs")
	for n := 1; n < 16; n++ {
		for bit, corner := range []image.Point{{side - 1, side - 1}, {0, side - 1}, {side - 1, 0}, {0, 0}} {
			if _, alpha := paint.Get(img, n%4*side+corner.X, n/4*side+corner.Y); alpha != float32(n>>bit&1) {
				t.Errorf("cell %d has alpha %v at %v", n, alpha, corner)
			}
		}
	}
}

func TestUnknownTilesFallBack(t *testing.T) {
	for tile, like := range map[string]string{"Bxyz": "Bdrt", "Bsnw": "Wsnw", "": "Ldrt"} {
		if styleOf(tile).base != styleOf(like).base {
			t.Errorf("%q is not painted like %s", tile, like)
		}
	}
}
