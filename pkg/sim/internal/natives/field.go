package natives

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
)

// Field is one figure of a definition, found by the four-character ID in its struct tag. It reads and writes the
// struct itself, so it sees what other natives have changed.
type Field struct{ path []int }

// Fields indexes the fields of a definition's type. Those of a unit's weapons have the weapon's number in their ID.
func Fields[T any]() map[defs.ID]Field {
	fields := map[defs.ID]Field{}
	indexFields(fields, reflect.TypeFor[T](), nil, "")
	return fields
}

func indexFields(fields map[defs.ID]Field, t reflect.Type, path []int, number string) {
	for i := range t.NumField() {
		f, here := t.Field(i), append(slices.Clip(path), i)
		switch tag := f.Tag.Get("def"); {
		case !f.IsExported() || tag == "":
		case tag == ".":
			indexFields(fields, f.Type, here, number)
		case tag == "#":
			for k := range f.Type.Len() {
				indexFields(fields, f.Type.Elem(), append(slices.Clip(here), k), strconv.Itoa(k+1))
			}
		default:
			// Several IDs stand for the parts of a struct, in their order.
			parts := strings.Split(tag, "; ")
			for k, part := range parts {
				code, _, _ := strings.Cut(part, " ")
				field := Field{here}
				if len(parts) > 1 {
					field.path = append(slices.Clip(here), k)
				}
				fields[w3x.FourCC(strings.ReplaceAll(code, "#", number))] = field
			}
		}
	}
}

// in returns the zero Value for the zero Field.
func (f Field) in(def any) reflect.Value {
	if f.path == nil {
		return reflect.Value{}
	}
	v := reflect.ValueOf(def).Elem()
	for _, i := range f.path {
		if v.Kind() == reflect.Array {
			v = v.Index(i)
		} else {
			v = v.Field(i)
		}
	}
	return v
}

// Number reads a number, an enumeration or a truth value, and reports whether the field is one.
func (f Field) Number(def any) (float64, bool) {
	switch v := f.in(def); {
	case !v.IsValid():
	case v.CanInt():
		return float64(v.Int()), true
	case v.CanUint():
		return float64(v.Uint()), true
	case v.CanFloat():
		return v.Float(), true
	case v.Kind() == reflect.Bool:
		return Truth(v.Bool()), true
	}
	return 0, false
}

// Truth is 1 for true.
func Truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// SetNumber is the reverse of Number. It refuses a value that the rules would use as an index out of range.
func (f Field) SetNumber(def any, x float64) bool {
	switch v := f.in(def); {
	case !v.IsValid():
		return false
	case v.CanInt():
		v.SetInt(int64(geom.Int(x)))
	case v.CanUint():
		if limit, bounded := enumerations[v.Type()]; x < 0 || bounded && x >= limit {
			return false
		}
		v.SetUint(uint64(geom.Int(x)))
	case v.CanFloat():
		v.SetFloat(x)
	case v.Kind() == reflect.Bool:
		v.SetBool(x != 0)
	default:
		return false
	}
	return true
}

var enumerations = map[reflect.Type]float64{
	reflect.TypeFor[defs.AttackType]():  float64(defs.AttackTypeCount),
	reflect.TypeFor[defs.DefenseType](): float64(defs.DefenseTypeCount),
	reflect.TypeFor[defs.Attribute]():   float64(defs.Agility + 1),
	reflect.TypeFor[defs.Material]():    float64(defs.Stone + 1),
	reflect.TypeFor[defs.RegenType]():   float64(defs.RegenNight + 1),
	reflect.TypeFor[defs.Race]():        float64(defs.Naga + 1),
	reflect.TypeFor[defs.ItemClass]():   float64(defs.ItemUnknown + 1),
	reflect.TypeFor[defs.Delivery]():    float64(defs.DeliverLine + 1),
}

// Text reads a string field, and gives "" for any other.
func (f Field) Text(def any) string {
	if v := f.in(def); v.Kind() == reflect.String {
		return v.String()
	}
	return ""
}

// SetText is the reverse of Text.
func (f Field) SetText(def any, text string) bool {
	v := f.in(def)
	if v.Kind() == reflect.String {
		v.SetString(text)
	}
	return v.Kind() == reflect.String
}
