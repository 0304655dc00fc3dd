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

// indexFrom is the size from which a group finds its members through a map.
const indexFrom = 32

// group is units in the order of adding. As in the original, one that has left the game keeps its place, and counts
// in the size, until the group is walked.
type group struct {
	host.Object
	Units []world.UnitID

	index map[world.UnitID]bool // nil until it is needed
}

func (g *group) has(id world.UnitID) bool {
	if g.index == nil {
		if len(g.Units) < indexFrom {
			return slices.Contains(g.Units, id)
		}
		g.index = make(map[world.UnitID]bool, len(g.Units))
		for _, member := range g.Units {
			g.index[member] = true
		}
	}
	return g.index[id]
}

func (g *group) push(id world.UnitID) {
	if g.Units = append(g.Units, id); g.index != nil {
		g.index[id] = true
	}
}

func (g *group) remove(id world.UnitID) bool {
	if g.index != nil && !g.index[id] {
		return false
	}
	i := slices.Index(g.Units, id)
	if i == 0 {
		g.Units = g.Units[1:]
	} else if i > 0 {
		g.Units = slices.Delete(g.Units, i, i+1)
	}
	delete(g.index, id)
	return i >= 0
}

func (n *Groups) purge(g *group) {
	g.Units = slices.DeleteFunc(g.Units, func(id world.UnitID) bool {
		gone := n.World.Unit(id) == nil
		if gone {
			delete(g.index, id)
		}
		return gone
	})
}

//ow3:handle group
func (n *Groups) asGroup(h vm.Handle) (*group, bool) { return n.groups.Get(h) }

//ow3:native sim
func (n *Groups) CreateGroup() vm.Handle { return n.groups.Add(&group{}).Handle }

//ow3:native sim
func (n *Groups) DestroyGroup(g *group) { n.groups.Remove(g) }

//ow3:native sim
func (n *Groups) GroupClear(g *group) { g.Units, g.index = g.Units[:0], nil }

//ow3:native sim
func (n *Groups) GroupAddUnit(g *group, u *world.Unit) bool {
	if g.has(u.ID) {
		return false
	}
	// A group that is only ever added to must not grow for as long as the game lasts.
	if size := len(g.Units); size >= 1024 && size&(size-1) == 0 {
		n.purge(g)
	}
	g.push(u.ID)
	return true
}

//ow3:native sim
func (n *Groups) GroupRemoveUnit(g *group, id world.UnitID) bool { return g.remove(id) }

//ow3:native sim
func (n *Groups) BlzGroupAddGroupFast(from, to *group) (added int) {
	for _, id := range from.Units {
		if u := n.World.Unit(id); u != nil && n.GroupAddUnit(to, u) {
			added++
		}
	}
	return added
}

//ow3:native sim
func (n *Groups) BlzGroupRemoveGroupFast(which, from *group) (removed int) {
	for _, id := range slices.Clone(which.Units) {
		if from.remove(id) {
			removed++
		}
	}
	return removed
}

//ow3:native read
func (n *Groups) IsUnitInGroup(id world.UnitID, g *group) bool { return g.has(id) }

//ow3:native read
func (n *Groups) BlzGroupGetSize(g *group) int { return len(g.Units) }

//ow3:native read
func (n *Groups) BlzGroupUnitAt(g *group, i int) *world.Unit {
	if i < 0 || i >= len(g.Units) {
		return nil
	}
	return n.World.Lingering(g.Units[i])
}

//ow3:native read
func (n *Groups) FirstOfGroup(g *group) *world.Unit {
	for len(g.Units) > 0 {
		if u := n.World.Unit(g.Units[0]); u != nil {
			return u
		}
		g.remove(g.Units[0])
	}
	return nil
}

// members returns the group's units in one of the world's scratch buffers.
func (n *Groups) members(g *group) []*world.Unit {
	n.purge(g)
	members := n.World.Scratch()
	for _, id := range g.Units {
		members = append(members, n.World.Unit(id))
	}
	return members
}

//ow3:native read
func (n *Groups) ForGroup(g *group, visit vm.Code) {
	members, outer := n.members(g), n.Visit.EnumUnit
	for _, u := range members {
		if !u.Is(world.Removed) {
			n.Visit.EnumUnit = u.ID
			n.VM.Call(visit)
		}
	}
	n.Visit.EnumUnit = outer
	n.World.Release(members)
}
