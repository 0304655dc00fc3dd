package netproto

// Sight is what a viewer knows of one fog cell.
type Sight uint8

// The sights.
const (
	Unexplored Sight = iota
	Explored
	Visible
)

// maxFogSide bounds a fog grid: the largest map at 64 units a cell.
const maxFogSide = 1024

// Fog is one viewer's fog of war. The server sends it as a coded grid; the client derives nothing.
type Fog struct {
	Origin        Point // the south-west corner of the first cell
	CellSize      float32
	Width, Height int
	Cells         []Sight // in rows, from the south
	Revision      uint32  // differs whenever Cells does
}

// At is the sight at a point. Outside the grid nothing is explored; a nil Fog hides nothing.
func (f *Fog) At(p Point) Sight {
	if f == nil {
		return Visible
	}
	x, y := (p.X-f.Origin.X)/f.CellSize, (p.Y-f.Origin.Y)/f.CellSize
	if x >= 0 && y >= 0 && x < float32(f.Width) && y < float32(f.Height) {
		return f.Cells[int(y)*f.Width+int(x)]
	}
	return Unexplored
}
