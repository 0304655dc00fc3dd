package world

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
)

// Queries answer in an order that depends only on where things are and on their slots, never on how they got
// there, so the index need not be saved. They append to a buffer: callers that may be re-entered through an
// event take theirs from Scratch.

const (
	cellSize    = 128
	regionCells = 4 // a region is this many cells across

	// MaxRadius is the largest body that queries by edge allow for.
	MaxRadius = 200
)

// grid links the slots in each cell, in rising order.
type grid struct {
	origin        geom.Vec2
	width, height int32
	cells         []cell
	nodes         []node // by slot
}

type cell struct {
	head   int32 // slot plus one
	owners PlayerSet
}

type node struct {
	pos   geom.Vec2
	next  int32 // slot plus one
	owner PlayerSet
}

func newGrid(bounds geom.Rect) grid {
	size := bounds.Size()
	g := grid{origin: bounds.Min, width: geom.Int(size.X/cellSize) + 1, height: geom.Int(size.Y/cellSize) + 1}
	g.cells = make([]cell, g.width*g.height)
	return g
}

func (g *grid) cellAt(p geom.Vec2) (x, y int32) {
	return cellOf(p.X-g.origin.X, g.width), cellOf(p.Y-g.origin.Y, g.height)
}

func cellOf(offset float32, count int32) int32 {
	if !(offset > 0) {
		return 0
	}
	if offset >= float32(count*cellSize) {
		return count - 1
	}
	return int32(offset) / cellSize
}

func (g *grid) cell(p geom.Vec2) *cell {
	x, y := g.cellAt(p)
	return &g.cells[y*g.width+x]
}

func (g *grid) insert(slot int, p geom.Vec2, owner Player) {
	for len(g.nodes) <= slot {
		g.nodes = append(g.nodes, node{})
	}
	c := g.cell(p)
	c.owners |= owner.Set()
	link := &c.head
	for *link != 0 && int(*link) <= slot {
		link = &g.nodes[*link-1].next
	}
	g.nodes[slot] = node{p, *link, owner.Set()}
	*link = int32(slot + 1)
}

func (g *grid) remove(slot int) {
	c := g.cell(g.nodes[slot].pos)
	c.owners = 0
	for link := &c.head; *link != 0; {
		if n := &g.nodes[*link-1]; int(*link) == slot+1 {
			*link = n.next
		} else {
			c.owners, link = c.owners|n.owner, &n.next
		}
	}
}

// presence knows whose living units are in each region, so that a search for enemies skips most ground.
type presence struct {
	width  int32
	owners []PlayerSet
	counts [][MaxPlayers]int32
}

func newPresence(bounds geom.Rect) presence {
	size := bounds.Size()
	width, height := geom.Int(size.X/(cellSize*regionCells))+1, geom.Int(size.Y/(cellSize*regionCells))+1
	return presence{width, make([]PlayerSet, width*height), make([][MaxPlayers]int32, width*height)}
}

func (p *presence) add(cellX, cellY int32, owner Player, n int32) {
	region := cellY/regionCells*p.width + cellX/regionCells
	if p.counts[region][owner] += n; p.counts[region][owner] == 0 {
		p.owners[region] &^= owner.Set()
	} else {
		p.owners[region] |= owner.Set()
	}
}

func (w *World) gridOf(u *Unit) *grid {
	switch {
	case u.Is(OffMap):
		return nil
	case u.Is(Dead):
		return &w.corpses
	}
	return &w.living
}

func (w *World) index(u *Unit) {
	w.census[u.Owner].current = false
	w.link(u)
}

func (w *World) unindex(u *Unit) {
	w.census[u.Owner].current = false
	w.unlink(u)
}

func (w *World) link(u *Unit) {
	g := w.gridOf(u)
	if g != nil {
		g.insert(u.ID.Slot(), u.Pos, u.Owner)
	}
	if g == &w.living {
		x, y := g.cellAt(u.Pos)
		w.presence.add(x, y, u.Owner, 1)
	}
}

func (w *World) unlink(u *Unit) {
	g := w.gridOf(u)
	if g != nil {
		g.remove(u.ID.Slot())
	}
	if g == &w.living {
		x, y := g.cellAt(u.Pos)
		w.presence.add(x, y, u.Owner, -1)
	}
}

// SetPos puts a unit at a point inside the map, whatever stands there.
func (w *World) SetPos(u *Unit, p geom.Vec2) {
	p = w.Terrain.Bounds.Clamp(p)
	u.Moved = w.Tick
	if g := w.gridOf(u); g != nil && g.cell(p) == g.cell(u.Pos) {
		u.Pos, g.nodes[u.ID.Slot()].pos = p, p
		return
	}
	w.unlink(u)
	u.Pos = p
	w.link(u)
}

