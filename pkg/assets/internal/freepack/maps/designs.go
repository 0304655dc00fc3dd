package maps

import "github.com/ow3-project/ow3/pkg/internal/geom"

// A design is one map. Lengths are in tiles, from the middle of the map.
type design struct {
	title, description string
	size, border       int
	turns              int // how many times the drawing repeats round the middle: 1, 2 or 4
	look               look
	seed               uint32
	draw               func(*plan)
	story              []string // the scripts of a map that is no melee
	keepsRoads         bool     // nothing can be built on a road
}

var duel = design{
	title:       "Twin Fords",
	description: "A river parts two hilltop camps. Cross by the tavern or wade the fords; the richest mines lie beyond them.",
	size:        128, border: 14, turns: 2, look: summer, seed: 1,
	draw: func(p *plan) {
		gate, hub, bend, inn := p.base(at(-34, -33), east), at(-14, -15), at(18, -32), at(-31, 11)
		p.river(3.5, at(13, -9), at(22, -20), at(36, -24), at(50, -21), at(66, -26))
		p.river(3, at(-46, -11), at(-66, -6))
		p.road(gate, at(-12, -26), hub, at(0, 0))
		p.road(gate, at(-7, -31), at(5, -30), bend, at(25, -21), inn.Scale(-1))
		p.road(hub, at(-26, -5), inn)
		p.clearing(hub, 6.5)
		p.clearing(at(0, 0), 9)
		p.shop(at(0, 0), tavern)

		p.expansion(at(4, -37), south, ogres, 12500)
		p.road(bend, p.hill(at(37, -41), 10, west))
		p.expansion(at(35, -41), east, golems, 15000)
		p.guardedShop(at(-41, 12), inn, merchant, bandits)
		p.guardedShop(at(-38, -3), at(-26, -5), mercenaries, trolls)
		p.guardedShop(at(6, -19), at(-12, -22), laboratory, kobolds)
		p.den(at(-11, -43), at(-11, -32), gnolls)
		p.den(at(-17, 1), at(-21, -9), murlocs)
	},
}

var crossroads = design{
	title:       "Autumn Crossroads",
	description: "Four roads meet at a healing spring on a hill. Each neighbour is one ford away.",
	size:        160, border: 14, turns: 4, look: autumn, seed: 2,
	draw: func(p *plan) {
		gate, hub := p.base(at(-49, -49), east), at(-24, -26)
		p.river(3, at(13, -25), at(17, -42), at(15, -50), at(22, -62), at(20, -82))
		p.road(gate, at(-27, -39), hub, at(-13, -14), p.hill(at(0, 0), 9, south), at(14, -13))
		p.road(hub, at(-10, -29), at(2, -27), at(14, -30), at(26, -24))
		p.road(gate, at(-22, -46), at(-13, -46))
		p.clearing(hub, 7)
		p.shop(at(0, 0), fountain)
		p.camp(at(0, -4), south, sentry)
		p.shop(at(-20, -32), tavern)

		p.expansion(at(-13, -52), south, ogres, 12500)
		p.expansion(at(1, -34), south, golems, 15000)
		p.guardedShop(at(5, -56), at(-9, -50), merchant, bandits)
		p.guardedShop(at(-38, -24), hub, mercenaries, trolls)
		p.den(at(-27, -59), at(-27, -48), gnolls)
		p.den(at(-14, -39), at(-26, -37), murlocs)
	},
}

// A square grid has no twelvefold symmetry, so each quarter of the crown holds
// three copies of one base, with their gates on a circle.
var crown = design{
	title:       "Winter Crown",
	description: "Twelve camps ring a cold moat, for teams or for everyone against everyone.",
	size:        224, border: 9, turns: 4, look: winter, seed: 3,
	draw: func(p *plan) {
		for i, shop := range []string{merchant, mercenaries, laboratory} {
			turn := geom.Degrees(float32(30 * (i - 1))).Dir()
			on := func(x, y float32) geom.Vec2 { return snap(at(x, y).Rotate(turn)) }
			gate := p.base(on(0, -84).Sub(east.Scale(gateDistance)), east)
			p.river(3.2, on(-7, -26), on(0, -27), on(7, -26))
			p.road(gate, gate.Add(at(2, 12)), on(2, -58), on(0, -44), on(0, -18), on(9, -16))
			p.road(on(0, -44), on(11, -43), on(22, -38))
			p.expansion(on(-4, -57), west.Rotate(turn), ogres, 12500)
			p.guardedShop(on(10, -52), on(10, -43), shop, bandits)
			p.den(on(9, -35), on(11, -43), gnolls)
		}
		p.hill(at(0, 0), 11, south)
		p.clearing(at(0, 0), 10)
		p.shop(at(0, 0), tavern)
		p.camp(at(4, -4), at(1, -1).Unit(), sentry)
	},
}
