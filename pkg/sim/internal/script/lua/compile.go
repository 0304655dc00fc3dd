// Package lua compiles Lua 5.3, with 32-bit integers, for the script machine.
package lua

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

const envName = "_ENV"

// Compile adds a chunk to program and returns its top-level function, for
// Machine.Chunk. An error starts with "file:line: ". A chunk with no file name
// has no positions, so that its faults are reported at its caller.
func Compile(program *vm.Program, file, src string) (id vm.FuncID, err error) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case syntaxError:
			err = fmt.Errorf("%s:%d: %s", file, p.line, p.message)
		default:
			panic(p)
		}
	}()
	env, chunk := &variable{name: envName, captured: true}, &function{vararg: true}
	p := parser{lexer: lexer{src: strings.TrimPrefix(src, "\xef\xbb\xbf"), line: 1}, function: chunk, locals: []*variable{env}}
	p.constants = map[string]*expr{}
	if strings.HasPrefix(src, "\xff\xfe") || strings.HasPrefix(src, "\xfe\xff") {
		p.failf("the file is UTF-16; save it as UTF-8")
	} else if strings.HasPrefix(p.src, "#!") {
		p.skipLine()
	}
	p.next()
	chunk.body, chunk.endLine = p.block(), p.line
	p.expect(tokEOF)

	g := &generator{program: program, file: file, function: chunk, upvalues: []*variable{env}}
	g.body()
	return g.define([]vm.Capture{{InUpvalue: env.inCell()}}), nil
}

type listing struct {
	code  []vm.Instr
	lines []int32
}

// generator makes the code of one function.
type generator struct {
	program  *vm.Program
	file     string
	function *function
	upvalues []*variable

	listing
	spare     listing // the last inner function's, to use again
	line      int32
	locals    int // registers below this belong to variables
	free      int // the first unused register
	registers int
}

func (g *generator) body() {
	f := g.function
	g.temporary() // the closure
	for _, v := range f.params {
		g.bind(v, g.temporary())
	}
	if f.usesDots {
		g.temporary()
	}
	g.locals = g.free
	g.block(f.body)
	g.line = f.endLine
	g.emit(vm.Instr{Op: vm.OpReturnNone})
}

func (g *generator) define(captures []vm.Capture) vm.FuncID {
	f := vm.Function{File: g.file, Convention: vm.ConventionLua, Arity: uint16(len(g.function.params)), Captures: captures}
	if g.function.usesDots {
		f.Convention = vm.ConventionVararg
	}
	if g.file == "" {
		clear(g.lines)
	}
	id := g.program.Declare(f)
	g.program.Define(id, g.registers, g.code, g.lines)
	return id
}

func (g *generator) closure(f *function, to uint16) {
	inner := &generator{program: g.program, file: g.file, function: f, line: g.line}
	inner.code, inner.lines = g.spare.code[:0], g.spare.lines[:0]
	inner.body()
	g.spare = inner.listing
	var captures []vm.Capture
	for _, v := range inner.upvalues {
		if v.owner == g.function {
			captures = append(captures, vm.Capture{Index: v.register})
		} else {
			captures = append(captures, vm.Capture{Index: g.upvalue(v), InUpvalue: true})
		}
	}
	g.emit(vm.Instr{Op: vm.OpClosure, A: to, K: int32(inner.define(captures))})
}

func (g *generator) upvalue(v *variable) uint16 {
	i := slices.Index(g.upvalues, v)
	if i < 0 {
		i, g.upvalues = len(g.upvalues), append(g.upvalues, v)
	}
	return uint16(i)
}

// bind makes a register, which holds its first value, the variable's home.
func (g *generator) bind(v *variable, register uint16) {
	if v.register = register; v.inCell() {
		g.emit(vm.Instr{Op: vm.OpNewCell, A: register})
	}
}

func (g *generator) emit(in vm.Instr) int {
	g.code, g.lines = append(g.code, in), append(g.lines, g.line)
	return len(g.code) - 1
}

// emitFor emits the instruction that does e, with the names of the operands
// that an error may blame.
func (g *generator) emitFor(e *expr, in vm.Instr, operands ...*expr) {
	note := make([]byte, 0, 128)
	for _, operand := range operands {
		if kind, name := g.describe(operand); kind != "" {
			note = append(append(append(append(note, kind...), " '"...), name...), '\'')
		}
		note = append(note, 0)
	}
	g.line, in.J = e.line, g.program.Note(string(note))
	g.emit(in)
}

func (g *generator) describe(e *expr) (kind, name string) {
	switch {
	case e.kind == exprParen:
		return g.describe(e.left)
	case e.kind == exprVariable && e.variable.owner == g.function:
		return "local", e.variable.name
	case e.kind == exprVariable:
		return "upvalue", e.variable.name
	case e.kind != exprIndex:
		return "", ""
	case e.right.kind != exprString:
		return "field", "?"
	case e.left.kind == exprVariable && e.left.variable.name == envName:
		return "global", e.right.text
	}
	return "field", e.right.text
}

// patch points jumps at the next instruction.
func (g *generator) patch(jumps ...int) {
	for _, at := range jumps {
		g.code[at].J = int32(len(g.code))
	}
}

// loopBack emits one of the instructions that jump back and charge for it.
func (g *generator) loopBack(op vm.Op, register uint16, to int) {
	g.emit(vm.Instr{Op: op, A: register, J: int32(to), K: int32(len(g.code) + 1 - to)})
}

func (g *generator) temporary() uint16 {
	if g.free++; g.free > vm.MaxRegisters {
		panic(syntaxError{g.line, "function or expression needs too many registers"})
	}
	g.registers = max(g.registers, g.free)
	return uint16(g.free - 1)
}

// reserve takes registers until the first free one is end.
func (g *generator) reserve(end int) {
	for g.free < end {
		g.temporary()
	}
	g.free = end
}
