package places

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
)

// pathingType has the values of the script's pathingtype constants.
type pathingType uint8

func (t pathingType) flags() defs.Pathing {
	const harvest = 0x10
	all := []defs.Pathing{
		defs.Unwalkable | defs.Unflyable | defs.Unbuildable, defs.Unwalkable, defs.Unflyable, defs.Unbuildable, harvest,
		defs.Blighted, defs.Unfloatable, defs.Unamphibious,
	}
	if int(t) >= len(all) {
		return 0
	}
	return all[t]
}

// IsTerrainPathable answers, despite its name, whether the ground forbids something. It does not see footprints.
//
//ow3:native read
func (n *Places) IsTerrainPathable(x, y float32, kind pathingType) bool {
	at := host.XY(x, y)
	if kind.flags() == defs.Blighted {
		return !n.World.Blighted(at)
	}
	return !n.World.Terrain.Bounds.Contains(at) || n.Nav.GroundFlags(at)&kind.flags() != 0
}

//ow3:native sim
func (n *Places) SetTerrainPathable(x, y float32, kind pathingType, allowed bool) {
	if at := host.XY(x, y); n.World.Terrain.Bounds.Contains(at) {
		n.Nav.SetGroundFlags(at, kind.flags(), !allowed)
	}
}

//ow3:native read
func (n *Places) GetTerrainCliffLevel(x, y float32) int {
	return n.World.Terrain.CliffLevel(host.XY(x, y))
}

// Tiles lists the ground's textures by their number in the terrain.
func (n *Places) Tiles() []defs.ID {
	return append(slices.Clip(n.World.Terrain.GroundTiles), n.state.Tiles...)
}

func (n *Places) corner(x, y float32) w3x.Corner {
	return n.World.Terrain.Corner(n.World.Terrain.NearestCorner(host.XY(x, y)))
}

//ow3:native read
func (n *Places) GetTerrainType(x, y float32) defs.ID {
	if tiles, texture := n.Tiles(), int(n.corner(x, y).Texture); texture < len(tiles) {
		return tiles[texture]
	}
	return 0
}

//ow3:native read
func (n *Places) GetTerrainVariance(x, y float32) int { return int(n.corner(x, y).Variation) }

// SetTerrainType paints the corners within size less one of a point. A negative variation is drawn for each.
//
//ow3:native sim
func (n *Places) SetTerrainType(x, y float32, tile defs.ID, variation, size, shape int) {
	const round, variations = 0, 16
	t := n.World.Terrain
	const maxTiles = 64
	tiles := n.Tiles()
	texture := uint8(slices.Index(append(tiles, tile), tile))
	if int(texture) == len(tiles) && texture < maxTiles {
		n.state.Tiles = append(n.state.Tiles, tile)
	} else if int(texture) == len(tiles) {
		n.Warn("SetTerrainType: there is no room for the tile " + tile.String() + " among the map's")
		return
	}
	centerX, centerY := t.NearestCorner(host.XY(x, y))
	reach := min(size, t.TilesX+t.TilesY) - 1
	for cy := max(centerY-reach, 0); cy <= min(centerY+reach, t.TilesY); cy++ {
		for cx := max(centerX-reach, 0); cx <= min(centerX+reach, t.TilesX); cx++ {
			if dx, dy := cx-centerX, cy-centerY; shape == round && dx*dx+dy*dy > reach*reach+reach/2 {
				continue
			}
			c := t.Corner(cx, cy)
			if c.Texture, c.Variation = texture, uint8(variation%(2*variations)); variation < 0 {
				c.Variation = uint8(n.World.Rand.Intn(variations))
			}
			t.SetCorner(cx, cy, c)
		}
	}
}
