package vm

import (
	"math"
	"math/bits"
)

// table is a Lua table. Iteration gives the array part and then the entries in
// the order of insertion, so it never depends on hashes.
type table struct {
	array   []Value // keys 1 to len; the last is never nil
	entries []entry // a removed one has a nil value until the next rehash
	buckets []int32 // 1 + the first entry of each chain; a power of two long
	meta    Value
	owner   Viewers // who can reach it
	varying bool    // some value has differed per viewer
}

type entry struct {
	key, value Value
	next       int32 // 1 + the next entry of the chain
}

// noBuckets is shared by tables with no entries, and never written.
var noBuckets = make([]int32, 1)

func (m *Machine) table(v Value) *table { return m.tables.items[v.index()] }

// NewTable returns an empty Lua table.
func (m *Machine) NewTable() Value { return m.newTable(0, 0) }

// NewList returns a Lua table that holds values, from index 1.
func (m *Machine) NewList(values []Value) Value {
	t := m.newTable(len(values), 0)
	m.setList(m.table(t), 1, values)
	return t
}

func (m *Machine) newTable(items, fields int) Value {
	t := &table{buckets: noBuckets, owner: m.owner()}
	if items > 0 {
		t.array = make([]Value, 0, items)
	}
	if fields > 0 {
		t.rehash(fields)
	}
	m.allocated += tableBytes
	return box(tagTable, m.tables.add(t))
}

func (t *table) bucket(key Value) *int32 {
	return &t.buckets[int(key*0x9e3779b97f4a7c15>>32)&(len(t.buckets)-1)]
}

// find returns the entry for key, even a removed one, or nil.
func (t *table) find(key Value) *entry {
	for i := *t.bucket(key); i != 0; {
		e := &t.entries[i-1]
		if e.key == key {
			return e
		}
		i = e.next
	}
	return nil
}

// get takes a normalised key.
func (t *table) get(key Value) Value {
	if i := uint64(key - Int(1)); i < uint64(len(t.array)) {
		return t.array[i]
	}
	if e := t.find(key); e != nil {
		return e.value
	}
	return Nil
}

// set takes a normalised key, and returns the bytes that it added.
func (t *table) set(key, value Value) int64 {
	i := uint64(key - Int(1))
	if i < uint64(len(t.array)) {
		if t.array[i] = value; value == Nil {
			t.trim()
		}
		return 0
	}
	e := t.find(key)
	switch {
	case e != nil && (e.value != Nil || i != uint64(len(t.array))):
		e.value = value
		return 0
	case value == Nil:
		return 0
	case i == uint64(len(t.array)):
		t.push(value)
		return valueBytes
	}
	if len(t.entries) >= len(t.buckets)&^1 {
		t.rehash(1)
	}
	b := t.bucket(key)
	t.entries = append(t.entries, entry{key, value, *b})
	*b = int32(len(t.entries))
	return entryBytes
}

// push extends the array part, and moves into it the entries that follow on.
func (t *table) push(value Value) {
	t.claim(value)
	for len(t.entries) > 0 {
		e := t.find(Int(int32(len(t.array) + 1)))
		if e == nil || e.value == Nil {
			return
		}
		t.claim(e.value)
	}
}

// claim appends to the array part, and retires any entry with that key.
func (t *table) claim(value Value) {
	t.array = append(t.array, value)
	if e := t.find(Int(int32(len(t.array)))); e != nil {
		e.key, e.value = Unset, Nil
	}
}

func (t *table) trim() {
	n := len(t.array)
	for n > 0 && t.array[n-1] == Nil {
		n--
	}
	t.array = t.array[:n]
}

// rehash drops removed entries and makes room for extra more.
func (t *table) rehash(extra int) {
	live := 0
	for _, e := range t.entries {
		if e.value != Nil {
			live++
		}
	}
	size := max(4, 1<<bits.Len(uint(live+live/2+extra-1)))
	entries := make([]entry, 0, size)
	for _, e := range t.entries {
		if e.value != Nil {
			entries = append(entries, e)
		}
	}
	t.entries = entries
	t.chain(size)
}

