package jass

import "github.com/ow3-project/ow3/pkg/sim/internal/script/vm"

// typeNull is the type of the literal null.
const typeNull vm.Type = vm.MaxTypes

type exprKind uint8

const (
	exprLiteral      exprKind = iota // value
	exprString                       // index
	exprLocal                        // local; index is a note with its name
	exprGlobal                       // index
	exprElement                      // index, left
	exprLocalElement                 // local, left
	exprCode                         // index
	exprCall                         // index; left is the first argument
	exprNative
	exprToReal     // left
	exprArithmetic // op, left, right
	exprCompare
	exprLogic
	exprNot // left
)

// expr is a type-checked expression.
type expr struct {
	kind        exprKind
	op          token
	typ         vm.Type
	index       int32
	value       vm.Value
	local       *local
	left, right *expr
	next        *expr // the next argument
}

func (e *expr) literal() bool { return e.kind == exprLiteral || e.kind == exprString }

func (c *Compiler) node(e expr) *expr {
	if len(c.nodes) == cap(c.nodes) {
		c.nodes = make([]expr, 0, 2*cap(c.nodes)+64)
	}
	c.nodes = append(c.nodes, e)
	return &c.nodes[len(c.nodes)-1]
}

func (c *Compiler) literal(t vm.Type, v vm.Value) *expr { return c.node(expr{typ: t, value: v}) }

func (c *Compiler) zero(t vm.Type) *expr {
	switch t {
	case vm.TypeInteger:
		return c.literal(t, vm.Int(0))
	case vm.TypeReal:
		return c.literal(t, vm.Real(0))
	case vm.TypeBoolean:
		return c.literal(t, vm.False)
	}
	return c.literal(t, vm.Nil)
}

func (c *Compiler) typeText(t vm.Type) string {
	if t == typeNull {
		return "null"
	}
	return c.prog.Types[t].Name
}

func (c *Compiler) fits(from, to vm.Type) bool {
	if from == typeNull {
		return to != vm.TypeBoolean
	}
	return from != vm.TypeNothing && c.prog.Extends(from, to) || from == vm.TypeInteger && to == vm.TypeReal
}

func (c *Compiler) convert(e *expr, to vm.Type) *expr {
	switch {
	case !c.fits(e.typ, to):
		c.failf("cannot use %s as %s", c.typeText(e.typ), c.typeText(to))
	case e.typ == typeNull:
		return c.zero(to)
	case e.typ == vm.TypeInteger && to == vm.TypeReal && e.kind == exprLiteral:
		return c.literal(to, vm.Real(float32(e.value.Int())))
	case e.typ == vm.TypeInteger && to == vm.TypeReal:
		return c.node(expr{kind: exprToReal, typ: to, left: e})
	}
	return e
}

// In JASS "or" binds tighter than "and", and "not" tighter than a comparison.
var precedence = [tokAlias + 1]int{
	tokAnd: 1, tokOr: 2, tokEqual: 3, tokNotEqual: 3,
	tokLess: 4, tokLessEqual: 4, tokGreater: 4, tokGreaterEqual: 4,
	tokPlus: 5, tokMinus: 5, tokTimes: 6, tokDivide: 6, tokModulo: 6,
}

func (c *Compiler) expression() *expr { return c.above(0) }

// above parses operators that bind tighter than level, grouping from the left.
func (c *Compiler) above(level int) *expr {
	depth := c.depth
	e := c.unary()
	for precedence[c.tok] > level {
		op := c.tok
		c.nest() // the tree deepens with each operator
		c.next()
		e = c.binary(op, e, c.above(precedence[op]))
	}
	c.depth = depth
	return e
}

func numeric(t vm.Type) bool { return t == vm.TypeInteger || t == vm.TypeReal }

func (c *Compiler) unary() *expr {
	c.nest()
	switch op := c.tok; op {
	case tokNot:
		c.next()
		return c.node(expr{kind: exprNot, typ: vm.TypeBoolean, left: c.convert(c.above(precedence[tokLess]), vm.TypeBoolean)})
	case tokPlus, tokMinus:
		c.next()
		e := c.unary()
		if !numeric(e.typ) {
			c.failf("a sign needs a number, not %s", c.typeText(e.typ))
		} else if op == tokPlus {
			return e
		}
		return c.binary(tokMinus, c.zero(e.typ), e)
	}
	return c.primary()
}

func (c *Compiler) primary() *expr {
	var e *expr
	switch c.tok {
	case tokName:
		name := c.name()
		if c.tok == tokOpen {
			return c.call(name)
		}
		return c.read(name, c.variable(name))
	case tokOpen:
		c.next()
		e = c.expression()
		c.expect(tokClose, ")")
		return e
	case tokFunction:
		c.next()
		return c.codeLiteral(c.name())
	case tokInteger:
		e = c.literal(vm.TypeInteger, c.value)
	case tokReal:
		e = c.literal(vm.TypeReal, c.value)
	case tokString:
		e = c.node(expr{kind: exprString, typ: vm.TypeString, index: c.prog.String(c.text)})
	case tokTrue, tokFalse:
		e = c.literal(vm.TypeBoolean, vm.Bool(c.tok == tokTrue))
	case tokNull:
		e = c.literal(typeNull, vm.Nil)
	default:
		c.unexpected("a value")
	}
	c.next()
	return e
}

