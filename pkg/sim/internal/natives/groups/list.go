package groups

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// indexFrom is the size from which a list finds its members through a map.
const indexFrom = 32

// list is units in the order of adding. As in the original, one that has left the game keeps its place, and counts
// in the size, until the list is walked.
type list struct {
	Units []world.UnitID

	index map[world.UnitID]bool // nil until it is needed
}

func (l *list) has(id world.UnitID) bool {
	if l.index == nil {
		if len(l.Units) < indexFrom {
			return slices.Contains(l.Units, id)
		}
		l.index = make(map[world.UnitID]bool, len(l.Units))
		for _, member := range l.Units {
			l.index[member] = true
		}
	}
	return l.index[id]
}

func (l *list) push(id world.UnitID) {
	if l.Units = append(l.Units, id); l.index != nil {
		l.index[id] = true
	}
}

func (l *list) remove(id world.UnitID) bool {
	if l.index != nil && !l.index[id] {
		return false
	}
	i := slices.Index(l.Units, id)
	if i == 0 {
		l.Units = l.Units[1:]
	} else if i > 0 {
		l.Units = slices.Delete(l.Units, i, i+1)
	}
	delete(l.index, id)
	return i >= 0
}

func (l *list) purge(w *world.World) {
	l.Units = slices.DeleteFunc(l.Units, func(id world.UnitID) bool {
		gone := w.Unit(id) == nil
		if gone {
			delete(l.index, id)
		}
		return gone
	})
}

func (l *list) add(w *world.World, id world.UnitID) bool {
	if l.has(id) {
		return false
	}
	// A list that is only ever added to must not grow for as long as the game lasts.
	if size := len(l.Units); size >= 1024 && size&(size-1) == 0 {
		l.purge(w)
	}
	l.push(id)
	return true
}

func (l *list) first(w *world.World) *world.Unit {
	for len(l.Units) > 0 {
		if u := w.Unit(l.Units[0]); u != nil {
			return u
		}
		l.remove(l.Units[0])
	}
	return nil
}

// members returns the units in one of the world's scratch buffers.
func (l *list) members(w *world.World) []*world.Unit {
	l.purge(w)
	members := w.Scratch()
	for _, id := range l.Units {
		members = append(members, w.Unit(id))
	}
	return members
}
