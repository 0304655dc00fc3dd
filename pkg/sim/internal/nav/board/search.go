package board

import "slices"

// Step costs; their ratio is √2 to four places.
const (
	straightCost = 70
	diagonalCost = 99
)

type node struct {
	cell, dir Cell // dir is the last step taken to get here
	cost      int32
	parent    int32
	slot      uint32 // its place in Search.slots
}

// Search holds the scratch memory of path queries. The zero value is ready.
type Search struct {
	// Work counts the lines scanned so far, a measure of effort that does not
	// depend on the machine.
	Work int

	board *Board
	goal  Cell
	nodes []node
	slots []int32  // open addressing by cell: 1 + an index into nodes, or 0
	heap  []uint64 // estimated total cost << 32 | ^node, so the newest wins a tie
}

// Path appends to out the turns of a shortest path, from the one after start up
// to goal, and reports whether there is one.
func (s *Search) Path(b *Board, start, goal Cell, out []Cell) ([]Cell, bool) {
	if !b.Connected(start, goal) {
		return out, false
	}
	s.reset(b, goal)
	s.open(-1, start, Cell{}, 0)
	for len(s.heap) > 0 {
		top := s.pop()
		n := int32(^uint32(top))
		switch {
		case s.nodes[n].cell == goal:
			return s.trace(n, out), true
		case top == s.key(n): // otherwise a cheaper way here was found since
			s.expand(n)
		}
	}
	return out, false
}

func (s *Search) reset(b *Board, goal Cell) {
	if s.slots == nil {
		s.slots = make([]int32, 1024)
	}
	for i := range s.nodes {
		s.slots[s.nodes[i].slot] = 0
	}
	s.board, s.goal, s.nodes, s.heap = b, goal, s.nodes[:0], s.heap[:0]
}

func (s *Search) key(n int32) uint64 {
	c := s.nodes[n].cell
	dx, dy := abs(c.X-s.goal.X), abs(c.Y-s.goal.Y)
	rest := straightCost*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy)
	return uint64(s.nodes[n].cost+rest)<<32 | uint64(^uint32(n))
}

// open records a way to a cell, unless one as cheap is known.
func (s *Search) open(parent int32, c, dir Cell, cost int32) {
	slot := s.slotOf(c)
	n := s.slots[slot] - 1
	switch {
	case n < 0:
		n = int32(len(s.nodes))
		s.nodes = append(s.nodes, node{c, dir, cost, parent, slot})
		s.slots[slot] = n + 1
		if len(s.nodes) > len(s.slots)/2 {
			s.growSlots()
		}
	case cost < s.nodes[n].cost:
		s.nodes[n] = node{c, dir, cost, parent, slot}
	default:
		return
	}
	s.push(s.key(n))
}

func (s *Search) slotOf(c Cell) uint32 {
	mask := uint32(len(s.slots) - 1)
	slot := uint32((uint64(c.Y)<<16|uint64(c.X))*0x9e3779b97f4a7c15>>40) & mask
	for s.slots[slot] != 0 && s.nodes[s.slots[slot]-1].cell != c {
		slot = (slot + 1) & mask
	}
	return slot
}

func (s *Search) growSlots() {
	s.slots = make([]int32, 2*len(s.slots))
	for i := range s.nodes {
		slot := s.slotOf(s.nodes[i].cell)
		s.nodes[i].slot, s.slots[slot] = slot, int32(i+1)
	}
}

func (s *Search) push(key uint64) {
	i := len(s.heap)
	s.heap = append(s.heap, key)
	for ; i > 0 && s.heap[(i-1)/2] > key; i = (i - 1) / 2 {
		s.heap[i] = s.heap[(i-1)/2]
	}
	s.heap[i] = key
}

func (s *Search) pop() uint64 {
	h := s.heap
	top, last := h[0], h[len(h)-1]
	s.heap = h[:len(h)-1]
	i := 0
	for child := 1; child < len(s.heap); i, child = child, 2*child+1 {
		if child+1 < len(s.heap) && h[child+1] < h[child] {
			child++
		}
		if last <= h[child] {
			break
		}
		h[i] = h[child]
	}
	h[i] = last
	return top
}

// trace appends the path that ends at node n. Each link is a diagonal run and
// then a straight one.
func (s *Search) trace(n int32, out []Cell) []Cell {
	first := len(out)
	for ; s.nodes[n].parent >= 0; n = s.nodes[n].parent {
		to, from := s.nodes[n].cell, s.nodes[s.nodes[n].parent].cell
		out = append(out, to)
		dx, dy := to.X-from.X, to.Y-from.Y
		run := min(abs(dx), abs(dy))
		if bend := (Cell{from.X + run*sign(dx), from.Y + run*sign(dy)}); bend != from && bend != to {
			out = append(out, bend)
		}
	}
	slices.Reverse(out[first:])
	return out
}
