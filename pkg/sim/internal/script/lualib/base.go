package lualib

import (
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/lua"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

var baseFunctions = []function{
	{name: "next", run: call.next},
	{name: "ipairs step", run: call.ipairsStep},
	{name: "pairs", run: call.pairs},
	{name: "ipairs", run: func(c call) []vm.Value { return c.Return(c.Builtin("ipairs step"), c.value(0), vm.Int(0)) }},
	{name: "assert", run: call.assert, passes: 2},
	{name: "collectgarbage", run: call.collectGarbage},
	{name: "error", run: call.error},
	{name: "getmetatable", run: call.getMetatable},
	{name: "setmetatable", run: call.setMetatable},
	{name: "load", run: call.load},
	{name: "print", run: call.print},
	{name: "rawequal", run: func(c call) []vm.Value { return c.Return(vm.Bool(vm.RawEqual(c.value(0), c.value(1)))) }},
	{name: "rawget", run: func(c call) []vm.Value { return c.Return(c.RawGet(c.table(0), c.value(1))) }},
	{name: "rawlen", run: call.rawLen},
	{name: "rawset", run: func(c call) []vm.Value { c.RawSet(c.table(0), c.value(1), c.value(2)); return c.args[:1] }, passes: 3},
	{name: "select", run: call.choose, passes: 2},
	{name: "tonumber", run: call.toNumber},
	{name: "tostring", run: func(c call) []vm.Value { return c.Return(c.String(c.spell(c.value(0)))) }},
	{name: "type", run: func(c call) []vm.Value { return c.Return(c.String(c.value(0).TypeName())) }},
}

func (c call) next() []vm.Value {
	if k, v := c.Next(c.table(0), c.arg(1)); k != vm.Nil {
		return c.Return(k, v)
	}
	return c.Return(vm.Nil)
}

func (c call) ipairsStep() []vm.Value {
	i := integer(c.int(1) + 1)
	if v := c.Index(c.arg(0), i); v != vm.Nil {
		return c.Return(i, v)
	}
	return c.Return(vm.Nil)
}

func (c call) pairs() []vm.Value {
	if handler := c.metafield(c.value(0), "__pairs"); handler != vm.Nil {
		return append(c.InvokeAll(handler, c.args[0]), vm.Nil, vm.Nil, vm.Nil)[:3]
	}
	return c.Return(c.Builtin("next"), c.table(0), vm.Nil)
}

func (c call) assert() []vm.Value {
	if c.value(0).Truthy() {
		return c.args
	} else if len(c.args) > 1 {
		c.Raise(c.args[1])
	}
	c.Errorf("assertion failed!")
	return nil
}

func (c call) collectGarbage() []vm.Value {
	switch option := c.textOr(0, "collect"); option {
	case "count":
		return c.Return(vm.Float(float64(c.MemoryUsed()) / 1024))
	case "collect", "step":
		c.Collect()
		if c.Charge(c.MemoryUsed() / 16); option == "step" {
			return c.Return(vm.True)
		}
	case "isrunning":
		return c.Return(vm.True)
	case "stop", "restart", "setpause", "setstepmul": // the memory cap needs the collector as it is
	default:
		c.bad(0, "invalid option '%s'", option)
	}
	return c.Return(vm.Int(0))
}

func (c call) error() []vm.Value {
	v := c.arg(0)
	if level := c.intOr(1, 1); v.IsString() && level > 0 {
		v = c.String(c.Where(level) + c.Text(v))
	}
	c.Raise(v)
	return nil
}

func (c call) getMetatable() []vm.Value {
	if shield := c.metafield(c.value(0), "__metatable"); shield != vm.Nil {
		return c.Return(shield)
	}
	return c.Return(c.Metatable(c.args[0]))
}

func (c call) setMetatable() []vm.Value {
	t, meta := c.table(0), c.arg(1)
	if len(c.args) < 2 || meta != vm.Nil && !meta.IsTable() {
		c.bad(1, "nil or table expected")
	} else if c.metafield(t, "__metatable") != vm.Nil {
		c.Errorf("cannot change a protected metatable")
	}
	c.SetMetatable(t, meta)
	return c.args[:1]
}

// load takes text only: there is no binary format.
func (c call) load() []vm.Value {
	source, name := c.Text(c.arg(0)), c.Text(c.arg(0))
	if !c.arg(0).IsString() {
		var failure vm.Value
		if source, failure = c.readChunk(c.function(0)); failure != vm.Nil {
			return c.Return(vm.Nil, failure)
		}
		name = "=(load)"
	}
	if mode := c.textOr(2, "t"); !strings.Contains(mode, "t") {
		return c.Return(vm.Nil, c.String("attempt to load a text chunk (mode is '"+mode+"')"))
	}
	c.Charge(int64(len(source)))
	c.Reserve(8 * int64(len(source)))
	id, err := lua.Compile(c.Program(), chunkName(c.textOr(1, name)), source)
	if err != nil {
		return c.Return(vm.Nil, c.String(err.Error()))
	}
	env := c.Env()
	if len(c.args) > 3 {
		env = c.args[3]
	}
	return c.Return(c.Chunk(id, env))
}

func (c call) readChunk(reader vm.Value) (source string, failure vm.Value) {
	var b strings.Builder
	for {
		piece, ok := c.TryInvoke(reader)
		if !ok {
			return "", piece
		} else if piece != vm.Nil && !piece.IsString() {
			return "", c.String("reader function must return a string")
		} else if c.Text(piece) == "" {
			return b.String(), vm.Nil
		}
		b.WriteString(c.Text(piece))
		c.Reserve(int64(b.Len()))
	}
}

func chunkName(name string) string {
	const longest = 45
	if len(name) > 1 && (name[0] == '=' || name[0] == '@') {
		return strings.Clone(name[1:min(len(name), 60)])
	}
	if line, _, cut := strings.Cut(name, "\n"); cut || len(line) >= longest {
		name = line[:min(len(line), longest)] + "..."
	}
	return `[string "` + name + `"]`
}

func (c call) print() []vm.Value {
	texts := make([]string, len(c.args))
	for i, v := range c.args {
		texts[i] = c.spell(v)
	}
	if show := c.Host().Print; show != nil {
		show(strings.Join(texts, "\t"))
	}
	return nil
}

func (c call) rawLen() []vm.Value {
	if v := c.arg(0); v.IsString() {
		return c.Return(integer(len(c.Text(v))))
	} else if !v.Indexable() {
		c.bad(0, "table or string expected")
	}
	return c.Return(vm.Int(c.RawLen(c.args[0])))
}

func (c call) choose() []vm.Value {
	if c.Text(c.arg(0)) == "#" {
		return c.Return(integer(len(c.args) - 1))
	}
	i := c.int(0)
	if i < 0 {
		i += len(c.args)
	}
	if i < 1 {
		c.bad(0, "index out of range")
	}
	return c.args[min(i, len(c.args)):]
}

func (c call) toNumber() []vm.Value {
	if c.arg(1) == vm.Nil {
		if n, ok := c.ToNumber(c.value(0)); ok {
			return c.Return(n)
		}
		return c.Return(vm.Nil)
	}
	base := c.int(1)
	if !c.arg(0).IsString() {
		c.expected(0, "string")
	} else if base < 2 || base > 36 {
		c.bad(1, "base out of range")
	}
	digits, negative := strings.CutPrefix(strings.Trim(c.text(0), " \t\n\v\f\r"), "-")
	n := 0
	for _, d := range []byte(vm.ChangeCase(digits, false)) {
		digit := strings.IndexByte("0123456789abcdefghijklmnopqrstuvwxyz"[:base], d)
		if n = n*base + digit; digit < 0 {
			digits = ""
		}
	}
	if digits == "" {
		return c.Return(vm.Nil)
	} else if negative {
		n = -n
	}
	return c.Return(integer(n))
}

// spell is tostring.
func (c call) spell(v vm.Value) string {
	if !v.IsTable() {
		return c.Format(v)
	}
	if handler := c.metafield(v, "__tostring"); handler != vm.Nil {
		if v = c.Invoke(handler, v); !v.IsString() && !v.IsNumber() {
			c.Errorf("'__tostring' must return a string")
		}
	} else if name := c.metafield(v, "__name"); name.IsString() {
		return c.Text(name) + strings.TrimPrefix(c.Format(v), "table")
	}
	return c.Format(v)
}
