package lualib

import (
	"unicode/utf8"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/lua"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

var utf8Functions = []function{
	{name: "utf8.char", run: call.encode},
	{name: "utf8.codepoint", run: call.codePoints},
	{name: "utf8.len", run: call.countCodePoints},
	{name: "utf8.offset", run: call.offset},
	{name: "utf8.codes step", run: call.codesStep},
	{name: "utf8.codes", run: func(c call) []vm.Value {
		return c.Return(c.Builtin("utf8.codes step"), c.String(c.text(0)), vm.Int(0))
	}},
}

// decode returns a size of zero for invalid text. Lua allows surrogates.
func decode(s string) (code rune, size int) {
	if len(s) > 2 && s[0] == 0xed && s[1]&0xe0 == 0xa0 && !utf8.RuneStart(s[2]) {
		return 0xd000 | rune(s[1]&0x3f)<<6 | rune(s[2]&0x3f), 3
	}
	if code, size = utf8.DecodeRuneInString(s); code == utf8.RuneError && size == 1 {
		return 0, 0
	}
	return code, size
}

func continues(s string, i int) bool { return i < len(s) && !utf8.RuneStart(s[i]) }

func (c call) encode() []vm.Value {
	var b []byte
	for i := range c.args {
		code := c.int(i)
		if code < 0 || code > lua.MaxCodePoint {
			c.bad(i, "value out of range")
		}
		b = lua.AppendUTF8(b, rune(code))
	}
	return c.Return(c.Bytes(b))
}

func (c call) codePoints() (codes []vm.Value) {
	s := c.text(0)
	first := position(c.intOr(1, 1), s)
	last := position(c.intOr(2, first), s)
	if first < 1 {
		c.bad(1, "out of range")
	} else if last > len(s) {
		c.bad(2, "out of range")
	} else if last-first >= maxResults {
		c.Errorf("string slice too long")
	}
	for at := first - 1; at < last; {
		code, size := decode(s[at:])
		if size == 0 {
			c.Errorf("invalid UTF-8 code")
		}
		codes, at = append(codes, vm.Int(code)), at+size
	}
	return codes
}

func (c call) countCodePoints() []vm.Value {
	s := c.text(0)
	at, last := position(c.intOr(1, 1), s)-1, position(c.intOr(2, -1), s)
	if at < 0 || at > len(s) {
		c.bad(1, "initial position out of string")
	} else if last > len(s) {
		c.bad(2, "final position out of string")
	}
	n := 0
	for ; at < last; n++ {
		_, size := decode(s[at:])
		if at += size; size == 0 {
			return c.Return(vm.Nil, integer(at+1))
		}
	}
	return c.Return(integer(n))
}

func (c call) offset() []vm.Value {
	s, n, start := c.text(0), c.int(1), 1
	if n < 0 {
		start = len(s) + 1
	}
	at := position(c.intOr(2, start), s) - 1
	if at < 0 || at > len(s) {
		c.bad(2, "position out of range")
	} else if n != 0 && continues(s, at) {
		c.Errorf("initial position is a continuation byte")
	}
	step := -1
	if n > 0 {
		step, n = 1, n-1
	}
	for ; ; n -= step {
		for at > 0 && continues(s, at) {
			at += step
		}
		if n == 0 {
			return c.Return(integer(at + 1))
		} else if at += step; at < 0 || at > len(s) {
			return c.Return(vm.Nil)
		}
	}
}

func (c call) codesStep() []vm.Value {
	s, at := c.Text(c.arg(0)), max(c.int(1), 0)
	for at > 0 && continues(s, at) {
		at++
	}
	if at >= len(s) {
		return nil
	}
	code, size := decode(s[at:])
	if size == 0 || continues(s, at+size) {
		c.Errorf("invalid UTF-8 code")
	}
	return c.Return(integer(at+1), vm.Int(code))
}
