package netproto

import "errors"

// Fog travels in square chunks, each whole.
const chunkSide = 16

// fogShape replaces the fog with an unexplored grid, or with none if its width is zero.
type fogShape struct {
	origin        Point
	cellSize      float32
	width, height uint16
}

func (m *fogShape) code(c *codec) {
	m.origin.code(c)
	c.real(&m.cellSize)
	below(c, &m.width, maxFogSide+1)
	below(c, &m.height, maxFogSide+1)
	if m.width > 0 && m.cellSize <= 0 {
		c.fail(errors.New("fog cells have no size"))
	}
}

func shapeOf(f *Fog) fogShape {
	if f == nil {
		return fogShape{}
	}
	return fogShape{f.Origin, f.CellSize, uint16(f.Width), uint16(f.Height)}
}

func (m *fogShape) newFog() *Fog {
	width, height := int(m.width), int(m.height)
	if width*height == 0 {
		return nil
	}
	return &Fog{Origin: m.origin, CellSize: m.cellSize, Width: width, Height: height, Cells: make([]Sight, width*height)}
}

func (f *Fog) chunksAcross() int { return (f.Width + chunkSide - 1) / chunkSide }

func (f *Fog) chunks() int {
	if f == nil {
		return 0
	}
	return f.chunksAcross() * ((f.Height + chunkSide - 1) / chunkSide)
}

func (f *Fog) chunkCorner(chunk int) (x, y int) {
	return chunk % f.chunksAcross() * chunkSide, chunk / f.chunksAcross() * chunkSide
}

func (f *Fog) chunkCentre(chunk int) Point {
	x, y := f.chunkCorner(chunk)
	return f.Origin.moved(Point{float32(x + chunkSide/2), float32(y + chunkSide/2)}, f.CellSize)
}

// copyChanges makes f equal to a fog of the same shape, and reports the chunks that changed, perhaps repeatedly.
func (f *Fog) copyChanges(from *Fog, changed func(chunk int)) {
	for y := range f.Height {
		ours, theirs := f.Cells[y*f.Width:][:f.Width], from.Cells[y*f.Width:][:f.Width]
		if string(ours) == string(theirs) {
			continue
		}
		for x := 0; x < f.Width; x += chunkSide {
			if end := min(x+chunkSide, f.Width); string(ours[x:end]) != string(theirs[x:end]) {
				changed(y/chunkSide*f.chunksAcross() + x/chunkSide)
			}
		}
		copy(ours, theirs)
	}
	f.Revision = from.Revision
}

// fogChunk codes a chunk's cells in row order as its differences from a prediction: the cell below, or to the
// left in the first row. Each difference is the run of correct predictions before it, and which other sight it is.
// A reader stores the cells only if keep is set.
func (b *bitCodec) fogChunk(f *Fog, chunk int, keep bool) {
	left, bottom := f.chunkCorner(chunk)
	width, height := min(chunkSide, f.Width-left), min(chunkSide, f.Height-bottom)
	var room [chunkSide * chunkSide]Sight
	cells := room[:width*height]
	row := func(y int) []Sight { return f.Cells[(bottom+y)*f.Width+left:][:width] }
	predicted := func(i int) Sight {
		switch {
		case i >= width:
			return cells[i-width]
		case i > 0:
			return cells[i-1]
		}
		return Unexplored
	}
	for y := range height {
		copy(cells[y*width:], row(y))
	}
	for i := 0; i < len(cells) && !b.failed; i++ {
		run := 0
		for !b.reading && i+run < len(cells) && cells[i+run] == predicted(i+run) {
			run++
		}
		if b.flag(i+run < len(cells)) {
			run = int(b.below(uint64(run), 3, uint64(len(cells)-i)))
		} else {
			run = len(cells) - i
		}
		for end := i + run; i < end; i++ {
			cells[i] = predicted(i)
		}
		if i < len(cells) {
			next := (predicted(i) + 1) % 3
			cells[i] = (next + Sight(b.bits(bitOf(cells[i] != next), 1))) % 3
		}
	}
	if b.reading && keep && !b.failed {
		for y := range height {
			copy(row(y), cells[y*width:])
		}
		f.Revision++
	}
}
