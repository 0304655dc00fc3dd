package w3x

import "image/color"

// Region is a named rectangle of war3map.w3r, in world units.
type Region struct {
	Left, Bottom, Right, Top float32
	Name                     string
	Number                   int
	Weather                  ID
	Sound                    string // the Variable of a Sound
	Color                    color.NRGBA
}

// Camera is a named view of war3map.w3c. Angles are in degrees.
type Camera struct {
	Name                              string
	X, Y, ZOffset                     float32
	Rotation, AngleOfAttack, Distance float32
	Roll, FieldOfView, FarZ, NearZ    float32
	LocalPitch, LocalYaw, LocalRoll   float32
}

// Sound is a sound variable of war3map.w3s.
type Sound struct {
	Variable, File, Effect           string
	Label                            string // a row of the sound tables; format 2 and later
	Flags                            SoundFlags
	FadeIn, FadeOut                  int
	Volume                           int // to 127; -1 for the default
	Pitch, PitchVariance             float32
	Priority, Channel                int
	MinDistance, MaxDistance, Cutoff float32
}

// SoundFlags are the options of a sound.
type SoundFlags uint32

// The sound options.
const (
	Looping SoundFlags = 1 << iota
	Positional
	StopsOutOfRange
	Music
)
