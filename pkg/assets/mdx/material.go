package mdx

// Material is a stack of layers, drawn in order.
type Material struct {
	PriorityPlane int32 // translucent geometry of lower planes is drawn first
	Flags         MaterialFlags
	// Shader names a Reforged shader in versions 900 and 1000. If it is set,
	// the layers are that shader's inputs, and only the first is a colour.
	Shader string
	Layers []Layer
}

// MaterialFlags apply to all the layers of a material.
type MaterialFlags uint32

// The material flags.
const (
	MaterialConstantColor  MaterialFlags = 0x1
	MaterialTwoSided       MaterialFlags = 0x2
	MaterialSortNearZ      MaterialFlags = 0x8
	MaterialSortFarZ       MaterialFlags = 0x10
	MaterialFullResolution MaterialFlags = 0x20
)

// FilterMode says how a layer combines with what lies behind it.
type FilterMode uint32

// The filter modes. FilterTransparent discards texels with alpha under 0.75.
const (
	FilterNone FilterMode = iota
	FilterTransparent
	FilterBlend
	FilterAdditive
	FilterAddAlpha
	FilterModulate
	FilterModulate2x
)

// LayerFlags change how a layer is lit and depth-tested.
type LayerFlags uint32

// The layer flags.
const (
	LayerUnshaded     LayerFlags = 0x1
	LayerSphereEnvMap LayerFlags = 0x2
	LayerTwoSided     LayerFlags = 0x10
	LayerUnfogged     LayerFlags = 0x20
	LayerNoDepthTest  LayerFlags = 0x40
	LayerNoDepthSet   LayerFlags = 0x80
	LayerUnlit        LayerFlags = 0x100
)

// Layer is one textured pass over a geoset.
type Layer struct {
	Filter      FilterMode
	Flags       LayerFlags
	Texture     Track[int32] // index of the diffuse texture
	TextureAnim int32
	UVSet       uint32 // not checked: a material does not know its geosets
	Alpha       Track[float32]

	// From version 900.
	EmissiveGain Track[float32]
	// From version 1000.
	FresnelColor     Track[Vec3]
	FresnelOpacity   Track[float32]
	FresnelTeamColor Track[float32]
	// From version 1100. Maps holds the textures after the diffuse one: normal,
	// occlusion-roughness-metal, emissive, team colour, reflections.
	HD   bool
	Maps []Track[int32]
}

// Replaceable names a texture that the game supplies; 0 is none. Values other
// than the constants come from a destructable's data, 31 to 37 being trees.
type Replaceable uint32

// The replaceable textures that do not come from object data.
const (
	TeamColor Replaceable = 1
	TeamGlow  Replaceable = 2
	Cliff     Replaceable = 11
)

// Texture refers to an image. Coordinates are clamped unless they wrap.
type Texture struct {
	Replaceable  Replaceable
	Path         string
	WrapU, WrapV bool
}

// TextureAnim transforms a layer's texture coordinates about (0.5, 0.5).
type TextureAnim struct {
	Translation Track[Vec3]
	Rotation    Track[Quat]
	Scaling     Track[Vec3]
}
