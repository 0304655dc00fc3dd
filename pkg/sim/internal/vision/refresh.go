package vision

import (
	"math/bits"
	"slices"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// refresh works out every player's sight afresh.
func (s *System) refresh() {
	s.state.Stale = false
	s.state.Reveals = slices.DeleteFunc(s.state.Reveals, func(r Reveal) bool { return s.w.Tick >= r.Until })
	lit := s.lightOwn()
	var modified world.PlayerSet
	for i := range s.state.Modifiers {
		modified |= s.affected(&s.state.Modifiers[i])
	}
	for p := range world.AllPlayers.All() {
		var givers world.PlayerSet
		for giver := range lit.All() {
			if s.audience[giver].Has(p) {
				givers |= giver.Set()
			}
		}
		if givers != 0 || (modified | s.state.NoFog).Has(p) || len(s.state.Visible[p]) > 0 {
			s.merge(p, givers)
		}
	}
}

// lightOwn fills s.own, and returns the players for whom it did.
func (s *System) lightOwn() (lit world.PlayerSet) {
	canvas := func(p world.Player) bitmap {
		if !lit.Has(p) {
			lit |= p.Set()
			clear(s.grid.need(&s.own[p]))
		}
		return s.own[p]
	}
	s.state.Detectors = s.state.Detectors[:0]
	for u := range s.w.Units() {
		if u.TrueSight > 0 {
			s.state.Detectors = append(s.state.Detectors, u.ID)
		}
		if !shines(u) {
			continue
		}
		l := s.lampOf(u)
		for p := range (u.Owner.Set() | u.SharedWith&world.AllPlayers).All() {
			s.grid.paint(canvas(p), l)
		}
	}
	for _, r := range s.state.Reveals {
		s.grid.fill(canvas(r.Player), r.Area, true)
	}
	return lit
}

// merge makes one player's sight from that of those who share with them.
func (s *System) merge(p world.Player, givers world.PlayerSet) {
	merged := s.grid.need(&s.merged)
	clear(merged)
	s.applyModifiers(p, false)
	for giver := range givers.All() {
		for i, word := range s.own[giver] {
			merged[i] |= word
		}
	}
	if s.state.NoFog.Has(p) && s.state.NoMask.Has(p) {
		s.grid.fill(merged, Area{Bounds: s.w.Terrain.Bounds}, true)
	} else if s.state.NoFog.Has(p) {
		for i, word := range s.state.Explored[p] {
			merged[i] |= word
		}
	}
	s.applyModifiers(p, true)
	for i, word := range s.grid.need(&s.state.Visible[p]) {
		if word != merged[i] {
			s.show(p, i, merged[i])
		}
	}
}

// show sets one word of what a player sees.
func (s *System) show(p world.Player, word int, visible uint64) {
	if changed := s.state.Visible[p][word] ^ visible; changed != 0 {
		s.flip(p, word, changed)
		s.state.Visible[p][word] = visible
		s.grid.need(&s.state.Explored[p])[word] |= visible
	}
}

func (s *System) flip(p world.Player, word int, changed uint64) {
	first := s.grid.index(cell{int32(word) % s.grid.stride * 64, int32(word) / s.grid.stride})
	for ; changed != 0; changed &= changed - 1 {
		s.seenBy[int(first)+bits.TrailingZeros64(changed)] ^= p.Set()
	}
}

// fogCache is a player's fog as clients get it, and the bits that it was made from.
type fogCache struct {
	fog               netproto.Fog
	visible, explored bitmap
}

// Fog returns a player's fog, as of the last tick, or nil for an observer. It
// changes nothing that the game depends on.
func (s *System) Fog(p world.Player) *netproto.Fog {
	if p >= world.MaxPlayers {
		return nil
	}
	g, c := &s.grid, &s.fogs[p]
	if c.fog.Cells == nil {
		c.fog = netproto.Fog{
			Origin: netproto.Point(g.origin), CellSize: cellSize, Width: int(g.width), Height: int(g.height),
			Cells: make([]netproto.Sight, g.width*g.height),
		}
	}
	seen, known := g.need(&c.visible), g.need(&c.explored)
	var unmasked uint64
	if s.state.NoMask.Has(p) {
		unmasked = ^unmasked
	}
	for i := range seen {
		visible, explored := wordOf(s.state.Visible[p], i), wordOf(s.state.Explored[p], i)|unmasked
		changed := visible ^ seen[i] | (explored ^ known[i])
		if changed == 0 {
			continue
		}
		seen[i], known[i] = visible, explored
		c.fog.Revision++
		for first := (cell{int32(i) % g.stride * 64, int32(i) / g.stride}); changed != 0; changed &= changed - 1 {
			n := int32(bits.TrailingZeros64(changed))
			if first.x+n < g.width {
				c.fog.Cells[g.index(first)+n] = netproto.Sight(max(visible>>n&1*uint64(netproto.Visible), explored>>n&1))
			}
		}
	}
	return &c.fog
}

func wordOf(b bitmap, i int) uint64 {
	if len(b) == 0 {
		return 0
	}
	return b[i]
}
