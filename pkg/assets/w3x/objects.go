package w3x

import "slices"

// ObjectKind names one of a map's seven object files.
type ObjectKind uint8

// The kinds of object.
const (
	UnitObjects         ObjectKind = iota // w3u
	ItemObjects                           // w3t
	DestructableObjects                   // w3b
	DoodadObjects                         // w3d
	AbilityObjects                        // w3a
	BuffObjects                           // w3h
	UpgradeObjects                        // w3q
)

// Object is a map's change to a standard type, or a new type derived from one.
type Object struct {
	Base ID
	ID   ID // equals Base where a standard type is changed
	Mods []Mod
}

// Mod sets one field. Where two set the same field and level, the later wins.
type Mod struct {
	Field  ID  // such as 'uhpm'
	Level  int // from 1; 0 for a field without levels. A doodad's variation
	Column int // 1 for DataA, 2 for DataB and so on; 0 for other fields
	Kind   ValueKind
	Int    int32
	Real   float32
	Text   string
}

// ValueKind says which field of a Mod holds its value.
type ValueKind uint8

// The kinds of value.
const (
	IntValue    ValueKind = iota // Int
	RealValue                    // Real
	UnrealValue                  // Real, which the editor keeps from being negative
	TextValue                    // Text
)

// objectFiles is indexed by ObjectKind.
var objectFiles = [...]struct {
	extension string
	leveled   bool
}{{"w3u", false}, {"w3t", false}, {"w3b", false}, {"w3d", true}, {"w3a", true}, {"w3h", false}, {"w3q", true}}

// objects only reads. The file is a list of changed types, then a list of new ones.
func (c *codec) objects(objects *[]Object, leveled bool) {
	var version int
	c.version(&version, 0, 3)
	object := func(o *Object) {
		c.id(&o.Base)
		if c.id(&o.ID); o.ID == 0 {
			o.ID = o.Base
		}
		sets := 1
		if version >= 3 {
			c.ints(&sets)
		}
		for ; sets > 0 && c.err == nil; sets-- {
			if version >= 3 {
				c.pad(4) // the set's flags
			}
			list(c, &o.Mods, func(m *Mod) { c.mod(m, version, leveled) })
		}
	}
	list(c, objects, object)
	if len(c.data) > 0 {
		list(c, objects, object)
	}
}

func (c *codec) mod(m *Mod, version int, leveled bool) {
	c.id(&m.Field)
	word(c, &m.Kind)
	if leveled {
		c.ints(&m.Level, &m.Column)
	}
	switch m.Kind {
	case IntValue:
		word(c, &m.Int)
	case RealValue, UnrealValue:
		c.floats(&m.Real)
	case TextValue:
		c.texts(&m.Text)
	default:
		c.fail("field %v has a value of unknown kind %d", m.Field, m.Kind)
	}
	if version >= 1 {
		c.pad(4) // the object's ID again, or zero
	}
}

// mergeObjects joins the entries for each type and resolves their texts.
func mergeObjects(entries []Object, table Strings) (objects []Object) {
	index := map[ID]int{}
	for _, entry := range entries {
		for i := range entry.Mods {
			entry.Mods[i].Text = table.Resolve(entry.Mods[i].Text)
		}
		if i, seen := index[entry.ID]; seen {
			objects[i].Mods = append(objects[i].Mods, entry.Mods...)
		} else {
			index[entry.ID] = len(objects)
			objects = append(objects, entry)
		}
	}
	// A skin file may change a standard type that the main file leaves alone.
	isNew := func(o Object) int { return int(min(o.ID^o.Base, 1)) }
	slices.SortStableFunc(objects, func(a, b Object) int { return isNew(a) - isNew(b) })
	return objects
}
