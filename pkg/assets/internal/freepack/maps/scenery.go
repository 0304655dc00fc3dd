package maps

import (
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/internal/terrain"
)

const (
	boulder = "LRrk" // its footprint is one tile
	rushes  = "LPrs"
	lilies  = "LPfp"
)

// variations counts the models of the doodads that have several.
var variations = map[string]uint32{
	"LTlt": 10, "FTtw": 10, "WTst": 10, boulder: 6, rushes: 4, lilies: 3, "ZPsh": 3, "ZPfw": 5, "LOrb": 4,
}

// prop places a doodad in every share. Its model, size and facing vary with its place.
func (p *plan) prop(id string, where geom.Vec2) {
	dice := p.hash(5, int(where.X*2), int(where.Y*2))
	d := w3x.Doodad{Flags: w3x.Unscripted, Life: 100}
	d.Placement = placement(id, where, geom.Degrees(float32(dice%4*90)), float32(85+dice>>2%36)/100)
	d.Variation = int(dice >> 8 % max(variations[id], 1))
	p.props = append(p.props, d)
}

// plant fills the land with trees and plants, and sets every prop on the ground.
func (p *plan) plant(m *w3x.Map) {
	ground := terrain.New(m)
	for corner := range p.corners(p.whole().Grow(-2)) {
		// Decide in the first share only: the south half, or the south-east quarter.
		if p.turns == 1 || corner.Y < 0 && (p.turns == 2 || corner.X >= 0) {
			p.grow(ground, corner)
		}
	}
	for n := range p.turns {
		for _, d := range p.props {
			where := p.image(snap(at(d.X, d.Y).Scale(tileSize)), n)
			d.X, d.Y, d.Z, d.EditorID = where.X, where.Y, ground.Height(where), len(m.Doodads)
			switch d.Type.String() {
			case lilies:
				d.Z, d.Flags = ground.SurfaceHeight(where), d.Flags|w3x.FixedZ
			case boulder: // the pathing file holds the footprints of plain doodads
				x, y := ground.TileAt(where)
				for cell := range 16 {
					m.Pathing.Cells[4*x+cell%4+(4*y+cell/4)*m.Pathing.Width] |= w3x.NoWalk | w3x.NoBuild
				}
			}
			m.Doodads = append(m.Doodads, d)
		}
	}
}

// grow chooses what stands on the tile north-east of corner.
func (p *plan) grow(ground *terrain.Terrain, corner geom.Vec2) {
	middle := corner.Add(at(0.5, 0.5))
	x, y := ground.TileAt(middle.Scale(tileSize))
	if ground.IsCliff(x, y) || ground.IsRamp(x, y) {
		return
	}
	var clearance, shore, road float32
	i := p.index(corner)
	for _, c := range [...]int{i, i + 1, i + p.size + 1, i + p.size + 2} {
		clearance += float32(p.clearance(c) / 4)
		shore += float32(p.shore(c) / 4)
		road += float32(p.roads[c] / 4)
	}
	dice := p.hash(6, x, y)
	percent := dice % 100
	scattered := middle.Add(at(float32(dice>>8%9)-4, float32(dice>>12%9)-4).Scale(0.1))
	switch {
	case shore < -1:
		if percent < 7 && road > 3 {
			p.prop(lilies, scattered)
		}
	case shore < 0.2:
		if percent < 30 && road > 2 {
			p.prop(rushes, scattered)
		}
	case p.isCrag(i) || !p.playable(middle):
		// Out of reach, where a thin wood looks as good and costs less.
		if onRock := p.texture(i) == rock; onRock && percent < 10 {
			p.prop(boulder, middle)
		} else if !onRock && percent < 14 {
			p.prop(p.look.tree, middle)
		}
	case clearance > 0 && clearance < 1 && percent < 5 && p.high[i] > 0:
		p.prop(boulder, middle)
	case clearance > 0:
		p.prop(p.look.tree, middle)
	case road > 1 && (percent < 2 || clearance > -1.2 && percent < 22):
		p.prop(p.look.plants[int(dice>>16)%len(p.look.plants)], scattered)
	}
}
