package vm

import "math"

// realTolerance is how far apart two reals may be for JASS's == to hold.
const realTolerance = 0.001

// fast runs instructions until one needs the slow path (it then reports true
// and leaves m.pc on it) or until m.pc is outside code.
//
// It calls nothing that is not inlined and never allocates, so that Go keeps
// its state in registers. Profile after any change.
func (m *Machine) fast(code []Instr) (stuck bool) {
	pc := m.pc
	r := (*window)(m.stack[m.base&(stackSize-1):])
	for uint(pc) < uint(len(code)) {
		var t *table
		var key Value
		in := &code[pc]
		pc++
		switch in.Op {
		case OpMove:
			r[in.A] = r[in.B]
		case OpLoad:
			r[in.A] = Value(uint32(in.K)) | Value(uint32(in.J))<<32
		case OpString:
			r[in.A] = m.constants[in.K]
		case OpJump:
			pc = int(in.J)
		case OpLoop:
			if m.budget < int64(in.K) {
				goto slow
			}
			m.budget -= int64(in.K)
			pc = int(in.J)
		case OpLoopLtI:
			if a, b := r[in.A], r[in.B]; a&b&intBit == 0 || m.budget < int64(in.C) {
				goto slow
			} else if a.Int() < b.Int() {
				m.budget -= int64(in.C)
				pc = int(in.J)
			}
		case OpJumpIf:
			if v := r[in.A]; v.isVarying() {
				goto slow
			} else if v.Truthy() {
				pc = int(in.J)
			}
		case OpJumpIfNot:
			if v := r[in.A]; v.isVarying() {
				goto slow
			} else if !v.Truthy() {
				pc = int(in.J)
			}
		case OpReturn:
			f := &m.frames[uint16(m.depth-1)]
			if f.slow {
				goto slow
			}
			r[0] = r[in.A]
			m.top = m.base + 1
			m.depth--
			pc, m.base = int(f.pc), int(f.base)
			r = (*window)(m.stack[f.base&(stackSize-1):])
		case OpReturnNone:
			f := &m.frames[uint16(m.depth-1)]
			if f.slow {
				goto slow
			}
			r[0] = Nil
			m.top = m.base
			m.depth--
			pc, m.base = int(f.pc), int(f.base)
			r = (*window)(m.stack[f.base&(stackSize-1):])

		case OpAddI:
			b, c := r[in.B], r[in.C]
			if b&c&intBit == 0 {
				goto slow
			}
			r[in.A] = Int(b.Int() + c.Int())
		case OpSubI:
			b, c := r[in.B], r[in.C]
			if b&c&intBit == 0 {
				goto slow
			}
			r[in.A] = Int(b.Int() - c.Int())
		case OpMulI:
			b, c := r[in.B], r[in.C]
			if b&c&intBit == 0 {
				goto slow
			}
			r[in.A] = Int(b.Int() * c.Int())
		case OpDivI, OpModI:
			b, c := r[in.B], r[in.C]
			if b&c&intBit == 0 || c.Int() == 0 {
				goto slow
			}
			v := quotient(b.Int(), c.Int())
			if in.Op == OpModI {
				v = b.Int() - v*c.Int()
			}
			r[in.A] = Int(v)
		case OpAddIK:
			b := r[in.B]
			if b&intBit == 0 {
				goto slow
			}
			r[in.A] = Int(b.Int() + in.K)
		case OpMulIK:
			b := r[in.B]
			if b&intBit == 0 {
				goto slow
			}
			r[in.A] = Int(b.Int() * in.K)
		case OpDivIK:
			b := r[in.B]
			if b&intBit == 0 {
				goto slow
			}
			r[in.A] = Int(quotient(b.Int(), in.K))
		case OpAddR:
			b, c := r[in.B], r[in.C]
			if b&c&realBit == 0 {
				goto slow
			}
			r[in.A] = Real(b.Real() + c.Real())
		case OpSubR:
			b, c := r[in.B], r[in.C]
			if b&c&realBit == 0 {
				goto slow
			}
			r[in.A] = Real(b.Real() - c.Real())
		case OpMulR:
			b, c := r[in.B], r[in.C]
			if b&c&realBit == 0 {
				goto slow
			}
			r[in.A] = Real(b.Real() * c.Real())
		case OpDivR:
			b, c := r[in.B], r[in.C]
			if b&c&realBit == 0 || c.index()<<1 == 0 {
				goto slow
			}
			r[in.A] = Real(b.Real() / c.Real())
		case OpAddRK:
			b := r[in.B]
			if b&realBit == 0 {
				goto slow
			}
			r[in.A] = Real(b.Real() + math.Float32frombits(uint32(in.K)))
		case OpMulRK:
			b := r[in.B]
			if b&realBit == 0 {
				goto slow
			}
			r[in.A] = Real(b.Real() * math.Float32frombits(uint32(in.K)))
		case OpDivRK:
			b := r[in.B]
			if b&realBit == 0 {
				goto slow
			}
			r[in.A] = Real(b.Real() / math.Float32frombits(uint32(in.K)))
		case OpIntToReal:
			b := r[in.B]
			if b&intBit == 0 {
				goto slow
			}
			r[in.A] = Real(float32(b.Int()))
		case OpJumpLtI:
			if a, b := r[in.A], r[in.B]; a&b&intBit == 0 {
				goto slow
			} else if a.Int() < b.Int() {
				pc = int(in.J)
			}
		case OpJumpLeI:
			if a, b := r[in.A], r[in.B]; a&b&intBit == 0 {
				goto slow
			} else if a.Int() <= b.Int() {
				pc = int(in.J)
			}
		case OpJumpSame:
			if a, b := r[in.A], r[in.B]; (a|b)&slowBit != 0 {
				goto slow
			} else if a.Int() == b.Int() {
				pc = int(in.J)
			}
		case OpJumpDiffer:
			if a, b := r[in.A], r[in.B]; (a|b)&slowBit != 0 {
				goto slow
			} else if a.Int() != b.Int() {
				pc = int(in.J)
			}
		case OpJumpLtIK:
			if a := r[in.A]; a&intBit == 0 {
				goto slow
			} else if a.Int() < in.K {
				pc = int(in.J)
			}
		case OpJumpGeIK:
			if a := r[in.A]; a&intBit == 0 {
				goto slow
			} else if a.Int() >= in.K {
				pc = int(in.J)
			}
		case OpJumpSameK:
			if a := r[in.A]; a&slowBit != 0 {
				goto slow
			} else if a.Int() == in.K {
				pc = int(in.J)
			}
		case OpJumpDifferK:
			if a := r[in.A]; a&slowBit != 0 {
				goto slow
			} else if a.Int() != in.K {
				pc = int(in.J)
			}
		case OpJumpLtR:
			if a, b := r[in.A], r[in.B]; a&b&realBit == 0 {
				goto slow
			} else if (a.Real() < b.Real()) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpLeR:
			if a, b := r[in.A], r[in.B]; a&b&realBit == 0 {
				goto slow
			} else if (a.Real() <= b.Real()) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpNearR:
			if a, b := r[in.A], r[in.B]; a&b&realBit == 0 {
				goto slow
			} else if Near(a.Real(), b.Real()) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpNeR:
			if a, b := r[in.A], r[in.B]; a&b&realBit == 0 {
				goto slow
			} else if (a.Real() != b.Real()) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpGetGlobal:
			v := m.globals[in.K]
			if v&slowBit != 0 {
				goto slow
			}
			r[in.A] = v
		case OpSetGlobal:
			if m.local {
				goto slow
			}
			m.globals[in.K] = r[in.A]
		case OpGetElem:
			a := &m.arrays.items[in.K]
			if i := uint64(r[in.B] - intBit); i < uint64(len(a.Items)) {
				r[in.A] = a.Items[i]
			} else if i < 1<<32 {
				r[in.A] = a.Zero
			} else {
				goto slow
			}
		case OpSetElem:
			items, i := m.arrays.items[in.K].Items, uint64(r[in.B]-intBit)
			if i >= uint64(len(items)) || m.local {
				goto slow
			}
			items[i] = r[in.A]
		case OpCheckSet:
			if r[in.A]&slowBit != 0 {
				goto slow
			}
		case OpCall:
			base := m.base + int(in.A)
			if m.budget < callCost || base+int(in.B) > m.high || uint(m.depth) >= maxFrames {
				goto slow
			}
			m.budget -= callCost
			m.frames[m.depth] = frame{pc: int32(pc), base: int32(m.base)}
			m.depth++
			pc, m.base = int(in.J), base
			r = (*window)(m.stack[base&(stackSize-1):])

		case OpGetIndex:
			b := r[in.B]
			if key = r[in.C]; !b.IsTable() {
				goto slow
			}
			t = m.table(b)
			if i := uint64(key - Int(1)); i < uint64(len(t.array)) {
				v := t.array[i]
				if v == Nil || v.isVarying() {
					goto slow
				}
				r[in.A] = v
				continue
			}
			if key.IsFloat() || key.isVarying() {
				goto slow
			}
			goto get
		case OpGetField:
			b := r[in.B]
			if !b.IsTable() {
				goto slow
			}
			t, key = m.table(b), m.constants[in.K]
			goto get
		case OpGetEnv:
			b := m.closures.items[r[0].index()].up[in.B]
			if !b.IsTable() {
				goto slow
			}
			t, key = m.table(b), m.constants[in.K]
			goto get
		case OpSelf:
			b := r[in.B]
			if r[in.A+1] = b; b.IsTable() {
				t, key = m.table(b), m.constants[in.K]
				goto get
			}
			goto slow
		case OpSetIndex:
			b := r[in.B]
			if key = r[in.C]; !b.IsTable() {
				goto slow
			}
			t = m.table(b)
			if i := uint64(key - Int(1)); i < uint64(len(t.array)) {
				v := r[in.A]
				if t.array[i] == Nil || v == Nil || v.isVarying() || m.local {
					goto slow
				}
				t.array[i] = v
				continue
			}
			goto set
		case OpSetField:
			b := r[in.B]
			if !b.IsTable() {
				goto slow
			}
			t, key = m.table(b), m.constants[in.K]
			goto set
		case OpSetEnv:
			b := m.closures.items[r[0].index()].up[in.B]
			if !b.IsTable() {
				goto slow
			}
			t, key = m.table(b), m.constants[in.K]
			goto set
		case OpGetUp:
			r[in.A] = m.closures.items[r[0].index()].up[in.B]
		case OpGetUpCell:
			b := m.closures.items[r[0].index()].up[in.B]
			r[in.A] = m.cells.items[b.index()]
		case OpSetUpCell:
			if m.local {
				goto slow
			}
			b := m.closures.items[r[0].index()].up[in.B]
			m.cells.items[b.index()] = r[in.A]
		case OpGetCell:
			b := r[in.B]
			if b.isVarying() {
				goto slow
			}
			r[in.A] = m.cells.items[b.index()]
		case OpSetCell:
			b := r[in.B]
			if b.isVarying() || m.local {
				goto slow
			}
			m.cells.items[b.index()] = r[in.A]
		case OpAdd:
			if b, c := r[in.B], r[in.C]; b.IsInt() && c.IsInt() {
				r[in.A] = Int(b.Int() + c.Int())
			} else if b.IsNumber() && c.IsNumber() {
				r[in.A] = Float(b.Number() + c.Number())
			} else {
				goto slow
			}
		case OpSub:
			if b, c := r[in.B], r[in.C]; b.IsInt() && c.IsInt() {
				r[in.A] = Int(b.Int() - c.Int())
			} else if b.IsNumber() && c.IsNumber() {
				r[in.A] = Float(b.Number() - c.Number())
			} else {
				goto slow
			}
		case OpMul:
			if b, c := r[in.B], r[in.C]; b.IsInt() && c.IsInt() {
				r[in.A] = Int(b.Int() * c.Int())
			} else if b.IsNumber() && c.IsNumber() {
				r[in.A] = Float(b.Number() * c.Number())
			} else {
				goto slow
			}
		case OpDiv:
			b, c := r[in.B], r[in.C]
			if !b.IsNumber() || !c.IsNumber() {
				goto slow
			}
			r[in.A] = Float(b.Number() / c.Number())
		case OpMod, OpFloorDiv:
			b, c := r[in.B], r[in.C]
			if !b.IsInt() || !c.IsInt() || b.Int() < 0 || c.Int() <= 0 {
				goto slow
			}
			v := quotient(b.Int(), c.Int())
			if in.Op == OpMod {
				v = b.Int() - v*c.Int()
			}
			r[in.A] = Int(v)
		case OpBitAnd:
			b, c := r[in.B], r[in.C]
			if !b.IsInt() || !c.IsInt() {
				goto slow
			}
			r[in.A] = b & c
		case OpBitOr:
			b, c := r[in.B], r[in.C]
			if !b.IsInt() || !c.IsInt() {
				goto slow
			}
			r[in.A] = b | c
		case OpNegate:
			if b := r[in.B]; b.IsInt() {
				r[in.A] = Int(-b.Int())
			} else if b.IsFloat() {
				r[in.A] = Float(-b.Float())
			} else {
				goto slow
			}
		case OpAddK:
			if b := r[in.B]; b.IsInt() {
				r[in.A] = Int(b.Int() + in.K)
			} else if b.IsFloat() {
				r[in.A] = Float(b.Float() + float64(in.K))
			} else {
				goto slow
			}
		case OpSubK:
			if b := r[in.B]; b.IsInt() {
				r[in.A] = Int(b.Int() - in.K)
			} else if b.IsFloat() {
				r[in.A] = Float(b.Float() - float64(in.K))
			} else {
				goto slow
			}
		case OpNot:
			b := r[in.B]
			if b.isVarying() {
				goto slow
			}
			r[in.A] = Bool(!b.Truthy())
		case OpLength:
			b := r[in.B]
			if !b.IsTable() || m.table(b).meta != Nil || m.table(b).varying {
				goto slow
			}
			r[in.A] = Int(int32(len(m.table(b).array)))
		case OpJumpEq:
			a, b := r[in.A], r[in.B]
			if a.isVarying() || b.isVarying() || a != b && a.IsTable() && b.IsTable() && m.table(a).meta|m.table(b).meta != Nil {
				goto slow
			}
			equal := a == b
			if a.IsNumber() && b.IsNumber() {
				equal = a.Number() == b.Number()
			}
			if equal == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpLt:
			if a, b := r[in.A], r[in.B]; a.IsInt() && b.IsInt() {
				if (a.Int() < b.Int()) == (in.C != 0) {
					pc = int(in.J)
				}
			} else if !a.IsNumber() || !b.IsNumber() {
				goto slow
			} else if (a.Number() < b.Number()) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpLe:
			if a, b := r[in.A], r[in.B]; a.IsInt() && b.IsInt() {
				if (a.Int() <= b.Int()) == (in.C != 0) {
					pc = int(in.J)
				}
			} else if !a.IsNumber() || !b.IsNumber() {
				goto slow
			} else if (a.Number() <= b.Number()) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpEqK:
			if a := r[in.A]; a.IsFloat() || a.isVarying() {
				goto slow
			} else if (a == Int(in.K)) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpLtK:
			if a := r[in.A]; a.IsInt() {
				if (a.Int() < in.K) == (in.C != 0) {
					pc = int(in.J)
				}
			} else if !a.IsFloat() {
				goto slow
			} else if (a.Float() < float64(in.K)) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpLeK:
			if a := r[in.A]; a.IsInt() {
				if (a.Int() <= in.K) == (in.C != 0) {
					pc = int(in.J)
				}
			} else if !a.IsFloat() {
				goto slow
			} else if (a.Float() <= float64(in.K)) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpGtK:
			if a := r[in.A]; a.IsInt() {
				if (a.Int() > in.K) == (in.C != 0) {
					pc = int(in.J)
				}
			} else if !a.IsFloat() {
				goto slow
			} else if (a.Float() > float64(in.K)) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpGeK:
			if a := r[in.A]; a.IsInt() {
				if (a.Int() >= in.K) == (in.C != 0) {
					pc = int(in.J)
				}
			} else if !a.IsFloat() {
				goto slow
			} else if (a.Float() >= float64(in.K)) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpJumpNil:
			if a := r[in.A]; a.isVarying() {
				goto slow
			} else if (a == Nil) == (in.C != 0) {
				pc = int(in.J)
			}
		case OpCallValue:
			f := r[in.A]
			if f.tag() != tagClosure || m.budget < callCost || uint(m.depth) >= maxFrames {
				goto slow
			}
			c, base := &m.closures.items[f.index()], m.base+int(in.A)
			given := in.B - 1
			if in.B == 0 {
				if given = uint16(min(m.top-base-1, MaxRegisters)); m.stack[m.top-1].indirect() {
					goto slow
				}
			}
			if !c.plain || base+int(c.registers) > m.high {
				goto slow
			}
			for ; given < c.arity; given++ {
				r[in.A+1+given] = Nil
			}
			m.budget -= callCost
			m.frames[uint16(m.depth)] = frame{int32(pc), int32(m.base), in.C > 2}
			m.depth++
			pc, m.base = int(c.entry), base
			r = (*window)(m.stack[base&(stackSize-1):])
		case OpForLoop:
			i, limit, step := r[in.A], r[in.A+1], r[in.A+2]
			if !i.IsInt() || !limit.IsInt() || !step.IsInt() || m.budget < int64(in.K) {
				goto slow
			}
			next := int64(i.Int()) + int64(step.Int())
			if step.Int() > 0 && next <= int64(limit.Int()) || step.Int() <= 0 && next >= int64(limit.Int()) {
				m.budget -= int64(in.K)
				r[in.A], r[in.A+3] = Int(int32(next)), Int(int32(next))
				pc = int(in.J)
			}
		case OpIterate: // within the array part, next and ipairs agree
			f, b, i := r[in.A], r[in.A+1], uint64(r[in.A+2]-Int(0))
			if (f != m.nextBuiltin || i == 0) && f != m.stepBuiltin || !b.IsTable() || in.C > 3 || i >= uint64(len(m.table(b).array)) {
				goto slow
			}
			v := m.table(b).array[i]
			if v == Nil || v.isVarying() {
				goto slow
			}
			r[in.A+3], r[in.A+4] = Int(int32(i+1)), v
		case OpIterLoop:
			if v := r[in.A+3]; v.isVarying() || m.budget < int64(in.K) {
				goto slow
			} else if v != Nil {
				m.budget -= int64(in.K)
				r[in.A+2] = v
				pc = int(in.J)
			}
		default:
			goto slow
		}
		continue

	get:
		// The key is not in t's array part. Follows __index tables a few steps.
		for hops := 0; ; hops++ {
			if e := t.find(key); e != nil && e.value != Nil {
				if e.value.indirect() {
					goto slow
				}
				r[in.A] = e.value
				break
			}
			if t.meta == Nil {
				r[in.A] = Nil
				break
			}
			e := m.table(t.meta).find(m.names[eventIndex])
			if e == nil || !e.value.IsTable() || !key.IsString() || hops == 8 {
				goto slow
			}
			t = m.table(e.value)
		}
		continue

	set:
		if e, v := t.find(key), r[in.A]; e == nil || e.value == Nil || e.value.guarded() || v.isVarying() || m.local {
			goto slow
		} else {
			e.value = v
		}
	}
	m.pc = pc
	return false

slow:
	m.pc = pc - 1
	return true
}

// quotient is a / b. Floats are exact for 32 bits, and need no fixed registers.
func quotient(a, b int32) int32 { return int32(int64(float64(a) / float64(b))) }

// Near is JASS's == for reals.
func Near(a, b float32) bool {
	d := a - b
	return a == b || d < realTolerance && d > -realTolerance
}
