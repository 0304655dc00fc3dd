package save

import (
	"reflect"
	"sync"
)

// clone copies a state as deeply as gob reads it: through exported fields. It is several times quicker than encoding,
// since most tables move as one block.
func clone(state any) any {
	return detached(reflect.ValueOf(state)).Interface()
}

// A detacher replaces all that a shallow copy shares with its original. A type that shares nothing has none.
type detacher func(reflect.Value)

var detachers sync.Map // by reflect.Type

func detacherOf(t reflect.Type) detacher {
	known, ok := detachers.Load(t)
	if !ok {
		known, _ = detachers.LoadOrStore(t, newDetacher(t))
	}
	return known.(detacher)
}

// newDetacher looks behind a reference only when it meets one, since a type may refer to itself.
func newDetacher(t reflect.Type) detacher {
	switch t.Kind() {
	case reflect.Struct:
		return structDetacher(t)
	case reflect.Array:
		if each := detacherOf(t.Elem()); each != nil {
			return each.elements
		}
	case reflect.Slice:
		return func(v reflect.Value) {
			if v.Len() > 0 {
				copied := reflect.MakeSlice(t, v.Len(), v.Len())
				reflect.Copy(copied, v)
				detacherOf(t.Elem()).elements(copied)
				v.Set(copied)
			}
		}
	case reflect.Pointer:
		return func(v reflect.Value) {
			if !v.IsNil() {
				v.Set(detached(v.Elem()).Addr())
			}
		}
	case reflect.Interface:
		return func(v reflect.Value) {
			if !v.IsNil() {
				v.Set(detached(v.Elem()))
			}
		}
	case reflect.Map:
		return func(v reflect.Value) {
			if !v.IsNil() {
				copied := reflect.MakeMapWithSize(t, v.Len())
				for key, value := range v.Seq2() {
					copied.SetMapIndex(key, detached(value))
				}
				v.Set(copied)
			}
		}
	}
	return nil
}

func detached(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	if detach := detacherOf(v.Type()); detach != nil {
		detach(copied)
	}
	return copied
}

func (detach detacher) elements(list reflect.Value) {
	for i := 0; detach != nil && i < list.Len(); i++ {
		detach(list.Index(i))
	}
}

func structDetacher(t reflect.Type) detacher {
	var indexes []int
	var parts []detacher
	for i := range t.NumField() {
		if field := t.Field(i); field.IsExported() {
			if detach := detacherOf(field.Type); detach != nil {
				indexes, parts = append(indexes, i), append(parts, detach)
			}
		}
	}
	if parts == nil {
		return nil
	}
	return func(v reflect.Value) {
		for i, detach := range parts {
			detach(v.Field(indexes[i]))
		}
	}
}
