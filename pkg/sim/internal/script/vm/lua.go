package vm

import (
	"math"
	"slices"
)

// stepLua is the slow path of the Lua instructions.
func (m *Machine) stepLua(in *Instr, r *window) outcome {
	at := m.base + int(in.A)
	switch in.Op {
	case OpNewTable:
		r[in.A] = m.newTable(int(in.B), int(in.C))
	case OpSetList:
		m.setList(m.table(r[in.A]), int(in.K), m.stack[at+1:][:m.exact(at+1, in.B)])
	case OpGetIndex:
		return m.getIndex(&r[in.A], r[in.B], r[in.C])
	case OpGetField:
		return m.getIndex(&r[in.A], r[in.B], m.constants[in.K])
	case OpSelf:
		r[in.A+1] = r[in.B]
		return m.getIndex(&r[in.A], r[in.B], m.constants[in.K])
	case OpGetEnv:
		return m.getIndex(&r[in.A], m.uniform(m.upvalue(r, in.B)), m.constants[in.K])
	case OpSetIndex:
		return m.setIndex(r[in.B], r[in.C], r[in.A])
	case OpSetField:
		return m.setIndex(r[in.B], m.constants[in.K], r[in.A])
	case OpSetEnv:
		return m.setIndex(m.uniform(m.upvalue(r, in.B)), m.constants[in.K], r[in.A])
	case OpSetUpCell:
		m.setCell(m.upvalue(r, in.B), r[in.A])
	case OpSetCell:
		m.setCell(r[in.B], r[in.A])
	case OpNewCell:
		m.allocated += objectBytes
		r[in.A] = box(tagCell, m.cells.add(r[in.A]))
	case OpClosure:
		m.makeFunction(in, r)
	case OpAddK:
		return m.arithmetic(OpAdd, &r[in.A], r[in.B], Int(in.K))
	case OpSubK:
		return m.arithmetic(OpSub, &r[in.A], r[in.B], Int(in.K))
	case OpNegate, OpBitNot:
		return m.arithmetic(in.Op, &r[in.A], r[in.B], r[in.B])
	case OpLength:
		return m.length(&r[in.A], r[in.B])
	case OpConcat:
		return m.concat(in, r)
	case OpJumpEq, OpJumpEqK:
		return m.equal(in, r)
	case OpJumpLt, OpJumpLe, OpJumpLtK, OpJumpLeK, OpJumpGtK, OpJumpGeK:
		return m.order(in, r)
	case OpProtect:
		return m.callValue(at, m.exact(at+1, in.B), false)
	case OpTailCall:
		return m.tailCall(at, m.exact(at+1, in.B))
	case OpVararg:
		var values []Value
		if pack := r[in.B]; pack != Nil {
			values = m.arrays.items[pack.index()].Items
		}
		m.spread(at, values, in.C)
	case OpForPrep:
		m.forPrep(in, r[in.A:in.A+4])
	case OpForLoop:
		m.forLoop(in, r[in.A:in.A+4])
	case OpIterate:
		return m.iterate(in, r[in.A:in.A+6], at)
	case OpIterLoop:
		if !m.absent(r[in.A+3]) {
			r[in.A+2] = r[in.A+3]
			m.loop(in)
		}
	default:
		return m.arithmetic(in.Op, &r[in.A], r[in.B], r[in.C])
	}
	return proceed
}

func (m *Machine) upvalue(r *window, i uint16) Value { return m.closures.items[r[0].index()].up[i] }

func (m *Machine) setCell(cell, v Value) {
	v = m.overlay(m.cells.items[cell.index()], v)
	m.cells.items[cell.index()] = v
}

func (m *Machine) setList(t *table, first int, values []Value) {
	m.allocated += valueBytes * int64(len(values))
	t.varying = t.varying || slices.ContainsFunc(values, Value.isVarying)
	for len(t.array) < first-1 { // an earlier batch ended in nils
		t.claim(t.get(Int(int32(len(t.array) + 1))))
	}
	for i, v := range values {
		if first+i <= len(t.array) {
			t.array[first+i-1] = v
		} else {
			t.claim(v)
		}
	}
	if t.trim(); len(t.entries) > 0 {
		if next := t.get(Int(int32(len(t.array) + 1))); next != Nil {
			t.push(next)
		}
	}
}

func (m *Machine) makeFunction(in *Instr, r *window) {
	captures := m.prog.Funcs[in.K].Captures
	for _, c := range captures {
		if v := r[c.Index]; !c.InUpvalue && v.isVarying() && m.seenBy(v, m.audience.first()).tag() == tagCell {
			m.narrow(&r[c.Index])
		}
	}
	up := make([]Value, len(captures))
	r[in.A] = m.newClosure(FuncID(in.K), up) // first, as a local function captures itself
	for i, c := range captures {
		if c.InUpvalue {
			up[i] = m.upvalue(r, c.Index)
		} else {
			up[i] = r[c.Index]
		}
	}
}

// forPrep leaves start, limit and step all integers or all floats.
func (m *Machine) forPrep(in *Instr, loop []Value) {
	for i, what := range [...]string{"initial value", "limit", "step"} {
		if m.narrow(&loop[i]); !loop[i].IsNumber() {
			n, ok := m.ToNumber(loop[i])
			if !ok {
				m.Errorf("'for' %s must be a number", what)
			}
			loop[i] = Float(n.Number())
		}
	}
	start, limit, step := loop[0].Number(), loop[1].Number(), loop[2].Number()
	if !within(start, limit, step) {
		m.pc = int(in.J)
		return
	}
	if loop[0].IsInt() && loop[2].IsInt() {
		if step > 0 {
			limit = math.Floor(limit)
		} else {
			limit = math.Ceil(limit)
		}
		loop[1] = Int(int32(min(max(limit, math.MinInt32), math.MaxInt32)))
	} else {
		loop[0], loop[1], loop[2] = Float(start), Float(limit), Float(step)
	}
	loop[3] = loop[0]
}

func within(i, limit, step float64) bool { return step > 0 && i <= limit || step <= 0 && i >= limit }

func (m *Machine) forLoop(in *Instr, loop []Value) {
	for i := range 3 {
		m.narrow(&loop[i])
	}
	next := loop[0].Number() + loop[2].Number()
	if !within(next, loop[1].Number(), loop[2].Number()) {
		return
	}
	if loop[0].IsInt() {
		loop[0] = Int(int32(next))
	} else {
		loop[0] = Float(next)
	}
	loop[3] = loop[0]
	m.loop(in)
}

func (m *Machine) iterate(in *Instr, loop []Value, at int) outcome {
	if loop[0] == m.nextBuiltin && loop[1].IsTable() && !loop[2].isVarying() && in.C <= 3 {
		loop[3], loop[4] = m.Next(loop[1], loop[2])
		return proceed
	}
	copy(loop[3:], loop[:3])
	return m.callValue(at+3, 2, false)
}
