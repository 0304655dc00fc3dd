package lualib

import (
	"math"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

type fieldKind uint8

const (
	fieldPadding fieldKind = iota
	fieldSigned
	fieldUnsigned
	fieldFloat
	fieldFixed      // a string of the field's size
	fieldCounted    // a string after its length
	fieldTerminated // a string before a zero
)

// field is one option of a string.pack format.
type field struct {
	kind fieldKind
	size int
}

// As in the game's Windows build, a long and a Lua integer have four bytes.
var fields = map[byte]field{
	'b': {fieldSigned, 1}, 'h': {fieldSigned, 2}, 'i': {fieldSigned, 4}, 'l': {fieldSigned, 4}, 'j': {fieldSigned, 4},
	'B': {fieldUnsigned, 1}, 'H': {fieldUnsigned, 2}, 'I': {fieldUnsigned, 4}, 'L': {fieldUnsigned, 4}, 'J': {fieldUnsigned, 4},
	'T': {fieldUnsigned, 8}, 'f': {fieldFloat, 4}, 'd': {fieldFloat, 8}, 'n': {fieldFloat, 8},
	'c': {fieldFixed, -1}, 's': {fieldCounted, 8}, 'z': {fieldTerminated, 0}, 'x': {fieldPadding, 1},
}

// layout reads a format, field by field.
type layout struct {
	call
	rest      string
	bigEndian bool
	alignment int
}

func (c call) newLayout() *layout { return &layout{call: c, rest: c.text(0), alignment: 1} }

func (l *layout) size(otherwise int) int {
	if l.rest == "" || !isDigit(l.rest[0]) {
		return otherwise
	}
	n := 0
	for ; l.rest != "" && isDigit(l.rest[0]) && n < math.MaxInt32/10; l.rest = l.rest[1:] {
		n = 10*n + int(l.rest[0]-'0')
	}
	return n
}

func (l *layout) integerSize(otherwise int) int {
	n := l.size(otherwise)
	if n < 1 || n > 16 {
		l.Errorf("integral size (%d) out of limits [1,16]", n)
	}
	return n
}

// next returns the next field, and the padding that aligns it after offset.
func (l *layout) next(offset int) (f field, padding int) {
	option := l.rest[0]
	f, known := fields[option]
	switch l.rest = l.rest[1:]; option {
	case 'i', 'I', 's':
		f.size = l.integerSize(f.size)
	case 'c':
		if f.size = l.size(-1); f.size < 0 {
			l.Errorf("missing size for format option 'c'")
		}
		return f, 0
	case '<', '>', '=':
		l.bigEndian = option == '>'
	case '!':
		l.alignment = l.integerSize(8)
	case 'X':
		if l.rest == "" || fields[l.rest[0]].size <= 0 {
			l.bad(0, "invalid next option for option 'X'")
		}
		_, padding = l.next(offset)
		return field{}, padding
	default:
		if !known && option != ' ' {
			l.Errorf("invalid format option '%c'", option)
		}
	}
	align := max(min(f.size, l.alignment), 1)
	if align&(align-1) != 0 {
		l.bad(0, "format asks for alignment not power of 2")
	}
	return f, -offset & (align - 1)
}

func (l *layout) appendInteger(b []byte, n int64, size int) []byte {
	for i := range size {
		b = append(b, byte(n>>(8*i)))
	}
	if l.bigEndian {
		slices.Reverse(b[len(b)-size:])
	}
	return b
}

func (c call) pack() []vm.Value {
	var b []byte
	for l, i := c.newLayout(), 1; l.rest != ""; {
		f, padding := l.next(len(b))
		c.Reserve(int64(len(b) + f.size))
		if b = append(b, make([]byte, padding)...); f.kind == fieldPadding {
			b = append(b, make([]byte, f.size)...)
		} else {
			b = l.appendField(b, f, i)
			i++
		}
	}
	c.Copying(len(b))
	return c.Return(c.Bytes(b))
}

func (l *layout) appendField(b []byte, f field, i int) []byte {
	bits := 8 * min(f.size, 7)
	switch f.kind {
	case fieldSigned:
		n := int64(l.int(i))
		if rest := n >> (bits - 1); rest != 0 && rest != -1 {
			l.bad(i, "integer overflow")
		}
		return l.appendInteger(b, n, f.size)
	case fieldUnsigned:
		n := int64(uint32(l.int(i)))
		if n>>bits != 0 {
			l.bad(i, "unsigned overflow")
		}
		return l.appendInteger(b, n, f.size)
	case fieldFloat:
		x := l.float(i)
		if math.IsNaN(x) {
			x = math.NaN() // its sign depends on the CPU
		}
		if f.size == 4 {
			return l.appendInteger(b, int64(math.Float32bits(float32(x))), 4)
		}
		return l.appendInteger(b, int64(math.Float64bits(x)), 8)
	}
	switch s := l.text(i); {
	case f.kind == fieldFixed && len(s) > f.size:
		l.bad(i, "string longer than given size")
	case f.kind == fieldFixed:
		return append(append(b, s...), make([]byte, f.size-len(s))...)
	case f.kind == fieldCounted && len(s)>>bits != 0:
		l.bad(i, "string length does not fit in given size")
	case f.kind == fieldCounted:
		return append(l.appendInteger(b, int64(len(s)), f.size), s...)
	case strings.Contains(s, "\x00"):
		l.bad(i, "string contains zeros")
	default:
		b = append(append(b, s...), 0)
	}
	return b
}

func (c call) packSize() []vm.Value {
	total := 0
	for l := c.newLayout(); l.rest != ""; {
		f, padding := l.next(total)
		if total += padding + f.size; f.kind >= fieldCounted {
			c.bad(0, "variable-length format")
		} else if total > math.MaxInt32 {
			c.bad(0, "format result too large")
		}
	}
	return c.Return(integer(total))
}

func (c call) unpack() (values []vm.Value) {
	l, data := c.newLayout(), c.text(1)
	at := position(c.intOr(2, 1), data) - 1
	if at < 0 || at > len(data) {
		c.bad(2, "initial position out of string")
	}
	take := func(n int) string {
		if n < 0 || n > len(data)-at {
			c.bad(1, "data string too short")
		}
		at += n
		return data[at-n : at]
	}
	for l.rest != "" {
		f, padding := l.next(at)
		switch raw := take(padding + f.size)[padding:]; f.kind {
		case fieldSigned, fieldUnsigned:
			values = append(values, vm.Int(l.readInteger(raw, f.kind == fieldSigned)))
		case fieldFloat:
			values = append(values, l.readFloat(raw))
		case fieldFixed:
			values = append(values, c.part(raw))
		case fieldCounted:
			values = append(values, c.part(take(int(l.readInteger(raw, false)))))
		case fieldTerminated:
			values = append(values, c.part(take(strings.IndexByte(data[at:], 0))))
			at++
		}
	}
	return append(values, integer(at+1))
}

// ascending returns the bytes with the least significant first.
func (l *layout) ascending(raw string) []byte {
	b := []byte(raw)
	if l.bigEndian {
		slices.Reverse(b)
	}
	return b
}

func (l *layout) readInteger(raw string, signed bool) (n int32) {
	for i, b := range l.ascending(raw) {
		if i < 4 {
			n |= int32(b) << (8 * i)
		} else if signed && b != byte(n>>31) || !signed && b != 0 {
			l.Errorf("%d-byte integer does not fit into Lua Integer", len(raw))
		}
	}
	if unused := 32 - 8*len(raw); signed && unused > 0 {
		n = n << unused >> unused
	}
	return n
}

func (l *layout) readFloat(raw string) vm.Value {
	var bits uint64
	for i, b := range l.ascending(raw) {
		bits |= uint64(b) << (8 * i)
	}
	x := math.Float64frombits(bits)
	if len(raw) == 4 {
		x = float64(math.Float32frombits(uint32(bits)))
	}
	if math.IsNaN(x) {
		x = math.NaN() // other NaNs would read as tagged values
	}
	return vm.Float(x)
}
