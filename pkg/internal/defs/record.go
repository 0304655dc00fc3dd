package defs

import (
	"reflect"
	"strconv"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
)

// A layer is one source of a type's values. Levels count from 1.
type layer interface {
	lookup(f *field, level int) (text string, ok bool)
}

// record is a type's values as text, highest layer first.
type record struct {
	kind   Kind
	layers []layer
}

func (r *record) lookup(f *field, level int) (string, bool) {
	for _, l := range r.layers {
		if text, ok := l.lookup(f, level); ok {
			return text, true
		}
	}
	return "", false
}

func (r *record) text(key string, level int) string {
	text, _ := r.lookup(schemas()[r.kind].byKey[key], level)
	return text
}

func (r *record) has(key string, level int) bool {
	_, ok := r.lookup(schemas()[r.kind].byKey[key], level)
	return ok
}

func (r *record) int(key string, level int) int { return toInt(number(r.text(key, level))) }

// under returns r with one more layer on top.
func (r *record) under(top layer) *record {
	return &record{r.kind, append([]layer{top}, r.layers...)}
}

// modLayer is an object's entry in a map's object file. Level 0 stands for all.
type modLayer map[modKey]string

type modKey struct {
	field *field
	level int
}

func newModLayer(kind Kind, mods []w3x.Mod) modLayer {
	l := make(modLayer, len(mods))
	for _, mod := range mods {
		f := findField(kind, mod.Field, mod.Column)
		if f == nil {
			continue // one that only the editor uses
		}
		key := modKey{field: f}
		if f.levelled {
			key.level = mod.Level
		}
		switch mod.Kind {
		case w3x.IntValue:
			l[key] = strconv.Itoa(int(mod.Int))
		case w3x.TextValue:
			l[key] = mod.Text
		default:
			l[key] = strconv.FormatFloat(float64(mod.Real), 'g', -1, 32)
		}
	}
	return l
}

func (l modLayer) lookup(f *field, level int) (string, bool) {
	if text, ok := l[modKey{f, level}]; ok {
		return text, true
	}
	text, ok := l[modKey{f, 0}]
	return text, ok
}

// Value is a field's value, to be read as whichever type a native asks for.
type Value struct {
	text string
	typ  reflect.Type
}

// Field returns a value by its four-character field ID, such as 'uhpm' or 'Htb1'.
// Levels count from 1; a field without levels ignores the argument.
// ok is false if this kind of definition has no such field.
func (c *Common) Field(id ID, level int) (v Value, ok bool) {
	f := findField(c.record.kind, id, 0)
	if f == nil {
		return Value{}, false
	}
	text, _ := c.record.lookup(f, max(level, 1))
	return Value{text, f.typ}, true
}

// Text returns the value as the tables would hold it.
func (v Value) Text() string { return v.text }

// Real returns the value as a number.
func (v Value) Real() float32 { return float32(number(v.text)) }

// Bool returns the value as a truth value.
func (v Value) Bool() bool { return boolWords.value(v.text) != 0 }

// IDs returns the value as a list of IDs.
func (v Value) IDs() []ID { return parseIDs(v.text) }

// Int returns a number, the script's value of an enumeration or flags, or an ID.
func (v Value) Int() int {
	if w, ok := enumWords[v.typ]; ok {
		return int(w.valid(v.text))
	}
	if w, ok := flagWords[v.typ]; ok {
		return int(w.flags(v.text))
	}
	if _, ok := boolWords[v.text]; !ok && len(v.text) == 4 && !isNumber(v.text) {
		return int(w3x.FourCC(v.text))
	}
	return int(int32(boolWords.value(v.text)))
}

// stockStart returns the index of the first layer that is not the map's or a script's.
func (r *record) stockStart() int {
	for i, l := range r.layers {
		if _, ok := l.(modLayer); !ok {
			return i
		}
	}
	return len(r.layers)
}
