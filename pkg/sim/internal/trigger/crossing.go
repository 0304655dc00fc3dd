package trigger

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/terrain"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// When a unit crosses a region's edge, the filter runs at once and the trigger only after the running script, as in
// the original: unit indexers depend on the first, and triggers that read a new unit's user data on the second.

// crossing is a trigger that is yet to run.
type crossing struct {
	Registration vm.Handle
	Unit         world.UnitID
}

const (
	bucketCells = 16
	// maxRounds bounds, for one tick, the triggers that move a unit into the region of the next.
	maxRounds = 16
)

// nowhere is where a new unit comes from.
var nowhere = cell{-1, -1}

// regionGrid finds the watched regions near a cell.
type regionGrid struct {
	width   int32
	buckets []bucket
}

type bucket struct {
	all   []*Region // that have a cell here
	edged []*Region // those of them that may not have every cell
}

func (g *regionGrid) at(c cell) *bucket {
	if c == nowhere {
		return &bucket{}
	}
	return &g.buckets[c.Y/bucketCells*g.width+c.X/bucketCells]
}

func (s *System) keepRegions() {
	w := s.World
	s.regions = host.NewStore[*Region](s.Host, "regions", nil)
	w.Attach(&s.state.Cells)
	s.Holds(func(mention func(vm.Handle)) int {
		for _, c := range s.state.Crossings {
			mention(c.Registration)
		}
		return len(s.state.Crossings)
	})
	w.OnUnit(world.UnitCreated, func(u *world.Unit, _ *world.Event) { *s.state.Cells.At(u.ID) = nowhere })
	for _, kind := range []world.EventKind{world.UnitEntered, world.UnitJumped} {
		w.OnUnit(kind, func(u *world.Unit, _ *world.Event) {
			if s.watching() {
				s.follow(u)
			}
		})
	}
}

func (s *System) watching() bool {
	return s.listeners[world.RegionEntered]+s.listeners[world.RegionLeft] > 0
}

func (s *System) isWatched(r *Region) bool {
	return s.Listens(Key{Kind: world.RegionEntered, Subject: r.Handle}) || s.Listens(Key{Kind: world.RegionLeft, Subject: r.Handle})
}

func (s *System) grid() *regionGrid {
	if s.watched != nil {
		return s.watched
	}
	t := s.World.Terrain
	g := &regionGrid{width: int32(t.TilesX*terrain.CellsPerTile/bucketCells + 1)}
	g.buckets = make([]bucket, int(g.width)*(t.TilesY*terrain.CellsPerTile/bucketCells+1))
	regions := slices.DeleteFunc(slices.Clone(s.regions.All()), func(r *Region) bool { return !s.isWatched(r) })
	// The store's order changes as regions go, whether or not the grid is then rebuilt.
	slices.SortFunc(regions, func(a, b *Region) int { return int(a.Handle - b.Handle) })
	for _, r := range regions {
		for _, b := range r.Blocks {
			g.add(r, b)
		}
	}
	s.watched = g
	return g
}

func (g *regionGrid) add(r *Region, b block) {
	once := func(list []*Region) []*Region {
		if n := len(list); n > 0 && list[n-1] == r {
			return list
		}
		return append(list, r)
	}
	for y := b.Min.Y / bucketCells * bucketCells; y <= b.Max.Y; y += bucketCells {
		for x := b.Min.X / bucketCells * bucketCells; x <= b.Max.X; x += bucketCells {
			here := g.at(cell{x, y})
			if here.all = once(here.all); !b.covers(block{cell{x, y}, cell{x + bucketCells - 1, y + bucketCells - 1}}) {
				here.edged = once(here.edged)
			}
		}
	}
}

func (s *System) followUnits() {
	if !s.watching() {
		return
	}
	for u := range s.World.Units() {
		if u.Moved+1 >= s.World.Tick {
			s.follow(u)
		}
	}
}

func (s *System) follow(u *world.Unit) {
	last := s.state.Cells.At(u.ID)
	from, to := *last, s.cellAt(u.Pos)
	if from == to {
		return
	}
	*last = to
	g := s.grid()
	left, entered := g.at(from).all, g.at(to).all
	if here := g.at(to); here == g.at(from) {
		left, entered = here.edged, here.edged
	}
	for _, r := range left {
		if r.has(from) && !r.has(to) {
			s.cross(world.RegionLeft, r, u)
		}
	}
	for _, r := range entered {
		if r.has(to) && !r.has(from) {
			s.cross(world.RegionEntered, r, u)
		}
	}
}

func crossingEvent(r *Registration, u *world.Unit) *host.Event {
	return &host.Event{
		Event: world.Event{Kind: r.Key.Kind, Unit: u.ID, Player: u.Owner}, ID: r.ID, Trigger: r.Trigger, Source: r.Key.Subject,
	}
}

func (s *System) cross(kind world.EventKind, region *Region, u *world.Unit) {
	for _, r := range s.index[Key{Kind: kind, Subject: region.Handle}] {
		if r.Gone() || region.Gone() {
			continue
		}
		filter, _ := s.exprs.Get(r.Filter)
		s.Enter(crossingEvent(r, u))
		if s.Accepts(filter, u.ID) {
			s.state.Crossings = append(s.state.Crossings, crossing{r.Handle, u.ID})
		}
		s.Leave()
	}
}

func (s *System) fireCrossings() {
	for range maxRounds {
		due := len(s.state.Crossings)
		if due == 0 {
			return
		}
		for i := range due {
			c := s.state.Crossings[i]
			r, ok := s.registrations.Get(c.Registration)
			if u := s.World.Unit(c.Unit); ok && u != nil && s.Exists(r.Key.Subject) {
				s.fireThrough(nil, r, crossingEvent(r, u))
			}
		}
		s.state.Crossings = slices.Delete(s.state.Crossings, 0, due)
	}
}

func (s *System) watch(t *Trigger, kind world.EventKind, id int32, r *Region, filter *Expr) vm.Handle {
	if !s.watching() {
		for u := range s.World.Units() {
			*s.state.Cells.At(u.ID) = s.cellAt(u.Pos)
		}
	}
	return s.register(t, &Registration{Key: Key{Kind: kind, Subject: r.Handle}, ID: id, Filter: s.exprs.Handle(filter)})
}

//ow3:native sim optional=filter
func (s *System) TriggerRegisterEnterRegion(t *Trigger, r *Region, filter *Expr) vm.Handle {
	return s.watch(t, world.RegionEntered, regionEnteredID, r, filter)
}

//ow3:native sim optional=filter
func (s *System) TriggerRegisterLeaveRegion(t *Trigger, r *Region, filter *Expr) vm.Handle {
	return s.watch(t, world.RegionLeft, regionLeftID, r, filter)
}
