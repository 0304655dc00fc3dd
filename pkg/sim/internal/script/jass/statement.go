package jass

import (
	"math"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

type local struct {
	register uint16
	typ      vm.Type
	array    bool
	assigned bool // on every path to here, so reads need no check
	everSet  bool // anywhere above
	// declaring is set in its own initialiser, before the register holds anything.
	declaring bool
}

// function is the state of the function being compiled.
type function struct {
	code      []vm.Instr
	lines     []int32
	locals    map[string]*local
	free      int // the first unused register
	registers int
	depth     int
	stmtLine  int

	result       vm.Type
	constant     bool
	initialising bool     // globals
	assigned     []*local // those that the open blocks have assigned
	inLoop       bool
	exits        []int // the open loop's jumps to its end
	// Old patches checked only a function's last return, and scripts use that
	// to cast. wrongReturn is the last one so far, if its type is wrong.
	wrongReturn *Problem

	nodes []expr // reused by each statement
}

func (c *Compiler) begin(result vm.Type) {
	clear(c.locals)
	c.function = function{code: c.code[:0], lines: c.lines[:0], locals: c.locals, nodes: c.nodes, result: result, stmtLine: c.line}
}

func (c *Compiler) beginStatement() {
	c.free, c.stmtLine, c.nodes = len(c.locals), c.line, c.nodes[:0]
}

// block compiles statements up to a word that ends a block, and reports whether
// they always return.
func (c *Compiler) block() (returns bool) {
	outer := len(c.assigned)
	for {
		switch c.tok {
		case tokEndif, tokElse, tokElseif, tokEndloop, tokEndfunction, tokFunction, tokEOF:
			for _, l := range c.assigned[outer:] {
				l.assigned = false
			}
			c.assigned = c.assigned[:outer]
			return returns
		}
		c.statementLine(func() { returns = c.statement() || returns })
	}
}

func (c *Compiler) statement() (returns bool) {
	c.beginStatement()
	c.nest()
	switch {
	case c.accept(tokSet):
		c.assignment()
	case c.accept(tokCall):
		c.into(c.call(c.name()), c.temporary())
	case c.accept(tokIf):
		returns = c.ifStatement()
	case c.accept(tokLoop):
		returns = c.loop()
	case c.accept(tokExitwhen):
		if !c.inLoop {
			c.failf("exitwhen outside a loop")
		}
		c.exits = c.branch(c.condition(), true, c.exits)
	case c.accept(tokReturn):
		c.returnStatement()
		returns = true
	case c.accept(tokDebug): // checked, then dropped, as in a release build of the game
		start, exits, assigned := len(c.code), len(c.exits), len(c.assigned)
		c.statement()
		for _, l := range c.assigned[assigned:] {
			l.assigned = false
		}
		c.code, c.lines, c.exits = c.code[:start], c.lines[:start], c.exits[:exits]
		c.depth--
		return false
	case c.tok == tokLocal:
		c.failf("locals must be declared before the function's first statement")
	default:
		c.unexpected("a statement (set, call, if, loop, exitwhen or return)")
	}
	c.depth--
	c.endLine()
	return returns
}

func (c *Compiler) condition() *expr { return c.convert(c.expression(), vm.TypeBoolean) }

func (c *Compiler) assignment() {
	name := c.name()
	target := c.variable(name)
	if target.kind != exprLocal && target.kind != exprLocalElement {
		if c.symbols[name].constant {
			c.failf("%s is a constant", name)
		} else if c.constant {
			c.failf("a constant function cannot set the global %s", name)
		}
	}
	c.expect(tokAssign, "=")
	value := c.convert(c.expression(), target.typ)
	switch target.kind {
	case exprLocal:
		c.into(value, target.local.register)
		if l := target.local; !l.assigned {
			l.assigned, l.everSet = true, true
			c.assigned = append(c.assigned, l)
		}
	case exprGlobal:
		c.emit(vm.Instr{Op: vm.OpSetGlobal, A: c.operand(value), K: target.index})
	case exprElement:
		c.emit(vm.Instr{Op: vm.OpSetElem, B: c.operand(target.left), A: c.operand(value), K: target.index})
	case exprLocalElement:
		c.emit(vm.Instr{Op: vm.OpSetLocalElem, B: c.operand(target.left), A: c.operand(value), C: target.local.register})
	}
}

func (c *Compiler) ifStatement() (returns bool) {
	var toEnd []int
	for returns = true; ; {
		var toNext []int
		c.statementLine(func() {
			c.beginStatement()
			toNext = c.branch(c.condition(), false, nil)
			c.expect(tokThen, "then")
			c.endLine()
		})
		returns = c.block() && returns
		if c.tok == tokElse || c.tok == tokElseif {
			toEnd = append(toEnd, c.emit(vm.Instr{Op: vm.OpJump}))
		}
		if c.patch(toNext); !c.accept(tokElseif) {
			break
		}
	}
	if c.accept(tokElse) {
		c.statementLine(c.endLine)
		returns = c.block() && returns
	} else {
		returns = false
	}
	c.patch(toEnd)
	c.expect(tokEndif, "endif")
	return returns
}

func (c *Compiler) loop() (returns bool) {
	c.statementLine(c.endLine)
	start, outerExits, outerInLoop := len(c.code), c.exits, c.inLoop
	c.exits, c.inLoop = nil, true
	returns = c.block() || len(c.exits) == 0
	c.stmtLine = c.line
	c.loopBack(start)
	c.patch(c.exits)
	c.exits, c.inLoop = outerExits, outerInLoop
	c.expect(tokEndloop, "endloop")
	return returns
}

func (c *Compiler) loopBack(start int) {
	size := len(c.code) + 1 - start
	// A loop that opens with "exitwhen i >= n" repeats that test at its end,
	// which saves an instruction each time round.
	if len(c.exits) > 0 && c.exits[0] == start && c.code[start].Op == vm.OpJumpLeI && size <= math.MaxUint16 {
		test := c.code[start]
		c.emit(vm.Instr{Op: vm.OpLoopLtI, A: test.B, B: test.A, C: uint16(size), J: int32(start + 1)})
		return
	}
	c.emit(vm.Instr{Op: vm.OpLoop, J: int32(start), K: int32(size)})
}

func (c *Compiler) returnStatement() {
	if bare := c.tok == tokNewline || c.tok == tokEOF; bare != (c.result == vm.TypeNothing) {
		c.failf("this function returns %s", c.typeText(c.result))
	} else if bare {
		c.emit(vm.Instr{Op: vm.OpReturnNone})
		return
	}
	value := c.expression()
	if value.typ == vm.TypeNothing {
		c.failf("the function that is called here returns nothing")
	}
	c.wrongReturn = nil
	// A return converts nothing, not even an integer to a real, but zero has
	// the same bits in both.
	number := c.result == vm.TypeInteger || c.result == vm.TypeReal
	if value.kind == exprLiteral && value.value == vm.Int(0) && number || !number && c.fits(value.typ, c.result) {
		value = c.convert(value, c.result)
	} else if value.typ != c.result {
		p := c.problem("cannot return %s from a function that returns %s", c.typeText(value.typ), c.typeText(c.result))
		c.wrongReturn = &p
		from, to := c.operand(value), c.temporary()
		c.emit(vm.Instr{Op: vm.OpCast, A: to, B: from, K: int32(c.result)})
		c.emit(vm.Instr{Op: vm.OpReturn, A: to})
		return
	}
	c.emit(vm.Instr{Op: vm.OpReturn, A: c.operand(value)})
}
