package w3x

// Pathing is war3map.wpm: what the terrain forbids, at 4x4 cells a tile. It
// leaves out the footprints of destructables and buildings.
type Pathing struct {
	Width, Height int
	Cells         []PathFlags // rows from the south: x + y*Width
}

// PathFlags say what a cell forbids.
type PathFlags uint8

// The marks of a cell.
const (
	NoWalk       PathFlags = 0x02
	NoFly        PathFlags = 0x04
	NoBuild      PathFlags = 0x08
	Blighted     PathFlags = 0x20
	NoFloat      PathFlags = 0x40
	NoAmphibious PathFlags = 0x80
)

const (
	cellsPerTile = 4
	// wadingDepth is the deepest water, in world units, that ground units cross.
	wadingDepth = 52
)

// pathing expects the size of p to be set from the terrain.
func (c *codec) pathing(p *Pathing) {
	c.magic("MP3W")
	c.pad(4) // the format, always 0
	width, height := p.Width, p.Height
	if c.ints(&width, &height); width != p.Width || height != p.Height {
		c.fail("it has %d by %d cells, but the terrain needs %d by %d", width, height, p.Width, p.Height)
	}
	if !c.writing && c.holds(width*height) {
		p.Cells = make([]PathFlags, width*height)
	}
	for i := range p.Cells {
		octet(c, &p.Cells[i])
	}
}

// Pathing derives what the ground forbids from its cliffs, ramps, water and
// border. The editor's own file also reflects doodads and unbuildable tiles.
func (t *Terrain) Pathing() *Pathing {
	p := &Pathing{Width: (t.Width - 1) * cellsPerTile, Height: (t.Height - 1) * cellsPerTile}
	p.Cells = make([]PathFlags, 0, p.Width*p.Height)
	for y := range p.Height {
		for x := range t.Width - 1 {
			south := t.Corners[x+y/cellsPerTile*t.Width:]
			tile := [4]Corner{south[0], south[1], south[t.Width], south[t.Width+1]}
			for cell := range cellsPerTile {
				p.Cells = append(p.Cells, t.cellFlags(&tile, cell, y%cellsPerTile))
			}
		}
	}
	return p
}

// cellFlags judges cell (x, y) of a tile by its nearest corner.
func (t *Terrain) cellFlags(tile *[4]Corner, x, y int) PathFlags {
	near := tile[x/2+y/2*2]
	flags := NoFloat
	if near.Flags&Blight != 0 {
		flags |= Blighted
	}
	if tile[0].Flags&MapEdge != 0 || near.Flags&Boundary != 0 {
		return flags | NoWalk | NoFly | NoBuild | NoAmphibious
	}
	ramp := tile[0].Flags&tile[1].Flags&tile[2].Flags&tile[3].Flags&Ramp != 0
	level := tile[0].Level
	if !ramp && (tile[1].Level != level || tile[2].Level != level || tile[3].Level != level) {
		return flags | NoWalk | NoBuild | NoAmphibious
	}
	if ramp {
		flags |= NoBuild
	}
	depth := near.Water + WaterOffset(t.Tileset) - (near.Ground + float32((int(near.Level)-2)*128))
	if near.Flags&Water != 0 && depth > 0 {
		flags = flags&^NoFloat | NoBuild
		if depth > wadingDepth {
			flags |= NoWalk
		}
	}
	return flags
}
