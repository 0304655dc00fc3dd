package defs

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// check refuses a typed value that would silently read as zero.
func (f *field) check(value string) error {
	for _, text := range splitLevels(value, f.levelled) {
		if blank(text) {
			continue
		}
		if err := f.checkLevel(text); err != nil {
			return err
		}
	}
	return nil
}

// The types of the settings that no struct field holds directly, by the end of their key.
var looseTypes = map[string]reflect.Type{
	"levels": reflect.TypeFor[int](), "weapons": reflect.TypeFor[int](), "tiers": reflect.TypeFor[int](),
	"gold": reflect.TypeFor[int](), "lumber": reflect.TypeFor[int](), "time": reflect.TypeFor[float32](),
	"counts": reflect.TypeFor[[]int](), "ethereal": reflect.TypeFor[[]float32](),
	"first": reflect.TypeFor[[]ID](), "second": reflect.TypeFor[[]ID](), "third": reflect.TypeFor[[]ID](),
}

func (f *field) checkLevel(text string) error {
	typ := f.typ
	if typ == nil {
		typ = looseTypes[f.key[strings.IndexByte(f.key, '.')+1:]]
	}
	if typ == nil || strings.HasPrefix(f.key, "data.") && strings.Trim(text, "+-,.%0123456789") != "" {
		return nil // free text
	}
	if w, ok := enumWords[typ]; ok {
		return w.check(text)
	}
	if w, ok := flagWords[typ]; ok {
		return w.check(list(text)...)
	}
	switch reflect.Zero(typ).Interface().(type) {
	case bool:
		if text != "0" && text != "1" {
			return boolWords.check(text)
		}
	case float32, int, uint8:
		return checkNumbers(text)
	case []float32, []int, [DefenseTypeCount]float32:
		return checkNumbers(list(text)...)
	case ID, []ID:
		for _, id := range list(text) {
			if len(id) != 4 {
				return fmt.Errorf("%q is not a four-character ID", id)
			}
		}
	}
	return nil
}

func checkNumbers(texts ...string) error {
	for _, text := range texts {
		if !isNumber(text) {
			return fmt.Errorf("%q is not a number such as 12 or 0.25", text)
		}
	}
	return nil
}

func (w words) check(texts ...string) error {
	for _, text := range texts {
		if _, ok := w[strings.ToLower(text)]; !ok {
			return fmt.Errorf("%q is not one of %s", text, strings.Join(slices.Sorted(maps.Keys(w)), ", "))
		}
	}
	return nil
}

// suggestKeys names the settings that share a group or a name with an unknown key.
func suggestKeys(kind Kind, key string) string {
	group, name, grouped := strings.Cut(key, ".")
	if !grouped {
		name = group
	}
	var near []string
	for _, f := range schemas()[kind].fields {
		if strings.HasPrefix(f.key, group+".") || f.key == name || strings.HasSuffix(f.key, "."+name) {
			near = append(near, f.key)
		}
	}
	if near == nil {
		return ""
	}
	return "; try " + strings.Join(near, ", ")
}

// checkParents refuses a parent that exists nowhere, and a circle of parents.
func (b *rulebook) checkParents(existsBelow func(Kind, string) bool) error {
	for kind, sections := range b {
		for _, name := range slices.Sorted(maps.Keys(sections)) {
			for s, steps := sections[name], 0; s != nil && s.parent != ""; s, steps = sections[s.parent], steps+1 {
				if steps > maxInheritance {
					return fmt.Errorf("%s: %s inherits from itself, or through more than %d parents", s.where, name, maxInheritance)
				}
				if sections[s.parent] == nil && !existsBelow(Kind(kind), s.parent) {
					return fmt.Errorf("%s: there is no %s %s to inherit from", s.where, Kind(kind), s.parent)
				}
			}
		}
	}
	return nil
}

// checkTargets refuses the sections of a mod that would silently change nothing:
// a mistyped ID, and one of the free pack's templates.
func (b *rulebook) checkTargets(existsBelow func(Kind, string) bool) error {
	for i, sections := range b {
		for _, name := range slices.Sorted(maps.Keys(sections)) {
			kind, s := Kind(i), sections[name]
			switch exists := existsBelow(kind, name); {
			case name[0] == '@' && exists:
				return fmt.Errorf("%s: a mod cannot change the template %s; change the types, or replace rules/templates.txt", s.where, name)
			case name[0] != '@' && !exists && s.parent == "" && kind != tileKind:
				return fmt.Errorf("%s: there is no %s %s (IDs heed case); to add one, give it a parent: [%[2]s %[3]s : @default]", s.where, kind, name)
			}
		}
	}
	return nil
}

const maxInheritance = 100

// chain returns a section and its ancestors, and the name at which the book's knowledge ends.
func (b *rulebook) chain(kind Kind, name string) (layers []layer, last string) {
	for s := b[kind][name]; s != nil; s = b[kind][name] {
		layers = append(layers, s)
		if s.parent == "" {
			break
		}
		name = s.parent
	}
	return layers, name
}
