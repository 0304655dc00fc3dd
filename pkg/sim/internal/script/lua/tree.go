package lua

import "github.com/ow3-project/ow3/pkg/sim/internal/script/vm"

// variable is a local. The whole chunk is parsed before any code is made, so a
// closure can copy the variables that never change, and needs a cell only for
// the others.
type variable struct {
	name               string
	owner              *function
	captured, assigned bool
	register           uint16
	node               *expr // shared by all its uses
}

func (v *variable) inCell() bool { return v.captured && v.assigned }

type function struct {
	params   []*variable
	vararg   bool
	usesDots bool
	body     []stmt
	endLine  int32
}

type exprKind uint8

const (
	exprValue    exprKind = iota // value
	exprString                   // text
	exprDots                     // ...
	exprVariable                 // variable
	exprIndex                    // left[right]
	exprCall                     // left(list)
	exprMethod                   // left:text(list)
	exprFunction                 // function
	exprTable                    // list of values and exprField
	exprField                    // [left] = right
	exprParen                    // (left), one value
	exprUnary                    // op left
	exprBinary                   // left op right
)

type expr struct {
	kind        exprKind
	op          token
	line        int32
	value       vm.Value
	text        string
	variable    *variable
	function    *function
	left, right *expr
	list        []*expr
}

// multiple reports whether e can give any number of values.
func (e *expr) multiple() bool {
	return e.kind == exprCall || e.kind == exprMethod || e.kind == exprDots
}

func (e *expr) integer() (int32, bool) { return e.value.Int(), e.kind == exprValue && e.value.IsInt() }

// label is a place to jump to, named or made for break.
type label struct {
	name   string
	locals int // in scope at the label

	placed  bool
	address int
	jumps   []int // that wait for it to be placed
}

type stmtKind uint8

const (
	stmtCall          stmtKind = iota // values[0]
	stmtLocal                         // variables = values
	stmtLocalFunction                 // likewise, with the variable in scope
	stmtAssign                        // targets = values
	stmtDo                            // body
	stmtIf                            // values[0], body, otherwise
	stmtWhile                         // values[0], body; label is the exit of each loop
	stmtRepeat
	stmtCount   // for variables[0] = values
	stmtIterate // for variables in values
	stmtReturn  // values
	stmtGoto    // label
	stmtLabel
)

type stmt struct {
	kind            stmtKind
	line            int32
	variables       []*variable
	targets, values []*expr
	body, otherwise []stmt
	label           **label // a goto's is filled in when its label is found
}
