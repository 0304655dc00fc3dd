package mdx

func (c *codec) node(n *Node) {
	c.record(func() {
		c.text(&n.Name, nameSize)
		word(c, &n.ID, &n.Parent)
		flags := n.Flags | c.kinds[n]
		if word(c, &flags); !c.writing {
			n.Flags = flags &^ kindFlags
		}
		c.transform([3]string{"KGTR", "KGRT", "KGSC"}, &n.Translation, &n.Rotation, &n.Scaling)
	})
}

func (c *codec) bone(b *Bone) {
	c.node(&b.Node)
	word(c, &b.Geoset, &b.GeosetAnim)
}

func (c *codec) light(l *Light) {
	c.record(func() {
		c.node(&l.Node)
		word(c, &l.Kind)
		c.float(&l.AttenuationStart.Static, &l.AttenuationEnd.Static)
		c.vec3(&l.Color.Static)
		c.float(&l.Intensity.Static)
		c.vec3(&l.AmbientColor.Static)
		c.float(&l.AmbientIntensity.Static)
		// Not every tool that writes version 1200 writes this field.
		if c.version >= 1200 && (c.writing || len(c.buf) >= 4 && string(c.buf[:2]) != "KL") {
			c.float(&l.ShadowIntensity)
		}
		c.tracks(c.floatKeys("KLAS", &l.AttenuationStart), c.floatKeys("KLAE", &l.AttenuationEnd),
			c.colorKeys("KLAC", &l.Color), c.floatKeys("KLAI", &l.Intensity),
			c.colorKeys("KLBC", &l.AmbientColor), c.floatKeys("KLBI", &l.AmbientIntensity),
			c.visibility("KLAV", &l.Visibility))
	})
}

func (c *codec) attachment(a *Attachment) {
	c.record(func() {
		c.node(&a.Node)
		c.text(&a.Path, pathSize)
		word(c, &a.Index)
		c.tracks(c.visibility("KATV", &a.Visibility))
	})
}

func (c *codec) event(e *Event) {
	c.node(&e.Node)
	if c.optional("KEVT", true) {
		n := uint32(len(e.Times))
		word(c, &n)
		c.global(&e.Global, &e.GlobalSequence)
		repeat(c, &e.Times, n, 4, c.int)
	}
}

func (c *codec) collisionShape(s *CollisionShape) {
	c.node(&s.Node)
	word(c, &s.Kind)
	if !c.writing && s.Kind == ShapeCylinder && len(c.buf) < 28 {
		// One exporter writes its planes as kind 3, with just a width and a
		// height.
		s.Kind = ShapePlane
		c.float(&s.Points[1][1], &s.Points[1][2])
		return
	}
	c.vec3(&s.Points[0])
	if s.Kind != ShapeSphere {
		c.vec3(&s.Points[1])
	}
	if s.Kind == ShapeSphere || s.Kind == ShapeCylinder {
		c.float(&s.Radius)
	}
}

func (c *codec) particleEmitter(e *ParticleEmitter) {
	c.record(func() {
		c.node(&e.Node)
		c.float(&e.EmissionRate.Static, &e.Gravity.Static, &e.Longitude.Static, &e.Latitude.Static)
		c.text(&e.Path, pathSize)
		c.float(&e.LifeSpan.Static, &e.Speed.Static)
		c.tracks(c.floatKeys("KPEE", &e.EmissionRate), c.floatKeys("KPEG", &e.Gravity),
			c.floatKeys("KPLN", &e.Longitude), c.floatKeys("KPLT", &e.Latitude),
			c.floatKeys("KPEL", &e.LifeSpan), c.floatKeys("KPES", &e.Speed), c.visibility("KPEV", &e.Visibility))
	})
}

func (c *codec) particleEmitter2(e *ParticleEmitter2) {
	c.record(func() {
		c.node(&e.Node)
		c.float(&e.Speed.Static, &e.Variation.Static, &e.Latitude.Static, &e.Gravity.Static,
			&e.LifeSpan, &e.EmissionRate.Static, &e.Length.Static, &e.Width.Static)
		word(c, &e.Filter)
		word(c, &e.Rows, &e.Columns)
		word(c, &e.Parts)
		c.float(&e.TailLength, &e.MidTime)
		for i := range e.Colors {
			c.vec3(&e.Colors[i])
		}
		c.bytes(e.Alphas[:])
		c.vec3(&e.Sizes)
		for _, r := range []*CellRange{&e.HeadCells[0], &e.HeadCells[1], &e.TailCells[0], &e.TailCells[1]} {
			word(c, &r.Start, &r.End, &r.Repeat)
		}
		word(c, &e.Texture)
		c.bits(&e.Squirt)
		word(c, &e.PriorityPlane)
		word(c, &e.Replaceable)
		c.tracks(c.floatKeys("KP2S", &e.Speed), c.floatKeys("KP2R", &e.Variation),
			c.floatKeys("KP2L", &e.Latitude), c.floatKeys("KP2G", &e.Gravity),
			c.floatKeys("KP2E", &e.EmissionRate), c.floatKeys("KP2N", &e.Length),
			c.floatKeys("KP2W", &e.Width), c.visibility("KP2V", &e.Visibility))
	})
}

func (c *codec) popcornEmitter(e *PopcornEmitter) {
	c.record(func() {
		c.node(&e.Node)
		c.float(&e.LifeSpan.Static, &e.EmissionRate.Static, &e.Speed.Static)
		c.vec3(&e.Color.Static)
		c.float(&e.Alpha.Static)
		word(c, &e.Replaceable)
		c.text(&e.Path, pathSize)
		c.text(&e.VisibilityGuide, pathSize)
		c.tracks(c.floatKeys("KPPA", &e.Alpha), keys(c, "KPPC", &e.Color, c.vec3),
			c.floatKeys("KPPE", &e.EmissionRate), c.floatKeys("KPPL", &e.LifeSpan),
			c.floatKeys("KPPS", &e.Speed), c.visibility("KPPV", &e.Visibility))
	})
}

func (c *codec) ribbonEmitter(e *RibbonEmitter) {
	c.record(func() {
		c.node(&e.Node)
		c.float(&e.HeightAbove.Static, &e.HeightBelow.Static, &e.Alpha.Static)
		c.vec3(&e.Color.Static)
		c.float(&e.LifeSpan)
		word(c, &e.TextureSlot.Static)
		word(c, &e.EmissionRate, &e.Rows, &e.Columns)
		word(c, &e.Material)
		c.float(&e.Gravity)
		c.tracks(c.floatKeys("KRHA", &e.HeightAbove), c.floatKeys("KRHB", &e.HeightBelow),
			c.floatKeys("KRAL", &e.Alpha), c.colorKeys("KRCO", &e.Color),
			keys(c, "KRTX", &e.TextureSlot, c.int), c.visibility("KRVS", &e.Visibility))
	})
}
