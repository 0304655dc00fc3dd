package ai

import (
	"math"
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// builder returns the worker whose leaving costs least, or nil.
func (t *turn) builder(near geom.Vec2) *world.Unit {
	available := func(u *world.Unit) bool {
		return u.ID != t.Scout && !u.Is(world.Loaded) && (t.Orders.Idle(u) || t.Economy.Source(u) != 0)
	}
	for _, fits := range []func(*world.Unit) bool{
		func(u *world.Unit) bool { return available(u) && t.Orders.Idle(u) },
		func(u *world.Unit) bool {
			return available(u) && t.Economy.Source(u).Kind() == netproto.KindDestructable
		},
		available,
	} {
		if u := nearest(t.workers, near, fits); u != nil {
			return u
		}
	}
	// Wisps may all be inside a mine.
	for _, u := range t.workers {
		if m := t.World.Living(world.UnitID(t.Economy.Source(u))); m != nil && m.Owner == t.me && t.give(on(order.Unload, u), m) {
			break
		}
	}
	return nil
}

func (t *turn) build(u *world.Unit, def *defs.Unit, at geom.Vec2) {
	if t.give(order.At(order.ID(def.ID), at), u) {
		t.sites = append(t.sites, site{def, at})
	}
}

// ring yields points round a centre, from the inside out, starting each circle at a random angle.
func (t *turn) ring(center geom.Vec2, from, to, spacing float32) func(yield func(geom.Vec2) bool) {
	return func(yield func(geom.Vec2) bool) {
		for radius := from; radius <= to; radius += spacing {
			count, start := geom.Round(float32(radius*(2*math.Pi))/spacing), t.World.Rand.Between(0, 2*math.Pi)
			for i := range count {
				angle := geom.Radians(start + float32(2*math.Pi*float32(i))/float32(count))
				if !yield(center.Add(angle.Dir().Scale(radius))) {
					return
				}
			}
		}
	}
}

// buildAtHome finds a site that leaves room to walk all round it, and keeps the way to the mine clear.
func (t *turn) buildAtHome(def *defs.Unit) {
	u := t.builder(t.Home)
	if u == nil {
		return
	}
	for _, margin := range [...]float32{96, 32} {
		for p := range t.ring(t.Home, 448, 1700, 128) {
			if at := t.Nav.Snap(def, p); t.suits(u, def, at, margin) {
				t.build(u, def, at)
				return
			}
		}
	}
}

func (t *turn) suits(builder *world.Unit, def *defs.Unit, at geom.Vec2, margin float32) bool {
	area := t.Nav.Site(def, at).Grow(margin)
	if t.Vision.SightAt(t.me, at) == netproto.Unexplored || t.Economy.Fits(def, at) != nil || !t.Nav.Reachable(builder, at) ||
		anyNear(t.Knowledge.Camps, at, 900) ||
		slices.ContainsFunc(t.sites, func(s site) bool { return t.Nav.Site(s.def, s.at).Overlaps(area) }) {
		return false
	}
	for _, m := range t.Knowledge.Mines {
		if lane := m.Pos.Lerp(t.Home, 0.4); !def.Class.Has(defs.ClassTownHall) && area.Clamp(lane).Dist(lane) < 256 {
			return false
		}
	}
	const cell = 32
	for y := area.Min.Y + cell/2; y < area.Max.Y; y += cell {
		for x := area.Min.X + cell/2; x < area.Max.X; x += cell {
			if t.Nav.Flags(geom.Vec2{X: x, Y: y})&defs.Unwalkable != 0 {
				return false
			}
		}
	}
	return true
}

// baseRadius is how far from a hall a mine counts as its own.
const baseRadius = 1200

// served reports whether the player has, or is getting, what it needs to work a mine.
func (t *turn) served(m *place) bool {
	base := func(def *defs.Unit, at geom.Vec2) bool {
		if t.plan.overMine != 0 {
			return def.ID == t.plan.overMine && at == m.Pos
		}
		return def.Class.Has(defs.ClassTownHall) && at.Dist(m.Pos) < baseRadius
	}
	return slices.ContainsFunc(t.buildings, func(b *world.Unit) bool { return base(b.Def(), b.Pos) }) ||
		slices.ContainsFunc(t.sites, func(s site) bool { return base(s.def, s.at) })
}

// nextMine returns the nearest mine that nobody is known to hold, or nil.
func (t *turn) nextMine() *place {
	return t.choose(t.Knowledge.Mines, func(m *place) float32 {
		if u := t.World.Living(m.Unit); t.served(m) || anyNear(t.Knowledge.Targets, m.Pos, 1800) || t.allyNear(m.Pos) ||
			t.sees(m.Pos) && (u == nil || u.Is(world.Hidden)) {
			return -1
		}
		return m.Pos.Dist(t.Home)
	})
}

func (t *turn) allyNear(p geom.Vec2) bool {
	near := t.World.Near(t.World.Scratch(), p, baseRadius, t.allies())
	defer t.World.Release(near)
	return slices.ContainsFunc(near, func(u *world.Unit) bool { return u.Is(world.Structure) && u.SeenBy.Has(t.me) })
}

func (t *turn) allies() world.PlayerSet {
	return (1<<netproto.MaxSlots - 1) &^ t.World.Enemies(t.me) &^ t.me.Set()
}

// keepMining gets a new mine before the last runs dry.
func (t *turn) keepMining() { t.wantBases(1) }

// wantBases expands until the player has some number of mines with gold to spare.
func (t *turn) wantBases(n int) {
	const spare = 3500
	for i := range t.Knowledge.Mines {
		if m := &t.Knowledge.Mines[i]; t.served(m) && t.goldAt(m) > spare {
			n--
		}
	}
	m := t.nextMine()
	if n <= 0 || m == nil || len(t.workers) == 0 || anyNear(t.Knowledge.Camps, m.Pos, baseRadius) {
		return
	}
	def := t.World.Defs.Unit(t.plan.hall)
	if t.plan.overMine != 0 {
		def = t.World.Defs.Unit(t.plan.overMine)
	}
	if !t.afford(def.Cost) {
		return
	}
	u := t.builder(m.Pos)
	switch {
	case u == nil:
	case t.Vision.SightAt(t.me, m.Pos) == netproto.Unexplored:
		if t.Scout == world.NoUnit && t.give(order.At(order.Move, m.Pos), u) {
			t.Scout = u.ID
		}
	case t.plan.overMine != 0:
		t.build(u, def, m.Pos)
	default:
		for p := range t.ring(m.Pos, 704, 960, 64) {
			if at := t.Nav.Snap(def, p); t.suits(u, def, at, 0) && t.World.Terrain.CliffLevel(at) == t.World.Terrain.CliffLevel(m.Pos) {
				t.build(u, def, at)
				return
			}
		}
		m.Shunned = t.World.After(120)
	}
}

// mineAt returns the unit to work at a mine's place: the mine, or the player's building on it.
func (t *turn) mineAt(m *place) *world.Unit {
	if u := t.World.Living(m.Unit); u != nil && !u.Is(world.Hidden) {
		return u
	}
	return nearest(t.buildings, m.Pos, func(b *world.Unit) bool { return b.Pos == m.Pos })
}

func (t *turn) goldAt(m *place) int32 {
	if u := t.mineAt(m); u != nil {
		gold, _ := t.Economy.Gold(u)
		return gold
	}
	return 0
}
