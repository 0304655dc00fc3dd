package lua

import "github.com/ow3-project/ow3/pkg/sim/internal/script/vm"

func (p *parser) node(e expr) *expr {
	if len(p.nodes) == cap(p.nodes) {
		p.nodes = make([]expr, 0, min(2*cap(p.nodes)+16, 1024))
	}
	if e.line == 0 {
		e.line = p.line
	}
	p.nodes = append(p.nodes, e)
	return &p.nodes[len(p.nodes)-1]
}

func (p *parser) field(object *expr, name string) *expr {
	return p.node(expr{kind: exprIndex, left: object, right: p.constant(name)})
}

// constant returns the one node for a string constant.
func (p *parser) constant(s string) *expr {
	e := p.constants[s]
	if e == nil {
		e = p.node(expr{kind: exprString, text: s})
		p.constants[s] = e
	}
	return e
}

func (p *parser) lookUp(name string) *expr {
	for i := len(p.locals) - 1; i >= 0; i-- {
		if v := p.locals[i]; v.name == name {
			v.captured = v.captured || v.owner != p.function
			if v.node == nil {
				v.node = p.node(expr{kind: exprVariable, variable: v})
			}
			return v.node
		}
	}
	return p.field(p.lookUp(envName), name)
}

// lengthen guards the depth of trees that loops build; the caller restores p.chain.
func (p *parser) lengthen() {
	if p.chain++; p.chain > maxChain {
		p.failf("more than %d operators in one expression", maxChain)
	}
}

func (p *parser) expressions() (list []*expr) {
	for more := true; more; more = p.accept(tokComma) {
		list = append(list, p.expression())
	}
	return list
}

const unaryPrecedence = 12

var precedence = [tokenCount]int{
	tokOr: 1, tokAnd: 2,
	tokEqual: 3, tokNotEqual: 3, tokLess: 3, tokLessEqual: 3, tokGreater: 3, tokGreaterEqual: 3,
	tokBar: 4, tokTilde: 5, tokAmpersand: 6, tokShiftLeft: 7, tokShiftRight: 7, tokConcat: 9,
	tokPlus: 10, tokMinus: 10, tokTimes: 11, tokDivide: 11, tokFloorDivide: 11, tokModulo: 11, tokPower: 14,
}

func (p *parser) expression() *expr { return p.above(0) }

// above parses operators that bind tighter than level.
func (p *parser) above(level int) (e *expr) {
	p.nest()
	chain := p.chain
	if op, line := p.tok, p.line; op == tokNot || op == tokMinus || op == tokTilde || op == tokHash {
		p.next()
		e = p.fold(expr{kind: exprUnary, op: op, line: line, left: p.above(unaryPrecedence)})
	} else {
		e = p.simple()
	}
	for precedence[p.tok] > level {
		op, line, right := p.tok, p.line, precedence[p.tok]
		if op == tokConcat || op == tokPower { // these group from the right
			right--
		}
		p.lengthen()
		p.next()
		e = p.fold(expr{kind: exprBinary, op: op, line: line, left: e, right: p.above(right)})
	}
	p.depth, p.chain = p.depth-1, chain
	return e
}

// opcode returns the instruction for an arithmetic or bitwise expression.
func (e *expr) opcode() (op vm.Op, ok bool) {
	switch {
	case e.kind == exprBinary:
		return vm.OpAdd + vm.Op(e.op-tokPlus), e.op >= tokPlus && e.op <= tokShiftRight
	case e.op == tokMinus:
		return vm.OpNegate, true
	}
	return vm.OpBitNot, e.op == tokTilde
}

func (p *parser) fold(e expr) *expr {
	left, right := e.left, e.left
	if e.right != nil {
		right = e.right
	}
	if op, ok := e.opcode(); ok && left.value.IsNumber() && right.value.IsNumber() {
		if v, ok := vm.Arithmetic(op, left.value, right.value); ok {
			return p.node(expr{value: v})
		}
	}
	return p.node(e)
}

func (p *parser) simple() *expr {
	e := expr{line: p.line}
	switch p.tok {
	case tokNumber:
		e.value = p.value
	case tokString:
		e.kind, e.text = exprString, p.text
	case tokNil:
	case tokTrue, tokFalse:
		e.value = vm.Bool(p.tok == tokTrue)
	case tokEllipsis:
		if e.kind, p.function.usesDots = exprDots, true; !p.function.vararg {
			p.failNear("cannot use '...' outside a vararg function")
		}
	case tokOpenBrace:
		return p.table()
	case tokFunction:
		p.next()
		return p.functionBody(false, e.line)
	default:
		return p.suffixed()
	}
	p.next()
	return p.node(e)
}

func (p *parser) primary() *expr {
	line := p.line
	if p.tok == tokName {
		e := p.lookUp(p.text)
		p.next()
		return e
	} else if !p.accept(tokOpen) {
		p.failNear("unexpected symbol")
	}
	e := p.expression()
	if p.close(tokClose, tokOpen, line); e.multiple() || e.kind == exprVariable || e.kind == exprIndex {
		return p.node(expr{kind: exprParen, left: e})
	}
	return e
}

func (p *parser) suffixed() *expr {
	chain, line := p.chain, p.line
	for e := p.primary(); ; p.lengthen() {
		switch p.tok {
		case tokDot:
			p.next()
			e = p.field(e, p.text)
			p.expect(tokName)
		case tokOpenBracket:
			p.next()
			e = p.node(expr{kind: exprIndex, left: e, right: p.expression()})
			p.expect(tokCloseBracket)
		case tokColon:
			p.next()
			e = p.node(expr{kind: exprMethod, line: line, left: e, text: p.name(), list: p.arguments()})
		case tokOpen, tokString, tokOpenBrace:
			e = p.node(expr{kind: exprCall, line: line, left: e, list: p.arguments()})
		default:
			p.chain = chain
			return e
		}
	}
}

func (p *parser) arguments() (list []*expr) {
	line := p.line
	if p.tok == tokString || p.tok == tokOpenBrace {
		return []*expr{p.simple()}
	} else if !p.accept(tokOpen) {
		p.failNear("function arguments expected")
	}
	if p.tok != tokClose {
		list = p.expressions()
	}
	p.close(tokClose, tokOpen, line)
	return list
}

func (p *parser) table() *expr {
	e := expr{kind: exprTable, line: p.line}
	for p.next(); p.tok != tokCloseBrace; {
		if e.list = append(e.list, p.tableItem()); !p.accept(tokComma) && !p.accept(tokSemicolon) {
			break
		}
	}
	p.close(tokCloseBrace, tokOpenBrace, e.line)
	return p.node(e)
}

func (p *parser) tableItem() *expr {
	var key *expr
	if p.accept(tokOpenBracket) {
		key = p.expression()
		p.expect(tokCloseBracket)
	} else if ahead := p.lexer; p.tok == tokName {
		if ahead.next(); ahead.tok == tokAssign {
			key = p.constant(p.name())
		}
	}
	if key == nil {
		return p.expression()
	}
	p.expect(tokAssign)
	return p.node(expr{kind: exprField, left: key, right: p.expression()})
}
