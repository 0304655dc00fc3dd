package vm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// State is a copy of all of a machine, as plain data with no maps or pointers.
// The heap is kept as it is, indexes and garbage included: collection is
// deterministic, so equal histories give equal states, reloaded or not.
type State struct {
	Declarations Declarations
	Code         string // instrBytes for each instruction, the last four its line
	Builtins     []string
	Limits       Limits
	Viewers      Viewers

	Globals         []Value
	Env, StringMeta Value
	Hooked          []Value
	Watched         []uint32
	Pins            []savedPin
	Missed          []int64 // for each native

	Strings  savedPool[string]
	Tables   savedPool[savedTable]
	Closures savedPool[savedClosure]
	Cells    savedPool[Value]
	Arrays   savedPool[array]
	Threads  savedPool[savedThread]
	Varyings savedPool[savedVarying]

	Live, Allocated, Threshold, Strikes int64
}

type savedPin struct {
	Value Value
	Count int32
}

type savedPool[T any] struct {
	Items []T
	Free  []uint32
}

type savedTable struct {
	Array, Keys, Values []Value
	Buckets             int32 // decides when removed entries go
	Meta                Value
	Owner               Viewers
	Varying             bool
}

type savedClosure struct {
	Func FuncID
	Up   []Value
}

type savedThread struct {
	State         threadState
	Lua           bool
	Owner         Viewers
	PC, Base, Top int32
	Stack         []Value
	Frames        []savedFrame
}

type savedFrame struct {
	PC, Base int32
	Slow     bool
}

type savedVarying struct{ Parts []part }

func convert[A, B any](from []A, f func(A) B) []B {
	if len(from) == 0 {
		return nil
	}
	to := make([]B, len(from))
	for i, a := range from {
		to[i] = f(a)
	}
	return to
}

func same[T any](v T) T { return v }

func copyValues(values []Value) []Value { return convert(values, Value.canonical) }

func copyArray(a array) array { return array{copyValues(a.Items), a.Type, a.Zero} }

func copyParts(parts []part) []part {
	return convert(parts, func(p part) part { return part{p.Viewers, p.Value.canonical()} })
}

func savePool[A, B any](p pool[A], f func(A) B) savedPool[B] {
	return savedPool[B]{convert(p.items, f), convert(p.free, same)}
}

func loadPool[A, B any](p savedPool[A], f func(A) B) pool[B] {
	loaded := pool[B]{items: convert(p.Items, f), free: slices.Clone(p.Free)}
	for _, i := range p.Free {
		var zero B
		loaded.items[i] = zero
	}
	return loaded
}

// clipped shares the declarations, which never change but only grow.
func (d Declarations) clipped() Declarations {
	return Declarations{slices.Clip(d.Types), slices.Clip(d.Natives), slices.Clip(d.Globals), slices.Clip(d.Funcs),
		slices.Clip(d.Strings), slices.Clip(d.Notes), slices.Clip(d.Inits), slices.Clip(d.Layout)}
}

// Save returns the machine's state. No thread may be running.
func (m *Machine) Save() State {
	return State{
		Declarations: m.prog.clipped(), Code: string(m.prog.encode()), Limits: m.limits, Viewers: m.everyone,
		Builtins: convert(m.builtins, func(b Builtin) string { return b.Name }),
		Globals:  copyValues(m.globals), Env: m.env, StringMeta: m.stringMeta,
		Hooked:  slices.Sorted(maps.Keys(m.hooked)),
		Watched: convert(m.watched, same),
		Pins:    convert(slices.Sorted(maps.Keys(m.pins)), func(v Value) savedPin { return savedPin{v, m.pins[v]} }),
		Missed:  convert(m.natives, func(n linkedNative) int64 { return n.missed }),

		Strings:  savePool(m.strings, same),
		Tables:   savePool(m.tables, saveTable),
		Closures: savePool(m.closures, func(c closure) savedClosure { return savedClosure{c.id, copyValues(c.up)} }),
		Cells:    savePool(m.cells, Value.canonical),
		Arrays:   savePool(m.arrays, copyArray),
		Threads:  savePool(m.threads, saveThread),
		Varyings: savePool(m.varyings, func(p []part) savedVarying { return savedVarying{copyParts(p)} }),

		Live: m.live, Allocated: m.allocated, Threshold: m.threshold, Strikes: m.strikes,
	}
}

