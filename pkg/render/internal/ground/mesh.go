package ground

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/render/internal/pose"
	"github.com/ow3-project/ow3/pkg/render/internal/sprite"
)

// Vertex is the layout of the terrain's vertex buffer.
type Vertex struct {
	Position mgl32.Vec3
	Normal   [4]int8
	// UV is, for a Tile, the place in its cell; for a Model, its texture
	// coordinates; for Rock, its cover and nothing; for Water, its depth and nothing.
	UV [2]float32
	// Cell is a tile's blend shape, with a bit for each corner that it covers (1
	// south-east, 2 south-west, 4 north-east, 8 north-west), or else FullCell plus
	// a variation.
	Cell  uint8
	Light uint8 // FullLight is unchanged
	_     [2]uint8
}

// Values of Vertex fields.
const (
	FullCell  = 16
	FullLight = 224
)

// Mesh is one chunk. It is scratch space that Build reuses.
type Mesh struct {
	Vertices []Vertex
	// Indices has the triangles of each of the Look's materials.
	Indices [][]uint32
}

// Build makes a chunk's mesh. It reports false if a cliff model is still
// loading, in which case that cliff is generated for now.
func (g *Ground) Build(c *Chunk, m *Mesh) (complete bool) {
	m.Vertices = m.Vertices[:0]
	m.Indices = slices.Grow(m.Indices[:0], len(g.Materials))[:len(g.Materials)]
	for i := range m.Indices {
		m.Indices[i] = m.Indices[i][:0]
	}
	complete = true
	var p patch
	for y := c.Tiles.Min.Y; y < c.Tiles.Max.Y; y++ {
		for x := c.Tiles.Min.X; x < c.Tiles.Max.X; x++ {
			t := g.tileAt(x, y)
			g.sample(&t, &p)
			id := g.cliffModel(x, y)
			model := g.library.ModelByID(id)
			complete = complete && (id == 0 || model != nil)
			if model != nil && !model.Info.StandIn {
				g.addCliffModel(m, &t, model.Model)
			} else {
				g.addLayers(m, &t, &p)
				if t.cliff {
					g.addRock(m, &t, &p)
				}
			}
			if g.HasWater(x, y) {
				g.addWater(m, &t, &p)
			}
		}
	}
	return complete
}

// quad holds a value for each corner: south-west, south-east, north-west, north-east.
type quad [4]float32

func (q *quad) at(u, v float32) float32 {
	south, north := q[0]+(q[1]-q[0])*u, q[2]+(q[3]-q[2])*u
	return south + (north-south)*v
}

type tile struct {
	x, y                       int
	west, south                float32
	cliff                      bool
	height, level, ramp, light quad
	normal                     [3]quad
}

func (g *Ground) tileAt(x, y int) tile {
	origin := g.CornerPos(x, y)
	t := tile{x: x, y: y, west: origin.X, south: origin.Y, cliff: g.IsCliff(x, y)}
	for i := range 4 {
		cx, cy := x+i&1, y+i>>1
		c := g.Corner(cx, cy)
		t.height[i], t.level[i], t.light[i] = g.CornerHeight(cx, cy), float32(c.Level), g.cornerLight(cx, cy)
		if c.Flags&w3x.Ramp != 0 {
			t.ramp[i] = 1
		}
		n := pose.Unit(mgl32.Vec3{g.rise(cx, cy, -1, 0) - g.rise(cx, cy, 1, 0), g.rise(cx, cy, 0, -1) - g.rise(cx, cy, 0, 1), 2 * tileSize})
		t.normal[0][i], t.normal[1][i], t.normal[2][i] = n[0], n[1], n[2]
	}
	return t
}

// rise returns how much higher a neighbouring corner is, leaving out a cliff between them.
func (g *Ground) rise(x, y, dx, dy int) float32 {
	a, b := g.Corner(x, y), g.Corner(x+dx, y+dy)
	if a.Level != b.Level && a.Flags&b.Flags&w3x.Ramp == 0 {
		return b.Ground - a.Ground
	}
	return g.CornerHeight(x+dx, y+dy) - g.CornerHeight(x, y)
}

// patch is a tile's surface as a grid of points.
type patch struct {
	side   int
	points [(cliffSteps + 1) * (cliffSteps + 1)]Vertex
	cover  [(cliffSteps + 1) * (cliffSteps + 1)]float32 // by rock
}

