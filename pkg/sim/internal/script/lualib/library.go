// Package lualib is the Lua library that maps get: Lua 5.3's, less everything
// that reaches files or processes, plus the game's own helpers.
package lualib

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Prelude is the part of the library that is written in Lua. It must run, as a
// chunk with no file name, before any map's.
//
//go:embed prelude.lua
var Prelude string

// function is a builtin, by its path from _G. One with a space in its name is
// not installed under that path.
type function struct {
	name   string
	run    func(call) []vm.Value
	passes int // see vm.Builtin
}

var functions = slices.Concat(baseFunctions, coroutineFunctions, stringFunctions, tableFunctions, mathFunctions, utf8Functions, osFunctions)

// Builtins returns the library for vm.Host.
func Builtins() []vm.Builtin {
	list := make([]vm.Builtin, len(functions))
	for i, f := range functions {
		list[i] = vm.Builtin{Name: f.name, Passes: f.passes,
			Run: func(m *vm.Machine, args []vm.Value) []vm.Value { return f.run(call{m, args}) }}
	}
	return list
}

// Install fills _G of a new machine.
func Install(m *vm.Machine) {
	set := func(path string, v vm.Value) {
		table := m.Env()
		if module, field, ok := strings.Cut(path, "."); ok {
			if table, path = m.RawGet(m.Env(), m.String(module)), field; table == vm.Nil {
				table = m.NewTable()
				m.RawSet(m.Env(), m.String(module), table)
			}
		}
		m.RawSet(table, m.String(path), v)
	}
	for _, f := range functions {
		if !strings.Contains(f.name, " ") {
			set(f.name, m.Builtin(f.name))
		}
	}
	pcall, xpcall := m.ProtectedCalls()
	set("pcall", pcall)
	set("xpcall", xpcall)
	set("_G", m.Env())
	set("_VERSION", m.String("Lua 5.3"))
	set("math.pi", vm.Float(math.Pi))
	set("math.huge", vm.Float(math.Inf(1)))
	set("math.maxinteger", vm.Int(math.MaxInt32))
	set("math.mininteger", vm.Int(math.MinInt32))
	set("utf8.charpattern", m.String("[\x00-\x7F\xC2-\xF4][\x80-\xBF]*"))

	meta := m.NewTable()
	m.RawSet(meta, m.String("__index"), m.RawGet(m.Env(), m.String("string")))
	m.SetMetatable(m.String(""), meta)
}

// call is a builtin's view of its arguments, which count from 0.
type call struct {
	*vm.Machine
	args []vm.Value
}

func (c call) arg(i int) vm.Value {
	if i < len(c.args) {
		return c.args[i]
	}
	return vm.Nil
}

func (c call) bad(i int, format string, args ...any) {
	name := c.RunningBuiltin()
	c.Errorf("bad argument #%d to '%s' (%s)", i+1, name[strings.IndexByte(name, '.')+1:], fmt.Sprintf(format, args...))
}

func (c call) expected(i int, what string) {
	if i >= len(c.args) {
		c.bad(i, "%s expected, got no value", what)
	}
	c.bad(i, "%s expected, got %s", what, c.args[i].TypeName())
}

func (c call) value(i int) vm.Value {
	if i >= len(c.args) {
		c.bad(i, "value expected")
	}
	return c.args[i]
}

func (c call) table(i int) vm.Value {
	if !c.arg(i).Indexable() {
		c.expected(i, "table")
	}
	return c.args[i]
}

func (c call) function(i int) vm.Value {
	if !c.arg(i).IsFunction() {
		c.expected(i, "function")
	}
	return c.args[i]
}

func (c call) number(i int) vm.Value {
	n, ok := c.ToNumber(c.arg(i))
	if !ok {
		c.expected(i, "number")
	}
	return n
}

func (c call) float(i int) float64 { return c.number(i).Number() }

func (c call) int(i int) int {
	n, ok := c.number(i).ToInt()
	if !ok {
		c.bad(i, "number has no integer representation")
	}
	return int(n)
}

func (c call) intOr(i, otherwise int) int {
	if c.arg(i) == vm.Nil {
		return otherwise
	}
	return c.int(i)
}

func (c call) text(i int) string {
	v := c.arg(i)
	if v.IsNumber() {
		return c.Format(v)
	} else if !v.IsString() {
		c.expected(i, "string")
	}
	s := c.Text(v)
	c.Charge(int64(len(s) / 256))
	return s
}

func (c call) textOr(i int, otherwise string) string {
	if c.arg(i) == vm.Nil {
		return otherwise
	}
	return c.text(i)
}

func integer(i int) vm.Value { return vm.Int(int32(i)) }

// part returns a piece of a longer string, without keeping the rest alive.
func (c call) part(s string) vm.Value { return c.String(strings.Clone(s)) }

func (c call) metafield(v vm.Value, name string) vm.Value {
	if meta := c.Metatable(v); meta != vm.Nil {
		return c.RawGet(meta, c.String(name))
	}
	return vm.Nil
}

// maxResults is far above real use, and keeps a result list within the stack.
const maxResults = 200_000
