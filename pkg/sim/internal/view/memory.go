package view

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// State is what players remember.
type State struct {
	Buildings  world.Sparse[watched]
	Dests      []destNews // in the order of the world's ChangedDests
	Ghosts     []ghost
	LastSerial uint32
}

// watched is who saw a building on the last tick, and where.
type watched struct {
	Seen world.PlayerSet
	Pos  geom.Vec2
}

// destNews is a destructable that differs from the map file, and who knows its present state.
type destNews struct {
	Entity   netproto.Entity
	Revision uint32
	Knows    world.PlayerSet
}

// ghost is something as some players last saw it.
type ghost struct {
	Entity  netproto.Entity
	Viewers world.PlayerSet
	Serial  uint32
}

func (s *System) watch(u *world.Unit, _ *world.Event) {
	if u.Is(world.Structure) {
		s.state.Buildings.Add(u.ID)
	}
}

// Tick updates what players remember. It runs after vision, and once before the first tick.
func (s *System) Tick() {
	s.vision.Seeing(geom.Vec2{}) // settles any late change now, so that building the scene changes nothing
	for _, r := range s.state.Buildings.Rows {
		if u := s.w.Unit(r.Unit); u != nil {
			s.rememberBuilding(u, &r.Row)
		}
	}
	s.rememberDests()
	for i := range s.state.Ghosts {
		g := &s.state.Ghosts[i]
		g.Viewers &^= s.vision.Seeing(geom.Vec2(g.Entity.Motion.Position))
	}
	s.state.Ghosts = slices.DeleteFunc(s.state.Ghosts, func(g ghost) bool { return g.Viewers == 0 })
}

func (s *System) rememberBuilding(u *world.Unit, last *watched) {
	seen := u.SeenBy
	if u.Is(world.Loaded) {
		seen = world.AllPlayers
	}
	if s.w.Tick == 0 && u.Owner == world.NeutralPassive && !u.Is(world.OffMap) {
		*last = watched{world.AllPlayers, u.Pos} // mines and shops are part of the map, which everyone has
	}
	if gained := seen &^ last.Seen; gained != 0 {
		s.forget(u.ID.Entity(), gained)
	}
	if lost := last.Seen &^ seen; lost != 0 && s.memorable(u) {
		var e netproto.Entity
		s.describeUnit(&e, u)
		e.Motion = netproto.Motion{Position: netproto.Point(last.Pos), Facing: e.Motion.Facing}
		e.Flags |= netproto.FlagLastSeen
		s.haunt(e, lost)
	}
	*last = watched{seen, u.Pos}
}

func (s *System) memorable(u *world.Unit) bool {
	return u.Is(world.Structure) && !u.Is(world.Dead|world.OffMap) && !u.Has(world.Invisible) && !s.orders.Mobile(u)
}

func (s *System) haunt(e netproto.Entity, viewers world.PlayerSet) {
	// Nobody is ever shown what the neutral players remember.
	if viewers &= 1<<netproto.MaxSlots - 1; viewers != 0 {
		s.state.LastSerial++
		s.state.Ghosts = append(s.state.Ghosts, ghost{e, viewers, s.state.LastSerial})
	}
}

func (s *System) forget(id netproto.EntityID, viewers world.PlayerSet) {
	for i := range s.state.Ghosts {
		if g := &s.state.Ghosts[i]; g.Entity.ID == id {
			g.Viewers &^= viewers
		}
	}
}

// rememberDests walks the world's list and its own together. Both only lose members and gain them at the end.
func (s *System) rememberDests() {
	news := s.state.Dests
	for i, id := range s.w.ChangedDests {
		for i < len(news) && news[i].Entity.ID != world.ID(id).Entity() {
			s.haunt(news[i].Entity, news[i].Knows)
			news = slices.Delete(news, i, i+1)
		}
		if i == len(news) {
			news = append(news, destNews{})
		}
		d, n := s.w.ChangedDest(id), &news[i]
		seeing := s.vision.Seeing(d.Pos)
		if s.w.Tick == 0 {
			seeing = world.AllPlayers
		}
		if n.Revision != d.Revision {
			s.haunt(n.Entity, n.Knows&^seeing)
			*n = destNews{Entity: describeDest(d), Revision: d.Revision}
		}
		n.Knows |= seeing
	}
	for _, gone := range news[len(s.w.ChangedDests):] {
		s.haunt(gone.Entity, gone.Knows)
	}
	s.state.Dests = news[:len(s.w.ChangedDests)]
}

// remembered finds what a player last saw of something that is now in fog.
func (s *System) remembered(p world.Player, id world.ID) *netproto.Entity {
	for i := range s.state.Ghosts {
		if g := &s.state.Ghosts[i]; g.Entity.ID == id.Entity() && g.Viewers.Has(p) {
			return &g.Entity
		}
	}
	return nil
}

// Knowledge is how much a player knows of a widget.
type Knowledge uint8

// The degrees of knowledge.
const (
	Unknown Knowledge = iota
	Stale             // it is remembered at a place where it no longer stands
	Current
)

// Knows says whether a player may name a widget in a command, and where the player believes it to be.
func (s *System) Knows(p world.Player, id world.ID) (Knowledge, geom.Vec2) {
	body, exists := s.w.Body(id)
	if e := s.remembered(p, id); e != nil {
		at := geom.Vec2(e.Motion.Position)
		if exists && body.Alive && body.Pos == at {
			return Current, at
		}
		return Stale, at
	}
	known := false
	if u := s.w.Unit(world.UnitID(id)); u != nil {
		known = u.SeenBy.Has(p) || s.w.Controls(p, u.Owner) && !u.Is(world.Hidden)
		body.Pos = u.Pos
	} else if it := s.w.Item(world.ItemID(id)); it != nil {
		holder := s.w.Unit(it.Holder)
		known = exists && s.vision.Seeing(it.Pos).Has(p) || holder != nil && s.w.Controls(p, holder.Owner)
	} else if d := s.w.Dest(world.DestID(id)); d != nil {
		told := slices.ContainsFunc(s.state.Dests, func(n destNews) bool { return n.Entity.ID == id.Entity() && n.Knows.Has(p) })
		if known = told || d.Placed(); known && !told && d.Changed && (d.Dead || d.Hidden) {
			return Stale, d.Pos
		}
	}
	if !known {
		return Unknown, geom.Vec2{}
	}
	return Current, body.Pos
}
