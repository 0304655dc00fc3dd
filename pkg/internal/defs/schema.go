package defs

import (
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
)

// field is one spec of a def tag.
type field struct {
	id     ID
	key    string
	column string // lower case, without its element or level mark; empty if the tables have none
	// element is the index into the column's list, wholeValue or levelElement.
	element int
	// mark is '*' or '^' if the level is part of the column's name.
	mark     byte
	levelled bool
	typ      reflect.Type // nil if no struct field holds it
}

const (
	wholeValue   = -1
	levelElement = -2
)

// binding ties a field to its place in a struct, as a path of field and array indices.
type binding struct {
	field *field
	path  []int
}

// schema is the fields of one kind.
type schema struct {
	fields []*field
	byID   map[ID]*field
	byKey  map[string]*field
	// bindings has an entry for the kind's type, and for that of its levels or effects.
	bindings map[reflect.Type][]binding
}

const upgradeEffects = 4

// schemas reads the def tags.
var schemas = sync.OnceValue(func() (all [kindCount]*schema) {
	for kind, types := range [kindCount][]any{
		UnitKind: {Unit{}}, ItemKind: {Item{}}, DestructableKind: {Destructable{}}, DoodadKind: {Doodad{}},
		AbilityKind: {Ability{}, Level{}}, BuffKind: {Buff{}}, UpgradeKind: {Upgrade{}, UpgradeLevel{}, effectSlots{}},
		groupKind: {group{}}, constantsKind: {Constants{}}, tileKind: {Tile{}},
	} {
		s := &schema{byID: map[ID]*field{}, byKey: map[string]*field{}, bindings: map[reflect.Type][]binding{}}
		for _, sample := range types {
			t := reflect.TypeOf(sample)
			s.bindings[t] = s.addStruct(t, nil, 0)
		}
		all[kind] = s
	}
	return all
})

type effectSlots struct {
	Slots [upgradeEffects]UpgradeEffect `def:"#"`
}

// group is a requirement that any of several units meets.
type group struct {
	Common
	Name        string `def:"- name Name"`
	Equivalents []ID   `def:"- equivalents DependencyOr"`
}

// addStruct registers the tagged fields of t. n replaces # in their specs.
// The tag "." descends into a struct, and "#" into each struct of an array.
func (s *schema) addStruct(t reflect.Type, path []int, n int) (bindings []binding) {
	for i := range t.NumField() {
		member, at := t.Field(i), extend(path, i)
		switch tag := member.Tag.Get("def"); {
		case tag == "":
		case tag == ".":
			bindings = append(bindings, s.addStruct(member.Type, at, n)...)
		case tag == "#":
			for j := range member.Type.Len() {
				bindings = append(bindings, s.addStruct(member.Type.Elem(), extend(at, j), j+1)...)
			}
		case member.Name == "_":
			for spec := range strings.SplitSeq(tag, ";") {
				s.add(spec, nil, n)
			}
		case !strings.Contains(tag, ";"):
			bindings = append(bindings, binding{s.add(tag, member.Type, n), at})
		default:
			specs := strings.Split(tag, ";")
			for j, leaf := range leaves(member.Type, at, true) {
				bindings = append(bindings, binding{s.add(specs[j], leaf.typ, n), leaf.path})
			}
		}
	}
	return bindings
}

type leaf struct {
	typ  reflect.Type
	path []int
}

// leaves lists the parts of a composite. An inner array is one part: a list of numbers.
func leaves(t reflect.Type, path []int, outer bool) (parts []leaf) {
	switch {
	case t.Kind() == reflect.Struct:
		for i := range t.NumField() {
			parts = append(parts, leaves(t.Field(i).Type, extend(path, i), false)...)
		}
	case t.Kind() == reflect.Array && outer:
		for i := range t.Len() {
			parts = append(parts, leaf{t.Elem(), extend(path, i)})
		}
	default:
		parts = []leaf{{t, path}}
	}
	return parts
}

func extend(path []int, i int) []int { return append(path[:len(path):len(path)], i) }

func (s *schema) add(spec string, typ reflect.Type, n int) *field {
	spec = strings.ReplaceAll(spec, "[#]", "["+strconv.Itoa(n-1)+"]")
	parts := append(strings.Fields(strings.ReplaceAll(spec, "#", strconv.Itoa(n))), "")
	f := &field{key: parts[1], element: wholeValue, typ: typ}
	column, element, _ := strings.Cut(strings.ToLower(parts[2]), "[")
	if element == "*]" {
		f.element, f.levelled = levelElement, true
	} else if element != "" {
		f.element = int(element[0] - '0')
	}
	if f.column = strings.TrimRight(column, "*^"); f.column != column {
		f.mark, f.levelled = column[len(column)-1], true
	}
	if parts[0] != "-" {
		f.id = w3x.FourCC(parts[0])
		s.byID[f.id] = f
	}
	s.byKey[f.key] = f
	s.fields = append(s.fields, f)
	return f
}

// fill sets the tagged fields of *target from one level of a record.
func (s *Set) fill(target any, r *record, level int) {
	root := reflect.ValueOf(target).Elem()
	for _, b := range schemas()[r.kind].bindings[root.Type()] {
		text, _ := r.lookup(b.field, level)
		if text == "" {
			continue
		}
		v := root
		for _, i := range b.path {
			if v.Kind() == reflect.Array {
				v = v.Index(i)
			} else {
				v = v.Field(i)
			}
		}
		s.assign(v, text)
	}
}

func (s *Set) assign(v reflect.Value, text string) {
	switch p := v.Addr().Interface().(type) {
	case *float32:
		*p = float32(number(text))
	case *int:
		*p = toInt(number(text))
	case *uint8:
		*p = uint8(min(max(number(text), 0), 255))
	case *bool:
		*p = boolWords.value(text) != 0
	case *string:
		if text != "_" {
			*p = text
		}
	case *EffectKind:
		*p = EffectKind(first(list(text)))
	case *Hotkey:
		*p = parseHotkey(text)
	case *ID:
		*p = first(parseIDs(text))
	case *[]ID:
		*p = parseIDs(text)
	case *[]string:
		*p = list(text)
	case *[]int:
		for _, element := range list(text) {
			*p = append(*p, toInt(number(element)))
		}
	case *[]float32:
		for _, element := range list(text) {
			*p = append(*p, float32(number(element)))
		}
	case *[DefenseTypeCount]float32:
		elements := list(text)
		for i := range p {
			p[i] = float32(number(nearest(elements, i)))
		}
	case **Footprint:
		*p = s.Footprint(text)
	default:
		if w, ok := flagWords[v.Type()]; ok {
			v.SetUint(uint64(w.flags(text)))
		} else {
			v.SetUint(uint64(enumWords[v.Type()].valid(text)))
		}
	}
}

// valid is value, with zero for a number that no word has: enumerations index arrays.
func (w words) valid(text string) uint32 {
	v := w.value(text)
	for _, known := range w {
		if v == known {
			return v
		}
	}
	return 0
}
