package world

import (
	"iter"
	"slices"

	"github.com/ow3-project/ow3/pkg/netproto"
)

// Rows come in pages, so that growing a table moves none of them.
const pageSize = 128

// Table has a row for every unit, zero when the unit is created. Register it with [World.Attach].
type Table[T any] struct{ Pages []*[pageSize]T }

// At returns the row of a unit that exists. It does not check the ID's generation.
func (t *Table[T]) At(id UnitID) *T { return t.row(id.Slot()) }

func (t *Table[T]) row(slot int) *T { return &t.Pages[uint(slot)/pageSize][uint(slot)%pageSize] }

func (t *Table[T]) grow(slot int) {
	for len(t.Pages)*pageSize <= slot {
		t.Pages = append(t.Pages, new([pageSize]T))
	}
}

func (t *Table[T]) release(id UnitID) {
	var zero T
	*t.At(id) = zero
}

// Sparse has rows for the few units that need one, such as heroes. Register it with [World.Attach].
type Sparse[T any] struct {
	// Rows is in the order of adding. It only grows during a tick, and holds removed units until the tick ends.
	Rows   []*SparseRow[T]
	Places []int32 // by slot: the index in Rows, plus one
}

// SparseRow is one unit's row in a [Sparse].
type SparseRow[T any] struct {
	Unit UnitID
	Row  T
}

// Get returns a unit's row, or nil. Any ID is safe.
func (s *Sparse[T]) Get(id UnitID) *T {
	if slot := id.Slot(); slot < len(s.Places) && s.Places[slot] != 0 {
		if r := s.Rows[s.Places[slot]-1]; r.Unit == id {
			return &r.Row
		}
	}
	return nil
}

// Add returns the row of a unit that exists, and makes it if there is none.
func (s *Sparse[T]) Add(id UnitID) *T {
	if row := s.Get(id); row != nil {
		return row
	}
	if missing := id.Slot() + 1 - len(s.Places); missing > 0 {
		s.Places = append(s.Places, make([]int32, missing)...)
	}
	r := &SparseRow[T]{Unit: id}
	s.Rows = append(s.Rows, r)
	s.Places[id.Slot()] = int32(len(s.Rows))
	return &r.Row
}

func (s *Sparse[T]) grow(int) {}

func (s *Sparse[T]) release(id UnitID) {
	if s.Get(id) == nil {
		return
	}
	place, last := s.Places[id.Slot()], len(s.Rows)-1
	s.Rows[place-1] = s.Rows[last]
	s.Places[s.Rows[last].Unit.Slot()] = place
	s.Places[id.Slot()] = 0
	s.Rows = slices.Delete(s.Rows, last, last+1)
}

type unitRows interface {
	grow(slot int)
	release(id UnitID)
}

// Attach has a *Table or *Sparse follow the units: it grows with them, and loses a row with its unit.
func (w *World) Attach(table unitRows) {
	w.tables = append(w.tables, table)
	// A save from before the table existed leaves it empty.
	w.Keep("", nil, func() { table.grow(len(w.UnitPool.IDs) - 1) })
	table.grow(len(w.UnitPool.IDs) - 1)
}

// Pool issues the IDs of one kind and holds their rows.
type Pool[T any] struct {
	Rows   Table[T]
	IDs    []ID // by slot; zero if it is free or its thing has been removed
	Free   []ID // the last ID of each free slot
	Doomed []ID // removed in this tick
}

func (p *Pool[T]) get(id ID) *T {
	if slot := id.Slot(); slot < len(p.IDs) && p.IDs[slot] == id && id != 0 {
		return p.Rows.row(slot)
	}
	return nil
}

// add returns nil if the pool is full.
func (p *Pool[T]) add(kind netproto.Kind) (ID, *T) {
	if n := len(p.Free); n > 0 {
		last := p.Free[n-1]
		p.Free = p.Free[:n-1]
		return p.put(makeID(kind, last.Slot(), last.generation()+1))
	}
	if len(p.IDs) == MaxSlots {
		return 0, nil
	}
	return p.put(makeID(kind, len(p.IDs), 1))
}

func (p *Pool[T]) put(id ID) (ID, *T) {
	p.reserve(id.Slot() + 1)
	p.IDs[id.Slot()] = id
	return id, p.Rows.row(id.Slot())
}

func (p *Pool[T]) reserve(slots int) {
	for len(p.IDs) < slots {
		p.IDs = append(p.IDs, 0)
	}
	p.Rows.grow(slots - 1)
}

func (p *Pool[T]) remove(id ID) {
	p.IDs[id.Slot()] = 0
	p.Doomed = append(p.Doomed, id)
}

// reclaim frees the doomed slots. One that has run out of generations is retired, so that no ID comes back.
func (p *Pool[T]) reclaim() {
	for _, id := range p.Doomed {
		p.Rows.release(UnitID(id))
		if id.generation() < lastGeneration {
			p.Free = append(p.Free, id)
		}
	}
	p.Doomed = p.Doomed[:0]
}

// all yields rows in slot order. What is added meanwhile may or may not be included.
func (p *Pool[T]) all() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for slot := range len(p.IDs) {
			if p.IDs[slot] != 0 && !yield(p.Rows.row(slot)) {
				return
			}
		}
	}
}
