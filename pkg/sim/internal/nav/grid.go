package nav

import (
	"math/bits"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/internal/terrain"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav/board"
)

const (
	cellSize = terrain.CellSize

	// outside is what a cell beyond the map forbids.
	outside = defs.Unwalkable | defs.Unflyable | defs.Unbuildable | defs.Unfloatable | defs.Unamphibious
	// solid is what a footprint's unwalkable cell forbids.
	solid = defs.Unwalkable | defs.Unfloatable | defs.Unamphibious
	// deck marks a cell under a bridge or platform, where the ground no longer stops walkers.
	deck defs.Pathing = 0x01
)

// grid is what the ground and the footprints on it forbid.
type grid struct {
	origin        geom.Vec2
	width, height int32
	ground        []defs.Pathing
	stamped       []defs.Pathing
	// overlaps counts the footprints, beyond the first, that set one flag of one cell.
	overlaps map[cellFlag]int32
	layers   [elementCount][maxWidth]*layer // each made when first needed
}

type cellFlag struct {
	cell int32
	flag defs.Pathing
}

func newGrid(origin geom.Vec2, p *w3x.Pathing) grid {
	g := grid{
		origin: origin, width: int32(p.Width), height: int32(p.Height),
		ground: make([]defs.Pathing, len(p.Cells)), stamped: make([]defs.Pathing, len(p.Cells)),
		overlaps: map[cellFlag]int32{},
	}
	for i, flags := range p.Cells {
		g.ground[i] = defs.Pathing(flags) & outside
	}
	return g
}

func (g *grid) cellAt(p geom.Vec2) board.Cell {
	return board.CellAt(p.Sub(g.origin).Scale(1.0 / cellSize))
}

// corner returns the south-west corner of a cell.
func (g *grid) corner(c board.Cell) geom.Vec2 {
	return g.origin.Add(geom.Vec2{X: float32(c.X), Y: float32(c.Y)}.Scale(cellSize))
}

func (g *grid) index(c board.Cell) (int32, bool) {
	return c.Y*g.width + c.X, uint32(c.X) < uint32(g.width) && uint32(c.Y) < uint32(g.height)
}

func (g *grid) flags(c board.Cell) defs.Pathing {
	if i, ok := g.index(c); ok {
		return g.flagsAt(i)
	}
	return outside
}

func (g *grid) flagsAt(i int32) defs.Pathing {
	if g.stamped[i]&deck != 0 {
		return g.ground[i]&^(defs.Unwalkable|defs.Unamphibious) | g.stamped[i]&^deck
	}
	return g.ground[i] | g.stamped[i]
}

// apply adds a stamp to the grid, or takes it off if change is -1.
func (g *grid) apply(st stamp, change int32) {
	if st.shape == nil {
		return
	}
	for c, flags := range st.cells {
		i, ok := g.index(c)
		for ; ok && flags != 0; flags &= flags - 1 {
			g.count(cellFlag{i, 1 << bits.TrailingZeros8(uint8(flags))}, change)
		}
	}
	g.changed(st.corner, st.last())
}

func (g *grid) count(at cellFlag, change int32) {
	if g.stamped[at.cell]&at.flag == 0 {
		g.stamped[at.cell] |= at.flag
		return
	}
	switch extra := g.overlaps[at] + change; {
	case extra > 0:
		g.overlaps[at] = extra
	case extra == 0:
		delete(g.overlaps, at)
	default:
		g.stamped[at.cell] &^= at.flag
	}
}

// changed brings the layers up to date with a block of cells.
func (g *grid) changed(first, last board.Cell) {
	for e := range g.layers {
		for _, l := range g.layers[e] {
			if l == nil {
				continue
			}
			for y := first.Y - l.width + 1; y <= last.Y; y++ {
				for x := first.X - l.width + 1; x <= last.X; x++ {
					l.Set(board.Cell{X: x, Y: y}, g.fits(l, x, y))
				}
			}
		}
	}
}

func (g *grid) fits(l *layer, x, y int32) bool {
	for dy := range l.width {
		for dx := range l.width {
			if !l.element.allowed(g.flags(board.Cell{X: x + dx, Y: y + dy})) {
				return false
			}
		}
	}
	return true
}
