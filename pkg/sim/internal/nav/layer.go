package nav

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav/board"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// element is what a unit travels on. Two bodies collide if theirs share a bit.
type element uint8

const (
	land element = 1 << iota
	sea
	air
	elementCount
)

func elementOf(u *world.Unit) element {
	switch u.Move {
	case defs.MoveFly:
		return air
	case defs.MoveFloat:
		return sea
	case defs.MoveAmphibious:
		return land | sea
	}
	return land
}

func (e element) allowed(flags defs.Pathing) bool {
	return e&land != 0 && flags&defs.Unwalkable == 0 ||
		e&sea != 0 && flags&defs.Unfloatable == 0 ||
		e&air != 0 && flags&defs.Unflyable == 0
}

// maxWidth is the side, in cells, of the widest unit.
const maxWidth = 4

// layer is the grid as units of one element and width see it. Its cell (x, y)
// is free if the square of cells with that south-west corner is, so on a layer
// a unit is a point. A nil layer has no obstacles.
type layer struct {
	*board.Board
	element element
	width   int32
	origin  geom.Vec2
}

func (s *System) layerOf(u *world.Unit) *layer {
	if u.Is(world.NoPathing) || u.Move == defs.MoveNone {
		return nil
	}
	width := int32(1)
	if u.Move != defs.MoveFly {
		width = min(max(geom.Int(u.Radius*(2.0/cellSize)), 1), maxWidth)
	}
	return s.grid.layer(elementOf(u), width)
}

func (g *grid) layer(e element, width int32) *layer {
	if g.layers[e][width-1] == nil {
		g.layers[e][width-1] = g.buildLayer(e, width)
	}
	return g.layers[e][width-1]
}

func (g *grid) buildLayer(e element, width int32) *layer {
	shift := float32((width - 1) * cellSize / 2)
	l := &layer{board.New(g.width, g.height), e, width, g.origin.Add(geom.Vec2{X: shift, Y: shift})}
	var chunk board.Chunk
	for y0 := int32(0); y0 < g.height; y0 += board.ChunkSize {
		for x0 := int32(0); x0 < g.width; x0 += board.ChunkSize {
			for y := range int32(board.ChunkSize) {
				chunk[y] = g.row(e, width, board.Cell{X: x0, Y: y0 + y})
			}
			l.SetChunk(x0/board.ChunkSize, y0/board.ChunkSize, &chunk)
		}
	}
	return l
}

// row works out 64 cells of a layer; a wide one comes from the next narrower.
func (g *grid) row(e element, width int32, c board.Cell) (free uint64) {
	if width > 1 {
		l := g.layer(e, width-1)
		return l.Row(c) & l.Row(board.Cell{X: c.X + 1, Y: c.Y}) &
			l.Row(board.Cell{X: c.X, Y: c.Y + 1}) & l.Row(board.Cell{X: c.X + 1, Y: c.Y + 1})
	}
	if first, ok := g.index(c); ok {
		for x := range min(board.ChunkSize, g.width-c.X) {
			if e.allowed(g.flagsAt(first + x)) {
				free |= 1 << x
			}
		}
	}
	return free
}

// local converts world units to the layer's cells.
func (l *layer) local(p geom.Vec2) geom.Vec2 { return p.Sub(l.origin).Scale(1.0 / cellSize) }

func (l *layer) cellAt(p geom.Vec2) board.Cell { return board.CellAt(l.local(p)) }

func (l *layer) center(c board.Cell) geom.Vec2 { return l.origin.Add(c.Center().Scale(cellSize)) }

func (l *layer) open(p geom.Vec2) bool { return l == nil || l.Free(l.cellAt(p)) }

func (l *layer) clear(from, to geom.Vec2) bool {
	return l == nil || l.Clear(l.local(from), l.local(to))
}

// allowsStep reports whether a step shorter than a cell is legal. A unit that
// stands in a blocker may walk out.
func (l *layer) allowsStep(from, to geom.Vec2) bool {
	if l == nil {
		return true
	}
	a, b := l.cellAt(from), l.cellAt(to)
	return a == b || l.Free(b) && (l.Free(board.Cell{X: a.X, Y: b.Y}) || l.Free(board.Cell{X: b.X, Y: a.Y})) || !l.Free(a)
}

// nearestOpen returns p if a unit can stand there, or else the nearest such cell.
func (l *layer) nearestOpen(p geom.Vec2) geom.Vec2 {
	if !l.open(p) {
		at := l.local(p)
		if c, ok := l.Nearest(board.AnyRegion, board.Goal{Area: geom.Around(at, 0), From: at}); ok {
			return l.center(c)
		}
	}
	return p
}