func (t *table) chain(size int) {
	t.buckets = make([]int32, size)
	for i := range t.entries {
		b := t.bucket(t.entries[i].key)
		t.entries[i].next, *b = *b, int32(i+1)
	}
}

// after returns the position that follows key: an index into the array part
// and then on into the entries. It is -1 for a key that the table never had.
func (t *table) after(key Value) int {
	if key == Nil {
		return 0
	}
	if i := uint64(key - Int(1)); i < uint64(len(t.array)) {
		return int(i) + 1
	}
	for i := *t.bucket(key); i != 0; i = t.entries[i-1].next {
		if t.entries[i-1].key == key {
			return len(t.array) + int(i)
		}
	}
	if key.IsInt() && key.Int() > 0 { // the array part shrank during the loop
		return len(t.array)
	}
	return -1
}

// normalKey makes equal keys identical: 2.0 is 2.
func normalKey(key Value) Value {
	if key.IsFloat() {
		if i, ok := exactInt(key.Float()); ok {
			return Int(i)
		}
	}
	return key
}

// RawGet returns t[key] for a table t, with no metamethod.
func (m *Machine) RawGet(t, key Value) Value {
	return m.uniform(m.rawGet(t, key))
}

// rawGet may return a value that differs per viewer.
func (m *Machine) rawGet(t, key Value) Value {
	if t.tag() == tagArray {
		return m.luaElement(t, key)
	}
	return m.dereference(m.table(t).get(normalKey(key)))
}

// RawSet sets t[key] for a table t, with no metamethod.
func (m *Machine) RawSet(t, key, value Value) {
	if t.tag() == tagArray {
		m.setLuaElement(t, key, value)
		return
	}
	if key == Nil {
		m.Errorf("table index is nil")
	} else if key.IsFloat() && math.IsNaN(key.Float()) {
		m.Errorf("table index is NaN")
	}
	key = normalKey(key)
	tab := m.table(t)
	if t == m.env || m.local {
		old := tab.get(key)
		if old.tag() == tagAlias {
			m.setAlias(old, value)
			return
		} else if old.guarded() && old != value && t == m.env {
			m.hook(key, old)
		}
		if tab.owner&m.everyone&^m.audience != 0 {
			value = m.overlay(old, value)
		}
	}
	tab.varying = tab.varying || value.isVarying()
	m.allocated += tab.set(key, value)
}

// RawLen returns the border of table t, with no metamethod.
func (m *Machine) RawLen(t Value) int32 {
	if t.tag() == tagArray {
		return int32(max(len(m.arrays.items[t.index()].Items)-1, 0))
	}
	tab := m.table(t)
	n := len(tab.array)
	for tab.varying && n > 0 && m.absent(tab.array[n-1]) {
		n--
	}
	return int32(n)
}

// Next returns the entry of table t that follows key, or a nil key at the end.
func (m *Machine) Next(t, key Value) (k, v Value) {
	if t.tag() == tagArray {
		return m.nextLuaElement(t, key)
	}
	tab := m.table(t)
	at := tab.after(normalKey(key))
	if at < 0 {
		m.Raise(m.String("invalid key to 'next'"))
	}
	for ; at < len(tab.array); at++ {
		if v = tab.array[at]; !m.absent(v) {
			return Int(int32(at + 1)), v
		}
	}
	for _, e := range tab.entries[at-len(tab.array):] {
		if v = m.dereference(e.value); !m.absent(v) {
			return e.key, v
		}
	}
	return Nil, Nil
}

// Settle divides the viewers until they agree on every item of table t. A
// builtin that changes t calls it first, since a split restarts the builtin.
func (m *Machine) Settle(t Value) {
	if t.IsTable() && m.table(t).varying {
		for _, v := range m.table(t).array {
			m.uniform(v)
		}
	}
}
