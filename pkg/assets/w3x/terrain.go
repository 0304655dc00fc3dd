package w3x

import (
	"encoding/binary"
	"math"
)

// maxCorners bounds each side of the terrain. The editor stops at 481.
const maxCorners = 1025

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

func (c *codec) terrain(t *Terrain) {
	c.magic("W3E!")
	c.version(&t.Version, 11, 12)
	octet(c, &t.Tileset)
	c.flag(&t.CustomTileset)
	list(c, &t.GroundTiles, c.id)
	list(c, &t.CliffTiles, c.id)
	c.ints(&t.Width, &t.Height)
	c.floats(&t.OriginX, &t.OriginY)
	if min(t.Width, t.Height) < 2 || max(t.Width, t.Height) > maxCorners {
		c.fail("a terrain of %d by %d corners is outside the limits of 2 to %d a side", t.Width, t.Height, maxCorners)
	}
	format := cornerFormat{size: 7, textureBits: 4}
	if t.Version >= 12 {
		format = cornerFormat{size: 8, textureBits: 6}
	}
	if c.writing {
		for _, corner := range t.Corners {
			c.data = format.append(c.data, corner)
		}
	} else if c.holds(t.Width * t.Height * format.size) {
		t.Corners = make([]Corner, t.Width*t.Height)
		for i := range t.Corners {
			t.Corners[i], c.data = format.parse(c.data), c.data[format.size:]
		}
	}
}

// cornerFormat describes a stored corner, low bits first:
//
//	16 bits   ground, in quarter units above -2048
//	14, 1, 1  water likewise, map edge, unused
//	4, 4      texture, flags (format 12: 6, 4 and 6 unused)
//	5, 3      variation, cliff variation
//	4, 4      cliff level, cliff texture
type cornerFormat struct{ size, textureBits int }

const (
	zeroHeight = 8192
	edgeBit    = 0x4000
)

func (f cornerFormat) parse(b []byte) Corner {
	ground, water, paint := binary.LittleEndian.Uint16(b), binary.LittleEndian.Uint16(b[2:]), binary.LittleEndian.Uint16(b[4:])
	variations, cliff := b[f.size-2], b[f.size-1]
	c := Corner{
		Ground:  float32(int(int16(ground))-zeroHeight) / 4,
		Water:   float32(int(water%edgeBit)-zeroHeight) / 4,
		Texture: uint8(paint & (1<<f.textureBits - 1)), Flags: CornerFlags(paint >> f.textureBits & 15),
		Variation: variations & 31, CliffVariation: variations >> 5,
		Level: cliff & 15, CliffTexture: cliff >> 4,
	}
	if water&edgeBit != 0 {
		c.Flags |= MapEdge
	}
	return c
}

func (f cornerFormat) append(b []byte, c Corner) []byte {
	quarters := func(height float32) uint16 { return uint16(int(math.Floor(float64(height*4))) + zeroHeight) }
	water := quarters(c.Water) % edgeBit
	if c.Flags&MapEdge != 0 {
		water |= edgeBit
	}
	start := len(b)
	b = binary.LittleEndian.AppendUint16(b, quarters(c.Ground))
	b = binary.LittleEndian.AppendUint16(b, water)
	b = binary.LittleEndian.AppendUint16(b, uint16(c.Texture)|uint16(c.Flags&15)<<f.textureBits)
	return append(b[:start+f.size-2], c.Variation|c.CliffVariation<<5, c.Level|c.CliffTexture<<4)
}
