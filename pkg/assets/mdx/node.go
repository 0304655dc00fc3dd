package mdx

// NodeFlags hold a node's inheritance, billboarding and emitter options.
type NodeFlags uint32

// The node flags. Those from EmitterUnshaded on belong to [ParticleEmitter2].
const (
	DontInheritTranslation NodeFlags = 0x1
	DontInheritScaling     NodeFlags = 0x2
	DontInheritRotation    NodeFlags = 0x4
	Billboarded            NodeFlags = 0x8
	BillboardedLockX       NodeFlags = 0x10
	BillboardedLockY       NodeFlags = 0x20
	BillboardedLockZ       NodeFlags = 0x40
	CameraAnchored         NodeFlags = 0x80
	EmitterUnshaded        NodeFlags = 0x8000
	EmitterSortFarZ        NodeFlags = 0x10000
	EmitterLine            NodeFlags = 0x20000
	EmitterUnfogged        NodeFlags = 0x40000
	EmitterModelSpace      NodeFlags = 0x80000
	EmitterXYQuad          NodeFlags = 0x100000
)

// Node is a joint of the skeleton. It scales and rotates about its pivot,
// translates, and then follows its parent.
type Node struct {
	Name        string
	ID          int32 // index in [Model.Nodes]
	Parent      int32 // may be higher than ID, but never forms a cycle
	Flags       NodeFlags
	Pivot       Vec3 // in model space
	Translation Track[Vec3]
	Rotation    Track[Quat]
	Scaling     Track[Vec3]
}

// Nodes lists the nodes of every kind, in the order of the model's fields.
// After [Decode], a node's ID is its index here.
func (m *Model) Nodes() []*Node {
	var nodes []*Node
	m.eachNode(func(n *Node, _ NodeFlags) { nodes = append(nodes, n) })
	return nodes
}

// kindFlags are the bits with which the file repeats a node's kind.
const kindFlags NodeFlags = 0x7f00

func (m *Model) eachNode(visit func(n *Node, kind NodeFlags)) {
	visitNodes(m.Bones, 0x100, visit)
	visitNodes(m.Lights, 0x200, visit)
	visitNodes(m.Helpers, 0, visit)
	visitNodes(m.Attachments, 0x800, visit)
	visitNodes(m.ParticleEmitters, 0x1000, visit)
	visitNodes(m.ParticleEmitters2, 0x1000, visit)
	visitNodes(m.PopcornEmitters, 0x1000, visit)
	visitNodes(m.RibbonEmitters, 0x4000, visit)
	visitNodes(m.Events, 0x400, visit)
	visitNodes(m.CollisionShapes, 0x2000, visit)
}

func (n *Node) node() *Node { return n }

func visitNodes[T any, P interface {
	*T
	node() *Node
}](list []T, kind NodeFlags, visit func(*Node, NodeFlags)) {
	for i := range list {
		visit(P(&list[i]).node(), kind)
	}
}

// Bone is a node that vertices follow.
type Bone struct {
	Node
	Geoset, GeosetAnim int32
}

// LightKind is the shape of a light.
type LightKind uint32

// The kinds of light.
const (
	LightOmni LightKind = iota
	LightDirectional
	LightAmbient
)

// Light lights the scene around it.
type Light struct {
	Node
	Kind                             LightKind
	AttenuationStart, AttenuationEnd Track[float32]
	Color, AmbientColor              Track[Vec3]
	Intensity, AmbientIntensity      Track[float32]
	ShadowIntensity                  float32 // from version 1200
	Visibility                       Track[float32]
}

// Attachment is a named point for effects, such as "Hand Left Ref". If Path is
// set, that model is drawn there.
type Attachment struct {
	Node
	Path       string
	Index      int32
	Visibility Track[float32]
}

// Event fires a sound, splat or model at given times. The first three letters
// of its name give the kind (SND, SPL, UBR, FPT, SPN); from the fifth on, they
// name a row of that kind's table.
type Event struct {
	Node
	Times          []int32
	Global         bool
	GlobalSequence int32
}

// ShapeKind is the form of a collision shape.
type ShapeKind uint32

// The kinds of collision shape.
const (
	ShapeBox ShapeKind = iota
	ShapePlane
	ShapeSphere
	ShapeCylinder
)

// CollisionShape is what the mouse can pick.
type CollisionShape struct {
	Node
	Kind   ShapeKind
	Points [2]Vec3 // opposite corners or ends; a sphere's centre is the first
	Radius float32 // of a sphere or cylinder
}
