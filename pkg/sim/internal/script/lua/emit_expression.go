package lua

import (
	"math"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

const (
	allResults = -1
	listBatch  = 50 // table items that are stored at once
)

// home returns the register of a local that lives in one. No call can change
// such a variable, so its register serves as an operand.
func (g *generator) home(e *expr) (register uint16, ok bool) {
	if v := e.variable; v != nil && v.owner == g.function && !v.inCell() {
		return v.register, true
	}
	return 0, false
}

func (g *generator) operand(e *expr) uint16 {
	if register, ok := g.home(e); ok {
		return register
	}
	return g.fresh(e)
}

// fresh computes e in the first free register.
func (g *generator) fresh(e *expr) uint16 {
	to := g.temporary()
	g.into(e, to)
	return to
}

// values computes a list in the next registers, cut or padded to count.
func (g *generator) values(list []*expr, count int) {
	end := g.free + count
	for i, e := range list {
		if i == len(list)-1 && e.multiple() {
			g.spread(e, max(count-i, 0))
		} else {
			g.fresh(e)
		}
	}
	for g.free < end {
		g.emit(vm.LoadInstr(g.temporary(), vm.Nil))
	}
	g.free = end
}

// allValues computes a list in the next registers, and returns its Lua count.
func (g *generator) allValues(list []*expr) uint16 {
	for i, e := range list {
		if i == len(list)-1 && e.multiple() {
			g.spread(e, allResults)
			return 0
		}
		g.fresh(e)
	}
	return uint16(len(list) + 1)
}

// spread computes count values of a call or of ... in the next registers.
func (g *generator) spread(e *expr, count int) {
	first := g.free
	in := vm.Instr{Op: vm.OpCallValue, A: uint16(first), C: uint16(count + 1)}
	switch e.kind {
	case exprDots:
		in.Op, in.A, in.B = vm.OpVararg, g.temporary(), uint16(len(g.function.params)+1)
		g.emit(in)
	case exprCall:
		g.fresh(e.left)
		in.B = g.allValues(e.list)
		g.emitFor(e, in, e.left)
	case exprMethod:
		g.emitFor(e, vm.Instr{Op: vm.OpSelf, A: in.A, B: g.operand(e.left), K: g.program.String(e.text)}, e.left)
		g.reserve(first + 2)
		if in.B = g.allValues(e.list); in.B > 0 {
			in.B++
		}
		g.line, in.J = e.line, g.program.Note("method '"+e.text+"'")
		g.emit(in)
	}
	g.reserve(first + max(count, 0))
}

// into computes e. If the register is a variable's, which e may read, only the
// last instruction writes it.
func (g *generator) into(e *expr, to uint16) {
	free := g.free
	scratch := int(to) == free-1 && int(to) >= g.locals
	logic := e.kind == exprBinary && (e.op == tokAnd || e.op == tokOr)
	if !scratch && (logic || e.multiple() || e.kind == exprTable) {
		g.emit(vm.Instr{Op: vm.OpMove, A: to, B: g.fresh(e)})
		g.free = free
		return
	}
	if scratch && !logic && e.kind != exprTable && e.kind != exprParen {
		g.free-- // the first operand can go there too
	}
	switch e.kind {
	case exprValue:
		g.emit(vm.LoadInstr(to, e.value))
	case exprString:
		g.emit(vm.Instr{Op: vm.OpString, A: to, K: g.program.String(e.text)})
	case exprVariable:
		g.emit(g.read(e.variable, to))
	case exprIndex:
		in := g.access(e, g.operand)
		in.A = to
		g.emitFor(e, in, e.left)
	case exprFunction:
		g.closure(e.function, to)
	case exprTable:
		g.table(e, to)
	case exprParen:
		g.into(e.left, to)
	case exprUnary, exprBinary:
		g.operator(e, to)
	default:
		g.spread(e, 1)
	}
	g.free = free
}

func (g *generator) read(v *variable, to uint16) vm.Instr {
	switch own := v.owner == g.function; {
	case own && v.inCell():
		return vm.Instr{Op: vm.OpGetCell, A: to, B: v.register}
	case own:
		return vm.Instr{Op: vm.OpMove, A: to, B: v.register}
	case v.inCell():
		return vm.Instr{Op: vm.OpGetUpCell, A: to, B: g.upvalue(v)}
	}
	return vm.Instr{Op: vm.OpGetUp, A: to, B: g.upvalue(v)}
}

// access evaluates a table and a key, and returns the instruction that reads.
func (g *generator) access(e *expr, evaluate func(*expr) uint16) vm.Instr {
	if e.right.kind != exprString {
		return vm.Instr{Op: vm.OpGetIndex, B: evaluate(e.left), C: evaluate(e.right)}
	}
	key := g.program.String(e.right.text)
	if v := e.left.variable; v != nil && v.owner != g.function && !v.inCell() {
		return vm.Instr{Op: vm.OpGetEnv, B: g.upvalue(v), K: key}
	}
	return vm.Instr{Op: vm.OpGetField, B: evaluate(e.left), K: key}
}

func (g *generator) table(e *expr, to uint16) {
	create := g.emit(vm.Instr{Op: vm.OpNewTable, A: to})
	items, pending := 0, 0
	flush := func(count int) {
		g.emit(vm.Instr{Op: vm.OpSetList, A: to, B: uint16(count + 1), K: int32(items - pending + 1)})
		g.free, pending = int(to)+1, 0
	}
	for i, item := range e.list {
		switch {
		case item.kind == exprField:
			in := vm.Instr{Op: vm.OpSetIndex, B: to}
			if item.left.kind == exprString {
				in.Op, in.K = vm.OpSetField, g.program.String(item.left.text)
			} else {
				in.C = g.operand(item.left)
			}
			in.A = g.operand(item.right)
			g.emitFor(item, in)
			g.free = int(to) + 1 + pending
		case i == len(e.list)-1 && item.multiple():
			g.spread(item, allResults)
			flush(allResults)
		default:
			g.fresh(item)
			if items, pending = items+1, pending+1; pending == listBatch {
				flush(pending)
			}
		}
	}
	if pending > 0 {
		flush(pending)
	}
	fields := 0
	for _, item := range e.list {
		if item.kind == exprField {
			fields++
		}
	}
	g.code[create].B, g.code[create].C = uint16(min(items, math.MaxUint16)), uint16(min(fields, math.MaxUint16))
}

func (g *generator) operator(e *expr, to uint16) {
	op, arithmetic := e.opcode()
	switch {
	case e.kind == exprUnary:
		switch e.op {
		case tokNot:
			op = vm.OpNot
		case tokHash:
			op = vm.OpLength
		}
		g.emitFor(e, vm.Instr{Op: op, A: to, B: g.operand(e.left)}, e.left)
	case arithmetic:
		in := vm.Instr{Op: op, A: to, B: g.operand(e.left)}
		if k, ok := e.right.integer(); ok && op <= vm.OpSub {
			in.Op, in.K = op-vm.OpAdd+vm.OpAddK, k
		} else {
			in.C = g.operand(e.right)
		}
		g.emitFor(e, in, e.left, e.right)
	case e.op == tokConcat:
		g.concat(e, to)
	case e.op == tokAnd || e.op == tokOr:
		g.into(e.left, to)
		decided := g.emit(test(to, e.op == tokOr))
		g.into(e.right, to)
		g.patch(decided)
	default:
		toFalse := g.branch(e, false, nil)
		g.emit(vm.LoadInstr(to, vm.True))
		toEnd := g.emit(vm.Instr{Op: vm.OpJump})
		g.patch(toFalse...)
		g.emit(vm.LoadInstr(to, vm.False))
		g.patch(toEnd)
	}
}

func (g *generator) concat(e *expr, to uint16) {
	var operands []*expr
	rest := e
	for ; rest.kind == exprBinary && rest.op == tokConcat; rest = rest.right {
		operands = append(operands, rest.left)
	}
	operands = append(operands, rest)
	in := vm.Instr{Op: vm.OpConcat, A: to, B: uint16(g.free)}
	for _, operand := range operands {
		in.C = g.fresh(operand)
	}
	g.emitFor(e, in, operands...)
}

func test(register uint16, want bool) vm.Instr {
	if want {
		return vm.Instr{Op: vm.OpJumpIf, A: register}
	}
	return vm.Instr{Op: vm.OpJumpIfNot, A: register}
}

// branch jumps if e is as wanted, and adds its jumps to the list.
func (g *generator) branch(e *expr, want bool, jumps []int) []int {
	free := g.free
	logic := e.kind == exprBinary && (e.op == tokAnd || e.op == tokOr)
	switch {
	case e.kind == exprValue:
		if e.value.Truthy() == want {
			jumps = append(jumps, g.emit(vm.Instr{Op: vm.OpJump}))
		}
	case e.kind == exprUnary && e.op == tokNot:
		jumps = g.branch(e.left, !want, jumps)
	case logic && (e.op == tokOr) == want:
		jumps = g.branch(e.right, want, g.branch(e.left, want, jumps))
	case logic:
		decided := g.branch(e.left, !want, nil)
		jumps = g.branch(e.right, want, jumps)
		g.patch(decided...)
	case e.kind == exprBinary && e.op >= tokEqual && e.op <= tokGreaterEqual:
		in := g.comparison(e)
		if want != (e.op == tokNotEqual) {
			in.C = 1
		}
		g.line = e.line
		jumps = append(jumps, g.emit(in))
	default:
		jumps = append(jumps, g.emit(test(g.operand(e), want)))
	}
	g.free = free
	return jumps
}

func (g *generator) comparison(e *expr) vm.Instr {
	in := vm.Instr{A: g.operand(e.left)}
	if k, ok := e.right.integer(); ok {
		in.Op, in.K = [...]vm.Op{vm.OpJumpEqK, vm.OpJumpEqK, vm.OpJumpLtK, vm.OpJumpLeK, vm.OpJumpGtK, vm.OpJumpGeK}[e.op-tokEqual], k
		return in
	} else if e.op <= tokNotEqual && e.right.kind == exprValue && e.right.value == vm.Nil {
		in.Op = vm.OpJumpNil
		return in
	}
	in.Op = [...]vm.Op{vm.OpJumpEq, vm.OpJumpEq, vm.OpJumpLt, vm.OpJumpLe, vm.OpJumpLt, vm.OpJumpLe}[e.op-tokEqual]
	if in.B = g.operand(e.right); e.op >= tokGreater {
		in.A, in.B = in.B, in.A
	}
	return in
}
