package glyph

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/ow3-project/ow3/pkg/render"
)

const (
	// AtlasSide is the atlas's width and height in pixels.
	AtlasSide = 1024
	// SolidSide is the size of the opaque square at the atlas's origin, which
	// lets plain rectangles share a draw call with text.
	SolidSide = 4
	// Baseline is the distance from the top of a line to its baseline, in ems.
	Baseline = 0.94
	// phases is the number of positions within a pixel that a glyph is drawn at.
	phases = 3
	// maxSize is the largest text, in pixels per em; larger text is drawn at this size.
	maxSize = 400
)

// Glyph is the place of a character in the atlas.
type Glyph struct {
	Cell   image.Rectangle // empty for a space
	Offset image.Point     // from the pen's whole pixel on the baseline
}

type cellKey struct {
	font  *sfnt.Font
	index sfnt.GlyphIndex
	size  fixed.Int26_6
	phase uint8
}

// Atlas packs glyphs into shelves as they are needed.
type Atlas struct {
	// Upload copies new pixels, whose bounds say where, into the texture.
	Upload func(*image.Alpha)
	// Full is called before the atlas starts again, to draw what still uses it.
	Full func()

	fonts       *Fonts
	cells       map[cellKey]Glyph
	pen         image.Point
	shelfHeight int
	raster      vector.Rasterizer
}

// NewAtlas returns an empty atlas.
func NewAtlas(fonts *Fonts) *Atlas {
	a := &Atlas{fonts: fonts, cells: map[cellKey]Glyph{}}
	a.Reset()
	return a
}

// Reset forgets all glyphs, and with them the fonts that they came from.
func (a *Atlas) Reset() {
	clear(a.cells)
	a.pen, a.shelfHeight = image.Pt(SolidSide, 0), SolidSide
}

// Glyph returns a character for a pen at x, and how far the pen then moves.
func (a *Atlas) Glyph(font render.FontID, size float32, r rune, x float32) (g Glyph, advance float32) {
	s := a.fonts.shape(font, r)
	fraction := x - float32(math.Floor(float64(x)))
	key := cellKey{s.font, s.index, fixed.Int26_6(min(size, maxSize)*2+0.5) * 32, uint8(fraction*phases) % phases}
	g, ok := a.cells[key]
	if !ok {
		g = a.draw(key)
		a.cells[key] = g
	}
	return g, s.advance * size
}

func (a *Atlas) draw(key cellKey) Glyph {
	outline, err := key.font.LoadGlyph(&a.fonts.buffer, key.index, key.size, nil)
	if err != nil || len(outline) == 0 {
		return Glyph{}
	}
	b := outline.Bounds()
	box := image.Rect(b.Min.X.Floor(), b.Min.Y.Floor(), b.Max.X.Ceil()+1, b.Max.Y.Ceil())
	w, h := box.Dx(), box.Dy()
	if w <= 0 || h <= 0 || w > AtlasSide-SolidSide || h > AtlasSide {
		return Glyph{}
	}
	if a.pen.X+w > AtlasSide {
		a.pen, a.shelfHeight = image.Pt(0, a.pen.Y+a.shelfHeight), 0
	}
	if a.pen.Y+h > AtlasSide {
		a.Full()
		a.Reset()
	}
	cell := image.Rect(0, 0, w, h).Add(a.pen)
	a.pen.X, a.shelfHeight = a.pen.X+w, max(a.shelfHeight, h)

	at := func(p fixed.Point26_6) (x, y float32) {
		return float32(p.X)/64 - float32(box.Min.X) + float32(key.phase)/phases, float32(p.Y)/64 - float32(box.Min.Y)
	}
	a.raster.Reset(w, h)
	a.raster.DrawOp = draw.Src
	for _, s := range outline {
		x0, y0 := at(s.Args[0])
		x1, y1 := at(s.Args[1])
		x2, y2 := at(s.Args[2])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			a.raster.MoveTo(x0, y0)
		case sfnt.SegmentOpLineTo:
			a.raster.LineTo(x0, y0)
		case sfnt.SegmentOpQuadTo:
			a.raster.QuadTo(x0, y0, x1, y1)
		case sfnt.SegmentOpCubeTo:
			a.raster.CubeTo(x0, y0, x1, y1, x2, y2)
		}
	}
	pixels := image.NewAlpha(cell)
	a.raster.Draw(pixels, cell, image.Opaque, image.Point{})
	a.Upload(pixels)
	return Glyph{Cell: cell, Offset: box.Min}
}
