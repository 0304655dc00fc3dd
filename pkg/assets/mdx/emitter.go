package mdx

// ParticleEmitter throws copies of another model.
type ParticleEmitter struct {
	Node
	Path                string
	EmissionRate        Track[float32] // a second
	Gravity, Speed      Track[float32]
	Longitude, Latitude Track[float32] // radians
	LifeSpan            Track[float32] // seconds
	Visibility          Track[float32]
}

// ParticleFilter says how particles combine with what lies behind them.
type ParticleFilter uint32

// The particle filters.
const (
	ParticleBlend ParticleFilter = iota
	ParticleAdditive
	ParticleModulate
	ParticleModulate2x
	ParticleAlphaKey
)

// ParticleParts says which quads a particle has.
type ParticleParts uint32

// A head faces the camera; a tail stretches back along the velocity.
const (
	ParticleHead ParticleParts = iota
	ParticleTail
	ParticleHeadAndTail
)

// CellRange plays the cells of a texture's grid, counted along its rows.
type CellRange struct {
	Start, End, Repeat uint32
}

// ParticleEmitter2 throws textured quads along its +Z.
type ParticleEmitter2 struct {
	Node
	Speed         Track[float32]
	Variation     Track[float32] // share of Speed, either way
	Latitude      Track[float32] // half-angle of the cone, in degrees
	Gravity       Track[float32]
	EmissionRate  Track[float32] // a second; with Squirt, at each key
	Length, Width Track[float32] // of the source rectangle, along X and Y
	Visibility    Track[float32]
	LifeSpan      float32 // seconds
	Squirt        bool

	Filter        ParticleFilter
	Texture       int32
	Replaceable   Replaceable
	Rows, Columns uint32 // at least 1
	Parts         ParticleParts
	TailLength    float32 // seconds of travel
	PriorityPlane int32

	// A particle passes through three stages: at birth, at the share MidTime of
	// its life, and at death. The cells play before and after MidTime.
	MidTime              float32
	Colors               [3]Vec3
	Alphas               [3]uint8
	Sizes                [3]float32 // half the side of the quad
	HeadCells, TailCells [2]CellRange
}

// PopcornEmitter refers to a Reforged effect file.
type PopcornEmitter struct {
	Node
	Path, VisibilityGuide         string
	Replaceable                   Replaceable
	LifeSpan, EmissionRate, Speed Track[float32]
	Color                         Track[Vec3]
	Alpha, Visibility             Track[float32]
}

// RibbonEmitter leaves a strip behind it, spread along its Y axis.
type RibbonEmitter struct {
	Node
	HeightAbove, HeightBelow Track[float32]
	Color                    Track[Vec3]
	Alpha, Visibility        Track[float32]
	TextureSlot              Track[int32] // cell of the texture's grid
	LifeSpan                 float32      // seconds
	EmissionRate             uint32       // edges a second
	Rows, Columns            uint32       // at least 1
	Material                 int32
	Gravity                  float32
}
