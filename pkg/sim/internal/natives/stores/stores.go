// Package stores has the natives that keep a script's data: hashtables, game caches and Preload files.
package stores

import (
	"math"

	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Stores is the natives.
type Stores struct {
	*natives.Rules
	state  state
	tables *host.Store[*hashtable]
	caches *host.Store[*cache]

	fileDepth int
}

type state struct {
	Bytes int64 // of all tables and caches, as counted by cost

	Files    map[fileKey]string
	Owned    [world.MaxPlayers]int    // bytes of Files
	Preloads [world.MaxPlayers][]byte // the lines of the file that each viewer is making
}

// New binds the natives.
func New(r *natives.Rules) *Stores {
	n := &Stores{Rules: r}
	r.World.Keep("script stores", &n.state, nil)
	n.tables = host.NewStore[*hashtable](r.Host, "hashtables", nil)
	n.tables.Mentions = func(t *hashtable, mention func(vm.Handle)) { t.Cells.mention(mention) }
	n.caches = host.NewStore[*cache](r.Host, "game caches", nil)
	n.caches.Mentions = func(c *cache, mention func(vm.Handle)) { c.Cells.mention(mention) }
	r.Bind(n.Natives())
	return n
}

// maxBytes bounds all of a game's hashtables and caches together.
const maxBytes = 256 << 20

// kind is a type of value. Each has keys of its own.
type kind int32

const (
	integerKind kind = iota
	realKind
	booleanKind
	stringKind
	handleKind
	unitKind
)

// value is a number's or a handle's bits, or a text. The zero value is nothing.
type value struct {
	Set  bool
	Bits uint32
	Text string
}

func integer(i int32) value       { return value{Set: true, Bits: uint32(i)} }
func real32(f float32) value      { return value{Set: true, Bits: math.Float32bits(host.Finite(f))} }
func boolean(b bool) value        { return value{Set: true, Bits: uint32(natives.Truth(b))} }
func text(s vm.MaybeString) value { return value{Set: s.Valid, Text: s.Text} }

func (v value) integer() int32       { return int32(v.Bits) }
func (v value) real32() float32      { return math.Float32frombits(v.Bits) }
func (v value) boolean() bool        { return v.Bits != 0 }
func (v value) text() vm.MaybeString { return vm.MaybeString{Text: v.Text, Valid: v.Set} }
func (v value) present() bool        { return v.Set }

// A cell differs between viewers once it is written in a local block, as the original's would between machines.
type cell = vm.PerViewer[value]

type child[K comparable] struct {
	Key  K
	Kind kind
}

// cells is a table with two keys.
type cells[K comparable] map[K]map[child[K]]cell

func cost(c cell) int64 {
	const entryBytes = 64
	bytes := len(c.Value.Text)
	for _, group := range c.Except {
		bytes += entryBytes + len(group.Value.Text)
	}
	if c.Value.Set || len(c.Except) > 0 {
		bytes += entryBytes
	}
	return int64(bytes)
}

// put writes a value for the viewers of the running code, and reports whether there was room.
func (t *cells[K]) put(n *Stores, parent, key K, kind kind, v value) bool {
	children, at := (*t)[parent], child[K]{key, kind}
	c := children[at]
	before := cost(c)
	c.Set(n.VM, v)
	after := cost(c)
	if after > before && n.state.Bytes+after-before > maxBytes {
		n.World.Report(world.LimitReached, "hashtables and game caches hold more than 256 MiB; further values are dropped")
		return false
	}
	if n.state.Bytes += after - before; after == 0 {
		if delete(children, at); len(children) == 0 {
			delete(*t, parent)
		}
		return true
	}
	if children == nil {
		if children = map[child[K]]cell{}; *t == nil {
			*t = cells[K]{}
		}
		(*t)[parent] = children
	}
	children[at] = c
	return true
}

func (t *cells[K]) flush(n *Stores, parent K) {
	for at := range (*t)[parent] {
		t.put(n, parent, at.Key, at.Kind, value{})
	}
}

func (t *cells[K]) flushAll(n *Stores) {
	for parent := range *t {
		t.flush(n, parent)
	}
}

// mention counts integers too: old maps keep handles as those.
func (t cells[K]) mention(mention func(vm.Handle)) {
	for _, children := range t {
		for at, c := range children {
			if at.Kind == handleKind || at.Kind == integerKind {
				mention(vm.Handle(c.Value.Bits))
				for _, group := range c.Except {
					mention(vm.Handle(group.Value.Bits))
				}
			}
		}
	}
}

func get[K, T comparable](t cells[K], parent, key K, kind kind, as func(value) T) vm.PerViewer[T] {
	c := t[parent][child[K]{key, kind}]
	result := vm.Same(as(c.Value))
	for _, group := range c.Except {
		result.SetFor(group.Viewers, as(group.Value))
	}
	return result
}
