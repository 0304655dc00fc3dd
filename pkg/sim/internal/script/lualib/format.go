package lualib

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// directive is one conversion of string.format, as in C's printf.
type directive struct {
	flags            string
	width, precision int // the precision is -1 if there is none
	verb             byte
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

func (c call) format() []vm.Value {
	var b []byte
	for format, i := c.text(0), 1; ; {
		plain, rest, found := strings.Cut(format, "%")
		if b = append(b, plain...); !found {
			return c.Return(c.Bytes(b))
		} else if format, found = strings.CutPrefix(rest, "%"); found {
			b = append(b, '%')
			continue
		} else if i >= len(c.args) {
			c.bad(i, "no value")
		}
		var d directive
		d, format = c.readDirective(rest)
		b = append(b, c.convert(d, i)...)
		c.Reserve(int64(len(b)))
		i++
	}
}

func (c call) readDirective(s string) (d directive, rest string) {
	rest = strings.TrimLeft(s, "-+ #0")
	d.flags, d.precision = s[:len(s)-len(rest)], -1
	number := func() (n int) {
		for digits := 1; rest != "" && isDigit(rest[0]); digits, rest = digits+1, rest[1:] {
			if n = 10*n + int(rest[0]-'0'); digits > 2 {
				c.Errorf("invalid format (width or precision too long)")
			}
		}
		return n
	}
	if d.width = number(); strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = number()
	}
	if rest == "" {
		c.Errorf("invalid conversion '%%%s' to 'format'", s)
	}
	d.verb = rest[0]
	return d, rest[1:]
}

func (c call) convert(d directive, i int) string {
	switch d.verb {
	case 'c':
		return d.pad("", string([]byte{byte(c.int(i))}), false)
	case 'd', 'i', 'u', 'o', 'x', 'X':
		return d.integer(c.int(i))
	case 'a', 'A', 'e', 'E', 'f', 'g', 'G':
		if d.verb < 'a' {
			return strings.ToUpper(d.float(c.float(i)))
		}
		return d.float(c.float(i))
	case 'q':
		return c.literal(i)
	case 's':
		s := c.spell(c.args[i])
		if d.precision >= 0 {
			s = s[:min(d.precision, len(s))]
		}
		return d.pad("", s, false)
	}
	c.Errorf("invalid option '%%%c' to 'format'", d.verb)
	return ""
}

// pad counts bytes, as C does. Zeros go between the prefix and the body.
func (d directive) pad(prefix, body string, zeros bool) string {
	n := max(d.width-len(prefix)-len(body), 0)
	if d.has("-") {
		return prefix + body + strings.Repeat(" ", n)
	} else if zeros && d.has("0") {
		return prefix + strings.Repeat("0", n) + body
	}
	return strings.Repeat(" ", n) + prefix + body
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

func (d directive) integer(n int) string {
	prefix, verb := "", string(d.verb)
	switch d.verb {
	case 'd', 'i':
		prefix, verb, n = d.sign(n < 0), "d", max(n, -n)
	case 'u':
		verb = "d"
	default:
		if d.has("#") && n != 0 {
			prefix = strings.TrimSuffix("0"+verb, "o")
		}
	}
	if d.precision < 0 {
		return d.pad(prefix, fmt.Sprintf("%"+verb, uint32(n)), true)
	}
	return d.pad(prefix, fmt.Sprintf("%.*"+verb, d.precision, uint32(n)), false)
}

func (d directive) float(x float64) string {
	sign, verb := d.sign(math.Signbit(x) && !math.IsNaN(x)), string(d.verb|0x20)
	if x = math.Abs(x); math.IsNaN(x) || math.IsInf(x, 0) {
		return d.pad(sign, string(vm.AppendNumber(nil, vm.Float(x))), false)
	} else if verb == "a" { // C's exponent has no leading zero
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'x', d.precision, 64), "p")
		e, _ := strconv.Atoi(exponent)
		return d.pad(sign+"0x", fmt.Sprintf("%sp%+d", digits[2:], e), true)
	}
	if d.precision < 0 {
		d.precision = 6
	}
	if d.has("#") {
		return d.pad(sign, fmt.Sprintf("%#.*"+verb, d.precision, x), true)
	}
	return d.pad(sign, strconv.FormatFloat(x, verb[0], d.precision, 64), true)
}

// literal is %q: an argument as Lua source.
func (c call) literal(i int) string {
	switch v := c.args[i]; {
	case v.IsString():
		return quote(c.Text(v))
	case v.IsFloat():
		return directive{precision: -1, verb: 'a'}.float(v.Float())
	case v == vm.Int(math.MinInt32):
		return "0x80000000"
	case !v.IsInt() && v.Truthy() && v != vm.True:
		c.bad(i, "value has no literal form")
	}
	return c.Format(c.args[i])
}

func quote(s string) string {
	b := []byte{'"'}
	for i, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\' || c == '\n':
			b = append(b, '\\', c)
		case !inClass('c', c):
			b = append(b, c)
		case i+1 < len(s) && isDigit(s[i+1]):
			b = fmt.Appendf(b, `\%03d`, c)
		default:
			b = fmt.Appendf(b, `\%d`, c)
		}
	}
	return string(append(b, '"'))
}