// Load returns the machine that s was saved from, with natives and builtins
// linked by name to those of host.
func Load(s State, host Host) (m *Machine, err error) {
	defer func() {
		if p := recover(); p != nil { // an index out of range, in a damaged save
			m, err = nil, fmt.Errorf("the saved script state is damaged: %v", p)
		}
	}()
	p := &Program{Declarations: s.Declarations.clipped()}
	if err := p.decode([]byte(s.Code)); err != nil {
		return nil, err
	}
	m = newMachine(p, host, s.Limits)
	for _, name := range s.Builtins {
		i := slices.IndexFunc(host.Builtins, func(b Builtin) bool { return b.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("the saved script uses the Lua function %s, which this release lacks", name)
		}
		m.builtins = append(m.builtins, host.Builtins[i])
	}
	m.SetViewers(s.Viewers)
	m.globals, m.env, m.stringMeta = copyValues(s.Globals), s.Env, s.StringMeta
	m.watched = slices.Clone(s.Watched)
	for _, f := range s.Hooked {
		m.hooked[f] = true
	}
	for _, pin := range s.Pins {
		m.pins[pin.Value] = pin.Count
	}
	m.loadHeap(s)
	m.link()
	for i, calls := range s.Missed {
		m.natives[i].missed = calls
	}
	m.live, m.allocated, m.threshold, m.strikes = s.Live, s.Allocated, s.Threshold, s.Strikes
	return m, nil
}

func (m *Machine) loadHeap(s State) {
	m.strings = loadPool(s.Strings, same)
	m.tables = loadPool(s.Tables, loadTable)
	m.closures = loadPool(s.Closures, func(c savedClosure) closure { return m.makeClosure(c.Func, copyValues(c.Up)) })
	m.cells = loadPool(s.Cells, same)
	m.arrays = loadPool(s.Arrays, copyArray)
	m.threads = loadPool(s.Threads, loadThread)
	m.varyings = loadPool(s.Varyings, func(v savedVarying) []part { return copyParts(v.Parts) })

	free := make([]bool, len(m.strings.items))
	free[0] = true
	for _, i := range m.strings.free {
		free[i] = true
	}
	for i, text := range m.strings.items {
		if !free[i] {
			m.interned[text] = box(tagString, uint32(i))
		}
	}
}

func saveTable(t *table) savedTable {
	if t == nil {
		return savedTable{}
	}
	return savedTable{
		copyValues(t.array),
		convert(t.entries, func(e entry) Value { return e.key }),
		convert(t.entries, func(e entry) Value { return e.value.canonical() }),
		int32(len(t.buckets)), t.meta, t.owner, t.varying,
	}
}

func loadTable(s savedTable) *table {
	t := &table{array: copyValues(s.Array), buckets: noBuckets, meta: s.Meta, owner: s.Owner, varying: s.Varying}
	for i, key := range s.Keys {
		t.entries = append(t.entries, entry{key: key, value: s.Values[i]})
	}
	if s.Buckets > 1 || len(t.entries) > 0 {
		t.chain(min(int(s.Buckets), 1<<24))
	}
	return t
}

func saveThread(t *thread) savedThread {
	if t == nil {
		return savedThread{}
	}
	return savedThread{t.state, t.lua, t.owner, t.pc, t.base, t.top, copyValues(t.stack),
		convert(t.frames, func(f frame) savedFrame { return savedFrame{f.pc, f.base, f.slow} })}
}

func loadThread(s savedThread) *thread {
	return &thread{s.State, s.Lua, s.Owner, s.PC, s.Base, s.Top, copyValues(s.Stack),
		convert(s.Frames, func(f savedFrame) frame { return frame{f.PC, f.Base, f.Slow} })}
}

func (p *Program) encode() []byte {
	le := binary.LittleEndian
	b := make([]byte, 0, instrBytes*len(p.code))
	for i, in := range p.code {
		b = le.AppendUint16(le.AppendUint16(le.AppendUint16(le.AppendUint16(b, uint16(in.Op)), in.A), in.B), in.C)
		b = le.AppendUint32(le.AppendUint32(le.AppendUint32(b, uint32(in.K)), uint32(in.J)), uint32(p.lines[i]))
	}
	return b
}

func (p *Program) decode(code []byte) error {
	le := binary.LittleEndian
	for b := range slices.Chunk(code, instrBytes) {
		in := Instr{Op(le.Uint16(b)), le.Uint16(b[2:]), le.Uint16(b[4:]), le.Uint16(b[6:]), int32(le.Uint32(b[8:])), int32(le.Uint32(b[12:]))}
		if in.Op >= opCount {
			return errors.New("the saved script was compiled by a later release")
		}
		p.code, p.lines = append(p.code, in), append(p.lines, int32(le.Uint32(b[16:])))
	}
	p.reindex()
	return nil
}
