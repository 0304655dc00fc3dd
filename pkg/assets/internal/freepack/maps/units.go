package maps

import (
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
)

const (
	goldMine    = "ngol"
	tavern      = "ntav"
	merchant    = "ngme"
	laboratory  = "ngad"
	mercenaries = "nmer"
	fountain    = "nfoh"
)

const (
	neutralHostile = 24
	neutralPassive = 27
	tileSize       = 128
	// Values of w3x.Unit.Acquire.
	normalAcquire, campAcquire = -1, -2
)

// A camp is a group of creeps. The first is the leader, and carries the loot.
type camp struct {
	creeps []string
	// loot holds the editor's codes for a random item: 'Y', the class (i
	// permanent, j charged, k power-up), 'I' and the level.
	loot  []string
	totem string // a doodad without a footprint
}

// The camps, by rising sum of levels.
var (
	murlocs = camp{[]string{"nmrm", "nmrr", "nmrl"}, []string{"YkI1"}, "LOrb"}
	gnolls  = camp{[]string{"ngnb", "ngnw", "ngna", "ngno"}, []string{"YiI1"}, "LOrb"}
	sentry  = camp{[]string{"ngst", "ngrk"}, []string{"YjI3"}, "LOth"}
	kobolds = camp{[]string{"nkol", "nkog", "nkot", "nkob"}, []string{"YjI2", "YkI1"}, "LOth"}
	bandits = camp{[]string{"nenf", "nass", "nrog", "nbrg"}, []string{"YiI2", "YkI1"}, "LOth"}
	trolls  = camp{[]string{"nftk", "nftb", "nftt", "nfsp"}, []string{"YjI3", "YkI1"}, "LOrb"}
	ogres   = camp{[]string{"nomg", "nogr", "nogr", "nftt", "nftr"}, []string{"YiI3", "YkI1"}, "LOrb"}
	golems  = camp{[]string{"nggr", "ngst", "nogm", "nfsh"}, []string{"YiI5", "YkI2"}, "LOrb"}
)

// formation is where each creep of a camp stands: ahead, and to the left.
var formation = []geom.Vec2{at(0, 0), at(0.7, 1.1), at(0.7, -1.1), at(-0.3, 1.9), at(-0.3, -1.9)}

func placement(id string, where geom.Vec2, facing geom.Radians, scale float32) w3x.Placement {
	return w3x.Placement{
		Type: w3x.FourCC(id), Skin: w3x.FourCC(id), X: where.X, Y: where.Y,
		Facing: float32(facing), Scale: [3]float32{scale, scale, scale}, ItemTable: -1,
	}
}

// unit returns the new unit, which is valid until the next one is added.
func (p *plan) unit(id string, owner int, where, facing geom.Vec2) *w3x.Unit {
	p.units = append(p.units, w3x.Unit{
		Placement: placement(id, where, facing.Angle(), 1), Owner: owner,
		Life: -1, Mana: -1, Acquire: normalAcquire, HeroLevel: 1, Color: -1, WaygateRegion: -1,
	})
	return &p.units[len(p.units)-1]
}

func (p *plan) start(where geom.Vec2) { p.unit(w3x.StartLocation.String(), 0, where, south) }

func (p *plan) mine(where geom.Vec2, gold int) {
	p.site(where, 3)
	p.stroke(p.roads, 2, where)
	p.unit(goldMine, neutralPassive, where, south).Gold = gold
}

func (p *plan) shop(where geom.Vec2, id string) {
	p.site(where, 3)
	p.stroke(p.roads, 2.2, where)
	p.unit(id, neutralPassive, where, south)
}

func (p *plan) camp(where, facing geom.Vec2, c camp) {
	for i, id := range c.creeps {
		u := p.unit(id, neutralHostile, where.Add(formation[i].Rotate(facing)), facing)
		u.Acquire = campAcquire
		if i == 0 {
			for _, item := range c.loot {
				u.Drops = append(u.Drops, []w3x.Choice{{Type: w3x.FourCC(item), Chance: 100}})
			}
		}
	}
}

// placedUnits repeats the units in each share, in world units, and numbers the start locations.
func (p *plan) placedUnits() (units []w3x.Unit) {
	players := 0
	for n := range p.turns {
		for _, u := range p.units {
			if n > 0 && u.X == 0 && u.Y == 0 {
				continue // the middle belongs to every share
			}
			where := p.image(snap(at(u.X, u.Y).Scale(tileSize)), n)
			u.X, u.Y, u.EditorID = where.X, where.Y, len(units)
			if u.Owner == neutralHostile { // buildings always face south
				u.Facing = float32(p.image(geom.Radians(u.Facing).Dir(), n).Angle())
			}
			if u.Type == w3x.StartLocation {
				u.Owner = players
				players++
			}
			units = append(units, u)
		}
	}
	return units
}