// variable parses what follows a variable's name: an index, if it is an array.
func (c *Compiler) variable(name string) *expr {
	var e expr
	var array bool
	if l := c.locals[name]; l != nil && !l.declaring {
		e, array = expr{kind: exprLocal, typ: l.typ, local: l}, l.array
	} else if s := c.symbols[name]; s != nil && s.kind == symbolGlobal {
		g := &c.prog.Globals[s.index]
		if e, array = (expr{kind: exprGlobal, typ: g.Type, index: s.index}), g.Array; array {
			e.index = g.Slot
		}
	} else if l != nil {
		c.emit(vm.LoadInstr(l.register, vm.Unset))
		e = expr{kind: exprLocal, typ: l.typ, local: l}
	} else {
		c.failf("undefined variable %s", name)
	}
	if indexed := c.accept(tokOpenBracket); indexed && !array {
		c.failf("%s is not an array", name)
	} else if array && !indexed {
		c.failf("the array %s needs an index", name)
	} else if array {
		if e.kind = exprElement; e.local != nil {
			e.kind = exprLocalElement
		}
		e.left = c.convert(c.expression(), vm.TypeInteger)
		c.expect(tokCloseBracket, "]")
	}
	return c.node(e)
}

func (c *Compiler) read(name string, e *expr) *expr {
	if e.kind == exprGlobal {
		s := c.symbols[name]
		if s.known != nil {
			return c.node(*s.known)
		} else if c.initialising && !s.hasValue {
			c.warnf("%s is read before it is set", name)
		}
	} else if e.kind == exprLocal && !e.local.assigned {
		if e.index = c.prog.Note(name); !e.local.everSet && !c.inLoop {
			c.warnf("%s is read before it is set", name)
		}
	}
	return e
}

func (c *Compiler) callee(name string) (exprKind, int32, vm.Signature) {
	s := c.symbols[name]
	if s == nil || s.kind == symbolGlobal {
		c.failf("undefined function %s", name)
	}
	if s.kind == symbolNative {
		return exprNative, s.index, c.prog.Natives[s.index].Signature
	}
	return exprCall, s.index, c.prog.Funcs[s.index].Signature
}

func (c *Compiler) codeLiteral(name string) *expr {
	kind, index, signature := c.callee(name)
	if kind == exprNative {
		c.failf("the native %s cannot be used as code", name)
	} else if len(signature.Params) > 0 {
		c.failf("%s takes arguments, so it cannot be used as code", name)
	}
	return c.node(expr{kind: exprCode, typ: vm.TypeCode, index: index})
}

func (c *Compiler) call(name string) *expr {
	kind, index, signature := c.callee(name)
	e := c.node(expr{kind: kind, typ: signature.Result, index: index})
	c.expect(tokOpen, "(")
	count, link := 0, &e.left
	for more := c.tok != tokClose; more; more = c.accept(tokComma) {
		arg := c.expression()
		if count < len(signature.Params) {
			if want := signature.Params[count]; !c.fits(arg.typ, want) {
				c.failf("argument %d of %s must be %s, not %s", count+1, name, c.typeText(want), c.typeText(arg.typ))
			}
			*link = c.convert(arg, signature.Params[count])
			link = &(*link).next
		}
		count++
	}
	if c.tok != tokClose {
		c.unexpected(", or )")
	} else if count != len(signature.Params) {
		c.failf("%s takes %d arguments, not %d", name, len(signature.Params), count)
	} else if count > maxArguments {
		c.failf("a call has at most %d arguments", maxArguments)
	}
	c.next()
	return e
}

func (c *Compiler) binary(op token, left, right *expr) *expr {
	e := expr{kind: exprArithmetic, op: op}
	operands := c.operandType(op, left.typ, right.typ)
	switch e.typ = operands; {
	case op == tokAnd || op == tokOr:
		e.kind = exprLogic
	case op >= tokEqual:
		e.kind, e.typ = exprCompare, vm.TypeBoolean
	}
	if e.left, e.right = left, right; operands != typeNull {
		e.left, e.right = c.convert(left, operands), c.convert(right, operands)
	}
	if e.kind == exprArithmetic && numeric(e.typ) && e.left.kind == exprLiteral && e.right.kind == exprLiteral {
		if v, ok := fold(op, e.left.value, e.right.value); ok {
			return c.literal(e.typ, v)
		}
	}
	return c.node(e)
}

// operandType returns the type that both operands convert to, or typeNull if
// they are only compared for identity.
func (c *Compiler) operandType(op token, a, b vm.Type) vm.Type {
	equality := op == tokEqual || op == tokNotEqual
	either := func(t vm.Type) bool { return a == t || b == t }
	switch {
	case op == tokAnd || op == tokOr:
		return vm.TypeBoolean
	case op == tokModulo:
		return vm.TypeInteger
	case numeric(a) && numeric(b):
		return max(a, b)
	case equality && either(typeNull) && numeric(min(a, b)):
		return min(a, b)
	case equality && !either(vm.TypeNothing) && (a == b || either(typeNull) || min(a, b) >= vm.TypeHandle):
		return typeNull
	case op == tokPlus && either(vm.TypeString) && (a == b || either(typeNull)):
		return vm.TypeString
	}
	c.failf("cannot combine %s and %s with this operator", c.typeText(a), c.typeText(b))
	return vm.TypeNothing
}

// fold leaves a division by zero for the run, where it ends a thread.
func fold(op token, a, b vm.Value) (vm.Value, bool) {
	if !a.IsInt() {
		f, ok := compute(op, a.Real(), b.Real())
		return vm.Real(f), ok
	} else if op == tokModulo && b.Int() != 0 {
		return vm.Int(a.Int() % b.Int()), true
	}
	i, ok := compute(op, a.Int(), b.Int())
	return vm.Int(i), ok
}

func compute[T int32 | float32](op token, a, b T) (T, bool) {
	switch {
	case op == tokPlus:
		return a + b, true
	case op == tokMinus:
		return a - b, true
	case op == tokTimes:
		return a * b, true
	case b == 0:
		return 0, false
	}
	return a / b, true
}
