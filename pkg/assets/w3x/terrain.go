package w3x

// Terrain is war3map.w3e: the ground, as a grid of tile corners.
type Terrain struct {
	Version          int  // 11 or 12
	Tileset          byte // a letter, such as 'L'
	CustomTileset    bool
	GroundTiles      []ID     // such as 'Ldrt'; later ones are drawn over earlier ones
	CliffTiles       []ID     // such as 'CLdi'
	Width, Height    int      // in corners: one more than tiles
	OriginX, OriginY float32  // world position of the first, south-west corner
	Corners          []Corner // rows from the south: x + y*Width
}

// Corner is one point of the terrain grid.
type Corner struct {
	Ground         float32 // world units, without the cliff level
	Water          float32 // world units, without the tileset's offset
	Flags          CornerFlags
	Texture        uint8 // index into GroundTiles; files may exceed its length
	Variation      uint8 // of the ground texture, 0 to 31
	CliffTexture   uint8 // index into CliffTiles; 15 for none
	CliffVariation uint8 // 0 to 7
	Level          uint8 // cliff level, 0 to 15; level 2 is at height 0
}

// CornerFlags mark a corner.
type CornerFlags uint8

// The marks of a corner.
const (
	Ramp CornerFlags = 1 << iota
	Blight
	Water
	Boundary // unplayable ground that the author painted
	MapEdge  // the unplayable border
)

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

// WaterOffset returns what a tileset adds to Corner.Water, in world units.
func WaterOffset(tileset byte) float32 {
	switch tileset {
	case 'D', 'G': // underground
		return -96
	case 'O': // the abyss
		return -192
	}
	return -89.6
}
