package save

import (
	"math"
	"reflect"

	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Hash digests every kept state. It sees what a save would hold: exported fields, with no difference between nil
// and empty, between the two zeros, or among NaNs.
func Hash(w *world.World) uint64 {
	var h hasher
	for _, k := range prepared(w) {
		h.text(k.Name)
		h.value(reflect.ValueOf(k.State))
	}
	return h.sum
}

// Hashes digests each state by itself, to find the one in which two games differ.
func Hashes(w *world.World) map[string]uint64 {
	sums := map[string]uint64{}
	for _, k := range prepared(w) {
		var h hasher
		h.value(reflect.ValueOf(k.State))
		sums[k.Name] = h.sum
	}
	return sums
}

type hasher struct {
	sum    uint64
	fields map[reflect.Type][]int // the exported ones
}

func (h *hasher) word(v uint64) {
	z := (h.sum ^ v + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	h.sum = z ^ z>>29
}

func (h *hasher) text(s string) {
	h.word(uint64(len(s)))
	for i := range len(s) {
		h.word(uint64(s[i]))
	}
}

func (h *hasher) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		h.word(uint64(v.Int()))
	case v.CanUint():
		h.word(v.Uint())
	case v.CanFloat():
		h.float(v.Float())
	case kind == reflect.Bool && v.Bool():
		h.word(1)
	case kind == reflect.Bool:
		h.word(0)
	case kind == reflect.String:
		h.text(v.String())
	case kind == reflect.Slice || kind == reflect.Array:
		h.word(uint64(v.Len()))
		for i := range v.Len() {
			h.value(v.Index(i))
		}
	case kind == reflect.Struct:
		for _, i := range h.exported(v.Type()) {
			h.value(v.Field(i))
		}
	case kind == reflect.Map:
		h.entries(v)
	case kind == reflect.Pointer || kind == reflect.Interface:
		if !v.IsNil() {
			h.value(v.Elem())
		}
		h.word(2)
	default:
		panic("saved state must be plain data, not " + v.Type().String())
	}
}

func (h *hasher) float(f float64) {
	switch {
	case f == 0:
		h.word(0)
	case math.IsNaN(f):
		h.word(1)
	default:
		h.word(math.Float64bits(f))
	}
}

// entries adds up the digests of a map's entries, so that their order does not count.
func (h *hasher) entries(m reflect.Value) {
	outer, total := h.sum, uint64(0)
	for entry := m.MapRange(); entry.Next(); {
		h.sum = 0
		h.value(entry.Key())
		h.value(entry.Value())
		total += h.sum
	}
	h.sum = outer
	h.word(total)
}

func (h *hasher) exported(t reflect.Type) []int {
	fields, known := h.fields[t]
	if !known {
		for i := range t.NumField() {
			if t.Field(i).IsExported() {
				fields = append(fields, i)
			}
		}
		if h.fields == nil {
			h.fields = map[reflect.Type][]int{}
		}
		h.fields[t] = fields
	}
	return fields
}
