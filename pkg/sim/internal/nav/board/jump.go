package board

import "math/bits"

// scan runs along a line from at, in direction dir (1 or -1), to the first cell
// that is blocked or has a side opening that the cell before it lacks. It
// returns that place, and whether it is such an opening.
func (l *lines) scan(line, at, dir int32) (stop int32, opening bool) {
	w, stride := l.words, l.stride
	i, base := l.index(line, at), at&^63
	var carryA, carryB uint64
	if dir > 0 {
		for ahead := ^uint64(1) << (at & 63); ; i, base, ahead = i+1, base+64, ^uint64(0) {
			a, b := w[i-stride], w[i+stride]
			if stops := (a&^(a<<1|carryA) | b&^(b<<1|carryB) | ^w[i]) & ahead; stops != 0 {
				n := bits.TrailingZeros64(stops)
				return base + int32(n), w[i]>>n&1 != 0
			}
			carryA, carryB = a>>63, b>>63
		}
	}
	for ahead := uint64(1)<<(at&63) - 1; ; i, base, ahead = i-1, base-64, ^uint64(0) {
		a, b := w[i-stride], w[i+stride]
		if stops := (a&^(a>>1|carryA) | b&^(b>>1|carryB) | ^w[i]) & ahead; stops != 0 {
			n := bits.Len64(stops) - 1
			return base + int32(n), w[i]>>n&1 != 0
		}
		carryA, carryB = a<<63, b<<63
	}
}

// longestDiagonal bounds a diagonal jump, so that open ground in the wrong
// direction is left unscanned.
const longestDiagonal = 12

// expand opens the nodes that an optimal path through node n could visit next.
func (s *Search) expand(n int32) {
	at, dir := s.nodes[n].cell, s.nodes[n].dir
	cost, rows := s.nodes[n].cost, &s.board.rows
	switch {
	case dir == Cell{}:
		for _, d := range [...]Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			s.jumpStraight(n, at, d, cost)
		}
		for _, d := range [...]Cell{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
			s.jumpDiagonal(n, at, d, cost)
		}
	case dir.X != 0 && dir.Y != 0:
		s.jumpStraight(n, at, Cell{dir.X, 0}, cost)
		s.jumpStraight(n, at, Cell{0, dir.Y}, cost)
		s.jumpDiagonal(n, at, dir, cost)
	default:
		s.jumpStraight(n, at, dir, cost)
		for _, side := range [...]Cell{{dir.Y, dir.X}, {-dir.Y, -dir.X}} {
			if rows.free(at.Y+side.Y, at.X+side.X) && !rows.free(at.Y+side.Y-dir.Y, at.X+side.X-dir.X) {
				s.jumpStraight(n, at, side, cost)
				s.jumpDiagonal(n, at, Cell{dir.X + side.X, dir.Y + side.Y}, cost)
			}
		}
	}
}

func (s *Search) jumpStraight(parent int32, from, dir Cell, cost int32) {
	s.Work++
	to, opening := from, false
	if dir.Y == 0 {
		to.X, opening = s.board.rows.scan(from.Y, from.X, dir.X)
		if ahead := (s.goal.X - from.X) * dir.X; from.Y == s.goal.Y && ahead > 0 && ahead < abs(to.X-from.X) {
			to, opening = s.goal, true
		}
	} else {
		to.Y, opening = s.board.columns.scan(from.X, from.Y, dir.Y)
		if ahead := (s.goal.Y - from.Y) * dir.Y; from.X == s.goal.X && ahead > 0 && ahead < abs(to.Y-from.Y) {
			to, opening = s.goal, true
		}
	}
	if opening {
		s.open(parent, to, dir, cost+straightCost*(abs(to.X-from.X)+abs(to.Y-from.Y)))
	}
}

// jumpDiagonal makes no node for the cells on its way: what it finds from them
// hangs on parent, and the bend is worked out again when the path is read.
func (s *Search) jumpDiagonal(parent int32, at, dir Cell, cost int32) {
	rows := &s.board.rows
	for steps := 1; rows.free(at.Y, at.X+dir.X) && rows.free(at.Y+dir.Y, at.X) && rows.free(at.Y+dir.Y, at.X+dir.X); steps++ {
		at, cost = Cell{at.X + dir.X, at.Y + dir.Y}, cost+diagonalCost
		if steps == longestDiagonal || at == s.goal {
			s.open(parent, at, dir, cost)
			return
		}
		s.jumpStraight(parent, at, Cell{dir.X, 0}, cost)
		s.jumpStraight(parent, at, Cell{0, dir.Y}, cost)
	}
}
