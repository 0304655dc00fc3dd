package lua

import (
	"fmt"
	"slices"
)

const (
	maxNesting = 200  // as in Lua
	maxChain   = 5000 // operators, indexes and calls in a row
	maxLocals  = 2000 // in scope at once, over all enclosing functions
)

type pendingGoto struct {
	name   string
	line   int32
	locals int // in scope at the goto
	target **label
}

// scope is an open block.
type scope struct {
	locals int // in scope before it
	labels []*label
	gotos  []pendingGoto
}

type parser struct {
	lexer
	function  *function
	locals    []*variable // in scope, over all enclosing functions
	scopes    []*scope    // of this function
	exit      *label      // of the innermost loop
	depth     int
	chain     int
	nodes     []expr
	constants map[string]*expr
}

func (p *parser) accept(t token) bool {
	if p.tok != t {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(t token) {
	if !p.accept(t) {
		p.failNear(quoted(t) + " expected")
	}
}

func quoted(t token) string {
	if t < tokAnd {
		return spellings[t]
	}
	return "'" + spellings[t] + "'"
}

// close expects the token that ends what opener began.
func (p *parser) close(t, opener token, line int32) {
	if p.tok != t && line != p.line {
		p.failNear(fmt.Sprintf("%s expected (to close %s at line %d)", quoted(t), quoted(opener), line))
	}
	p.expect(t)
}

func (p *parser) name() string {
	name := p.text
	p.expect(tokName)
	return name
}

// nest guards recursion; the caller decrements p.depth.
func (p *parser) nest() {
	if p.depth++; p.depth > maxNesting {
		p.failf("nested more than %d deep", maxNesting)
	}
}

func (p *parser) newVariable(name string) *variable { return &variable{name: name, owner: p.function} }

func (p *parser) activate(variables ...*variable) {
	if p.locals = append(p.locals, variables...); len(p.locals) > maxLocals {
		p.failf("more than %d local variables", maxLocals)
	}
}

func (p *parser) open(variables ...*variable) {
	p.scopes = append(p.scopes, &scope{locals: len(p.locals)})
	p.activate(variables...)
}

// shut ends the innermost block. Its open gotos pass to the one around it.
func (p *parser) shut() {
	s := p.scopes[len(p.scopes)-1]
	p.scopes, p.locals = p.scopes[:len(p.scopes)-1], p.locals[:s.locals]
	for _, g := range s.gotos {
		if len(p.scopes) == 0 {
			p.failf("no visible label '%s' for <goto> at line %d", g.name, g.line)
		}
		g.locals = s.locals
		p.aim(g)
	}
}

// aim ties a goto to a label that the innermost block has had, or lets it wait.
func (p *parser) aim(g pendingGoto) {
	s := p.scopes[len(p.scopes)-1]
	if i := slices.IndexFunc(s.labels, func(l *label) bool { return l.name == g.name }); i >= 0 {
		*g.target = s.labels[i]
	} else {
		s.gotos = append(s.gotos, g)
	}
}

func (p *parser) blockEnds() bool {
	return p.tok == tokEOF || p.tok == tokEnd || p.tok == tokElse || p.tok == tokElseif || p.tok == tokUntil
}

func (p *parser) block(variables ...*variable) []stmt {
	p.open(variables...)
	body := p.statements()
	p.shut()
	return body
}

func (p *parser) statements() (body []stmt) {
	p.nest()
	for !p.blockEnds() {
		switch {
		case p.accept(tokSemicolon):
		case p.tok == tokLabel:
			body = p.labels(body)
		default:
			if body = append(body, p.statement()); body[len(body)-1].kind == stmtReturn {
				p.depth--
				return body
			}
		}
	}
	p.depth--
	return body
}

// labels parses a run of labels. At the end of a block they count as outside
// the scope of its locals, which is what lets "goto continue" work.
func (p *parser) labels(body []stmt) []stmt {
	s := p.scopes[len(p.scopes)-1]
	first := len(s.labels)
	for p.tok == tokLabel || p.tok == tokSemicolon {
		if p.accept(tokSemicolon) {
			continue
		}
		p.next()
		l := &label{name: p.name(), locals: len(p.locals)}
		if slices.ContainsFunc(s.labels, func(other *label) bool { return other.name == l.name }) {
			p.failf("label '%s' already defined", l.name)
		}
		p.expect(tokLabel)
		s.labels, body = append(s.labels, l), append(body, stmt{kind: stmtLabel, label: &l})
	}
	for _, l := range s.labels[first:] {
		if p.blockEnds() && p.tok != tokUntil {
			l.locals = s.locals
		}
		s.gotos = slices.DeleteFunc(s.gotos, func(g pendingGoto) bool {
			if g.name != l.name {
				return false
			} else if g.locals < l.locals {
				p.failf("<goto %s> at line %d jumps into the scope of local '%s'", g.name, g.line, p.locals[g.locals].name)
			}
			*g.target = l
			return true
		})
	}
	return body
}

func (p *parser) statement() stmt {
	s := stmt{line: p.line}
	switch {
	case p.accept(tokIf):
		s = p.ifStatement()
		p.close(tokEnd, tokIf, s.line)
	case p.accept(tokWhile):
		s.kind, s.values = stmtWhile, []*expr{p.expression()}
		p.loopBody(&s, tokWhile)
	case p.accept(tokDo):
		s.kind, s.body = stmtDo, p.block()
		p.close(tokEnd, tokDo, s.line)
	case p.accept(tokFor):
		p.forStatement(&s)
	case p.accept(tokRepeat):
		p.repeatStatement(&s)
	case p.accept(tokFunction):
		p.functionStatement(&s)
	case p.accept(tokLocal):
		p.localStatement(&s)
	case p.accept(tokReturn):
		if s.kind = stmtReturn; !p.blockEnds() && p.tok != tokSemicolon {
			s.values = p.expressions()
		}
		p.accept(tokSemicolon)
	case p.accept(tokBreak):
		exit := p.exit
		if s.kind, s.label = stmtGoto, &exit; exit == nil {
			p.failf("<break> at line %d not inside a loop", s.line)
		}
	case p.accept(tokGoto):
		s.kind, s.label = stmtGoto, new(*label)
		p.aim(pendingGoto{p.name(), s.line, len(p.locals), s.label})
	default:
		p.expressionStatement(&s)
	}
	return s
}

// ifStatement parses up to the end, with each elseif as an if inside the else.
func (p *parser) ifStatement() (first stmt) {
	for s := &first; ; s = &s.otherwise[0] {
		s.kind, s.line, s.values = stmtIf, p.line, []*expr{p.expression()}
		p.expect(tokThen)
		if s.body = p.block(); !p.accept(tokElseif) {
			if p.accept(tokElse) {
				s.otherwise = p.block()
			}
			return first
		}
		s.otherwise = make([]stmt, 1)
	}
}

func (p *parser) beginLoop(s *stmt) (outer *label) {
	exit := &label{}
	outer, p.exit, s.label = p.exit, exit, &exit
	return outer
}

func (p *parser) loopBody(s *stmt, opener token) {
	outer := p.beginLoop(s)
	p.expect(tokDo)
	s.body = p.block(s.variables...)
	p.close(tokEnd, opener, s.line)
	p.exit = outer
}

func (p *parser) repeatStatement(s *stmt) {
	outer := p.beginLoop(s)
	p.open()
	s.kind, s.body = stmtRepeat, p.statements()
	p.close(tokUntil, tokRepeat, s.line)
	s.values = []*expr{p.expression()} // sees the body's locals
	p.shut()
	p.exit = outer
}

func (p *parser) variables() (list []*variable) {
	for more := true; more; more = p.accept(tokComma) {
		list = append(list, p.newVariable(p.name()))
	}
	return list
}

func (p *parser) forStatement(s *stmt) {
	if s.variables = p.variables(); len(s.variables) == 1 && p.accept(tokAssign) {
		s.kind, s.values = stmtCount, []*expr{p.expression()}
		p.expect(tokComma)
		if s.values = append(s.values, p.expression()); p.accept(tokComma) {
			s.values = append(s.values, p.expression())
		}
	} else if p.accept(tokIn) {
		s.kind, s.values = stmtIterate, p.expressions()
	} else {
		p.failNear("'=' or 'in' expected")
	}
	p.loopBody(s, tokFor)
}

func (p *parser) functionStatement(s *stmt) {
	chain := p.chain
	target := p.lookUp(p.name())
	for p.accept(tokDot) {
		p.lengthen()
		target = p.field(target, p.name())
	}
	method := p.accept(tokColon)
	if method {
		target = p.field(target, p.name())
	}
	p.chain = chain
	s.kind, s.targets, s.values = stmtAssign, []*expr{p.assignable(target)}, []*expr{p.functionBody(method, s.line)}
}

func (p *parser) localStatement(s *stmt) {
	if p.accept(tokFunction) {
		s.kind, s.variables = stmtLocalFunction, []*variable{p.newVariable(p.name())}
		p.activate(s.variables...)
		s.values = []*expr{p.functionBody(false, s.line)}
		return
	}
	if s.kind, s.variables = stmtLocal, p.variables(); p.accept(tokAssign) {
		s.values = p.expressions()
	}
	p.activate(s.variables...)
}

func (p *parser) assignable(e *expr) *expr {
	if e.kind == exprVariable {
		e.variable.assigned = true
	} else if e.kind != exprIndex {
		p.failNear("syntax error")
	}
	return e
}

func (p *parser) expressionStatement(s *stmt) {
	e := p.suffixed()
	if p.tok != tokAssign && p.tok != tokComma {
		if s.kind, s.values = stmtCall, []*expr{e}; e.kind != exprCall && e.kind != exprMethod {
			p.failNear("syntax error")
		}
		return
	}
	for s.kind, s.targets = stmtAssign, []*expr{p.assignable(e)}; p.accept(tokComma); {
		s.targets = append(s.targets, p.assignable(p.suffixed()))
	}
	p.expect(tokAssign)
	s.values = p.expressions()
}

func (p *parser) functionBody(method bool, line int32) *expr {
	outer, scopes, exit := p.function, p.scopes, p.exit
	f := &function{}
	p.function, p.scopes, p.exit = f, nil, nil
	if method {
		f.params = append(f.params, p.newVariable("self"))
	}
	p.expect(tokOpen)
	for more := p.tok != tokClose; more; more = !f.vararg && p.accept(tokComma) {
		if f.vararg = p.accept(tokEllipsis); !f.vararg {
			f.params = append(f.params, p.newVariable(p.name()))
		}
	}
	p.expect(tokClose)
	f.body, f.endLine = p.block(f.params...), p.line
	p.close(tokEnd, tokFunction, line)
	p.function, p.scopes, p.exit = outer, scopes, exit
	return p.node(expr{kind: exprFunction, function: f, line: line})
}
