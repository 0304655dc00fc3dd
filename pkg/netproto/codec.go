package netproto

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// codec reads or writes a message, so that one method describes both directions.
//
// Integers are varints, reals are four little-endian bytes, and text, lists and nested values start with a
// length. Reading at the end of a value leaves fields zero, and bytes left over are skipped, so a field appended
// to a code method keeps older recordings readable. Never reorder or remove one.
type codec struct {
	reading bool
	buf     []byte // what is left to read, or what has been written
	err     error
	depth   int
}

var errCutShort = errors.New("a field is cut short")

func (c *codec) fail(err error) {
	if c.err == nil {
		c.err = err
	}
	if c.reading {
		c.buf = nil
	}
}

func (c *codec) varint(v uint64) uint64 {
	if !c.reading {
		c.buf = binary.AppendUvarint(c.buf, v)
		return v
	}
	if len(c.buf) == 0 {
		return 0
	}
	v, n := binary.Uvarint(c.buf)
	if n <= 0 {
		c.fail(errCutShort)
		return 0
	}
	c.buf = c.buf[n:]
	return v
}

type natural interface {
	~uint8 | ~uint16 | ~uint32 | ~uint64
}

func unsigned[T natural](c *codec, values ...*T) {
	for _, v := range values {
		if wide := c.varint(uint64(*v)); c.reading {
			if *v = T(wide); uint64(*v) != wide {
				c.fail(fmt.Errorf("%d is too large for a %T", wide, T(0)))
			}
		}
	}
}

// below codes a value that is safe as an index into a table of the given size.
func below[T natural](c *codec, v *T, limit T) {
	if unsigned(c, v); *v >= limit {
		c.fail(fmt.Errorf("%T %d is not below %d", limit, uint64(*v), uint64(limit)))
	}
}

func signed[T ~int | ~int8 | ~int16 | ~int32 | ~int64](c *codec, values ...*T) {
	for _, v := range values {
		if wide := c.varint(zigzag(int64(*v))); c.reading {
			*v = T(unzigzag(wide))
		}
	}
}

func zigzag(v int64) uint64   { return uint64(v<<1 ^ v>>63) }
func unzigzag(v uint64) int64 { return int64(v>>1) ^ -int64(v&1) }

func (c *codec) flag(values ...*bool) {
	for _, v := range values {
		if bit := c.varint(bitOf(*v)); c.reading {
			*v = bit != 0
		}
	}
}

func bitOf(v bool) uint64 {
	if v {
		return 1
	}
	return 0
}

func (c *codec) player(p *Player) { below(c, p, MaxViewers) }

func finite(v float32) bool { return v-v == 0 }

// real codes finite numbers. NaN and infinity are written as zero, and refused when read.
func (c *codec) real(values ...*float32) {
	for _, v := range values {
		switch {
		case !c.reading && finite(*v):
			c.buf = binary.LittleEndian.AppendUint32(c.buf, math.Float32bits(*v))
		case !c.reading:
			c.buf = append(c.buf, 0, 0, 0, 0)
		case len(c.buf) > 0:
			if raw := c.take(4); raw != nil {
				*v = math.Float32frombits(binary.LittleEndian.Uint32(raw))
			}
			if !finite(*v) {
				c.fail(errors.New("a number is not finite"))
			}
		}
	}
}

func (c *codec) take(n int) []byte {
	if n > len(c.buf) {
		c.fail(errCutShort)
		return nil
	}
	taken := c.buf[:n]
	c.buf = c.buf[n:]
	return taken
}

// count codes a length. Every element takes a byte or more, so a count never allocates beyond the input.
func (c *codec) count(n, limit int) int {
	wide := c.varint(uint64(n))
	switch {
	case wide > uint64(limit):
		c.fail(fmt.Errorf("a length of %d is over the limit of %d", wide, limit))
		return 0
	case c.reading && wide > uint64(len(c.buf)):
		c.fail(errCutShort)
		return 0
	}
	return int(wide)
}

func (c *codec) text(values ...*string) {
	for _, v := range values {
		c.shortText(v, MaxMessage)
	}
}

func (c *codec) shortText(v *string, limit int) {
	if n := c.count(len(*v), limit); c.reading {
		*v = string(c.take(n))
	} else {
		c.buf = append(c.buf, *v...)
	}
}

func (c *codec) bytes(v *[]byte) {
	if n := c.count(len(*v), math.MaxInt32); c.reading {
		*v = append([]byte(nil), c.take(n)...)
	} else {
		c.buf = append(c.buf, *v...)
	}
}

// fixed codes bytes whose number both sides know.
func (c *codec) fixed(v []byte) {
	if !c.reading {
		c.buf = append(c.buf, v...)
	} else if len(c.buf) > 0 {
		copy(v, c.take(len(v)))
	}
}

const maxNesting = 8

// nested codes a value that can gain fields of its own.
func (c *codec) nested(v Message) {
	if c.depth++; c.depth > maxNesting {
		c.fail(errors.New("values are nested too deeply"))
	} else if c.reading {
		body := c.take(c.count(0, math.MaxInt32))
		rest := c.buf
		c.buf = body
		if v.code(c); c.err == nil {
			c.buf = rest
		}
	} else {
		start := len(c.buf)
		v.code(c)
		var room [binary.MaxVarintLen64]byte
		length := binary.AppendUvarint(room[:0], uint64(len(c.buf)-start))
		c.buf = append(c.buf, length...)
		copy(c.buf[start+len(length):], c.buf[start:])
		copy(c.buf[start:], length)
	}
	c.depth--
}

// each codes a slice with the given function for its elements.
func each[T any](c *codec, s *[]T, limit int, element func(*T)) {
	n := c.count(len(*s), limit)
	if c.reading && n > 0 {
		*s = make([]T, n)
	}
	for i := range n {
		element(&(*s)[i])
	}
}

func numbers[T natural](c *codec, s *[]T, limit int) {
	each(c, s, limit, func(v *T) { unsigned(c, v) })
}

func list[T any, P interface {
	*T
	Message
}](c *codec, s *[]T, limit int) {
	each(c, s, limit, func(v *T) { c.nested(P(v)) })
}
