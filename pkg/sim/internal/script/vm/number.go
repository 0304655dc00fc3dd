package vm

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/internal/geom"
)

func exactInt(f float64) (int32, bool) {
	if f >= math.MinInt32 && f <= math.MaxInt32 && f == math.Floor(f) {
		return int32(f), true
	}
	return 0, false
}

// ToInt returns a number as an integer, if that loses nothing.
func (v Value) ToInt() (int32, bool) {
	if v.IsFloat() {
		return exactInt(v.Float())
	}
	return v.Int(), v.IsInt()
}

// ToNumber returns a number, or the number that a string spells.
func (m *Machine) ToNumber(v Value) (Value, bool) {
	if v.IsString() {
		return ParseNumber(m.Text(v))
	}
	return v, v.IsNumber()
}

// ParseNumber reads a Lua numeral, with an optional sign and spaces around it.
func ParseNumber(s string) (Value, bool) {
	s = strings.TrimFunc(s, func(c rune) bool { return c == ' ' || c >= '\t' && c <= '\r' })
	digits := strings.TrimLeft(s, "+-")
	if len(s)-len(digits) > 1 || digits == "" || strings.ContainsAny(s, "_nN") { // no "inf" or "nan"
		return Nil, false
	}
	if hex := strings.ToLower(digits); strings.HasPrefix(hex, "0x") {
		if hex = hex[2:]; hex != "" && strings.Trim(hex, "0123456789abcdef") == "" {
			u, _ := strconv.ParseUint(hex[max(len(hex)-8, 0):], 16, 32) // wraps around
			if s[0] == '-' {
				u = -u
			}
			return Int(int32(u)), true
		} else if !strings.Contains(hex, "p") {
			s += "p0"
		}
	} else if !strings.Contains(s, ".") {
		if i, err := strconv.ParseInt(s, 10, 32); err == nil {
			return Int(int32(i)), true
		}
	}
	f, err := strconv.ParseFloat(s, 64)
	return Float(f), err == nil || math.IsInf(f, 0)
}

// AppendNumber spells an integer or a float as Lua does.
func AppendNumber(buf []byte, v Value) []byte {
	if v.IsInt() {
		return strconv.AppendInt(buf, int64(v.Int()), 10)
	}
	switch f := v.Float(); {
	case math.IsNaN(f):
		return append(buf, "nan"...)
	case math.IsInf(f, 1):
		return append(buf, "inf"...)
	case math.IsInf(f, -1):
		return append(buf, "-inf"...)
	}
	start := len(buf)
	if buf = strconv.AppendFloat(buf, v.Float(), 'g', 14, 64); !bytes.ContainsAny(buf[start:], ".e") {
		buf = append(buf, ".0"...)
	}
	return buf
}

func bitwise(op Op) bool { return op >= OpBitAnd && op <= OpShiftRight || op == OpBitNot }

// Arithmetic applies a Lua operator to two numbers (for a unary one, the same
// twice). It fails for an integer division by zero, and for a bitwise
// operation on a fraction.
func Arithmetic(op Op, a, b Value) (Value, bool) {
	if bitwise(op) {
		x, okX := a.ToInt()
		y, okY := b.ToInt()
		return Int(bitwiseInt(op, x, y)), okX && okY
	}
	if !a.IsInt() || !b.IsInt() || op == OpDiv || op == OpPow {
		return Float(arithmeticFloat(op, a.Number(), b.Number())), true
	}
	x, y := a.Int(), b.Int()
	switch op {
	case OpAdd:
		return Int(x + y), true
	case OpSub:
		return Int(x - y), true
	case OpMul:
		return Int(x * y), true
	case OpNegate:
		return Int(-x), true
	}
	if y == 0 {
		return Nil, false
	}
	quotient, rest := x/y, x%y
	if rest != 0 && rest^y < 0 {
		quotient, rest = quotient-1, rest+y
	}
	if op == OpMod {
		return Int(rest), true
	}
	return Int(quotient), true
}

func bitwiseInt(op Op, x, y int32) int32 {
	switch op {
	case OpBitAnd:
		return x & y
	case OpBitOr:
		return x | y
	case OpBitXor:
		return x ^ y
	case OpBitNot:
		return ^x
	}
	if left := (op == OpShiftLeft) == (y >= 0); left {
		return int32(uint32(x) << max(int64(y), -int64(y)))
	}
	return int32(uint32(x) >> max(int64(y), -int64(y)))
}

func arithmeticFloat(op Op, x, y float64) float64 {
	switch op {
	case OpAdd:
		return x + y
	case OpSub:
		return x - y
	case OpMul:
		return x * y
	case OpDiv:
		return x / y
	case OpFloorDiv:
		return math.Floor(x / y)
	case OpPow:
		return geom.Pow(x, y)
	case OpNegate:
		return -x
	}
	rest := math.Mod(x, y)
	if rest > 0 && y < 0 || rest < 0 && y > 0 {
		rest += y
	}
	return rest
}

func (m *Machine) arithmetic(op Op, to *Value, a, b Value) outcome {
	x, okX := m.ToNumber(a)
	y, okY := m.ToNumber(b)
	if okX && okY {
		if !bitwise(op) && (a.IsString() || b.IsString()) { // Lua 5.3 reads these as floats
			x, y = Float(x.Number()), Float(y.Number())
		}
		if v, ok := Arithmetic(op, x, y); ok {
			*to = v
			return proceed
		}
	}
	if handler := m.binaryHandler(a, b, event(op-OpAdd)); handler != Nil {
		return m.callHandler(handler, a, b)
	}
	action, operand := "perform arithmetic on", 0
	if bitwise(op) {
		action = "perform bitwise operation on"
	}
	switch _, whole := x.ToInt(); {
	case !okX:
		m.operandError(action, a, 0)
	case !okY:
		m.operandError(action, b, 1)
	case op == OpMod:
		m.Errorf("attempt to perform 'n%%0'")
	case op == OpFloorDiv:
		m.Errorf("attempt to divide by zero")
	case whole:
		operand = 1
	}
	m.Errorf("number%s has no integer representation", m.operandName(operand))
	return failed
}
