package jass

import (
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

var vJASSWords = strings.Fields("library library_once scope struct interface module private public")

func (c *Compiler) declaration() {
	constant := c.accept(tokConstant)
	switch {
	case c.tok == tokNewline && !constant:
		c.skipBlankLines()
	case c.accept(tokType):
		c.typeDeclaration()
	case c.accept(tokGlobals):
		c.globals()
	case c.accept(tokNative):
		c.native()
	case c.tok == tokFunction:
		c.functionDeclaration(constant)
	case c.tok == tokName && slices.Contains(vJASSWords, c.text):
		c.record(c.problem("%q is vJASS, which the game cannot run; save the map with JassHelper turned on", c.text))
		c.giveUp()
	default:
		c.unexpected("a function, globals, a native or a type")
	}
}

func (c *Compiler) typeName() vm.Type {
	t, ok := c.types[c.text]
	if c.tok != tokName {
		c.unexpected("a type")
	} else if !ok {
		c.failf("undefined type %s", c.text)
	} else if c.locals[c.text] != nil {
		c.failf("the type %s is hidden by a local variable of that name", c.text)
	}
	c.next()
	return t.id
}

func (c *Compiler) typeDeclaration() {
	name := c.variableName()
	c.expect(tokExtends, "extends")
	parent := c.typeName()
	known, exists := c.types[name]
	switch {
	case exists && known.file == c.files:
		c.failf("the type %s is declared twice", name)
	case exists:
	case parent < vm.TypeHandle:
		known.id = parent // only a second name
	case len(c.prog.Types) >= vm.MaxTypes:
		c.failf("more than %d types", vm.MaxTypes)
	default:
		known.id = vm.Type(len(c.prog.Types))
		c.prog.Types = append(c.prog.Types, vm.TypeDef{Name: strings.Clone(name), Parent: parent})
	}
	c.types[name] = typeName{known.id, c.files}
	c.endLine()
}

// variableName reads a name that is about to be declared.
func (c *Compiler) variableName() string {
	if t, ok := c.types[c.text]; ok && t.file == 0 && c.tok == tokName {
		c.failf("%s is a type, and cannot be a name", c.text)
	}
	return c.name()
}

func (c *Compiler) declare(name string, s *symbol) {
	old, isType := c.symbols[name], c.types[name].file == c.files
	if isType || old != nil && old.file == c.files {
		c.record(c.problem("%s is declared twice", name))
	}
	s.file = c.files
	c.symbols[name] = s
}

// globals compiles a block of globals, whose initialisers become a function.
func (c *Compiler) globals() {
	c.begin(vm.TypeNothing)
	c.initialising = true
	c.statementLine(c.endLine)
	for c.tok != tokEndglobals && c.tok != tokEOF && c.tok != tokFunction {
		c.statementLine(c.global)
	}
	c.emit(vm.Instr{Op: vm.OpReturnNone})
	id := c.prog.Declare(vm.Function{File: c.file})
	c.prog.Define(id, c.registers, c.code, c.lines)
	c.prog.Inits = append(c.prog.Inits, id)
	c.expect(tokEndglobals, "endglobals")
	c.endLine()
}

func (c *Compiler) global() {
	c.beginStatement()
	s := &symbol{index: int32(len(c.prog.Globals)), constant: c.accept(tokConstant)}
	g := vm.Global{Type: c.typeName(), Array: c.accept(tokArray)}
	g.Name = strings.Clone(c.variableName())
	if g.Array {
		g.Slot = c.arrays
		c.arrays++
	}
	c.prog.Globals = append(c.prog.Globals, g)
	c.declare(g.Name, s)
	c.checkArray(g.Array, g.Type)
	if c.accept(tokAssign) {
		value := c.convert(c.expression(), g.Type)
		if s.hasValue = true; s.constant && value.literal() {
			known := *value
			s.known = &known
		}
		c.emit(vm.Instr{Op: vm.OpSetGlobal, A: c.operand(value), K: s.index})
	} else if s.constant {
		c.failf("the constant %s needs a value", g.Name)
	}
	c.endLine()
}

func (c *Compiler) checkArray(array bool, t vm.Type) {
	if array && c.tok == tokAssign {
		c.failf("an array cannot have an initial value")
	} else if array && t == vm.TypeCode {
		c.failf("there are no arrays of code")
	}
}

// signature reads "takes ... returns ..." and declares the parameters.
func (c *Compiler) signature() (s vm.Signature) {
	c.expect(tokTakes, "takes")
	for more := !c.accept(tokNothing); more; more = c.accept(tokComma) {
		t := c.typeName()
		c.declareLocal(c.variableName(), t, false).assigned = true
		s.Params = append(s.Params, t)
	}
	c.expect(tokReturns, "returns")
	if !c.accept(tokNothing) {
		locals := c.locals
		c.locals = nil // a parameter does not hide the result's type
		defer func() { c.locals = locals }()
		s.Result = c.typeName()
	}
	return s
}

func (c *Compiler) native() {
	if c.hasFunctions {
		c.record(c.problem("a native must be declared before the first function"))
	}
	c.begin(vm.TypeNothing)
	defer clear(c.locals)
	n := vm.Native{Name: strings.Clone(c.variableName())}
	n.Signature = c.signature()
	s := &symbol{kind: symbolNative, index: int32(len(c.prog.Natives))}
	if old := c.symbols[n.Name]; old != nil && old.kind == symbolNative {
		ours := c.prog.Natives[old.index]
		if n.Foreign = ours.Result != n.Result || !slices.Equal(ours.Params, n.Params); !n.Foreign {
			s.index = old.index
		}
	}
	if int(s.index) == len(c.prog.Natives) {
		c.prog.Natives = append(c.prog.Natives, n)
	}
	c.declare(n.Name, s)
	c.endLine()
}

func (c *Compiler) functionDeclaration(constant bool) {
	c.hasFunctions = true
	c.begin(vm.TypeNothing)
	defer clear(c.locals)
	c.constant = constant
	earlierErrors := len(c.errors)
	id := c.prog.Declare(vm.Function{File: c.file})
	f := &c.prog.Funcs[id]
	c.statementLine(func() {
		c.next()
		f.Name = strings.Clone(c.variableName())
		c.declare(f.Name, &symbol{kind: symbolFunction, index: int32(id)})
		f.Signature = c.signature()
		c.endLine()
	})
	c.result = f.Result
	for c.tok == tokLocal {
		c.statementLine(c.localDeclaration)
	}
	returns := c.block()
	for c.tok != tokEndfunction && c.tok != tokEOF && c.tok != tokFunction {
		c.statementLine(func() { c.unexpected("a statement or endfunction") })
		c.block()
	}
	if c.wrongReturn != nil {
		c.record(*c.wrongReturn)
	} else if !returns && f.Result != vm.TypeNothing && c.tok == tokEndfunction && len(c.errors) == earlierErrors {
		c.record(c.problem("%s can reach its end without returning a value", f.Name))
	}
	c.beginStatement()
	if f.Result == vm.TypeNothing {
		c.emit(vm.Instr{Op: vm.OpReturnNone})
	} else {
		c.emit(vm.Instr{Op: vm.OpReturn, A: c.operand(c.zero(f.Result))})
	}
	c.prog.Define(id, c.registers, c.code, c.lines)
	if !c.accept(tokEndfunction) {
		c.record(c.problem("%s has no endfunction", f.Name))
		return
	}
	c.endLine()
}

func (c *Compiler) declareLocal(name string, t vm.Type, array bool) *local {
	if c.locals[name] != nil {
		c.failf("%s is declared twice", name)
	}
	c.free = len(c.locals)
	l := &local{register: c.temporary(), typ: t, array: array}
	c.locals[name] = l
	return l
}

func (c *Compiler) localDeclaration() {
	c.beginStatement()
	c.next()
	t, array := c.typeName(), c.accept(tokArray)
	l := c.declareLocal(c.variableName(), t, array)
	c.checkArray(array, t)
	switch {
	case array:
		c.emit(vm.Instr{Op: vm.OpNewArray, A: l.register, K: int32(t)})
	case c.accept(tokAssign):
		l.declaring = true
		value := c.convert(c.expression(), t)
		c.into(value, l.register)
		l.assigned, l.declaring = true, false
	default:
		c.emit(vm.LoadInstr(l.register, vm.Unset))
	}
	c.endLine()
}
