package mdx

import (
	"cmp"
	"slices"
)

// repair establishes what Decode promises, so that no user of a model has to
// check an index.
func (m *Model) repair(pivots []Vec3) {
	ids := m.renumberNodes(pivots)
	for i := range m.Geosets {
		m.Geosets[i].repair(ids)
		inRange(&m.Geosets[i].Material, len(m.Materials))
	}
	for i := range m.GeosetAnims {
		inRange(&m.GeosetAnims[i].Geoset, len(m.Geosets))
	}
	for i := range m.Bones {
		inRange(&m.Bones[i].Geoset, len(m.Geosets))
		inRange(&m.Bones[i].GeosetAnim, len(m.GeosetAnims))
	}
	for _, material := range m.Materials {
		for i := range material.Layers {
			l := &material.Layers[i]
			if l.Filter > FilterModulate2x {
				l.Filter = FilterNone
			}
			inRange(&l.TextureAnim, len(m.TextureAnims))
			m.checkTextures(&l.Texture)
			for j := range l.Maps {
				m.checkTextures(&l.Maps[j])
			}
		}
	}
	for i := range m.ParticleEmitters2 {
		e := &m.ParticleEmitters2[i]
		inRange(&e.Texture, len(m.Textures))
		e.Rows, e.Columns = max(e.Rows, 1), max(e.Columns, 1)
		if e.Filter > ParticleAlphaKey {
			e.Filter = ParticleBlend
		}
	}
	for i := range m.RibbonEmitters {
		e := &m.RibbonEmitters[i]
		inRange(&e.Material, len(m.Materials))
		e.Rows, e.Columns = max(e.Rows, 1), max(e.Columns, 1)
	}
}

func inRange(index *int32, count int) {
	if *index < 0 || int(*index) >= count {
		*index = None
	}
}

func (m *Model) checkTextures(t *Track[int32]) {
	inRange(&t.Static, len(m.Textures))
	for i := range t.Keys {
		inRange(&t.Keys[i].Value, len(m.Textures))
	}
}

// renumberNodes makes each node's ID its index, and maps the file's IDs to
// those.
func (m *Model) renumberNodes(pivots []Vec3) map[int32]int32 {
	nodes := m.Nodes()
	ids := make(map[int32]int32, len(nodes))
	for i, n := range nodes {
		if _, taken := ids[n.ID]; !taken && n.ID >= 0 {
			ids[n.ID] = int32(i)
		}
		if n.ID >= 0 && int(n.ID) < len(pivots) {
			n.Pivot = pivots[n.ID]
		}
		n.ID = int32(i)
	}
	for _, n := range nodes {
		parent, ok := ids[n.Parent]
		if n.Parent = parent; !ok {
			n.Parent = None
		}
	}
	// Climb from each node, and cut a link that returns to the same climb.
	climb := make([]int, len(nodes))
	for i, n := range nodes {
		for climb[n.ID] == 0 {
			climb[n.ID] = i + 1
			if n.Parent != None && climb[n.Parent] == i+1 {
				n.Parent = None
			}
			if n.Parent != None {
				n = nodes[n.Parent]
			}
		}
	}
	return ids
}

func (g *Geoset) repair(ids map[int32]int32) {
	count := len(g.Vertices)
	g.Normals = resize(g.Normals, count)
	if len(g.UVs) == 0 {
		g.UVs = make([][]Vec2, 1)
	}
	g.UVs[0] = resize(g.UVs[0], count)
	for i, set := range g.UVs {
		if len(set) != count {
			g.UVs[i] = g.UVs[0]
		}
	}
	if len(g.Tangents) != count {
		g.Tangents = nil
	}
	kept := g.Indices[:0]
	for t := range slices.Chunk(g.Indices, 3) {
		if len(t) == 3 && int(slices.Max(t)) < count {
			kept = append(kept, t...)
		}
	}
	g.Indices = kept
	g.repairSkin(ids)
}

func (g *Geoset) repairSkin(ids map[int32]int32) {
	for i, group := range g.MatrixGroups {
		var kept []int32
		for _, id := range group {
			if index, ok := ids[id]; ok {
				kept = append(kept, index)
			}
		}
		g.MatrixGroups[i] = kept
	}
	g.VertexGroups = resize(g.VertexGroups, len(g.Vertices))
	for _, group := range g.VertexGroups {
		for int(group) >= len(g.MatrixGroups) {
			g.MatrixGroups = append(g.MatrixGroups, nil)
		}
	}
	if len(g.Skin) != len(g.Vertices) || len(ids) == 0 {
		g.Skin = nil
	}
	for i := range g.Skin {
		v := &g.Skin[i]
		for j, id := range v.Bones {
			index, ok := ids[int32(id)]
			if v.Bones[j] = uint8(index); !ok || index > 255 {
				v.Bones[j], v.Weights[j] = 0, 0
			}
		}
	}
}

func resize[T any](list []T, n int) []T {
	if len(list) >= n {
		return list[:n]
	}
	return append(list, make([]T, n-len(list))...)
}

func sortKeys[T Value](keys []Key[T]) {
	slices.SortStableFunc(keys, func(a, b Key[T]) int { return cmp.Compare(a.Time, b.Time) })
}