// Near appends the living units of some owners whose centres are within r of p.
func (w *World) Near(buf []*Unit, p geom.Vec2, r float32, owners PlayerSet) []*Unit {
	g, area, rr := &w.living, geom.Around(p, r), float32(r*r)
	x0, y0 := g.cellAt(area.Min)
	x1, y1 := g.cellAt(area.Max)
	for ry := y0 / regionCells; ry <= y1/regionCells; ry++ {
		for rx := x0 / regionCells; rx <= x1/regionCells; rx++ {
			if w.presence.owners[ry*w.presence.width+rx]&owners == 0 {
				continue
			}
			left, right := max(x0, rx*regionCells), min(x1+1, (rx+1)*regionCells)
			for y := max(y0, ry*regionCells); y < min(y1+1, (ry+1)*regionCells) && left < right; y++ {
				for _, c := range g.cells[y*g.width+left : y*g.width+right] {
					if c.owners&owners == 0 {
						continue
					}
					for next := c.head; next != 0; {
						n := &g.nodes[next-1]
						if n.owner&owners != 0 && n.pos.DistSq(p) <= rr {
							buf = append(buf, w.UnitPool.Rows.row(int(next-1)))
						}
						next = n.next
					}
				}
			}
		}
	}
	return buf
}

// Touching appends the living units of some owners whose bodies are within r of p, as areas of effect count.
func (w *World) Touching(buf []*Unit, p geom.Vec2, r float32, owners PlayerSet) []*Unit {
	kept := len(buf)
	buf = w.Near(buf, p, r+MaxRadius, owners)
	for _, u := range buf[kept:] {
		if reach := r + u.Radius; u.Pos.DistSq(p) <= float32(reach*reach) {
			buf[kept] = u
			kept++
		}
	}
	return buf[:kept]
}

// within appends the rows of a grid's slots that lie in an area.
func within[T any](buf []*T, g *grid, rows *Table[T], area geom.Rect, keep func(geom.Vec2) bool) []*T {
	x0, y0 := g.cellAt(area.Min)
	x1, y1 := g.cellAt(area.Max)
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			for next := g.cells[y*g.width+x].head; next != 0; next = g.nodes[next-1].next {
				if keep(g.nodes[next-1].pos) {
					buf = append(buf, rows.row(int(next-1)))
				}
			}
		}
	}
	return buf
}

func inCircle[T any](buf []*T, g *grid, rows *Table[T], p geom.Vec2, r float32) []*T {
	return within(buf, g, rows, geom.Around(p, r), func(q geom.Vec2) bool { return q.DistSq(p) <= float32(r*r) })
}

// InRect appends the living units whose centres are in a rectangle.
func (w *World) InRect(buf []*Unit, area geom.Rect) []*Unit {
	return within(buf, &w.living, &w.UnitPool.Rows, area, area.Contains)
}

// CorpsesNear appends the dead units within r of p.
func (w *World) CorpsesNear(buf []*Unit, p geom.Vec2, r float32) []*Unit {
	return inCircle(buf, &w.corpses, &w.UnitPool.Rows, p, r)
}

// CorpsesInRect appends the dead units in a rectangle.
func (w *World) CorpsesInRect(buf []*Unit, area geom.Rect) []*Unit {
	return within(buf, &w.corpses, &w.UnitPool.Rows, area, area.Contains)
}

// DestsNear appends the destructables, dead or alive, whose centres are within r of p.
func (w *World) DestsNear(buf []*Dest, p geom.Vec2, r float32) []*Dest {
	return inCircle(buf, &w.scenery, &w.DestPool.Rows, p, r)
}

// DestsInRect appends the destructables, dead or alive, in a rectangle.
func (w *World) DestsInRect(buf []*Dest, area geom.Rect) []*Dest {
	return within(buf, &w.scenery, &w.DestPool.Rows, area, area.Contains)
}

// Scratch lends an empty buffer for a query; give it back with Release.
func (w *World) Scratch() []*Unit {
	n := len(w.scratch)
	if n == 0 {
		return make([]*Unit, 0, 64)
	}
	buf := w.scratch[n-1]
	w.scratch = w.scratch[:n-1]
	return buf
}

// Release takes back a buffer from Scratch.
func (w *World) Release(buf []*Unit) { w.scratch = append(w.scratch, buf[:0]) }
