package jass

import (
	"math"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

func (c *Compiler) emit(in vm.Instr) int {
	c.code, c.lines = append(c.code, in), append(c.lines, int32(c.stmtLine))
	return len(c.code) - 1
}

// patch points jumps at the next instruction.
func (c *Compiler) patch(jumps []int) {
	for _, at := range jumps {
		c.code[at].J = int32(len(c.code))
	}
}

func (c *Compiler) temporary() uint16 {
	if c.free++; c.free > vm.MaxRegisters {
		c.failf("a function has room for %d variables and intermediate values", vm.MaxRegisters)
	}
	c.registers = max(c.registers, c.free)
	return uint16(c.free - 1)
}

// operand returns a register that holds e. No call can change a local, so a
// local's own register serves.
func (c *Compiler) operand(e *expr) uint16 {
	if e.kind == exprLocal {
		if !e.local.assigned {
			c.emit(vm.Instr{Op: vm.OpCheckSet, A: e.local.register, J: e.index})
		}
		return e.local.register
	}
	to := c.temporary()
	c.into(e, to)
	return to
}

// into computes e, and writes to the register only with its last instruction
// unless the register is a temporary.
func (c *Compiler) into(e *expr, to uint16) {
	free := c.free
	if int(to) == free-1 && int(to) >= len(c.locals) {
		c.free-- // the first operand can go there too
	}
	switch e.kind {
	case exprLiteral:
		c.emit(vm.LoadInstr(to, e.value))
	case exprString:
		c.emit(vm.Instr{Op: vm.OpString, A: to, K: e.index})
	case exprLocal:
		c.emit(vm.Instr{Op: vm.OpMove, A: to, B: c.operand(e)})
	case exprGlobal:
		c.emit(vm.Instr{Op: vm.OpGetGlobal, A: to, K: e.index})
	case exprElement:
		c.emit(vm.Instr{Op: vm.OpGetElem, A: to, B: c.operand(e.left), K: e.index})
	case exprLocalElement:
		c.emit(vm.Instr{Op: vm.OpGetLocalElem, A: to, B: c.operand(e.left), C: e.local.register})
	case exprCode:
		c.emit(vm.Instr{Op: vm.OpCode, A: to, K: e.index})
	case exprCall, exprNative:
		c.emitCall(e, to)
	case exprToReal:
		c.emit(vm.Instr{Op: vm.OpIntToReal, A: to, B: c.operand(e.left)})
	case exprArithmetic:
		c.emitArithmetic(e, to)
	default:
		toFalse := c.branch(e, false, nil)
		c.emit(vm.LoadInstr(to, vm.True))
		toEnd := c.emit(vm.Instr{Op: vm.OpJump})
		c.patch(toFalse)
		c.emit(vm.LoadInstr(to, vm.False))
		c.patch([]int{toEnd})
	}
	c.free = free
}

func (c *Compiler) emitCall(e *expr, to uint16) {
	base := uint16(c.free)
	for arg := e.left; arg != nil; arg = arg.next {
		c.into(arg, c.temporary())
	}
	if e.left == nil {
		c.temporary() // for the result
	}
	op := vm.OpCall
	if e.kind == exprNative {
		op = vm.OpNative
	}
	if c.emit(vm.Instr{Op: op, A: base, K: e.index}); to != base {
		c.emit(vm.Instr{Op: vm.OpMove, A: to, B: base})
	}
}

func (c *Compiler) emitArithmetic(e *expr, to uint16) {
	left, right := e.left, e.right
	if numeric(e.typ) && left.kind == exprLiteral && (e.op == tokPlus || e.op == tokTimes) {
		left, right = right, left
	}
	if op, k, ok := withConstant(e, right); ok {
		c.emit(vm.Instr{Op: op, A: to, B: c.operand(left), K: k})
		return
	}
	op := vm.OpJoin
	switch e.typ {
	case vm.TypeInteger:
		op = vm.OpAddI + vm.Op(e.op-tokPlus)
	case vm.TypeReal:
		op = vm.OpAddR + vm.Op(e.op-tokPlus)
	}
	c.emit(vm.Instr{Op: op, A: to, B: c.operand(left), C: c.operand(right)})
}

// withConstant picks an instruction that holds its right operand.
func withConstant(e, right *expr) (op vm.Op, k int32, ok bool) {
	if right.kind != exprLiteral || !numeric(e.typ) || e.op == tokModulo {
		return 0, 0, false
	}
	op, k = vm.OpAddIK, right.value.Int()
	zero, negated := k == 0, -k
	if e.typ == vm.TypeReal {
		op, zero, negated = vm.OpAddRK, right.value.Real() == 0, k^math.MinInt32
	}
	switch e.op {
	case tokMinus:
		return op, negated, true
	case tokTimes:
		return op + 1, k, true
	case tokDivide:
		// Dividing by a power of two is multiplying by its inverse, and slower.
		if x := right.value.Real(); e.typ == vm.TypeReal && k<<9 == 0 && x >= 1 && x <= 1<<24 {
			return vm.OpMulRK, vm.Real(1 / x).Int(), true
		}
		return op + 2, k, !zero
	}
	return op, k, true
}

// branch jumps if e is as wanted, and adds its jumps to the list.
func (c *Compiler) branch(e *expr, want bool, jumps []int) []int {
	free := c.free
	switch {
	case e.kind == exprNot:
		jumps = c.branch(e.left, !want, jumps)
	case e.kind == exprLogic && (e.op == tokOr) == want:
		jumps = c.branch(e.right, want, c.branch(e.left, want, jumps))
	case e.kind == exprLogic:
		decided := c.branch(e.left, !want, nil)
		jumps = c.branch(e.right, want, jumps)
		c.patch(decided)
	case e.kind == exprCompare:
		jumps = append(jumps, c.emit(c.comparison(e, want)))
	case want:
		jumps = append(jumps, c.emit(vm.Instr{Op: vm.OpJumpIf, A: c.operand(e)}))
	default:
		jumps = append(jumps, c.emit(vm.Instr{Op: vm.OpJumpIfNot, A: c.operand(e)}))
	}
	c.free = free
	return jumps
}

var opposite = [...]token{
	tokEqual: tokNotEqual, tokNotEqual: tokEqual,
	tokLess: tokGreaterEqual, tokGreaterEqual: tokLess, tokGreater: tokLessEqual, tokLessEqual: tokGreater,
}

func (c *Compiler) comparison(e *expr, want bool) vm.Instr {
	op, isReal := e.op, e.left.typ == vm.TypeReal
	if !want && !isReal {
		op = opposite[op]
	}
	in := vm.Instr{A: c.operand(e.left)}
	if k := e.right.value.Int(); e.right.kind == exprLiteral && !isReal && k != math.MaxInt32 {
		if in.K = k; op == tokLessEqual || op == tokGreater {
			in.K++
		}
		in.Op = [...]vm.Op{vm.OpJumpSameK, vm.OpJumpDifferK, vm.OpJumpLtIK, vm.OpJumpLtIK, vm.OpJumpGeIK, vm.OpJumpGeIK}[op-tokEqual]
		return in
	}
	if in.B = c.operand(e.right); op >= tokGreater {
		in.A, in.B, op = in.B, in.A, op-tokGreater+tokLess
	}
	in.Op = [...]vm.Op{vm.OpJumpSame, vm.OpJumpDiffer, vm.OpJumpLtI, vm.OpJumpLeI}[op-tokEqual]
	if isReal {
		if in.Op = [...]vm.Op{vm.OpJumpNearR, vm.OpJumpNeR, vm.OpJumpLtR, vm.OpJumpLeR}[op-tokEqual]; want {
			in.C = 1
		}
	}
	return in
}
