// Package board finds ways across a bitmap of free cells. It knows neither
// units nor the world: a walker is a point that moves to any of eight
// neighbours, and never cuts a blocked corner.
//
// There are two levels. Connected regions, kept per 64x64 chunk, say at once
// whether a goal can be reached and which cell is the nearest that can. Jump
// point search, which scans 64 cells an instruction, then finds the way.
// Changing a cell costs two bit flips and the relabelling of its chunk.
package board

import "github.com/ow3-project/ow3/pkg/internal/geom"

// Cell is a column and a row.
type Cell struct{ X, Y int32 }

// Center returns the middle of c, in cells.
func (c Cell) Center() geom.Vec2 { return geom.Vec2{X: float32(c.X) + 0.5, Y: float32(c.Y) + 0.5} }

// CellAt returns the cell that holds p, which is given in cells.
func CellAt(p geom.Vec2) Cell { return Cell{geom.Floor(p.X), geom.Floor(p.Y)} }

// lines is a bitmap, 1 for free. A blocked line lies before the first and
// after the last, and a blocked word between lines, so scans need no bounds.
type lines struct {
	words  []uint64
	stride int32
}

func newLines(length, count int32) lines {
	stride := (length+63)>>6 + 1
	return lines{make([]uint64, (count+2)*stride+1), stride}
}

func (l *lines) index(line, at int32) int32 { return (line+1)*l.stride + 1 + at>>6 }

func (l *lines) free(line, at int32) bool { return l.words[l.index(line, at)]>>(at&63)&1 != 0 }

// spanFree reports whether cells lo to hi of a line, inclusive, are all free.
func (l *lines) spanFree(line, lo, hi int32) bool {
	i, last := l.index(line, lo), l.index(line, hi)
	mask := ^uint64(0) << (lo & 63)
	for ; i < last; i++ {
		if ^l.words[i]&mask != 0 {
			return false
		}
		mask = ^uint64(0)
	}
	return ^l.words[i]&mask<<(63-hi&63) == 0
}

// Board is a rectangle of cells. All that lies outside it is blocked.
type Board struct {
	width, height int32
	rows, columns lines // the same bits, transposed
	regions       regions
}

// New returns a board on which every cell is blocked.
func New(width, height int32) *Board {
	return &Board{width, height, newLines(width, height), newLines(height, width), newRegions(width, height)}
}

func (b *Board) holds(c Cell) bool {
	return uint32(c.X) < uint32(b.width) && uint32(c.Y) < uint32(b.height)
}

// Free reports whether a walker may stand on c.
func (b *Board) Free(c Cell) bool { return b.holds(c) && b.rows.free(c.Y, c.X) }

// Set frees or blocks one cell.
func (b *Board) Set(c Cell, free bool) {
	if !b.holds(c) || b.rows.free(c.Y, c.X) == free {
		return
	}
	b.rows.words[b.rows.index(c.Y, c.X)] ^= 1 << (c.X & 63)
	b.columns.words[b.columns.index(c.X, c.Y)] ^= 1 << (c.Y & 63)
	b.regions.touch(c.X>>6, c.Y>>6)
}

// ChunkSize is the side of a Chunk, in cells.
const ChunkSize = 64

// Chunk is a square of cells: bit x of word y is set where (x, y) is free.
type Chunk [ChunkSize]uint64

// SetChunk replaces the chunk in column cx and row cy of chunks. Its cells
// beyond the board's edge must be blocked.
func (b *Board) SetChunk(cx, cy int32, cells *Chunk) {
	x0, y0 := cx*ChunkSize, cy*ChunkSize
	for y := range min(ChunkSize, b.height-y0) {
		b.rows.words[b.rows.index(y0+y, x0)] = cells[y]
	}
	turned := *cells
	turned.transpose()
	for x := range min(ChunkSize, b.width-x0) {
		b.columns.words[b.columns.index(x0+x, y0)] = turned[x]
	}
	b.regions.touch(cx, cy)
}

// transpose swaps ever smaller off-diagonal blocks.
func (c *Chunk) transpose() {
	mask := uint64(1)<<32 - 1
	for size := 32; size != 0; size, mask = size>>1, mask^mask<<(size>>1) {
		for y := 0; y < ChunkSize; y = (y + size + 1) &^ size {
			swap := (c[y]>>size ^ c[y+size]) & mask
			c[y] ^= swap << size
			c[y+size] ^= swap
		}
	}
}

// Row returns the 64 cells that start at c and run east, as in a Chunk.
func (b *Board) Row(c Cell) uint64 {
	if uint32(c.Y) >= uint32(b.height) || c.X <= -64 || c.X >= b.width {
		return 0
	}
	i, shift := b.rows.index(c.Y, c.X), uint32(c.X&63)
	return b.rows.words[i]>>shift | b.rows.words[i+1]<<(64-shift)
}
