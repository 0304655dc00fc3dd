package mdx

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
)

// codec moves fields between a model and its bytes, in either direction, so
// that each record's layout is stated once. The first error sticks, and empties
// the input so that every loop ends.
type codec struct {
	writing bool
	version uint32
	buf     []byte // the output so far, or the input that is left
	err     error
	kinds   map[*Node]NodeFlags // when writing
	globals int                 // when reading: how many global sequences the file has
}

func (c *codec) fail(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
	if !c.writing {
		c.buf = nil
	}
}

// next returns the next n bytes to read or to fill, or nil past the end.
func (c *codec) next(n int) []byte {
	if c.writing {
		c.buf = append(c.buf, make([]byte, n)...)
		return c.buf[len(c.buf)-n:]
	}
	if n < 0 || n > len(c.buf) {
		c.fail("cut short: %d bytes are left where %d are needed", len(c.buf), n)
		return nil
	}
	b := c.buf[:n:n]
	c.buf = c.buf[n:]
	return b
}

func word[T ~uint32 | ~int32](c *codec, fields ...*T) {
	for _, v := range fields {
		switch b := c.next(4); {
		case c.writing:
			binary.LittleEndian.PutUint32(b, uint32(*v))
		case b != nil:
			*v = T(binary.LittleEndian.Uint32(b))
		}
	}
}

func (c *codec) float(fields ...*float32) {
	for _, v := range fields {
		bits := math.Float32bits(*v)
		word(c, &bits)
		if !c.writing {
			*v = math.Float32frombits(bits)
		}
	}
}

func (c *codec) vec2(v *Vec2) { c.float(&v[0], &v[1]) }
func (c *codec) vec3(v *Vec3) { c.float(&v[0], &v[1], &v[2]) }
func (c *codec) quat(v *Quat) { c.float(&v[0], &v[1], &v[2], &v[3]) }
func (c *codec) int(v *int32) { word(c, v) }

func (c *codec) bytes(v []byte) {
	if b := c.next(len(v)); c.writing {
		copy(b, v)
	} else {
		copy(v, b)
	}
}

func (c *codec) byte(v *uint8) {
	b := [1]byte{*v}
	if c.bytes(b[:]); !c.writing {
		*v = b[0]
	}
}

func (c *codec) short(v *uint16) {
	b := [2]byte{byte(*v), byte(*v >> 8)}
	if c.bytes(b[:]); !c.writing {
		*v = binary.LittleEndian.Uint16(b[:])
	}
}

// bits is a word of flags, lowest first; nil skips a bit.
func (c *codec) bits(flags ...*bool) {
	var w uint32
	for i, f := range flags {
		if f != nil && *f {
			w |= 1 << i
		}
	}
	word(c, &w)
	for i, f := range flags {
		if f != nil && !c.writing {
			*f = w>>i&1 != 0
		}
	}
}

// text is a field of fixed size, padded with zeros.
func (c *codec) text(v *string, size int) {
	b := c.next(size)
	if !c.writing {
		b, _, _ = bytes.Cut(b, []byte{0})
		*v = string(b)
	} else if copy(b, *v) < len(*v) {
		c.fail("%q is longer than %d bytes", *v, size)
	}
}

// optional moves a tag: it is written if present, and read if it comes next.
func (c *codec) optional(tag string, present bool) bool {
	if !c.writing {
		present = len(c.buf) >= len(tag) && string(c.buf[:len(tag)]) == tag
	}
	if present {
		c.bytes([]byte(tag))
	}
	return present
}

func (c *codec) tag(tag string) {
	if !c.optional(tag, true) {
		c.fail("%s is missing", tag)
	}
}

// sized is a block that starts with its length, to which the file adds extra.
// Whatever body leaves unread is skipped.
func (c *codec) sized(extra int, body func()) {
	var size uint32
	word(c, &size)
	if c.writing {
		start := len(c.buf)
		body()
		binary.LittleEndian.PutUint32(c.buf[start-4:], uint32(len(c.buf)-start+extra))
		return
	}
	block := c.next(int(size) - extra)
	rest := c.buf
	c.buf = block
	if body(); c.err == nil {
		c.buf = rest
	}
}

