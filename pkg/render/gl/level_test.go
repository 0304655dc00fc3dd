//go:build cgo && linux

package gl

import (
	"fmt"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/ow3-project/ow3/pkg/assets/blp"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/fixture"
)

// holdings counts the GL objects that exist, and the shared buffers' use.
func (b *bench) holdings() string {
	textures, buffers := 0, 0
	for name := range uint32(5000) {
		textures, buffers = textures+int(factor(gl.IsTexture(name))), buffers+int(factor(gl.IsBuffer(name)))
	}
	return fmt.Sprintf("%d textures, %d buffers, %d model and %d ground vertices", textures, buffers, b.device.vertices.capacity, b.ground.resident)
}

func TestTenLevelsHoldNoMoreThanOne(t *testing.T) {
	files := groundFiles(t)
	for level := range 11 {
		m := fixture.Plate(20)
		for len(m.Geosets) < 500 { // so that a leak would outgrow the first buffer
			m.Geosets = append(m.Geosets, m.Geosets[0])
		}
		m.Textures[0].Path = fmt.Sprint(level, ".blp")
		files.Plain(m.Textures[0].Path, fixture.Green)
		files.Model(fmt.Sprint(level, ".mdx"), m)
	}
	b := newBench(t, files, 32, 32)
	b.Frame.World.Camera = gameCamera(0, 0, 0, 1200)
	var first string
	for level := range 11 {
		b.BeginLevel(files)
		b.SetTerrain(fixture.Terrain(24, plateau))
		b.SetDoodads([]render.Instance{{Model: b.Model(fmt.Sprint(level), ""), Shadow: true}})
		b.Minimap()
		b.EndLevel()
		b.expectLit("the level's doodad", b.at(b.picture(), 0, -30, 20), fixture.Green)
		if level == 0 {
			first = b.holdings()
		}
	}
	if last := b.holdings(); last != first {
		t.Errorf("the first level holds %s; the last, %s", first, last)
	}
}

func TestDDSStaysCompressed(t *testing.T) {
	files, data := fixture.NewFiles(t), corpus.Read(t, "textures/DISBTNMAZEAlpha.dds")
	files.Put("icon.dds", data)
	want, err := blp.DecodeImage(data)
	if err != nil {
		t.Fatal(err)
	}
	b := newBench(t, files, want.Rect.Dx(), want.Rect.Dy())
	icon := b.Texture("icon.blp", "")
	b.Frame.ShowWorld = false
	b.Frame.AddQuad(render.Quad{Rect: render.Rect{W: float32(want.Rect.Dx()), H: float32(want.Rect.Dy())}, Texture: icon, Color: render.White, Blend: render.BlendNone})
	got := b.picture()
	for i := range want.Rect.Dx() {
		b.expect("a texel", got.NRGBAAt(i, i/2), want.NRGBAAt(i, i/2))
	}
	var compressed int32
	b.device.bindTexture(b.handleOf(icon))
	if gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_COMPRESSED, &compressed); b.device.s3tc && compressed == 0 {
		t.Error("the texture was expanded")
	}
}
