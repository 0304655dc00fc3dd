package pose

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/mdx"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/fixture"
)

func TestTracks(t *testing.T) {
	keys := []mdx.Key[float32]{{Time: 200, Value: 10, OutTan: 8}, {Time: 600, Value: 20, InTan: 16}, {Time: 5000, Value: 99}}
	file := fixture.Plate(0)
	file.GlobalSequences = []int32{800, 100}
	m := Compile(file)
	for _, c := range []struct {
		name  string
		track mdx.Track[float32]
		anim  render.Anim
		now   float64
		want  float32
	}{
		{"step", mdx.Track[float32]{}, render.Anim{Time: 0.5}, 0, 10},
		{"linear", mdx.Track[float32]{Interpolation: mdx.Linear}, render.Anim{Time: 0.5}, 0, 17.5},
		{"hermite", mdx.Track[float32]{Interpolation: mdx.Hermite}, render.Anim{Time: 0.4}, 0, 15 + (8-16)/8},
		{"bezier", mdx.Track[float32]{Interpolation: mdx.Bezier}, render.Anim{Time: 0.4}, 0, (10 + 3*8 + 3*16 + 20) / 8.0},
		{"looped", mdx.Track[float32]{Interpolation: mdx.Linear}, render.Anim{Time: 7.5}, 0, 17.5},
		{"after the last key", mdx.Track[float32]{Interpolation: mdx.Linear}, render.Anim{Time: 0.9}, 0, 15},
		{"before the first key", mdx.Track[float32]{Interpolation: mdx.Linear}, render.Anim{Time: 0.05}, 0, 12.5},
		{"no keys in the sequence", mdx.Track[float32]{Static: 3}, render.Anim{Sequence: 1}, 0, 3},
		{"rest pose", mdx.Track[float32]{Static: 3}, render.Anim{Sequence: -1}, 0, 3},
		{"global", mdx.Track[float32]{Interpolation: mdx.Linear, Global: true}, render.Anim{Sequence: 1}, 8000.4, 15},
		{"global, first key beyond the loop", mdx.Track[float32]{Global: true, GlobalSequence: 1}, render.Anim{}, 0, 10},
	} {
		clock := m.Clock(c.anim, c.now)
		c.track.Keys = keys
		if got := Float(&c.track, &clock); mgl32.Abs(got-c.want) > 0.01 {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestSlerpFollowsTheExactForm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		angle, f := random.Float64()*math.Pi, random.Float64()
		turn := func(a float64) mdx.Quat { return mdx.Quat{0, float32(math.Sin(a / 2)), 0, float32(math.Cos(a / 2))} }
		from, to := turn(0), turn(angle+2*math.Pi*float64(random.IntN(2))) // the same rotation, with either sign
		q := slerp(&from, &to, float32(f))
		if got := 2 * math.Atan2(float64(q[1]), float64(q[3])); math.Abs(got-angle*f) > 0.002 {
			t.Fatalf("%.3f of %.3f gives %.4f", f, angle, got)
		}
	}
}

// arm has a root that is moved up by 5, doubled and given a quarter turn, and a
// child, listed first, whose pivot is at (10, 0, 0).
func arm(flags mdx.NodeFlags) *Model {
	file := fixture.Plate(0)
	child, root := fixture.Node("child"), fixture.Node("root")
	quarter := mdx.Quat{0, 0, math.Sqrt2 / 2, math.Sqrt2 / 2}
	root.Translation, root.Scaling = fixture.Line(mdx.Vec3{0, 0, 5}, mdx.Vec3{0, 0, 5}), fixture.Line(mdx.Vec3{2, 2, 2}, mdx.Vec3{2, 2, 2})
	root.Rotation = fixture.Line(quarter, quarter)
	child.Parent, child.Pivot, child.Flags = 1, mdx.Vec3{10, 0, 0}, flags
	file.Bones = []mdx.Bone{{Node: child}, {Node: root}}
	return Compile(fixture.Numbered(file))
}

func TestNodeFlags(t *testing.T) {
	const r = math.Sqrt2
	for flags, want := range map[mdx.NodeFlags]mgl32.Vec3{ // of the point one unit ahead of the child's pivot
		0:                          {0, 22, 5},
		mdx.DontInheritRotation:    {2, 20, 5},
		mdx.DontInheritScaling:     {0, 21, 5},
		mdx.DontInheritTranslation: {10, 2, 0},
		mdx.Billboarded:            {0, 20 - r, 5 + r},
		mdx.BillboardedLockZ:       {0, 18, 5},
		mdx.BillboardedLockY:       {0, 20 - r, 5 + r},
		mdx.BillboardedLockX:       {0, 22, 5},
	} {
		m, nodes := arm(flags), make([]Matrix, 2)
		at := Moment{Clock: m.Clock(render.Anim{}, 0), Right: mgl32.Vec3{1, 0, 0}, Up: mgl32.Vec3{0, r / 2, r / 2}, Back: mgl32.Vec3{0, -r / 2, r / 2}}
		m.Skeleton(&at, nodes)
		if got := nodes[0].Point(mgl32.Vec3{11, 0, 0}); got.Sub(want).Len() > 0.001 {
			t.Errorf("flags %#x: got %v, want %v", flags, got, want)
		}
	}
}

func TestSequencesBlend(t *testing.T) {
	m, nodes := arm(0), make([]Matrix, 2)
	m.Nodes[1].Translation.Static, m.Nodes[1].Rotation.Static, m.Nodes[1].Scaling.Static = mdx.Vec3{}, mdx.Quat{3: 1}, mdx.Vec3{1, 1, 1}
	m.Skeleton(&Moment{Clock: m.Clock(render.Anim{Sequence: 1}, 0), Previous: m.Clock(render.Anim{}, 0), PreviousWeight: 0.5}, nodes)
	if got, want := nodes[1].Point(mgl32.Vec3{math.Sqrt2, 0, 0}), (mgl32.Vec3{1.5, 1.5, 2.5}); got.Sub(want).Len() > 0.001 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBoundsFollowTheSkinnedStandingPose(t *testing.T) {
	for name, bind := range map[string]func(*mdx.Geoset){
		"groups": func(g *mdx.Geoset) { g.MatrixGroups = [][]int32{{0, 1}} },
		"weights": func(g *mdx.Geoset) {
			for range g.Vertices {
				g.Skin = append(g.Skin, mdx.SkinVertex{Bones: [4]uint8{1, 0}, Weights: [4]uint8{128, 127}})
			}
		},
	} {
		file := fixture.Plate(10)
		file.Bones = append(file.Bones, file.Bones[0])
		file.Bones[1].Translation = fixture.Line(mdx.Vec3{0, 0, 80}, mdx.Vec3{0, 0, 80})
		bind(&file.Geosets[0])
		if info := Compile(fixture.Numbered(file)).Info; info.Max.Sub(mgl32.Vec3{100, 100, 50}).Len() > 0.5 {
			t.Errorf("%s: the top corner is %v", name, info.Max)
		}
	}
}
