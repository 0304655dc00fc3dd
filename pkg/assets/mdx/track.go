package mdx

// Interpolation says how a track moves between keys.
type Interpolation uint32

// The kinds of interpolation. Hermite and Bezier use the keys' tangents.
const (
	Step Interpolation = iota
	Linear
	Hermite
	Bezier
)

// Value is what a track can animate.
type Value interface {
	int32 | float32 | Vec3 | Quat
}

// Track is a property that may be animated.
type Track[T Value] struct {
	// Static is the value wherever no key falls in the playing interval. For
	// a property that the file stores only as keys, [Decode] sets the neutral
	// value: no translation or rotation, scale 1, visibility 1.
	Static        T
	Keys          []Key[T] // sorted by time
	Interpolation Interpolation
	// Global says that the keys loop on Model.GlobalSequences[GlobalSequence]
	// and ignore the playing sequence.
	Global         bool
	GlobalSequence int32
}

// Key is a track's value at one time.
type Key[T Value] struct {
	Time          int32
	Value         T
	InTan, OutTan T
}
