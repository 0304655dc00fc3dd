package board

import "github.com/ow3-project/ow3/pkg/internal/geom"

// graze is how near to a blocked corner, in cells, a line counts as touching it.
const graze = 1.0 / 64

// Clear reports whether the segment between two points, given in cells, crosses
// free cells only.
func (b *Board) Clear(from, to geom.Vec2) bool {
	first, last := CellAt(from), CellAt(to)
	if !b.Free(first) || !b.Free(last) {
		return false
	}
	if abs(last.X-first.X) >= abs(last.Y-first.Y) {
		return b.rows.clear(from, to)
	}
	return b.columns.clear(geom.Vec2{X: from.Y, Y: from.X}, geom.Vec2{X: to.Y, Y: to.X})
}

// clear tests the run of cells that the segment covers in each line. X is the
// place along a line and Y the line; both ends are on the board.
func (l *lines) clear(from, to geom.Vec2) bool {
	line, lastLine := int32(from.Y), int32(to.Y)
	start, end := int32(from.X), int32(to.X)
	least, most := min(start, end), max(start, end)
	step, edge := int32(1), int32(1)
	if lastLine < line {
		step, edge = -1, 0
	}
	slope := (to.X - from.X) / (to.Y - from.Y)
	enterLo, enterHi := start, start
	for ; line != lastLine; line += step {
		x := from.X + float32(slope*(float32(line+edge)-from.Y))
		leaveLo, leaveHi := min(max(int32(x-graze), least), most), max(min(int32(x+graze), most), least)
		if !l.spanFree(line, min(enterLo, leaveLo), max(enterHi, leaveHi)) {
			return false
		}
		enterLo, enterHi = leaveLo, leaveHi
	}
	return l.spanFree(line, min(enterLo, end), max(enterHi, end))
}

// Straighten drops, in place, the turns of a path that a walker at from has no
// need of.
func (b *Board) Straighten(from geom.Vec2, path []Cell) []Cell {
	kept := path[:0]
	for i, c := range path {
		if i+1 == len(path) || !b.Clear(from, path[i+1].Center()) {
			kept = append(kept, c)
			from = c.Center()
		}
	}
	return kept
}

func abs(x int32) int32 { return max(x, -x) }

func sign(x int32) int32 { return min(max(x, -1), 1) }
