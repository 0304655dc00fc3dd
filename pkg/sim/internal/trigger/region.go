package trigger

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// cell is a pathing cell, of which regions are made.
type cell struct{ X, Y int32 }

// block is a rectangle of cells, with both its corners.
type block struct{ Min, Max cell }

func (b block) has(c cell) bool {
	return c.X >= b.Min.X && c.X <= b.Max.X && c.Y >= b.Min.Y && c.Y <= b.Max.Y
}

func (b block) covers(other block) bool { return b.has(other.Min) && b.has(other.Max) }

func (b block) empty() bool { return b.Min.X > b.Max.X || b.Min.Y > b.Max.Y }

func (b block) overlap(other block) block {
	return block{
		cell{max(b.Min.X, other.Min.X), max(b.Min.Y, other.Min.Y)},
		cell{min(b.Max.X, other.Max.X), min(b.Max.Y, other.Max.Y)},
	}
}

// Region is a set of cells.
type Region struct {
	host.Object
	Blocks []block // may overlap
}

func (r *Region) has(c cell) bool {
	for _, b := range r.Blocks {
		if b.has(c) {
			return true
		}
	}
	return false
}

func (r *Region) add(b block) {
	if b.empty() || slices.ContainsFunc(r.Blocks, func(old block) bool { return old.covers(b) }) {
		return
	}
	// Scripts that trace a shape add its cells one by one, along rows or columns.
	if n := len(r.Blocks); n > 0 {
		last := &r.Blocks[n-1]
		if b.Min == (cell{last.Max.X + 1, last.Min.Y}) && b.Max.Y == last.Max.Y ||
			b.Min == (cell{last.Min.X, last.Max.Y + 1}) && b.Max.X == last.Max.X {
			last.Max = b.Max
			return
		}
	}
	r.Blocks = append(r.Blocks, b)
}

func (r *Region) clear(hole block) {
	var kept []block
	for _, b := range r.Blocks {
		cut := b.overlap(hole)
		if cut.empty() {
			kept = append(kept, b)
			continue
		}
		kept = append(kept,
			block{b.Min, cell{b.Max.X, cut.Min.Y - 1}}, block{cell{b.Min.X, cut.Max.Y + 1}, b.Max},
			block{cell{b.Min.X, cut.Min.Y}, cell{cut.Min.X - 1, cut.Max.Y}}, block{cell{cut.Max.X + 1, cut.Min.Y}, cell{b.Max.X, cut.Max.Y}})
	}
	r.Blocks = slices.DeleteFunc(kept, block.empty)
}

func (s *System) cellAt(p geom.Vec2) cell {
	x, y := s.World.Terrain.CellAt(p)
	return cell{int32(x), int32(y)}
}

// blockOf includes the cells on which the area's upper edges lie, as the original does.
func (s *System) blockOf(area geom.Rect) block {
	if !area.Overlaps(s.World.Terrain.Bounds) {
		return block{Min: cell{X: 1}}
	}
	return block{s.cellAt(area.Min), s.cellAt(area.Max)}
}

// AsRegion finds a region.
//
//ow3:handle region
func (s *System) AsRegion(h vm.Handle) (*Region, bool) { return s.regions.Get(h) }

func (s *System) reshaped(r *Region) {
	if s.isWatched(r) {
		s.watched = nil
	}
}

//ow3:native sim
func (s *System) CreateRegion() vm.Handle { return s.regions.Add(&Region{}).Handle }

//ow3:native sim
func (s *System) RemoveRegion(r *Region) {
	s.reshaped(r)
	s.regions.Remove(r)
}

//ow3:native sim
func (s *System) RegionAddRect(r *Region, area geom.Rect) {
	r.add(s.blockOf(area))
	s.reshaped(r)
}

//ow3:native sim
func (s *System) RegionClearRect(r *Region, area geom.Rect) {
	r.clear(s.blockOf(area))
	s.reshaped(r)
}

//ow3:native sim
func (s *System) RegionAddCellAtLoc(r *Region, p geom.Vec2) { s.RegionAddRect(r, geom.Around(p, 0)) }

//ow3:native sim
func (s *System) RegionClearCellAtLoc(r *Region, p geom.Vec2) {
	s.RegionClearRect(r, geom.Around(p, 0))
}

//ow3:native sim
func (s *System) RegionAddCell(r *Region, x, y float32) { s.RegionAddCellAtLoc(r, host.XY(x, y)) }

//ow3:native sim
func (s *System) RegionClearCell(r *Region, x, y float32) { s.RegionClearCellAtLoc(r, host.XY(x, y)) }

//ow3:native read
func (s *System) IsLocationInRegion(r *Region, p geom.Vec2) bool {
	return s.World.Terrain.Bounds.Contains(p) && r.has(s.cellAt(p))
}

//ow3:native read
func (s *System) IsPointInRegion(r *Region, x, y float32) bool {
	return s.IsLocationInRegion(r, host.XY(x, y))
}

//ow3:native read
func (s *System) IsUnitInRegion(r *Region, u *world.Unit) bool { return r.has(s.cellAt(u.Pos)) }