func (g *Ground) sample(t *tile, p *patch) {
	if p.side = 2; t.cliff {
		p.side = cliffSteps + 1
	}
	step := 1 / float32(p.side-1)
	for i := range p.side * p.side {
		u, v := float32(i%p.side)*step, float32(i/p.side)*step
		position, cover, shade := t.surface(u, v)
		// Broad patches of light and dark hide the repeat of the textures.
		mottle := 1 + 0.07*noise(position[0]/700, position[1]/700, 7)
		p.cover[i], p.points[i] = cover, Vertex{
			Position: position, UV: [2]float32{u, 1 - v},
			Normal: pose.PackNormal(mgl32.Vec3{t.normal[0].at(u, v), t.normal[1].at(u, v), t.normal[2].at(u, v)}),
			Light:  light(t.light.at(u, v) * shade * mottle),
		}
	}
}

func light(f float32) uint8 { return sprite.Byte(f * FullLight / 255) }

// addPatch adds a copy of p's points, and the cells of its grid that keep
// accepts by their corners' indices. It returns the copy.
func (m *Mesh) addPatch(material int, p *patch, keep func(corners [4]int) bool) []Vertex {
	first, indices := len(m.Vertices), m.Indices[material]
	for y := range p.side - 1 {
		for x := range p.side - 1 {
			i := y*p.side + x
			if keep == nil || keep([4]int{i, i + 1, i + p.side, i + p.side + 1}) {
				a, w := uint32(first+i), uint32(p.side)
				// Splitting along the more level diagonal keeps ridges and cliff tops straight.
				rise := func(from, to int) float32 { return mgl32.Abs(p.points[to].Position[2] - p.points[from].Position[2]) }
				if rise(i, i+p.side+1) < rise(i+1, i+p.side) {
					indices = append(indices, a, a+1, a+w+1, a, a+w+1, a+w)
				} else {
					indices = append(indices, a, a+1, a+w, a+1, a+w+1, a+w)
				}
			}
		}
	}
	if len(indices) == len(m.Indices[material]) {
		return nil
	}
	m.Indices[material], m.Vertices = indices, append(m.Vertices, p.points[:p.side*p.side]...)
	return m.Vertices[first:]
}

// addLayers draws the lowest texture of the tile's corners whole, and each
// other one over it in the shape of the corners that it covers.
func (g *Ground) addLayers(m *Mesh, t *tile, p *patch) {
	var textures [4]int
	for i := range textures {
		textures[i] = g.cornerTexture(t.x+i&1, t.y+i>>1)
	}
	base := slices.Min(textures[:])
	for i, texture := range textures {
		if slices.Index(textures[:], texture) != i {
			continue
		}
		cell := FullCell + g.Corner(t.x, t.y).Variation&31
		if texture != base {
			cell = 0
			for k, bit := range [4]uint8{2, 1, 8, 4} {
				if textures[k] == texture {
					cell |= bit
				}
			}
		}
		added := m.addPatch(texture, p, func(c [4]int) bool {
			return min(p.cover[c[0]], p.cover[c[1]], p.cover[c[2]], p.cover[c[3]]) < 1 // not hidden by rock
		})
		for k := range added {
			added[k].Cell = cell
		}
	}
}

// cornerTexture returns the material of the ground at a corner.
func (g *Ground) cornerTexture(x, y int) int {
	for i := 0; i < 4 && g.bordered; i++ {
		tx, ty := x-i&1, y-i>>1
		if look := g.cliffAt(tx, ty); look.ground >= 0 && g.IsCliff(tx, ty) {
			return look.ground
		}
	}
	switch c := g.Corner(x, y); {
	case c.Flags&w3x.Blight != 0:
		return g.blight
	case int(c.Texture) < g.blight:
		return int(c.Texture)
	}
	return 0
}

func (g *Ground) addWater(m *Mesh, t *tile, p *patch) {
	var surface quad
	for i := range surface {
		surface[i] = g.CornerWater(t.x+i&1, t.y+i>>1)
	}
	for i := range p.side * p.side {
		point := &p.points[i]
		u, v := point.UV[0], 1-point.UV[1]
		z := surface.at(u, v)
		point.UV, point.Position[2], point.Light = [2]float32{z - point.Position[2]}, z, light(t.light.at(u, v))
	}
	m.addPatch(len(g.Materials)-1, p, func(c [4]int) bool {
		// A cliff model need not follow the generated surface, so it gets all the water.
		return max(p.points[c[0]].UV[0], p.points[c[1]].UV[0], p.points[c[2]].UV[0], p.points[c[3]].UV[0]) > 0 ||
			t.cliff && g.cliffAt(t.x, t.y).modelDir != ""
	})
}
