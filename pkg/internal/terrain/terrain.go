// Package terrain answers questions about a map's ground. Server and client
// share it, so that heights, picking and building placement agree.
//
// Tile (x, y) has corner (x, y) at its south-west. Every query clamps to the
// map, so none fails outside it.
package terrain

import (
	"math"
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
)

// Sizes in world units.
const (
	TileSize     = 128
	CellSize     = 32 // of pathing
	CellsPerTile = TileSize / CellSize
	LevelHeight  = 128 // of one cliff level
)

// groundLevel is the cliff level at height zero.
const groundLevel = 2

// Terrain is the ground of one game. Its exported fields do not change.
type Terrain struct {
	Tileset                 byte
	GroundTiles, CliffTiles []w3x.ID
	TilesX, TilesY          int       // there is one more corner each way
	Bounds                  geom.Rect // the whole map; Min is corner (0, 0)
	Playable                geom.Rect // without the border

	corners   []w3x.Corner
	heights   []float32 // of each corner, with cliffs and ramps
	low, high float32   // no height lies outside these
	version   uint64
	editedAt  map[int]uint64 // corner index to the version of its last edit
}

// New copies the terrain of m, which edits then leave alone.
func New(m *w3x.Map) *Terrain {
	src := m.Terrain
	t := &Terrain{
		Tileset: src.Tileset, GroundTiles: src.GroundTiles, CliffTiles: src.CliffTiles,
		TilesX: src.Width - 1, TilesY: src.Height - 1,
		corners:  slices.Clone(src.Corners),
		heights:  make([]float32, len(src.Corners)),
		editedAt: map[int]uint64{},
	}
	t.Bounds.Min = geom.Vec2{X: src.OriginX, Y: src.OriginY}
	t.Bounds.Max = t.CornerPos(t.TilesX, t.TilesY)
	t.Playable = t.Bounds
	left, right, bottom, top := m.Info.Margins[0], t.TilesX-m.Info.Margins[1], m.Info.Margins[2], t.TilesY-m.Info.Margins[3]
	if 0 <= left && left < right && right <= t.TilesX && 0 <= bottom && bottom < top && top <= t.TilesY {
		t.Playable = geom.Rect{Min: t.CornerPos(left, bottom), Max: t.CornerPos(right, top)}
	}
	t.updateHeights(0, 0, t.TilesX, t.TilesY)
	return t
}

// Flat returns dry, level ground at height zero with its south-west corner at the origin.
func Flat(tilesX, tilesY int) *Terrain {
	return New(&w3x.Map{Terrain: &w3x.Terrain{
		Tileset: 'L', GroundTiles: []w3x.ID{w3x.FourCC("Lgrs")}, Width: tilesX + 1, Height: tilesY + 1,
		Corners: slices.Repeat([]w3x.Corner{{Level: groundLevel}}, (tilesX+1)*(tilesY+1)),
	}})
}

func (t *Terrain) index(x, y int) int {
	return min(max(x, 0), t.TilesX) + min(max(y, 0), t.TilesY)*(t.TilesX+1)
}

// Corner returns corner (x, y).
func (t *Terrain) Corner(x, y int) w3x.Corner { return t.corners[t.index(x, y)] }

// CornerPos returns where corner (x, y) is.
func (t *Terrain) CornerPos(x, y int) geom.Vec2 {
	return geom.Vec2{X: t.Bounds.Min.X + float32(x*TileSize), Y: t.Bounds.Min.Y + float32(y*TileSize)}
}

// CellCenter returns the middle of pathing cell (x, y).
func (t *Terrain) CellCenter(x, y int) geom.Vec2 {
	return geom.Vec2{X: t.Bounds.Min.X + float32(x*CellSize+CellSize/2), Y: t.Bounds.Min.Y + float32(y*CellSize+CellSize/2)}
}

// TileAt returns the tile that holds p.
func (t *Terrain) TileAt(p geom.Vec2) (x, y int) {
	x, y, _, _ = t.locate(p)
	return x, y
}

// CellAt returns the pathing cell that holds p.
func (t *Terrain) CellAt(p geom.Vec2) (x, y int) {
	x, _ = split(p.X-t.Bounds.Min.X, CellSize, t.TilesX*CellsPerTile)
	y, _ = split(p.Y-t.Bounds.Min.Y, CellSize, t.TilesY*CellsPerTile)
	return x, y
}

// NearestCorner returns the corner whose texture, level and flags apply at p.
func (t *Terrain) NearestCorner(p geom.Vec2) (x, y int) {
	x, y, fx, fy := t.locate(p)
	if fx >= 0.5 {
		x++
	}
	if fy >= 0.5 {
		y++
	}
	return x, y
}

// locate returns the tile that holds p, and how far across it p is, from 0 to 1.
func (t *Terrain) locate(p geom.Vec2) (x, y int, fx, fy float32) {
	x, fx = split(p.X-t.Bounds.Min.X, TileSize, t.TilesX)
	y, fy = split(p.Y-t.Bounds.Min.Y, TileSize, t.TilesY)
	return x, y, fx, fy
}

// split finds offset in a row of count steps.
func split(offset, step float32, count int) (whole int, fraction float32) {
	v := float32(offset / step)
	if v <= 0 || math.IsNaN(float64(v)) {
		return 0, 0
	}
	if v >= float32(count) {
		return count - 1, 1
	}
	return int(v), v - float32(int(v))
}
