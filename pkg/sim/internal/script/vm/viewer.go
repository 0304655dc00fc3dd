package vm

import (
	"iter"
	"math/bits"
	"slices"
)

// Viewers is a set of player slots, 0 to 31: the machines on which the original
// would run the script.
type Viewers uint32

// Viewer returns the set that holds only slot.
func Viewer(slot int) Viewers { return 1 << slot }

// Has reports whether slot is in the set.
func (s Viewers) Has(slot int) bool { return s&Viewer(slot) != 0 }

// Slots yields the slots in ascending order.
func (s Viewers) Slots() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s != 0 && yield(bits.TrailingZeros32(uint32(s))); s &= s - 1 {
		}
	}
}

func (s Viewers) first() Viewers { return s & -s }

// SetViewers says who the script runs for. Call it while no thread is running.
// An empty set counts as slot 0. A viewer who is added later takes another's
// per-viewer values, so name every slot that may be joined from the start.
func (m *Machine) SetViewers(s Viewers) {
	m.everyone = max(s, 1)
	m.setAudience(m.everyone)
}

func (m *Machine) setAudience(s Viewers) { m.audience, m.local = s, s != m.everyone }

// owner returns who can reach an object that is made now.
func (m *Machine) owner() Viewers {
	if m.local {
		return m.audience
	}
	return ^Viewers(0)
}

// Viewers returns who the running code is for: everyone, or inside a local
// block the group that took it. A presentation native reaches only them.
func (m *Machine) Viewers() Viewers { return m.audience }

// Local reports whether the running code is for only some viewers.
func (m *Machine) Local() bool { return m.local }

// Group is what some viewers see.
type Group[T comparable] struct {
	Viewers Viewers
	Value   T
}

// PerViewer is a value that may differ between viewers, as plain data. A native
// may take one, return one, or keep one in its state.
type PerViewer[T comparable] struct {
	Value  T          // what anyone sees who is not in Except
	Except []Group[T] // disjoint, with distinct values; never changed in place
}

// Same returns the value that everyone sees as v.
func Same[T comparable](v T) PerViewer[T] { return PerViewer[T]{Value: v} }

// Each returns the value that each current viewer sees as at(slot).
func Each[T comparable](m *Machine, at func(slot int) T) PerViewer[T] {
	groups := make([]Group[T], 0, bits.OnesCount32(uint32(m.audience)))
	for slot := range m.audience.Slots() {
		groups = addGroup(groups, Viewer(slot), at(slot))
	}
	return fromGroups(groups)
}

func fromGroups[T comparable](groups []Group[T]) PerViewer[T] {
	last := len(groups) - 1
	if last == 0 {
		return Same(groups[0].Value)
	}
	return PerViewer[T]{groups[last].Value, groups[:last:last]}
}

func addGroup[T comparable](groups []Group[T], who Viewers, v T) []Group[T] {
	if who == 0 {
		return groups
	}
	for i := range groups {
		if groups[i].Value == v {
			groups[i].Viewers |= who
			return groups
		}
	}
	return append(groups, Group[T]{who, v})
}

// For returns what slot sees.
func (p PerViewer[T]) For(slot int) T {
	for _, g := range p.Except {
		if g.Viewers.Has(slot) {
			return g.Value
		}
	}
	return p.Value
}

// Groups yields each value that someone among the viewers sees, with who does.
func (p PerViewer[T]) Groups(among Viewers) iter.Seq2[Viewers, T] {
	return func(yield func(Viewers, T) bool) {
		for _, g := range p.Except {
			if who := g.Viewers & among; who != 0 && !yield(who, g.Value) {
				return
			}
			among &^= g.Viewers
		}
		if among != 0 {
			yield(among, p.Value)
		}
	}
}

// Set changes the value for those that the running code is for.
func (p *PerViewer[T]) Set(m *Machine, v T) {
	if m.local {
		p.SetFor(m.audience, v)
	} else {
		*p = Same(v)
	}
}

// SetFor changes the value for some viewers.
func (p *PerViewer[T]) SetFor(who Viewers, v T) {
	var except []Group[T]
	for _, g := range p.Except {
		except = addGroup(except, g.Viewers&^who, g.Value)
	}
	if v != p.Value {
		except = addGroup(except, who, v)
	}
	p.Except = except
}

// part is one group of a script value that differs per viewer. The last part
// of a value also stands for anyone that no part names.
type part = Group[Value]

// addParts adds what each of who sees as v.
func (m *Machine) addParts(parts []part, who Viewers, v Value) []part {
	if !v.isVarying() {
		return addGroup(parts, who, v)
	}
	own := m.varyings.items[v.index()]
	first := len(parts) == 0 // so no value can repeat
	for _, p := range own[:len(own)-1] {
		if !first {
			parts = addGroup(parts, p.Viewers&who, p.Value)
		} else if p.Viewers&who != 0 {
			parts = append(parts, part{p.Viewers & who, p.Value})
		}
		who &^= p.Viewers
	}
	return addGroup(parts, who, own[len(own)-1].Value)
}

// fromParts returns a plain value if there is one part. It does not keep parts.
func (m *Machine) fromParts(parts []part) Value {
	if len(parts) == 1 {
		return parts[0].Value
	}
	m.allocated += objectBytes + 2*valueBytes*int64(len(parts))
	return box(tagVarying, m.varyings.add(slices.Clone(parts)))
}

func (m *Machine) seenBy(v Value, viewer Viewers) Value {
	var buf [1]part
	return m.addParts(buf[:0], viewer, v)[0].Value
}

// agreed returns v as the audience sees it, if they all see the same.
func (m *Machine) agreed(v Value) (Value, bool) {
	if !v.isVarying() {
		return v, true
	}
	var buf [32]part
	parts := m.addParts(buf[:0], m.audience, v)
	return parts[0].Value, len(parts) == 1
}

// uniform returns v as the audience sees it. If they disagree, the running
// instruction is abandoned, and starts again for each group.
func (m *Machine) uniform(v Value) Value {
	if !v.isVarying() {
		return v
	}
	return m.mustAgree(v)
}

func (m *Machine) mustAgree(v Value) Value {
	seen, same := m.agreed(v)
	if !same {
		panic(disagreement(m.addParts(nil, m.audience, v)))
	}
	return seen
}

// narrow is uniform for a register, in place. It reports any change.
func (m *Machine) narrow(reg *Value) bool {
	if !reg.isVarying() {
		return false
	}
	*reg = m.mustAgree(*reg)
	return true
}

// is reports whether v is the plain value want, dividing the audience only
// if they disagree on that.
func (m *Machine) is(v, want Value) bool {
	if !v.isVarying() {
		return v == want
	}
	return m.uniform(m.mapValue(v, func(v Value) Value { return Bool(v == want) })) == True
}

func (m *Machine) absent(v Value) bool { return m.is(v, Nil) }

// mapValue applies f to what each of the audience sees as v.
func (m *Machine) mapValue(v Value, f func(Value) Value) Value {
	if !v.isVarying() {
		return f(v)
	}
	var from, to [32]part
	parts := to[:0]
	for _, p := range m.addParts(from[:0], m.audience, v) {
		parts = addGroup(parts, p.Viewers, f(p.Value))
	}
	return m.fromParts(parts)
}

// overlay returns what a variable that held old holds once the audience has
// written v to it.
func (m *Machine) overlay(old, v Value) Value {
	if !m.local {
		return v
	}
	var buf [32]part
	return m.fromParts(m.addParts(m.addParts(buf[:0], m.audience, v), m.everyone&^m.audience, old))
}
