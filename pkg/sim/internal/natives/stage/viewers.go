package stage

import (
	"iter"
	"math/bits"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Edit changes a value for those whom the running code is for, and has its sheet drawn again.
func Edit[T comparable](sheet *Sheet, p *vm.PerViewer[T], change func(*T)) {
	sheet.Touch()
	if m := sheet.stage.VM; m.Local() {
		EditFor(world.PlayerSet(m.Viewers()), p, change)
		return
	}
	except := p.Except
	p.Except = nil
	change(&p.Value)
	for _, g := range except {
		change(&g.Value)
		p.SetFor(g.Viewers, g.Value)
	}
}

// EditFor changes a value for some viewers.
func EditFor[T comparable](who world.PlayerSet, p *vm.PerViewer[T], change func(*T)) {
	for group, v := range p.Groups(vm.Viewers(who)) {
		change(&v)
		p.SetFor(group, v)
	}
}

// Read gives each viewer a part of its own value.
func Read[T, V comparable](s *Stage, p *vm.PerViewer[T], part func(T) V) vm.PerViewer[V] {
	if len(p.Except) == 0 {
		return vm.Same(part(p.Value))
	}
	return vm.Each(s.VM, func(slot int) V { return part(p.For(slot)) })
}

// Versions yields each value that some of an audience see, with who does.
func Versions[T comparable](p *vm.PerViewer[T], audience world.PlayerSet) iter.Seq2[world.PlayerSet, T] {
	return func(yield func(world.PlayerSet, T) bool) {
		for who, v := range p.Groups(vm.Viewers(audience & netproto.Everyone)) {
			if !yield(world.PlayerSet(who), v) {
				return
			}
		}
	}
}

// Split divides groups of viewers further, until the members of each agree on a value.
func Split[T comparable](groups []world.PlayerSet, p *vm.PerViewer[T]) []world.PlayerSet {
	for _, g := range p.Except {
		for i, group := range groups {
			if in := group & world.PlayerSet(g.Viewers); in != 0 && in != group {
				groups[i] &^= in
				groups = append(groups, in)
			}
		}
	}
	return groups
}

// First is the lowest slot of a group, which stands for all of it.
func First(group world.PlayerSet) int { return bits.TrailingZeros32(uint32(group)) }
