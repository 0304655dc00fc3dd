package maps

import "github.com/ow3-project/ow3/pkg/internal/geom"

// Lengths in tiles.
const (
	mineDistance = 6 // from a town hall, as on standard maps
	baseRadius   = 14
	rampRun      = 3 // from the top of a ramp to open ground below it
	gateDistance = baseRadius + rampRun
)

func (p *plan) clearing(centre geom.Vec2, radius float32) { p.stroke(p.open, radius, centre) }

func (p *plan) river(radius float32, course ...geom.Vec2) { p.stroke(p.water, radius, course...) }

// road is wide enough for an army, and fords any water on its way.
func (p *plan) road(course ...geom.Vec2) {
	p.stroke(p.open, 3.8, course...)
	p.stroke(p.roads, 1, course...)
}

// site is flat, open ground for a building.
func (p *plan) site(centre geom.Vec2, radius float32) {
	p.stroke(p.open, radius+1, centre)
	p.stroke(p.level, radius, centre)
}

// hill raises high ground with a ramp on one side, and returns the ramp's foot.
func (p *plan) hill(centre geom.Vec2, radius float32, side geom.Vec2) (gate geom.Vec2) {
	top := centre.Add(side.Scale(radius))
	gate = top.Add(side.Scale(rampRun))
	p.stroke(p.high, radius, centre)
	p.ramps = append(p.ramps, ramp{top, side})
	p.road(centre.Add(side.Scale(radius-6)), gate)
	p.clearing(centre.Add(side.Scale(3)), radius-5)
	p.clearing(gate.Add(side), 4.5)
	for _, hand := range []float32{-3, 3} {
		p.prop("LOth", top.Sub(side).Add(side.Left().Scale(hand)))
	}
	return gate
}

// base is a start location on a hill, with a mine to its right and timber behind.
func (p *plan) base(hall, facing geom.Vec2) (gate geom.Vec2) {
	p.start(hall)
	p.site(hall, 5)
	p.site(hall.Add(at(4, 1.5).Rotate(facing)), 8.5)
	p.mine(hall.Sub(facing.Left().Scale(mineDistance)), 12500)
	return p.hill(hall, baseRadius, facing)
}

// expansion is a guarded mine, with room for a town hall.
func (p *plan) expansion(hall, toMine geom.Vec2, guards camp, gold int) {
	p.site(hall, 4.5)
	p.mine(snap(hall.Add(toMine.Scale(mineDistance))), gold)
	p.camp(hall.Add(toMine.Scale(2.5)), toMine.Scale(-1), guards)
}

// guardedShop stands at the end of a track from a road.
func (p *plan) guardedShop(where, from geom.Vec2, shop string, guards camp) {
	p.shop(where, shop)
	p.den(where.Toward(from, 3), from, guards)
}

// den is a camp of creeps at the end of a track from a road.
func (p *plan) den(where, from geom.Vec2, creeps camp) {
	p.stroke(p.open, 2.6, where, from)
	p.stroke(p.roads, 0.3, where, from)
	p.stroke(p.roads, 1.5, where)
	p.clearing(where, 4)
	facing := from.Sub(where).Unit()
	p.camp(where, facing, creeps)
	p.prop(creeps.totem, where.Add(facing.Left().Scale(2.6)))
	p.prop(creeps.totem, where.Sub(facing.Left().Scale(2.6)))
}
