// Package groups has the natives of unit groups.
package groups

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Groups is the natives.
type Groups struct {
	*natives.Rules
	groups *host.Store[*group]
}

// New binds the natives.
func New(r *natives.Rules) {
	n := &Groups{Rules: r, groups: host.NewStore[*group](r.Host, "groups", nil)}
	n.groups.CollectLeaks()
	r.Bind(n.Natives())
}

// group is one list for everybody, until a local block changes it: interfaces read the local player's selection
// that way.
type group struct {
	host.Object
	Shared list
	Own    []*ownList // for viewers who do not see Shared; no viewer has two
}

type ownList struct {
	Viewers vm.Viewers
	List    list
}

// change applies an edit to the lists of the running code's viewers, and reports whether it had any effect.
func (n *Groups) change(g *group, edit func(*list) bool) (changed bool) {
	who := n.VM.Viewers()
	part := func(viewers vm.Viewers, from *list) *ownList {
		g.Own = append(g.Own, &ownList{viewers, list{Units: slices.Clone(from.Units)}})
		return g.Own[len(g.Own)-1]
	}
	for _, own := range g.Own {
		if both := own.Viewers & who; both != 0 {
			if who &^= both; both != own.Viewers {
				own.Viewers &^= both
				own = part(both, &own.List)
			}
			changed = edit(&own.List) || changed
		}
	}
	if !n.VM.Local() {
		return edit(&g.Shared) || changed
	}
	return who != 0 && edit(&part(who, &g.Shared).List) || changed
}

func read[T comparable](g *group, of func(*list) T) vm.PerViewer[T] {
	result := vm.Same(of(&g.Shared))
	for _, own := range g.Own {
		result.SetFor(own.Viewers, of(&own.List))
	}
	return result
}

// seen is the list of the first of the running code's viewers.
func (n *Groups) seen(g *group) *list {
	who := n.VM.Viewers()
	for _, own := range g.Own {
		if own.Viewers&who&-who != 0 {
			return &own.List
		}
	}
	return &g.Shared
}

//ow3:handle group
func (n *Groups) asGroup(h vm.Handle) (*group, bool) { return n.groups.Get(h) }

//ow3:native read
func (n *Groups) CreateGroup() vm.Handle { return n.groups.Add(&group{}).Handle }

// DestroyGroup only empties the group in a local block, since other viewers may still use it.
//
//ow3:native local
func (n *Groups) DestroyGroup(g *group) {
	if n.GroupClear(g); !n.VM.Local() {
		n.groups.Remove(g)
	}
}

//ow3:native local
func (n *Groups) GroupClear(g *group) {
	if !n.VM.Local() {
		g.Own = nil
	}
	n.change(g, func(l *list) bool { *l = list{Units: l.Units[:0]}; return true })
}

//ow3:native local
func (n *Groups) GroupAddUnit(g *group, u *world.Unit) bool {
	return n.change(g, func(l *list) bool { return l.add(n.World, u.ID) })
}

//ow3:native local
func (n *Groups) GroupRemoveUnit(g *group, id world.UnitID) bool {
	return n.change(g, func(l *list) bool { return l.remove(id) })
}

//ow3:native local
func (n *Groups) BlzGroupAddGroupFast(from, to *group) (added int) {
	for _, id := range slices.Clone(n.seen(from).Units) {
		if u := n.World.Unit(id); u != nil && n.GroupAddUnit(to, u) {
			added++
		}
	}
	return added
}

//ow3:native local
func (n *Groups) BlzGroupRemoveGroupFast(which, from *group) (removed int) {
	for _, id := range slices.Clone(n.seen(which).Units) {
		if n.GroupRemoveUnit(from, id) {
			removed++
		}
	}
	return removed
}

//ow3:native read
func (n *Groups) IsUnitInGroup(id world.UnitID, g *group) vm.PerViewer[bool] {
	return read(g, func(l *list) bool { return l.has(id) })
}

//ow3:native read
func (n *Groups) BlzGroupGetSize(g *group) vm.PerViewer[int] {
	return read(g, func(l *list) int { return len(l.Units) })
}

//ow3:native read
func (n *Groups) BlzGroupUnitAt(g *group, i int) vm.PerViewer[*world.Unit] {
	return read(g, func(l *list) *world.Unit {
		if i < 0 || i >= len(l.Units) {
			return nil
		}
		return n.World.Lingering(l.Units[i])
	})
}

//ow3:native read
func (n *Groups) FirstOfGroup(g *group) vm.PerViewer[*world.Unit] {
	return read(g, func(l *list) *world.Unit { return l.first(n.World) })
}

//ow3:native read
func (n *Groups) ForGroup(g *group, visit vm.Code) {
	for who, l := range read(g, func(l *list) *list { return l }).Groups(n.VM.Viewers()) {
		n.VM.Among(who, func() { n.walk(l, visit) })
	}
}

func (n *Groups) walk(l *list, visit vm.Code) {
	members, outer := l.members(n.World), n.Visit.EnumUnit
	for _, u := range members {
		if !u.Is(world.Removed) {
			n.Visit.EnumUnit = u.ID
			n.VM.Call(visit)
		}
	}
	n.Visit.EnumUnit = outer
	n.World.Release(members)
}
