package vision

import (
	"cmp"
	"slices"
	"sync"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

const (
	// reach is the longest sight, in cells. The original stops at 1,800 units, a little less.
	reach = 15
	span  = 2*reach + 1
)

// pattern is the cells round a unit, which stands on bit reach of row reach.
type pattern [span]uint32

// lamp is what one unit sees, and what that was worked out from.
type lamp struct {
	source
	lit pattern
}

type source struct {
	cell
	radius int32 // in cells; zero until the lamp is first lit
	flying bool
}

// ray is one cell of a pattern.
type ray struct {
	cell            // from the middle
	rangeSq int32   // the least squared radius that reaches it
	shadow  pattern // the cells that an obstacle here hides
}

// rays lists a pattern's cells from the middle outwards.
var rays = sync.OnceValue(func() []ray {
	var all []ray
	for y := int32(-reach); y <= reach; y++ {
		for x := int32(-reach); x <= reach; x++ {
			if r := (ray{cell: cell{x, y}, rangeSq: x*x + y*y}); r.rangeSq <= reach*reach+reach {
				all = append(all, r)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b ray) int { return cmp.Compare(a.rangeSq, b.rangeSq) })
	for i := range all {
		near := &all[i]
		for _, far := range all[i+1:] {
			// The line to the far cell passes through the near one's square.
			cross := near.x*far.y - near.y*far.x
			if near.x*far.x+near.y*far.y > near.rangeSq && 2*max(cross, -cross) <= max(far.x, -far.x)+max(far.y, -far.y) &&
				2*cross*cross < far.rangeSq {
				near.shadow[reach+far.y] |= 1 << (reach + far.x)
			}
		}
	}
	return all
})

func shines(u *world.Unit) bool { return u.Sight > 0 && !u.Is(world.Dead|world.OffMap) }

// lampOf returns a unit's lamp, up to date.
func (s *System) lampOf(u *world.Unit) *lamp {
	l := s.lamps.At(u.ID)
	now := source{s.grid.cellAt(u.Pos), min(max(geom.Round(float32(u.Sight*(1.0/cellSize))), 1), reach), u.Flying()}
	if l.source != now {
		l.source = now
		s.cast(l)
	}
	return l
}

// cast lights a lamp. From the ground, higher cells are dark, and they and trees cast shadows.
func (s *System) cast(l *lamp) {
	var hidden pattern
	l.lit = pattern{}
	eye, all := s.relief.floor[s.grid.index(l.cell)], rays()
	for i := 0; i < len(all) && all[i].rangeSq <= l.radius*l.radius+l.radius; i++ {
		r := &all[i]
		at, row, bit := cell{l.x + r.x, l.y + r.y}, reach+r.y, uint32(1)<<(reach+r.x)
		if !s.grid.holds(at) {
			continue
		}
		if n := s.grid.index(at); !l.flying && i > 0 && s.relief.top[n] > eye {
			for y := range hidden {
				hidden[y] |= r.shadow[y]
			}
			if s.relief.floor[n] > eye {
				continue
			}
		}
		l.lit[row] |= bit &^ hidden[row]
	}
}

// paint adds what a lamp lights to a bitmap.
func (g *grid) paint(b bitmap, l *lamp) {
	left, first, last := l.x-reach, max(l.y-l.radius, 0), min(l.y+l.radius, g.height-1)
	word, cut, shift := first*g.stride+max(left, 0)>>6, uint32(max(-left, 0))&63, uint32(max(left, 0))&63
	for _, bits := range l.lit[reach+first-l.y : reach+last-l.y+1] {
		row := uint64(bits) >> cut
		b[word] |= row << shift
		if spill := row >> 1 >> (63 - shift); spill != 0 {
			b[word+1] |= spill
		}
		word += g.stride
	}
}

// unitAppeared gives a unit's sight at once, since scripts use it at once.
func (s *System) unitAppeared(u *world.Unit, _ *world.Event) {
	if s.lamps.At(u.ID).radius = 0; shines(u) {
		l := s.lampOf(u)
		first, end := max(l.y-l.radius, 0)*s.grid.stride, min(l.y+l.radius+1, s.grid.height)*s.grid.stride
		lit := s.grid.need(&s.merged)
		clear(lit[first:end])
		s.grid.paint(lit, l)
		for p := range s.served(u).All() {
			visible := s.grid.need(&s.state.Visible[p])
			for word := first; word < end; word++ {
				if lit[word] != 0 {
					s.show(p, int(word), visible[word]|lit[word])
				}
			}
		}
	}
	u.SeenBy = s.witnesses(u)
}
