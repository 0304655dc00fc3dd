package nav

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav/board"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// stamp is a footprint at its place on the grid. With no shape it is nothing.
type stamp struct {
	shape    *defs.Footprint
	corner   board.Cell // south-west
	walkable bool       // a bridge or platform
}

func (g *grid) stampAt(shape *defs.Footprint, p geom.Vec2) stamp {
	if shape == nil {
		return stamp{}
	}
	half := geom.Vec2{X: float32(shape.Width - 1), Y: float32(shape.Height - 1)}.Scale(cellSize / 2)
	return stamp{shape: shape, corner: g.cellAt(p.Sub(half))}
}

func (st stamp) last() board.Cell {
	return board.Cell{X: st.corner.X + int32(st.shape.Width) - 1, Y: st.corner.Y + int32(st.shape.Height) - 1}
}

// cells yields each cell of the grid under the stamp, and what the stamp forbids there.
func (st stamp) cells(yield func(board.Cell, defs.Pathing) bool) {
	for i, flags := range st.shape.Cells {
		if flags &= outside; flags&defs.Unwalkable != 0 {
			flags |= solid
		}
		if st.walkable {
			flags |= deck
		}
		if !yield(board.Cell{X: st.corner.X + int32(i%st.shape.Width), Y: st.corner.Y + int32(i/st.shape.Width)}, flags) {
			return
		}
	}
}

// area returns the ground that a stamp covers.
func (g *grid) area(st stamp) geom.Rect {
	last := st.last()
	return geom.Rect{Min: g.corner(st.corner), Max: g.corner(board.Cell{X: last.X + 1, Y: last.Y + 1})}
}

// core returns the bounds of a stamp's unwalkable cells, if it has any.
func (g *grid) core(st stamp) (geom.Rect, bool) {
	if st.shape == nil {
		return geom.Rect{}, false
	}
	lo, hi := st.last(), st.corner
	for c, flags := range st.cells {
		if flags&defs.Unwalkable != 0 {
			lo, hi = board.Cell{X: min(lo.X, c.X), Y: min(lo.Y, c.Y)}, board.Cell{X: max(hi.X, c.X+1), Y: max(hi.Y, c.Y+1)}
		}
	}
	return geom.Rect{Min: g.corner(lo), Max: g.corner(hi)}, hi != st.corner
}

func (s *System) destChanged(e *world.Event) {
	if d := s.w.Dest(world.DestID(e.Target)); d != nil {
		s.evict(s.stampDest(d))
	}
}

func (s *System) stampDest(d *world.Dest) stamp {
	for len(s.destStamps) <= d.ID.Slot() {
		s.destStamps = append(s.destStamps, stamp{})
	}
	st := s.grid.stampAt(d.Footprint().Facing(float32(d.Facing)), d.Pos)
	st.walkable = d.Def().Walkable && !d.Dead
	s.replace(s.destStamps[d.ID.Slot()], st)
	s.destStamps[d.ID.Slot()] = st
	return st
}

func (s *System) replace(old, next stamp) {
	if old != next {
		s.grid.apply(old, -1)
		s.grid.apply(next, 1)
	}
}

// base is the footprint of a building. It stays where it was laid even if a
// script slides the unit away, as in the original.
type base struct {
	Type     defs.ID // zero while it has none
	Pos      geom.Vec2
	Core     geom.Rect
	Uprooted bool
}

func (s *System) baseStamp(b *base) stamp {
	if b.Type == 0 {
		return stamp{}
	}
	return s.grid.stampAt(s.w.Defs.Unit(b.Type).Footprint, b.Pos)
}

func hasBase(def *defs.Unit) bool { return def.Footprint != nil && (def.IsBuilding || def.Speed == 0) }

// Rooted reports whether a unit blocks the ground with a footprint, and so cannot walk.
func (s *System) Rooted(u *world.Unit) bool {
	if u.Def().Footprint == nil {
		return false
	}
	b := s.state.Bases.Get(u.ID)
	return b != nil && b.Type != 0
}

// SetUprooted lifts a building's footprint, so that it walks like any unit, or lays it again.
func (s *System) SetUprooted(u *world.Unit, uprooted bool) {
	s.state.Bases.Add(u.ID).Uprooted = uprooted
	if !uprooted {
		s.Stop(u)
		s.w.SetPos(u, s.Snap(u.Def(), u.Pos))
	}
	s.restamp(u)
}

func (s *System) restamp(u *world.Unit) {
	if !hasBase(u.Def()) && s.state.Bases.Get(u.ID) == nil {
		return
	}
	b := s.state.Bases.Add(u.ID)
	old := s.baseStamp(b)
	b.Type, b.Pos = 0, u.Pos
	if hasBase(u.Def()) && u.Alive() && !u.Is(world.OffMap) && !b.Uprooted {
		b.Type = u.Type
	}
	st, isSolid := s.baseStamp(b), false
	if b.Core, isSolid = s.grid.core(st); !isSolid {
		b.Core = geom.Around(u.Pos, 0)
	}
	s.replace(old, st)
	s.evict(st)
}

// evict moves units out from under a new footprint.
func (s *System) evict(st stamp) {
	if st.shape == nil {
		return
	}
	under := s.w.InRect(s.w.Scratch(), s.grid.area(st).Grow(maxWidth*cellSize/2))
	for _, u := range under {
		if !s.Rooted(u) && !s.Open(u, u.Pos) {
			s.jump(u, s.FindSpot(u, u.Pos))
		}
	}
	s.w.Release(under)
}