// record is a block whose length counts its own four bytes.
func (c *codec) record(body func()) { c.sized(4, body) }

// counted is a list that starts with its length.
func counted[T any](c *codec, list *[]T, minSize int, item func(*T)) {
	n := uint32(len(*list))
	word(c, &n)
	repeat(c, list, n, minSize, item)
}

// repeat is a list of n items, each of at least minSize bytes in the file.
func repeat[T any](c *codec, list *[]T, n uint32, minSize int, item func(*T)) {
	if !c.writing && n > 0 {
		if uint64(n)*uint64(minSize) > uint64(len(c.buf)) {
			c.fail("cut short: %d entries do not fit in %d bytes", n, len(c.buf))
			return
		}
		*list = make([]T, n)
	}
	for i := range *list {
		item(&(*list)[i])
	}
}

// chunk is a tagged list that runs to the end of its block. It reports whether
// it moved one.
func chunk[T any](c *codec, tag string, list *[]T, item func(*T)) bool {
	if !c.optional(tag, len(*list) > 0) {
		return false
	}
	c.sized(0, func() {
		if c.writing {
			repeat(c, list, 0, 0, item)
			return
		}
		for len(c.buf) > 0 {
			var v T
			item(&v)
			*list = append(*list, v)
		}
	})
	if c.err != nil {
		c.err = fmt.Errorf("%s: %w", tag, c.err)
	}
	return true
}

// tracks moves a record's animated properties, which come in any order.
func (c *codec) tracks(tracks ...func() bool) {
	for again := true; again && c.err == nil; {
		again = false
		for _, move := range tracks {
			again = move() && !c.writing || again
		}
	}
}

// keys is a track: tag, count, interpolation, global sequence, then for each
// key a time, a value and, for curves, two tangents.
func keys[T Value](c *codec, tag string, t *Track[T], value func(*T)) func() bool {
	return func() bool {
		if !c.optional(tag, len(t.Keys) > 0) {
			return false
		}
		n := uint32(len(t.Keys))
		word(c, &n)
		word(c, &t.Interpolation)
		c.global(&t.Global, &t.GlobalSequence)
		if !c.writing {
			t.Keys = nil
		}
		repeat(c, &t.Keys, n, 8, func(k *Key[T]) {
			word(c, &k.Time)
			value(&k.Value)
			if t.Interpolation > Linear {
				value(&k.InTan)
				value(&k.OutTan)
			}
		})
		if !c.writing {
			sortKeys(t.Keys)
			t.Interpolation = min(t.Interpolation, Bezier)
		}
		return true
	}
}

func (c *codec) global(global *bool, index *int32) {
	i := int32(None)
	if *global {
		i = *index
	}
	if word(c, &i); !c.writing {
		if *global, *index = i >= 0 && int(i) < c.globals, 0; *global {
			*index = i
		}
	}
}

func (c *codec) floatKeys(tag string, t *Track[float32]) func() bool {
	return keys(c, tag, t, func(v *float32) { c.float(v) })
}

// colorKeys are stored blue first, unlike static colours.
func (c *codec) colorKeys(tag string, t *Track[Vec3]) func() bool {
	return keys(c, tag, t, func(v *Vec3) { c.float(&v[2], &v[1], &v[0]) })
}

func (c *codec) visibility(tag string, t *Track[float32]) func() bool {
	if !c.writing {
		t.Static = 1
	}
	return c.floatKeys(tag, t)
}

func (c *codec) transform(tags [3]string, t *Track[Vec3], r *Track[Quat], s *Track[Vec3]) {
	if !c.writing {
		r.Static, s.Static = Quat{3: 1}, Vec3{1, 1, 1}
	}
	c.tracks(keys(c, tags[0], t, c.vec3), keys(c, tags[1], r, c.quat), keys(c, tags[2], s, c.vec3))
}
