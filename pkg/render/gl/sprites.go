//go:build cgo

package gl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/sprite"
)

// spritePass draws the meshes that are made anew in each frame.
type spritePass struct {
	program                  *program
	array, vertices, indices uint32
	empty                    uint32 // a vertex array with no attributes
	glyphs, shadows          uint32 // atlases
}

func newSpritePass(p *program) spritePass {
	s := spritePass{
		program: p, array: generate(gl.GenVertexArrays), empty: generate(gl.GenVertexArrays),
		vertices: generate(gl.GenBuffers), indices: generate(gl.GenBuffers),
	}
	var v sprite.Vertex
	gl.BindVertexArray(s.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, s.vertices)
	attribute[sprite.Vertex](0, 3, gl.FLOAT, unsafe.Offsetof(v.Position))
	attribute[sprite.Vertex](1, 2, gl.FLOAT, unsafe.Offsetof(v.U))
	attribute[sprite.Vertex](2, 4, gl.UNSIGNED_BYTE, unsafe.Offsetof(v.Color))
	return s
}

// drawSprites draws a mesh of a scene, or else of the overlay.
func (r *renderer) drawSprites(m *sprite.Mesh, lift float32, inScene bool) {
	if len(m.Indices) == 0 {
		return
	}
	p := r.sprites.program
	r.device.use(p)
	gl.BindVertexArray(r.sprites.array)
	stream(gl.ARRAY_BUFFER, r.sprites.vertices, m.Vertices)
	stream(gl.ELEMENT_ARRAY_BUFFER, r.sprites.indices, m.Indices)
	var clip render.Rect
	for i := range m.Batches {
		b := &m.Batches[i]
		texture, sampler := r.handleOf(b.Texture), wrapping(b.WrapU, b.WrapV)
		if texture == 0 || b.Count == 0 {
			continue
		}
		if b.Texture == sprite.GlyphAtlas {
			sampler = exactSampler
		}
		if b.Clip != clip {
			clip = b.Clip
			r.clip(clip)
		}
		r.device.bindImage(texture, sampler)
		r.device.apply(state{blend: b.Blend, depthTest: inScene})
		p.options.set(mgl32.Vec4{lift, 0.75 * factor(b.Cutout), factor(b.Grey), factor(!b.Unfogged)})
		p.fade.set(fadeFor(b.Blend, r.block.hazeColor))
		gl.DrawElementsWithOffset(gl.TRIANGLES, int32(b.Count), gl.UNSIGNED_INT, uintptr(4*b.First))
		r.count(b.Count)
	}
}
