package board

import "math/bits"

// Region names a set of cells that are joined to each other. It holds until the
// board next changes.
type Region int32

// NoRegion is the region of a blocked cell.
const NoRegion Region = -1

// chunk labels the runs of free cells in its rows. Runs that are joined within
// the chunk form one patch.
type chunk struct {
	firstRun   [ChunkSize + 1]uint16 // per row, an index into patchOfRun
	patchOfRun []uint16
	patches    int32
	firstPatch int32 // its first entry in regions.ofPatch
	east       []link
	north      []link
	stale      bool
}

// link joins a chunk's patch to one of its neighbour's.
type link struct{ ours, theirs uint16 }

type regions struct {
	across  int32
	chunks  []chunk
	ofPatch sets
	scratch sets
	stale   bool
}

func newRegions(width, height int32) regions {
	across := (width + ChunkSize - 1) / ChunkSize
	return regions{across: across, chunks: make([]chunk, across*((height+ChunkSize-1)/ChunkSize))}
}

func (r *regions) touch(cx, cy int32) { r.chunks[cy*r.across+cx].stale, r.stale = true, true }

// runStarts keeps the first bit of each run of ones.
func runStarts(row uint64) uint64 { return row &^ (row << 1) }

// runAt returns the index of the run that holds bit x of row y.
func (c *chunk) runAt(row uint64, x, y int32) int32 {
	return int32(c.firstRun[y]) + int32(bits.OnesCount64(runStarts(row)<<(63-x))) - 1
}

func (b *Board) chunkOf(c Cell) *chunk { return &b.regions.chunks[c.Y>>6*b.regions.across+c.X>>6] }

// patchAt returns the patch of a free cell.
func (b *Board) patchAt(c Cell) uint16 {
	ch := b.chunkOf(c)
	return ch.patchOfRun[ch.runAt(b.rows.words[b.rows.index(c.Y, c.X)], c.X&63, c.Y&63)]
}

// RegionOf returns the region that holds c.
func (b *Board) RegionOf(c Cell) Region {
	if !b.Free(c) {
		return NoRegion
	}
	b.refresh()
	return Region(b.regions.ofPatch.root(b.chunkOf(c).firstPatch + int32(b.patchAt(c))))
}

// Connected reports whether a walker can get from one cell to the other.
func (b *Board) Connected(from, to Cell) bool {
	region := b.RegionOf(from)
	return region != NoRegion && region == b.RegionOf(to)
}

func (b *Board) cornerOf(chunk int) Cell {
	return Cell{int32(chunk) % b.regions.across * ChunkSize, int32(chunk) / b.regions.across * ChunkSize}
}

// refresh relabels the chunks that changed, and joins all patches again.
func (b *Board) refresh() {
	r := &b.regions
	if !r.stale {
		return
	}
	total := int32(0)
	for i := range r.chunks {
		c := &r.chunks[i]
		if c.stale {
			b.label(c, b.cornerOf(i))
		}
		c.firstPatch, total = total, total+c.patches
	}
	r.ofPatch.reset(total)
	for i := range r.chunks {
		c, corner := &r.chunks[i], b.cornerOf(i)
		if corner.X+ChunkSize < b.width {
			b.joinNeighbour(c, &r.chunks[i+1], &c.east, Cell{corner.X + ChunkSize - 1, corner.Y}, Cell{1, 0})
		}
		if corner.Y+ChunkSize < b.height {
			b.joinNeighbour(c, &r.chunks[i+int(r.across)], &c.north, Cell{corner.X, corner.Y + ChunkSize - 1}, Cell{0, 1})
		}
		c.stale = false
	}
	r.stale = false
}

// joinNeighbour joins patches over the border that starts at edge and is
// crossed by step.
func (b *Board) joinNeighbour(c, next *chunk, links *[]link, edge, step Cell) {
	if c.stale || next.stale {
		l, line, at := &b.rows, edge.Y, edge.X
		if step.X != 0 {
			l, line, at = &b.columns, edge.X, edge.Y
		}
		*links = (*links)[:0]
		for open := runStarts(l.words[l.index(line, at)] & l.words[l.index(line+1, at)]); open != 0; open &= open - 1 {
			along := int32(bits.TrailingZeros64(open))
			ours := Cell{edge.X + along*step.Y, edge.Y + along*step.X}
			*links = append(*links, link{b.patchAt(ours), b.patchAt(Cell{ours.X + step.X, ours.Y + step.Y})})
		}
	}
	for _, l := range *links {
		b.regions.ofPatch.join(c.firstPatch+int32(l.ours), next.firstPatch+int32(l.theirs))
	}
}

func (b *Board) label(c *chunk, corner Cell) {
	runs := &b.regions.scratch
	runs.reset(0)
	below := uint64(0)
	for y := range int32(ChunkSize) {
		row := b.Row(Cell{corner.X, corner.Y + y})
		for range bits.OnesCount64(runStarts(row)) {
			*runs = append(*runs, int32(len(*runs)))
		}
		c.firstRun[y+1] = uint16(len(*runs))
		for shared := runStarts(row & below); shared != 0; shared &= shared - 1 {
			x := int32(bits.TrailingZeros64(shared))
			runs.join(c.runAt(row, x, y), c.runAt(below, x, y-1))
		}
		below = row
	}
	c.patchOfRun, c.patches = c.patchOfRun[:0], 0
	for run := range int32(len(*runs)) {
		if root := runs.root(run); root < run {
			c.patchOfRun = append(c.patchOfRun, c.patchOfRun[root])
		} else {
			c.patchOfRun = append(c.patchOfRun, uint16(c.patches))
			c.patches++
		}
	}
}

// sets is a union-find forest in which a set's root is its least member.
type sets []int32

func (s *sets) reset(n int32) {
	*s = (*s)[:0]
	for i := range n {
		*s = append(*s, i)
	}
}

func (s sets) root(i int32) int32 {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s sets) join(a, b int32) {
	a, b = s.root(a), s.root(b)
	s[max(a, b)] = min(a, b)
}
