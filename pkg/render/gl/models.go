//go:build cgo

package gl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/mdx"
	"github.com/ow3-project/ow3/pkg/render/internal/pose"
	"github.com/ow3-project/ow3/pkg/render/internal/stage"
)

// modelPass draws instanced models from the device's shared buffers.
type modelPass struct {
	program                     *program
	array                       uint32
	records, poses, poseTexture uint32
}

// The attributes of a stage.Record.
const (
	worldAttribute = 5 // and the next two
	tintAttribute  = 8
	teamAttribute  = 9
	poseAttribute  = 10
)

func newModelPass(p *program) modelPass {
	m := modelPass{
		program: p, array: generate(gl.GenVertexArrays),
		records: generate(gl.GenBuffers), poses: generate(gl.GenBuffers), poseTexture: generate(gl.GenTextures),
	}
	gl.BindVertexArray(m.array)
	for index := uint32(worldAttribute); index <= poseAttribute; index++ {
		gl.EnableVertexAttribArray(index)
		gl.VertexAttribDivisor(index, 1)
	}
	return m
}

// sendModels uploads a stage's poses and records.
func (r *renderer) sendModels(s *stage.Stage) {
	r.stats.Instances += len(s.Records)
	r.stats.Particles += s.Effects.Particles
	if len(s.Records) == 0 {
		return
	}
	m := &r.models
	stream(gl.TEXTURE_BUFFER, m.poses, s.Poses)
	gl.ActiveTexture(gl.TEXTURE0 + poseUnit)
	gl.BindTexture(gl.TEXTURE_BUFFER, m.poseTexture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, m.poses)
	gl.ActiveTexture(gl.TEXTURE0 + imageUnit)
	stream(gl.ARRAY_BUFFER, m.records, s.Records)

	// The shared buffers are replaced as they grow, so they are named anew.
	var v pose.Vertex
	gl.BindVertexArray(m.array)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, r.device.indices.handle)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.device.vertices.handle)
	attribute[pose.Vertex](0, 3, gl.FLOAT, unsafe.Offsetof(v.Position))
	attribute[pose.Vertex](1, 4, gl.BYTE, unsafe.Offsetof(v.Normal))
	attribute[pose.Vertex](2, 2, gl.FLOAT, unsafe.Offsetof(v.UV))
	gl.EnableVertexAttribArray(3)
	gl.VertexAttribIPointerWithOffset(3, 4, gl.UNSIGNED_SHORT, int32(unsafe.Sizeof(v)), unsafe.Offsetof(v.Joints))
	attribute[pose.Vertex](4, 4, gl.UNSIGNED_BYTE, unsafe.Offsetof(v.Weights))
}

// pointAtRecord makes a record the first instance, as GL 3.3 has no base instance.
func pointAtRecord(index int) {
	var record stage.Record
	size := int32(unsafe.Sizeof(record))
	at := uintptr(index) * uintptr(size)
	for row := range uint32(3) {
		gl.VertexAttribPointerWithOffset(worldAttribute+row, 4, gl.FLOAT, false, size, at+16*uintptr(row))
	}
	gl.VertexAttribPointerWithOffset(tintAttribute, 4, gl.UNSIGNED_BYTE, true, size, at+unsafe.Offsetof(record.Tint))
	gl.VertexAttribPointerWithOffset(teamAttribute, 4, gl.UNSIGNED_BYTE, true, size, at+unsafe.Offsetof(record.Team))
	gl.VertexAttribIPointerWithOffset(poseAttribute, 1, gl.INT, size, at+unsafe.Offsetof(record.Pose))
}

func (r *renderer) drawModels(draws []stage.Draw, sky bool) {
	if len(draws) == 0 {
		return
	}
	p := r.models.program
	r.device.use(p)
	gl.BindVertexArray(r.models.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.models.records)
	first := -1
	for i := range draws {
		d := &draws[i]
		part, texture := d.Part, r.handleOf(d.Skin.Texture)
		if texture == 0 {
			continue
		}
		if d.First != first {
			first = d.First
			pointAtRecord(first)
		}
		has := func(flags mdx.LayerFlags) bool { return part.Flags&flags != 0 }
		r.device.bindImage(texture, wrapping(d.Skin.WrapU, d.Skin.WrapV))
		r.device.apply(state{
			blend: d.Blend, cull: !has(mdx.LayerTwoSided),
			depthTest: !sky && !has(mdx.LayerNoDepthTest), depthWrite: !sky && part.Solid() && !has(mdx.LayerNoDepthSet),
		})
		p.options.set(mgl32.Vec4{
			factor(sky || has(mdx.LayerUnshaded|mdx.LayerUnlit)), factor(has(mdx.LayerSphereEnvMap)),
			factor(d.Skin.Team), factor(!sky && !has(mdx.LayerUnfogged)),
		})
		// A stand-in skin has no holes for the team colour, so it is dyed all over.
		dye := 0.35 * factor(part.OverTeam && d.Skin.Texture != 0 && r.TextureByID(d.Skin.Texture).StandIn)
		p.alphaUse.set(mgl32.Vec4{0.75 * factor(part.Filter == mdx.FilterTransparent && !part.OverTeam), factor(part.OverTeam), factor(part.Solid()), dye})
		p.fade.set(fadeFor(d.Blend, r.block.hazeColor))
		gl.Uniform4i(p.part, int32(part.Texel), int32(d.Model.PaletteTexel), int32(part.Influences), int32(2*factor(part.TextureAnim != nil)))
		gl.DrawElementsInstancedBaseVertex(gl.TRIANGLES, int32(part.IndexCount), gl.UNSIGNED_SHORT,
			offset(2*(d.Model.BaseIndex+part.FirstIndex)), int32(d.Count), int32(d.Model.BaseVertex+part.FirstVertex))
		r.count(part.IndexCount * d.Count)
	}
}
