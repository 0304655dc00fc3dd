package ground

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/terrain"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/pose"
)

// cliffSteps is how many cells a generated cliff has along each side of its tile.
const cliffSteps = 8

// surface returns a point of the tile, how much rock covers it, and its shade.
//
// A cliff is the slope between its corners, sharpened into steps and roughened.
// All of that vanishes where the level is whole and along ramps, and depends
// only on the nearest edge's corners, so tiles of every kind meet exactly.
func (t *tile) surface(u, v float32) (p mgl32.Vec3, cover, shade float32) {
	p = mgl32.Vec3{t.west + u*tileSize, t.south + v*tileSize, t.height.at(u, v)}
	if !t.cliff {
		return p, 0, 1
	}
	level := t.level.at(u, v)
	between := level - float32(math.Floor(float64(level)))
	wall := 1 - smooth(0.5, 1, t.ramp.at(u, v))
	f := between + noise(p[0]/90, p[1]/90, 0)*0.55*between*(1-between)
	climbed := smooth(0.26, 0.74, f)
	p[2] += (climbed - between) * wall * terrain.LevelHeight

	crag := 4 * climbed * (1 - climbed) * wall * 11
	x, y := p[0]/37+p[2]/53, p[1]/37-p[2]/61
	p[0], p[1] = p[0]+crag*noise(x, y, 1), p[1]+crag*noise(x, y, 2)
	cover = min(smooth(0.10, 0.34, f)*(1-smooth(0.66, 0.86, f))*wall*1.05, 1)
	return p, cover, 1 - 0.42*wall*smooth(0, 0.24, f)*(1-smooth(0.3, 0.62, f))
}

func smooth(from, to, x float32) float32 {
	f := min(max((x-from)/(to-from), 0), 1)
	return f * f * (3 - 2*f)
}

// noise varies smoothly from -1 to 1, about once in a unit.
func noise(x, y float32, seed uint32) float32 {
	fx, fy := float32(math.Floor(float64(x))), float32(math.Floor(float64(y)))
	var corners quad
	for i := range corners {
		h := uint32(int32(fx)+int32(i&1))*0x9e3779b1 ^ uint32(int32(fy)+int32(i>>1))*0x85ebca77 ^ seed*0xc2b2ae3d
		h = (h ^ h>>15) * 0x2c1b3c6d
		corners[i] = float32((h^h>>12)*0x297a2d39>>8)/(1<<23) - 1
	}
	return corners.at(smooth(0, 1, x-fx), smooth(0, 1, y-fy))
}

func (g *Ground) cliffAt(x, y int) *cliffLook {
	for i := range 4 {
		if index := int(g.Corner(x+i&1, y+i>>1).CliffTexture); index < len(g.cliffs) {
			return &g.cliffs[index]
		}
	}
	return &g.cliffs[min(1, len(g.cliffs)-1)] // as the game does for "none"
}

func (g *Ground) addRock(m *Mesh, t *tile, p *patch) {
	look := g.cliffAt(t.x, t.y)
	added := m.addPatch(look.rock, p, func(c [4]int) bool {
		return max(p.cover[c[0]], p.cover[c[1]], p.cover[c[2]], p.cover[c[3]]) > 0.1
	})
	at := func(x, y int) mgl32.Vec3 {
		return p.points[min(max(x, 0), cliffSteps)+min(max(y, 0), cliffSteps)*p.side].Position
	}
	for i := range added {
		x, y := i%p.side, i/p.side
		added[i].UV = [2]float32{p.cover[i]}
		added[i].Normal = pose.PackNormal(at(x+1, y).Sub(at(x-1, y)).Cross(at(x, y+1).Sub(at(x, y-1))))
	}
	if look.modelDir != "" {
		m.addSkirt(look.rock, t, p)
	}
}

// addSkirt hangs rock from a generated cliff's edges, to close the gaps between
// it and the models beside it.
func (m *Mesh) addSkirt(material int, t *tile, p *patch) {
	floor := slices.Min(t.height[:]) - 8
	last := p.side*p.side - 1
	for _, edge := range [4][2]int{{0, 1}, {cliffSteps, p.side}, {last, -1}, {last - cliffSteps, -p.side}} {
		for k := range p.side {
			top := p.points[edge[0]+k*edge[1]]
			top.UV, top.Position[2] = [2]float32{1}, top.Position[2]-1
			foot := top
			foot.Position[2] = floor
			m.Vertices = append(m.Vertices, top, foot)
			if i := uint32(len(m.Vertices) - 4); k > 0 {
				m.Indices[material] = append(m.Indices[material], i, i+1, i+2, i+2, i+1, i+3)
			}
		}
	}
}

// cliffShape picks one of an install's cliff models.
type cliffShape struct {
	// Letters give the levels above the lowest corner, from 'A', clockwise from the south-west.
	letters   [4]byte
	variation uint8
}

func cliffPath(dir, letters string, variation uint8) string {
	return fmt.Sprintf("Doodads/Terrain/%s/%s%s%d.mdx", dir, dir, letters, variation)
}

// cliffModel returns the install's model for a tile, or zero if the tile is no
// cliff, or is to be generated: beside a ramp, or in a shape that has no model.
func (g *Ground) cliffModel(x, y int) render.ModelID {
	look := g.cliffAt(x, y)
	if look.modelDir == "" || x >= g.TilesX || y >= g.TilesY || !g.IsCliff(x, y) {
		return 0
	}
	corners := [4]w3x.Corner{g.Corner(x, y), g.Corner(x, y+1), g.Corner(x+1, y+1), g.Corner(x+1, y)}
	base := min(corners[0].Level, corners[1].Level, corners[2].Level, corners[3].Level)
	shape := cliffShape{variation: corners[0].CliffVariation}
	for i, c := range corners {
		if c.Flags&w3x.Ramp != 0 {
			return 0
		}
		shape.letters[i] = 'A' + c.Level - base
	}
	id, known := look.models[shape]
	for v := int(shape.variation); !known && id == 0 && v >= 0; v-- {
		if path := cliffPath(look.modelDir, string(shape.letters[:]), uint8(v)); g.library.Has(path) {
			id = g.library.Model(path, "")
		}
	}
	look.models[shape] = id
	return id
}

// addCliffModel bends a model over the tile's ground. Its origin is the tile's south-east corner.
func (g *Ground) addCliffModel(m *Mesh, t *tile, model *pose.Model) {
	var floor quad
	base := slices.Min(t.level[:])
	for i := range floor {
		floor[i] = t.height[i] - (t.level[i]-base)*terrain.LevelHeight
	}
	first, material := len(m.Vertices), g.cliffAt(t.x, t.y).skin
	for _, source := range model.Vertices {
		x, y := source.Position[0]+tileSize, source.Position[1]
		u, v := mgl32.Clamp(x/tileSize, 0, 1), mgl32.Clamp(y/tileSize, 0, 1)
		m.Vertices = append(m.Vertices, Vertex{
			Position: mgl32.Vec3{t.west + x, t.south + y, source.Position[2] + floor.at(u, v)},
			Normal:   source.Normal, UV: source.UV, Light: light(t.light.at(u, v)),
		})
	}
	for _, part := range model.Parts {
		for _, index := range model.Indices[part.FirstIndex:][:part.IndexCount] {
			m.Indices[material] = append(m.Indices[material], uint32(first+part.FirstVertex+int(index)))
		}
	}
}
