// Package overlay turns the quads and texts of a frame into triangles.
package overlay

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/glyph"
	"github.com/ow3-project/ow3/pkg/render/internal/pose"
	"github.com/ow3-project/ow3/pkg/render/internal/sprite"
)

// AddQuad adds a rectangle.
func AddQuad(m *sprite.Mesh, q *render.Quad) {
	uv := q.UV
	if uv == (render.Rect{}) {
		uv = render.Rect{W: 1, H: 1}
	}
	beyond := func(from, size float32) bool { return min(from, from+size) < -1e-4 || max(from, from+size) > 1+1e-4 }
	style := sprite.Style{Texture: q.Texture, Blend: q.Blend, Grey: q.Grey, Clip: q.Clip, WrapU: beyond(uv.X, uv.W), WrapV: beyond(uv.Y, uv.H)}
	if q.Texture == 0 {
		const solid = glyph.SolidSide / 2.0 / glyph.AtlasSide
		style.Texture, uv = sprite.GlyphAtlas, render.Rect{X: solid, Y: solid}
	}
	m.Use(style)

	sin, cos := float32(0), float32(1)
	if q.Rotation != 0 {
		sin, cos = pose.Sincos(q.Rotation)
	}
	// vertex takes a point of the rectangle, from -0.5 to 0.5 each way.
	vertex := func(x, y float32) {
		u, v := x, y
		for range q.Turns % 4 {
			u, v = v, -u
		}
		x, y = x*q.Rect.W, y*q.Rect.H
		m.Vertices = append(m.Vertices, sprite.Vertex{
			Position: mgl32.Vec3{q.Rect.X + q.Rect.W/2 + cos*x - sin*y, q.Rect.Y + q.Rect.H/2 + sin*x + cos*y},
			U:        uv.X + (u+0.5)*uv.W, V: uv.Y + (v+0.5)*uv.H, Color: q.Color,
		})
	}
	if !(q.Sweep > 0 && q.Sweep < 1) {
		vertex(-0.5, -0.5)
		vertex(0.5, -0.5)
		vertex(-0.5, 0.5)
		vertex(0.5, 0.5)
		m.Grid(2, 2)
		return
	}
	// A fan from the hand round to twelve, with a spoke at each eighth of a turn.
	spokes := 0
	for eighths := 8 * (1 - q.Sweep); eighths <= 8; eighths = float32(int(eighths) + 1) {
		s, c := pose.Sincos(eighths * math.Pi / 4)
		reach := 0.5 / max(s, -s, c, -c)
		vertex(0, 0)
		vertex(s*reach, -c*reach)
		spokes++
	}
	m.Grid(2, spokes)
}

// AddText adds a line of text, after its shadow.
func AddText(m *sprite.Mesh, atlas *glyph.Atlas, t *render.Text, screenWidth float32) {
	if !(t.Size >= 1) {
		return
	}
	if t.Shadow.A > 0 {
		addRun(m, atlas, t, t.Shadow, max(floor(t.Size/16+0.3), 1), screenWidth)
	}
	addRun(m, atlas, t, t.Color, 0, screenWidth)
}

func addRun(m *sprite.Mesh, atlas *glyph.Atlas, t *render.Text, tint color.NRGBA, offset, screenWidth float32) {
	pen, baseline := t.X+offset, floor(t.Y+t.Size*glyph.Baseline+0.5)+offset
	for _, r := range t.Text {
		if pen > screenWidth {
			return
		}
		g, advance := atlas.Glyph(t.Font, t.Size, r, pen)
		if !g.Cell.Empty() {
			// After Glyph, which draws and empties the mesh when the atlas is full.
			m.Use(sprite.Style{Texture: sprite.GlyphAtlas, Clip: t.Clip})
			x, y := floor(pen)+float32(g.Offset.X), baseline+float32(g.Offset.Y)
			w, h := float32(g.Cell.Dx()), float32(g.Cell.Dy())
			const texel = 1.0 / glyph.AtlasSide
			m.Quad(mgl32.Vec3{x, y}, mgl32.Vec3{x + w, y}, mgl32.Vec3{x, y + h}, mgl32.Vec3{x + w, y + h},
				render.Rect{X: float32(g.Cell.Min.X) * texel, Y: float32(g.Cell.Min.Y) * texel, W: w * texel, H: h * texel}, tint)
		}
		pen += advance
	}
}

func floor(f float32) float32 { return float32(math.Floor(float64(f))) }
