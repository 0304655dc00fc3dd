package nav

import (
	"math"
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav/board"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Searching is limited in each tick, in units of board.Search.Work. Those who
// have waited long get a second allowance, so that nobody starves.
const (
	searchBudget = 50_000
	searchSetUp  = 40 // what a search costs besides its scans
	longWait     = 4  // ticks
)

// keepPath makes sure that the unit has a path that is still of use, and drops
// the waypoints that it has passed. It fails while the unit waits for one.
func (s *System) keepPath(u *world.Unit, m *mover, l *layer, to *destination) bool {
	if len(m.Path) > 0 && to.center != m.Planned {
		drift := max(2*cellSize, float32(u.Pos.Dist(to.center)*0.25))
		if len(m.Path) == 1 && !m.Short || m.Planned.DistSq(to.center) > float32(drift*drift) {
			m.forgetPath()
		}
	}
	if len(m.Path) == 0 && !s.plan(u, m, l, to) {
		m.Waited = min(m.Waited+1, longWait)
		return false
	}
	for len(m.Path) > 1 && passed(u, m, l) {
		m.Path, m.Nearest, m.Detour = m.Path[:len(m.Path)-1], 0, max(m.Detour, 1)-1
	}
	return true
}

// passed reports whether a unit can head for the waypoint after its next.
func passed(u *world.Unit, m *mover, l *layer) bool {
	const nearDetour, nearCorner = cellSize * 3 / 4, 12 * cellSize
	distSq := u.Pos.DistSq(m.next())
	switch {
	case distSq <= slack:
		return true
	case m.Detour > 0 && distSq > nearDetour*nearDetour:
		return false
	}
	return (distSq <= nearCorner*nearCorner || m.Side != 0) && l.clear(u.Pos, m.Path[len(m.Path)-2])
}

// plan fills the unit's path, unless this tick's searching is used up.
func (s *System) plan(u *world.Unit, m *mover, l *layer, to *destination) bool {
	m.Planned, m.Short = to.center, false
	reach := to.reach
	if to.body != nil { // aim deeper, or a walking target is always just out of range again
		reach = max(reach-float32(to.body.Velocity.Len()*thinkSeconds), 0)
	}
	inRange := to.center.Toward(u.Pos, reach)
	if to.touch > 0 {
		if beside := to.core.Clamp(u.Pos).Toward(u.Pos, to.touch-2*slack); beside.DistSq(u.Pos) < inRange.DistSq(u.Pos) {
			inRange = beside
		}
	}
	if l.clear(u.Pos, inRange) {
		m.Path = append(m.Path, inRange)
		return true
	}
	if s.borrowRoute(u, m, l, to) {
		return true
	}
	if s.search.Work > searchBudget && (m.Waited < longWait || s.search.Work > 2*searchBudget) {
		return false
	}
	m.Waited, s.search.Work = 0, s.search.Work+searchSetUp
	start := l.nearestOpen(u.Pos)
	end, ok := bestEnd(l, start, to)
	if !ok {
		m.Path, m.Short = append(m.Path, u.Pos), true
		return true
	}
	s.cells, _ = s.search.Path(l.Board, l.cellAt(start), l.cellAt(end), s.cells[:0])
	m.Path, m.Short = append(m.Path, end), !to.reached(end)
	for _, c := range slices.Backward(l.Straighten(l.local(start), s.cells)) {
		if c != l.cellAt(end) {
			m.Path = append(m.Path, l.center(c))
		}
	}
	if start != u.Pos {
		m.Path = append(m.Path, start)
	}
	if !m.Short && len(m.Path) > 1 && start.DistSq(end) > 4*shareRange*shareRange {
		s.shareRoute(l, start, m.Path)
	}
	return true
}

// bestEnd returns the goal if a walker at start can get there, or else the best place that it can get to.
func bestEnd(l *layer, start geom.Vec2, to *destination) (geom.Vec2, bool) {
	region := l.RegionOf(l.cellAt(start))
	switch region {
	case board.NoRegion:
		return start, false
	case l.RegionOf(l.cellAt(to.center)):
		return to.center, true
	}
	c, ok := l.Nearest(region, to.on(l, start))
	return l.center(c), ok
}

// on restates a destination in a layer's cells, for a walker at from.
func (d *destination) on(l *layer, from geom.Vec2) board.Goal {
	area, within := geom.Around(d.center, 0), d.reach
	if d.touch > 0 && d.reach < float32(d.core.Size().Len()*0.5)+d.touch {
		area, within = d.core, d.touch
	}
	return board.Goal{
		Area:   geom.Rect{Min: l.local(area.Min), Max: l.local(area.Max)},
		Within: float32(within * (1.0 / cellSize)), From: l.local(from),
	}
}

// route is a long path that was found in this tick, for the rest of a group to use.
type route struct {
	layer *layer
	start geom.Vec2
	path  []geom.Vec2
}

const (
	shareRange = 1024 // how far apart starts, and ends, may be
	shareTries = 4    // waypoints at each end where another unit may join or leave
	maxShared  = 32
)

func (s *System) shareRoute(l *layer, start geom.Vec2, path []geom.Vec2) {
	if n := len(s.shared); n < maxShared {
		s.shared = slices.Grow(s.shared, 1)[:n+1]
		s.shared[n] = route{l, start, append(s.shared[n].path[:0], path...)}
	}
}

func (s *System) borrowRoute(u *world.Unit, m *mover, l *layer, to *destination) bool {
	for _, r := range s.shared {
		if r.layer != l || r.start.DistSq(u.Pos) > shareRange*shareRange || r.path[0].DistSq(to.center) > shareRange*shareRange {
			continue
		}
		join, leave := math.MaxInt, -1
		for i := max(len(r.path)-shareTries, 0); i < len(r.path) && i < join; i++ {
			if l.clear(u.Pos, r.path[i]) {
				join = i
			}
		}
		for i := min(shareTries-1, join); join < len(r.path) && i > leave; i-- {
			if l.clear(r.path[i], to.center) {
				leave = i
			}
		}
		if leave >= 0 {
			m.Path = append(append(m.Path, to.center), r.path[leave:join+1]...)
			return true
		}
	}
	return false
}
