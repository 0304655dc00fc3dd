package lualib

import (
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

var stringFunctions = []function{
	{name: "string.byte", run: call.bytes},
	{name: "string.char", run: call.char},
	{name: "string.len", run: func(c call) []vm.Value { return c.Return(integer(len(c.text(0)))) }},
	{name: "string.lower", run: func(c call) []vm.Value { return c.Return(c.String(vm.ChangeCase(c.text(0), false))) }},
	{name: "string.upper", run: func(c call) []vm.Value { return c.Return(c.String(vm.ChangeCase(c.text(0), true))) }},
	{name: "string.rep", run: call.repeat},
	{name: "string.reverse", run: call.reverse},
	{name: "string.sub", run: func(c call) []vm.Value { return c.Return(c.part(slice(c.text(0), c.int(1), c.intOr(2, -1)))) }},
	{name: "string.find", run: call.find},
	{name: "string.match", run: call.match},
	{name: "string.gmatch", run: call.gmatchStep}, // the prelude wraps it
	{name: "string.gsub", run: call.substitute},
	{name: "string.format", run: call.format},
	{name: "string.pack", run: call.pack},
	{name: "string.packsize", run: call.packSize},
	{name: "string.unpack", run: call.unpack},
}

// position turns an index that may count from the end into one from 1, or 0.
func position(i int, s string) int {
	if i < 0 {
		return max(len(s)+i+1, 0)
	}
	return i
}

func slice(s string, first, last int) string {
	if first, last = max(position(first, s), 1), min(position(last, s), len(s)); first > last {
		return ""
	}
	return s[first-1 : last]
}

func (c call) bytes() []vm.Value {
	s, first := c.text(0), c.intOr(1, 1)
	if s = slice(s, first, c.intOr(2, first)); len(s) > maxResults {
		c.Errorf("string slice too long")
	}
	values := c.Return()
	for _, b := range []byte(s) {
		values = append(values, vm.Int(int32(b)))
	}
	return values
}

func (c call) char() []vm.Value {
	b := make([]byte, len(c.args))
	for i := range b {
		n := c.int(i)
		if b[i] = byte(n); n != int(b[i]) {
			c.bad(i, "value out of range")
		}
	}
	return c.Return(c.Bytes(b))
}

func (c call) repeat() []vm.Value {
	s, n, separator := c.text(0), max(c.int(1), 0), c.textOr(2, "")
	c.Copying(n * (len(s) + len(separator)))
	return c.Return(c.String(strings.TrimSuffix(strings.Repeat(s+separator, n), separator)))
}

func (c call) reverse() []vm.Value {
	b := []byte(c.text(0))
	slices.Reverse(b)
	return c.Return(c.Bytes(b))
}
