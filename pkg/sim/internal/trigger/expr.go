package trigger

import (
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

type operator uint8

const (
	call operator = iota
	and
	or
	not
)

// maxExprDepth bounds And, Or and Not inside one another.
const maxExprDepth = 10_000

// Expr is a boolexpr. One function has one Expr, which all its users share, and the library destroys every filter
// that it is given: so a destroyed Expr goes on working until nothing refers to it.
type Expr struct {
	host.Object
	Operator    operator
	Function    vm.Callback
	Left, Right vm.Handle
	Depth       int
	Destroyed   bool
}

func (s *System) keepExprs() {
	s.exprs = host.NewStore[*Expr](s.Host, "boolexprs", func() {
		for _, e := range s.exprs.All() {
			if e.Operator == call {
				s.functions[e.Function] = e
			}
		}
	})
	s.exprs.CollectLeaks()
	s.exprs.Disposable = func(e *Expr) bool { return e.Destroyed }
	s.exprs.Mentions = func(e *Expr, mention func(vm.Handle)) { mention(e.Left); mention(e.Right) }
	s.exprs.Removed = func(e *Expr) {
		if e.Operator == call {
			delete(s.functions, e.Function)
			s.VM.Release(e.Function)
		}
	}
}

// AsExpr finds a boolexpr. Mark a filter as optional, and nil stands for null.
//
//ow3:handle boolexpr
func (s *System) AsExpr(h vm.Handle) (*Expr, bool) { return s.exprs.Get(h) }

// Test evaluates an expression; nil holds.
func (s *System) Test(e *Expr) bool {
	switch {
	case e == nil:
		return true
	case e.Operator == call:
		return !e.Gone() && s.VM.Test(e.Function.Code())
	}
	left, _ := s.exprs.Get(e.Left)
	right, _ := s.exprs.Get(e.Right)
	switch e.Operator {
	case and:
		return s.Test(left) && s.Test(right)
	case or:
		return left != nil && s.Test(left) || right != nil && s.Test(right)
	}
	return !s.Test(left)
}

// Accepts evaluates a filter for a unit.
func (s *System) Accepts(filter *Expr, u world.UnitID) bool {
	if filter == nil {
		return true
	}
	outer := s.Visit.FilterUnit
	s.Visit.FilterUnit = u
	holds := s.Test(filter)
	s.Visit.FilterUnit = outer
	return holds
}

//ow3:native read Condition Filter
func (s *System) function(code vm.Code) vm.Handle {
	if code.IsNull() {
		return 0
	}
	callback := s.VM.Keep(code)
	if e := s.functions[callback]; e != nil {
		s.VM.Release(callback)
		e.Destroyed = false
		return e.Handle
	}
	e := s.exprs.Add(&Expr{Function: callback})
	s.functions[callback] = e
	return e.Handle
}

func (s *System) combine(op operator, operands ...*Expr) vm.Handle {
	e := &Expr{Operator: op, Left: s.exprs.Handle(operands[0])}
	if op != not {
		e.Right = s.exprs.Handle(operands[1])
	}
	for _, operand := range operands {
		if operand != nil {
			e.Depth = max(e.Depth, operand.Depth+1)
		}
	}
	if e.Depth > maxExprDepth {
		s.Warn("And, Or and Not are more than 10,000 deep")
		return 0
	}
	return s.exprs.Add(e).Handle
}

//ow3:native read optional=a,b
func (s *System) And(a, b *Expr) vm.Handle { return s.combine(and, a, b) }

//ow3:native read optional=a,b
func (s *System) Or(a, b *Expr) vm.Handle { return s.combine(or, a, b) }

//ow3:native read optional=a
func (s *System) Not(a *Expr) vm.Handle { return s.combine(not, a) }

//ow3:native read DestroyBoolExpr DestroyCondition DestroyFilter
func (s *System) destroyExpr(e *Expr) {
	if !e.Destroyed {
		e.Destroyed = true
		s.NoteGarbage()
	}
}
