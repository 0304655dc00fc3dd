package maps

import "github.com/ow3-project/ow3/pkg/assets/w3x"

// These maps' scripts name places by the same tile coordinates as their designs.

var firstSteps = design{
	title:       "1. First Steps",
	description: "Learn to move, fight and lead a hero, on the road to the ford.",
	size:        80, border: 10, turns: 1, look: summer, seed: 4, story: []string{"lessons", "first-steps"},
	draw: func(p *plan) {
		p.river(3, at(-40, 8), at(-12, 4), at(6, 9), at(40, 2))
		p.road(at(-20, -21), at(-8, -20), at(4, -16), at(17, -17), at(19, -6), at(12, 6), at(6, 17), at(-8, 20), at(-19, 19))
		p.site(at(-20, -21), 4)
		p.start(at(-20, -21))
		p.clearing(at(4, -16), 5)
		p.clearing(at(19, -8), 5)
		p.shop(at(22, -8), fountain)
		p.clearing(at(-18, 19), 6)
	},
}

var homestead = design{
	title:       "2. Homestead",
	description: "Learn to gather, build and train, and drive the raiders from the valley.",
	size:        96, border: 10, turns: 1, look: autumn, seed: 5, story: []string{"lessons", "homestead"},
	draw: func(p *plan) {
		gate := p.base(at(-21, -20), east)
		p.river(3, at(-48, 14), at(-10, 6), at(8, -6), at(48, -12))
		p.road(gate, at(0, -14), at(2, 0), at(10, 14), at(22, 22))
		p.site(at(23, 23), 9)
		p.den(at(14, -24), at(0, -14), gnolls)
		p.guardedShop(at(-12, 22), at(10, 14), merchant, murlocs)
	},
}

var longRoad = design{
	title:       "The Long Road",
	description: "A tower defence for one to four friends. Fifteen waves come down the road; stop them before the keep.",
	size:        72, border: 8, turns: 1, look: summer, seed: 6, story: []string{"long-road"}, keepsRoads: true,
	draw: func(p *plan) {
		for y := float32(-16); y <= 16; y += 8 {
			p.stroke(p.open, 6, at(-18, y), at(18, y))
			p.stroke(p.level, 6, at(-18, y), at(18, y))
		}
		p.road(at(-25, 17), at(15, 17), at(15, 6), at(-15, 6), at(-15, -5), at(15, -5), at(15, -16), at(-16, -16))
		for i := range 4 {
			p.unit(w3x.StartLocation.String(), i, at(float32(6*i-9), 11), south)
		}
	},
}

func (p *plan) forbidRoads(pathing *w3x.Pathing) {
	const cellsPerTile = 4
	for i := range pathing.Cells {
		x, y := (i%pathing.Width+cellsPerTile/2)/cellsPerTile, (i/pathing.Width+cellsPerTile/2)/cellsPerTile
		if p.roads[x+y*(p.size+1)] < 0 {
			pathing.Cells[i] |= w3x.NoBuild
		}
	}
}
