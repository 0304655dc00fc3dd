package scene

import (
	"image"
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/netproto"
)

func (s *Scene) corner(at image.Point) *w3x.Corner {
	t := s.Map.Terrain
	return &t.Corners[min(max(at.Y, 0), t.Height-1)*t.Width+min(max(at.X, 0), t.Width-1)]
}

// CornerInFile is a corner of the terrain as it was before any EditGround.
func (s *Scene) CornerInFile(at image.Point) w3x.Corner {
	if c, edited := s.cornersInFile[at]; edited {
		return c
	}
	return *s.corner(at)
}

// maxGroundTiles is as many as a map's file can list.
const maxGroundTiles = 64

// TileIndex finds a ground texture in the terrain's list, and adds it if there is room.
func (s *Scene) TileIndex(id w3x.ID) uint8 {
	t := s.Map.Terrain
	if !slices.Contains(t.GroundTiles, id) && len(t.GroundTiles) < maxGroundTiles {
		t.GroundTiles = append(t.GroundTiles, id)
		s.renderer.SetTerrain(t)
		s.renderer.SetFogOfWar(s.Sight)
		s.Loaded()
	}
	return uint8(max(slices.Index(t.GroundTiles, id), 0))
}

// EditGround makes the terrain that of the map's file, but for these corners.
func (s *Scene) EditGround(edits map[image.Point]w3x.Corner) {
	set := func(at image.Point, c w3x.Corner) {
		if *s.corner(at) != c {
			*s.corner(at) = c
			s.Terrain.SetCorner(at.X, at.Y, c)
			s.renderer.TerrainChanged(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
		}
	}
	for at, original := range s.cornersInFile {
		if _, still := edits[at]; !still {
			set(at, original)
			delete(s.cornersInFile, at)
		}
	}
	for at, c := range edits {
		if at.In(image.Rect(0, 0, s.Map.Terrain.Width, s.Map.Terrain.Height)) {
			s.cornersInFile[at] = s.CornerInFile(at)
			set(at, c)
		}
	}
}

// PoseDoodads sets which of the map's doodads play something other than their stand.
func (s *Scene) PoseDoodads(poses []*netproto.DoodadPose) {
	sc := &s.scenery
	old := sc.poses
	sc.poses = map[int]*netproto.DoodadPose{}
	for _, p := range poses {
		if int(p.Index) < len(sc.placed) {
			sc.poses[int(p.Index)] = p
		}
	}
	for _, changed := range [...]map[int]*netproto.DoodadPose{old, sc.poses} {
		for slot := range changed {
			if old[slot] != sc.poses[slot] {
				s.renderer.SetDoodad(slot, s.sceneryInstance(slot))
			}
		}
	}
}

// playDoodads moves on the poses that do not loop, which the renderer would hold still.
func (s *Scene) playDoodads() {
	const longest = 20 * netproto.TickRate
	for slot, p := range s.scenery.poses {
		if s.clock.tick < float64(p.Start)+longest {
			s.renderer.SetDoodad(slot, s.sceneryInstance(slot))
		}
	}
}

// Touches reports whether a pixel is on an effect.
func (s *Scene) Touches(id netproto.EntityID, x, y float32) bool {
	a, ok := s.body(id)
	if !ok {
		return false
	}
	radius, _ := a.size()
	off, scale := s.offBody(&a, radius, x, y)
	return off <= radius*scale
}
