// Package vm is the register machine that runs map scripts, JASS and Lua alike.
//
// The front ends compile into one Program. A Machine runs it on a single stack,
// with its own heap and collector, so all script state is plain data and every
// step, collection included, is the same on every run and after every reload.
//
// A value may differ per viewer (see PerViewer). The hot loop only checks tags;
// anything unusual, a per-viewer operand included, leaves it for the slow path.
package vm

import "math"

// Value is any script value; the zero Value is nil (JASS null).
//
// A Lua float is stored with its bits inverted, which leaves the values below
// firstFloat (one kind of NaN) free. Those hold a tag in the upper 32 bits and
// an integer, a JASS real or a heap index in the lower 32.
type Value uint64

type tag uint32

// Tags are stored in saves. JASS instructions know the types of their operands
// and test one bit: only tagInt has bit 0, only tagReal bit 1, and bit 7 marks
// the tags that need the slow path.
const (
	tagNil      tag = 0x00
	tagInt      tag = 0x01
	tagReal     tag = 0x02
	tagBool     tag = 0x04
	tagString   tag = 0x08
	tagTable    tag = 0x0c
	tagClosure  tag = 0x10
	tagBuiltin  tag = 0x14
	tagThread   tag = 0x18
	tagArray    tag = 0x1c
	tagCell     tag = 0x20
	tagFunction tag = 0x78 // a JASS function
	tagNative   tag = 0x7c
	tagVarying  tag = 0x80
	tagAlias    tag = 0x84 // in Lua's _G: stands for a JASS global
	tagUnset    tag = 0x88
	tagHandle   tag = 0x10000 // plus the handle's Type << 8

	firstFloat Value = 0x70000 << 32
	intBit           = Value(tagInt) << 32
	realBit          = Value(tagReal) << 32
	slowBit          = Value(tagVarying) << 32
)

// Values with no payload.
const (
	Nil   Value = 0
	False       = Value(tagBool) << 32
	True        = False | 1
	// Unset fills a JASS variable that has no value yet.
	Unset = Value(tagUnset) << 32
	// omitted pads a list of results for the viewers who were given fewer.
	omitted = Unset | 1
)

// Handle is the ID that the host gave a game object, or the number of an
// enumeration constant. For objects, zero is null.
type Handle int32

func box(t tag, payload uint32) Value { return Value(t)<<32 | Value(payload) }

// Int returns an integer.
func Int(i int32) Value { return intBit | Value(uint32(i)) }

// Real returns a JASS real.
func Real(f float32) Value { return realBit | Value(math.Float32bits(f)) }

// Float returns a Lua float. A NaN must come from arithmetic, not from raw bits.
func Float(f float64) Value { return Value(^math.Float64bits(f)) }

// Bool returns True or False.
func Bool(b bool) Value {
	if b {
		return True
	}
	return False
}

func (v Value) tag() tag      { return tag(v >> 32) }
func (v Value) index() uint32 { return uint32(v) }

// Int returns the payload of an integer.
func (v Value) Int() int32 { return int32(v) }

// Real returns the payload of a JASS real.
func (v Value) Real() float32 { return math.Float32frombits(uint32(v)) }

// Float returns the payload of a Lua float.
func (v Value) Float() float64 { return math.Float64frombits(^uint64(v)) }

// Handle returns a handle's ID, and zero for any other value.
func (v Value) Handle() Handle {
	if !v.isHandle() {
		return 0
	}
	return Handle(v)
}

// Truthy is false for nil and false only.
func (v Value) Truthy() bool { return v != Nil && v != False }

// IsInt reports whether v is an integer.
func (v Value) IsInt() bool { return v.tag() == tagInt }

// IsFloat reports whether v is a Lua float.
func (v Value) IsFloat() bool { return v >= firstFloat }

// IsNumber reports whether v is an integer or a Lua float.
func (v Value) IsNumber() bool { return v.IsInt() || v.IsFloat() }

// IsString reports whether v is a string.
func (v Value) IsString() bool { return v.tag() == tagString }

// IsTable reports whether v is a Lua table.
func (v Value) IsTable() bool { return v.tag() == tagTable }

// Indexable reports whether v is a table, or a JASS array, which passes for one.
func (v Value) Indexable() bool { return v.IsTable() || v.tag() == tagArray }

// IsThread reports whether v is a coroutine.
func (v Value) IsThread() bool { return v.tag() == tagThread }

// IsFunction reports whether v is a function of any kind.
func (v Value) IsFunction() bool {
	t := v.tag()
	return t == tagClosure || t == tagBuiltin || t == tagFunction || t == tagNative
}

func (v Value) isHandle() bool   { return v>>48 == 1 }
func (v Value) handleType() Type { return Type(v >> 40) }
func (v Value) isVarying() bool  { return v.tag() == tagVarying }

// indirect reports whether a table entry needs the slow path to be read.
func (v Value) indirect() bool { return v.tag()-tagVarying <= tagUnset-tagVarying }

// guarded reports whether a table entry needs the slow path to be replaced.
func (v Value) guarded() bool { return v.tag()-tagFunction <= tagUnset-tagFunction }

// Number returns an integer or a float as a float.
func (v Value) Number() float64 {
	if v.IsFloat() {
		return v.Float()
	}
	return float64(v.Int())
}

// canonical removes the one thing in a value that differs between CPUs: the
// sign of a NaN.
func (v Value) canonical() Value {
	switch {
	case v.IsFloat() && math.IsNaN(v.Float()):
		return Float(math.Float64frombits(0x7ff8 << 48))
	case v.tag() == tagReal && math.IsNaN(float64(v.Real())):
		return box(tagReal, 0x7fc00000)
	}
	return v
}

// TypeName returns the name that Lua's type function gives v.
func (v Value) TypeName() string {
	switch t := v.tag(); {
	case v.IsNumber() || t == tagReal:
		return "number"
	case t == tagBool:
		return "boolean"
	case t == tagString:
		return "string"
	case t == tagTable || t == tagArray:
		return "table"
	case v.IsFunction():
		return "function"
	case t == tagThread:
		return "thread"
	case v.isHandle():
		return "userdata"
	}
	return "nil"
}

// ChangeCase maps the ASCII letters of s, and keeps all other bytes as they are.
func ChangeCase(s string, upper bool) string {
	first := byte('A')
	if upper {
		first = 'a'
	}
	b := []byte(s)
	for i, c := range b {
		if c-first < 26 {
			b[i] ^= 'a' ^ 'A'
		}
	}
	return string(b)
}
