package lua

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

func (g *generator) block(body []stmt) {
	locals := g.locals
	g.statements(body)
	g.locals, g.free = locals, locals
}

func (g *generator) statements(body []stmt) {
	for i := range body {
		g.statement(&body[i])
		g.free = g.locals
	}
}

func (g *generator) statement(s *stmt) {
	if s.kind != stmtLabel {
		g.line = s.line
	}
	switch s.kind {
	case stmtCall:
		g.spread(s.values[0], 0)
	case stmtLocal:
		g.values(s.values, len(s.variables))
		g.declare(s.variables)
	case stmtLocalFunction:
		g.localFunction(s.variables[0], s.values[0])
	case stmtAssign:
		g.assignment(s.targets, s.values)
	case stmtDo:
		g.block(s.body)
	case stmtIf:
		g.ifStatement(s)
	case stmtWhile, stmtRepeat, stmtCount, stmtIterate:
		g.loop(s)
	case stmtReturn:
		g.returnStatement(s.values)
	case stmtGoto:
		if l := *s.label; l.placed {
			g.loopBack(vm.OpLoop, 0, l.address)
		} else {
			l.jumps = append(l.jumps, g.emit(vm.Instr{Op: vm.OpJump}))
		}
	case stmtLabel:
		g.place(*s.label)
	}
}

func (g *generator) place(l *label) {
	l.placed, l.address = true, len(g.code)
	g.patch(l.jumps...)
}

// declare binds variables to the registers after the current locals.
func (g *generator) declare(variables []*variable) {
	for _, v := range variables {
		g.bind(v, uint16(g.locals))
		g.locals++
	}
	g.reserve(g.locals)
}

func (g *generator) localFunction(v *variable, value *expr) {
	if v.inCell() {
		g.values(nil, 1)
	}
	g.declare([]*variable{v})
	g.assignment([]*expr{{kind: exprVariable, variable: v}}, []*expr{value})
}

func (g *generator) assignment(targets, values []*expr) {
	if len(targets) == 1 && len(values) == 1 {
		if register, ok := g.home(targets[0]); ok {
			g.into(values[0], register)
		} else {
			store := g.prepareStore(targets[0], g.operand)
			store(g.operand(values[0]))
		}
		return
	}
	// Tables and keys are copied, as another target may be their variable.
	var stores []func(from uint16)
	for _, target := range targets {
		stores = append(stores, g.prepareStore(target, g.fresh))
	}
	first := uint16(g.free)
	g.values(values, len(targets))
	for i, store := range slices.Backward(stores) {
		store(first + uint16(i))
	}
}

// prepareStore evaluates a target's table and key, and returns what emits the
// store itself.
func (g *generator) prepareStore(target *expr, evaluate func(*expr) uint16) func(from uint16) {
	if register, ok := g.home(target); ok {
		return func(from uint16) { g.emit(vm.Instr{Op: vm.OpMove, A: register, B: from}) }
	} else if v := target.variable; v != nil && v.owner == g.function {
		return func(from uint16) { g.emit(vm.Instr{Op: vm.OpSetCell, A: from, B: v.register}) }
	} else if v != nil {
		return func(from uint16) { g.emit(vm.Instr{Op: vm.OpSetUpCell, A: from, B: g.upvalue(v)}) }
	}
	in := g.access(target, evaluate)
	in.Op += vm.OpSetIndex - vm.OpGetIndex
	return func(from uint16) {
		in.A = from
		g.emitFor(target, in, target.left)
	}
}

func (g *generator) ifStatement(s *stmt) {
	var toEnd []int
	for {
		toNext := g.branch(s.values[0], false, nil)
		if g.block(s.body); len(s.otherwise) > 0 {
			toEnd = append(toEnd, g.emit(vm.Instr{Op: vm.OpJump}))
		}
		if g.patch(toNext...); len(s.otherwise) != 1 || s.otherwise[0].kind != stmtIf {
			break
		}
		s = &s.otherwise[0]
	}
	g.block(s.otherwise)
	g.patch(toEnd...)
}

func (g *generator) loop(s *stmt) {
	locals, start, exit := g.locals, len(g.code), *s.label
	switch s.kind {
	case stmtWhile:
		exit.jumps = g.branch(s.values[0], false, nil)
		g.statements(s.body)
		g.line = s.line
		g.loopBack(vm.OpLoop, 0, start)
	case stmtRepeat:
		g.statements(s.body)
		exit.jumps = g.branch(s.values[0], true, exit.jumps)
		g.loopBack(vm.OpLoop, 0, start)
	case stmtCount:
		for _, e := range append(s.values, &expr{value: vm.Int(1)})[:3] {
			g.fresh(e)
		}
		g.line = s.line
		exit.jumps = []int{g.emit(vm.Instr{Op: vm.OpForPrep, A: uint16(locals)})}
		g.loopBack(vm.OpForLoop, uint16(locals), g.forBody(s))
	case stmtIterate:
		g.values(s.values, 3)
		g.reserve(locals + 6) // the iterator is called in the next three
		toCall := g.emit(vm.Instr{Op: vm.OpJump})
		start = g.forBody(s)
		g.patch(toCall)
		g.emit(vm.Instr{Op: vm.OpIterate, A: uint16(locals), C: uint16(len(s.variables) + 1)})
		g.loopBack(vm.OpIterLoop, uint16(locals), start)
	}
	g.place(exit)
	g.locals = locals
}

// forBody follows the three registers of a loop's own state.
func (g *generator) forBody(s *stmt) (start int) {
	start = len(g.code)
	g.locals += 3
	g.declare(s.variables)
	g.statements(s.body)
	g.line = s.line
	return start
}

func (g *generator) returnStatement(values []*expr) {
	if len(values) == 0 {
		g.emit(vm.Instr{Op: vm.OpReturnNone})
		return
	} else if len(values) == 1 && !values[0].multiple() {
		g.emit(vm.Instr{Op: vm.OpReturn, A: g.operand(values[0])})
		return
	}
	first := uint16(g.free)
	count := g.allValues(values)
	if last := &g.code[len(g.code)-1]; len(values) == 1 && last.Op == vm.OpCallValue {
		last.Op = vm.OpTailCall
	}
	g.emit(vm.Instr{Op: vm.OpReturnMany, A: first, B: count})
}
