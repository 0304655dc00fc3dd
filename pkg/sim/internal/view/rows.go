package view

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// rowTable gives each version of an entity a row of the scene, for as long as it is put in on every pass.
type rowTable struct {
	scene  *netproto.Scene
	keys   []rowKey // by row; zero if free
	passes []uint32 // by row: the last pass that put it
	free   []int32
	pass   uint32
	bySlot [netproto.KindEffect + 1][]int32 // the row of each true version, if the key there agrees
	others map[rowKey]int32
}

// rowKey is an entity and which version of it: zero for the true one.
type rowKey struct {
	id      world.ID
	version uint32
}

func (t *rowTable) begin() { t.pass++ }

func (t *rowTable) find(key rowKey) int32 {
	if key.version != 0 {
		row, ok := t.others[key]
		if !ok {
			if t.others == nil {
				t.others = map[rowKey]int32{}
			}
			row = t.claim(key)
			t.others[key] = row
		}
		return row
	}
	slots := &t.bySlot[key.id.Kind()]
	for len(*slots) <= key.id.Slot() {
		*slots = append(*slots, 0)
	}
	row := &(*slots)[key.id.Slot()]
	if int(*row) >= len(t.keys) || t.keys[*row] != key {
		*row = t.claim(key)
	}
	return *row
}

func (t *rowTable) claim(key rowKey) int32 {
	if n := len(t.free); n > 0 {
		row := t.free[n-1]
		t.free, t.keys[row] = t.free[:n-1], key
		return row
	}
	t.keys, t.passes = append(t.keys, key), append(t.passes, 0)
	t.scene.Entities, t.scene.Marks = append(t.scene.Entities, netproto.Entity{}), append(t.scene.Marks, netproto.Mark{})
	return int32(len(t.keys) - 1)
}

func (t *rowTable) put(version uint32, e *netproto.Entity, visible, privy world.PlayerSet) {
	row := t.find(rowKey{world.ID(e.ID), version})
	mark := &t.scene.Marks[row]
	if t.scene.Entities[row] != *e {
		t.scene.Entities[row] = *e
		mark.Revision++
	}
	mark.Visible, mark.Privy, t.passes[row] = visible, privy, t.pass
}

// sweep frees the rows that this pass did not put.
func (t *rowTable) sweep() {
	for row, key := range t.keys {
		if key.id != 0 && t.passes[row] != t.pass {
			delete(t.others, key)
			t.keys[row], t.free = rowKey{}, append(t.free, int32(row))
			t.scene.Entities[row] = netproto.Entity{}
			t.scene.Marks[row] = netproto.Mark{Revision: t.scene.Marks[row].Revision + 1}
		}
	}
}
