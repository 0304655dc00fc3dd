package mdx

// Sizes of text fields.
const (
	nameSize = 80
	pathSize = 260
)

func (c *codec) header(m *Model) {
	c.text(&m.Name, nameSize)
	c.text(&m.AnimationFile, pathSize)
	c.extent(&m.Extent)
	word(c, &m.BlendTime)
}

func (c *codec) extent(e *Extent) {
	c.float(&e.Radius)
	c.vec3(&e.Min)
	c.vec3(&e.Max)
}

func (c *codec) sequence(s *Sequence) {
	c.text(&s.Name, nameSize)
	word(c, &s.Start, &s.End)
	c.float(&s.MoveSpeed)
	c.bits(&s.NonLooping)
	c.float(&s.Rarity)
	word(c, &s.SyncPoint)
	c.extent(&s.Extent)
}

func (c *codec) texture(t *Texture) {
	word(c, &t.Replaceable)
	c.text(&t.Path, pathSize)
	c.bits(&t.WrapU, &t.WrapV)
}

func (c *codec) textureAnim(t *TextureAnim) {
	c.record(func() { c.transform([3]string{"KTAT", "KTAR", "KTAS"}, &t.Translation, &t.Rotation, &t.Scaling) })
}

func (c *codec) material(m *Material) {
	c.record(func() {
		word(c, &m.PriorityPlane)
		word(c, &m.Flags)
		if c.version >= 900 && c.version < 1100 {
			c.text(&m.Shader, nameSize)
		}
		if c.optional("LAYS", true) {
			counted(c, &m.Layers, 28, c.layer)
		}
	})
}

func (c *codec) layer(l *Layer) {
	c.record(func() {
		word(c, &l.Filter)
		word(c, &l.Flags)
		word(c, &l.Texture.Static, &l.TextureAnim)
		word(c, &l.UVSet)
		c.float(&l.Alpha.Static)
		if c.version >= 900 {
			c.float(&l.EmissiveGain.Static)
		}
		if c.version >= 1000 {
			c.vec3(&l.FresnelColor.Static)
			c.float(&l.FresnelOpacity.Static, &l.FresnelTeamColor.Static)
		}
		diffuse := keys(c, "KMTF", &l.Texture, c.int)
		if c.version >= 1100 {
			c.layerTextures(l)
			diffuse = func() bool { return false }
		}
		c.tracks(diffuse, c.floatKeys("KMTA", &l.Alpha), c.floatKeys("KMTE", &l.EmissiveGain),
			keys(c, "KFC3", &l.FresnelColor, c.vec3), c.floatKeys("KFCA", &l.FresnelOpacity),
			c.floatKeys("KFTC", &l.FresnelTeamColor))
	})
}

// layerTextures is a list of texture, slot and optional keys. Files disagree on
// the slot numbers, so the position in the list decides.
func (c *codec) layerTextures(l *Layer) {
	c.bits(&l.HD)
	var all []Track[int32]
	if c.writing {
		all = append(append(all, l.Texture), l.Maps...)
	}
	var position int32
	counted(c, &all, 8, func(t *Track[int32]) {
		slot := position
		position++
		word(c, &t.Static, &slot)
		keys(c, "KMTF", t, c.int)()
	})
	if !c.writing && len(all) > 0 {
		l.Texture, l.Maps = all[0], append([]Track[int32](nil), all[1:]...)
	}
}

func (c *codec) geoset(g *Geoset) {
	c.record(func() {
		c.tag("VRTX")
		counted(c, &g.Vertices, 12, c.vec3)
		c.tag("NRMS")
		counted(c, &g.Normals, 12, c.vec3)
		c.faces(g)
		c.tag("GNDX")
		counted(c, &g.VertexGroups, 1, c.byte)
		c.matrixGroups(g)
		word(c, &g.Material)
		word(c, &g.SelectionGroup)
		c.bits(nil, nil, &g.Unselectable)
		if c.version >= 900 {
			word(c, &g.LOD)
			c.text(&g.Name, nameSize)
		}
		c.extent(&g.Extent)
		counted(c, &g.SequenceExtents, 28, c.extent)
		c.tracks(func() bool { return c.tangents(g) }, func() bool { return c.skin(g) })
		if c.optional("UVAS", true) {
			counted(c, &g.UVs, 8, func(set *[]Vec2) {
				c.tag("UVBS")
				counted(c, set, 8, c.vec2)
			})
		}
	})
}

// faces are groups of primitives. The game draws only triangle lists.
func (c *codec) faces(g *Geoset) {
	const triangleList = 4
	var kinds, sizes []int32
	if c.writing {
		kinds, sizes = []int32{triangleList}, []int32{int32(len(g.Indices))}
	}
	c.tag("PTYP")
	counted(c, &kinds, 4, c.int)
	c.tag("PCNT")
	counted(c, &sizes, 4, c.int)
	c.tag("PVTX")
	counted(c, &g.Indices, 2, c.short)
}

// matrixGroups are the groups' sizes, then all their members in one list.
func (c *codec) matrixGroups(g *Geoset) {
	var sizes, members []int32
	for _, group := range g.MatrixGroups {
		sizes, members = append(sizes, int32(len(group))), append(members, group...)
	}
	c.tag("MTGC")
	counted(c, &sizes, 4, c.int)
	c.tag("MATS")
	counted(c, &members, 4, c.int)
	if c.writing {
		return
	}
	for _, size := range sizes {
		n := min(max(int(size), 0), len(members))
		g.MatrixGroups = append(g.MatrixGroups, members[:n:n])
		members = members[n:]
	}
}

func (c *codec) tangents(g *Geoset) bool {
	present := c.optional("TANG", len(g.Tangents) > 0)
	if present {
		counted(c, &g.Tangents, 16, c.quat)
	}
	return present
}

func (c *codec) skin(g *Geoset) bool {
	present := c.optional("SKIN", len(g.Skin) > 0)
	if present {
		size := uint32(8 * len(g.Skin))
		word(c, &size)
		repeat(c, &g.Skin, size/8, 8, func(v *SkinVertex) {
			c.bytes(v.Bones[:])
			c.bytes(v.Weights[:])
		})
	}
	return present
}

func (c *codec) geosetAnim(a *GeosetAnim) {
	c.record(func() {
		c.float(&a.Alpha.Static)
		c.bits(&a.DropShadow, &a.UsesColor)
		c.vec3(&a.Color.Static)
		word(c, &a.Geoset)
		c.tracks(c.floatKeys("KGAO", &a.Alpha), c.colorKeys("KGAC", &a.Color))
	})
}

func (c *codec) camera(v *Camera) {
	c.record(func() {
		c.text(&v.Name, nameSize)
		c.vec3(&v.Position)
		c.float(&v.FieldOfView, &v.Far, &v.Near)
		c.vec3(&v.Target)
		c.tracks(keys(c, "KCTR", &v.Translation, c.vec3), keys(c, "KTTR", &v.TargetTranslation, c.vec3),
			c.floatKeys("KCRL", &v.Roll))
	})
}
