// Package mdx reads and writes Warcraft III models, versions 800 to 1200.
//
// A model faces +X with +Z up, in world units (a tile is 128). Triangles wind
// counter-clockwise, and texture coordinates start at the top left. Times are
// milliseconds on one timeline, of which each sequence owns an interval. All
// colours are red, green, blue from 0 to 1, whatever their order in the file.
package mdx

// None marks an index that refers to nothing.
const None = -1

type (
	// Vec2 is a texture coordinate.
	Vec2 = [2]float32
	// Vec3 is a position, direction, scale or colour.
	Vec3 = [3]float32
	// Quat is a rotation: x, y, z, w.
	Quat = [4]float32
)

// Model is one MDX file. After [Decode], every index in it is either in range
// or [None].
type Model struct {
	Version       uint32
	Name          string
	AnimationFile string
	Extent        Extent
	BlendTime     int32 // between sequences

	Sequences       []Sequence
	GlobalSequences []int32 // durations of loops that ignore the playing sequence
	Materials       []Material
	Textures        []Texture
	TextureAnims    []TextureAnim
	Geosets         []Geoset
	GeosetAnims     []GeosetAnim
	Cameras         []Camera

	Bones             []Bone
	Lights            []Light
	Helpers           []Node
	Attachments       []Attachment
	ParticleEmitters  []ParticleEmitter
	ParticleEmitters2 []ParticleEmitter2
	PopcornEmitters   []PopcornEmitter
	RibbonEmitters    []RibbonEmitter
	Events            []Event
	CollisionShapes   []CollisionShape
}

// Extent bounds geometry. Community models often leave it zero.
type Extent struct {
	Radius   float32
	Min, Max Vec3
}

// Sequence is a named animation, such as "Attack Slam - 2".
type Sequence struct {
	Name       string
	Start, End int32
	MoveSpeed  float32 // ground speed that a walk was made for
	NonLooping bool
	Rarity     float32 // 0 is usual; higher variants play less often
	SyncPoint  int32
	Extent     Extent
}

// Geoset is a triangle mesh with one material.
type Geoset struct {
	Name     string
	Vertices []Vec3
	Normals  []Vec3   // one a vertex
	UVs      [][]Vec2 // at least one set, each with one coordinate a vertex
	Indices  []uint16 // three a triangle

	// Classic skinning: vertex i follows, with equal weights, the nodes whose
	// IDs are in MatrixGroups[VertexGroups[i]]. A group may be empty.
	VertexGroups []uint8
	MatrixGroups [][]int32
	// Skin, if it is not empty, has one entry a vertex and replaces the groups.
	Skin     []SkinVertex
	Tangents [][4]float32

	Material        int32
	SelectionGroup  uint32
	Unselectable    bool
	LOD             int32 // draw only 0 (or below) unless levels of detail are used
	Extent          Extent
	SequenceExtents []Extent
}

// SkinVertex binds a vertex to four nodes, by ID, with weights out of 255.
type SkinVertex struct {
	Bones, Weights [4]uint8
}

// GeosetAnim fades and tints a geoset. One with alpha 0 is not drawn.
type GeosetAnim struct {
	Geoset     int32
	Alpha      Track[float32]
	Color      Track[Vec3]
	UsesColor  bool
	DropShadow bool
}

// Camera is a viewpoint; the first one frames a unit's portrait.
type Camera struct {
	Name              string
	Position, Target  Vec3
	FieldOfView       float32 // radians
	Near, Far         float32
	Translation       Track[Vec3] // added to Position
	TargetTranslation Track[Vec3] // added to Target
	Roll              Track[float32]
}
