package w3x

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
