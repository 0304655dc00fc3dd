package stage

import (
	"encoding/binary"
	"image"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/mdx"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/fixture"
	"github.com/ow3-project/ow3/pkg/render/internal/library"
)

// busyModel has one of everything that the renderer animates.
func busyModel(t testing.TB) []byte {
	m, one := fixture.Plate(50), fixture.Still[float32](1)
	m.GlobalSequences, m.Bones[0].Rotation = []int32{700}, fixture.Line(mdx.Quat{3: 1}, mdx.Quat{2: 1})
	m.ParticleEmitters2, m.RibbonEmitters = fixture.Fountain().ParticleEmitters2, fixture.Streamer().RibbonEmitters
	m.ParticleEmitters = []mdx.ParticleEmitter{{Node: fixture.Node("thrower"), Path: "a.mdx", EmissionRate: fixture.Still[float32](20), LifeSpan: one, Visibility: one}}
	m.Attachments = []mdx.Attachment{{Node: fixture.Node("Hand"), Path: "a.mdx", Visibility: one}}
	m.Lights = []mdx.Light{{Node: fixture.Node("lamp"), Intensity: one, Visibility: one}}
	m.Events = []mdx.Event{{Node: fixture.Node("SPLxHBL0"), Times: []int32{100}}}
	m.GeosetAnims = []mdx.GeosetAnim{{Alpha: fixture.Line[float32](1, 0)}}
	data, err := mdx.Encode(fixture.Numbered(m))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// play shows a file in every role, with number in every place that a script can
// put one, and checks that the plan refers only to what it holds.
func play(t *testing.T, file []byte, number float32) {
	files := fixture.NewFiles(t)
	files.Put("a.mdx", file)
	lib := library.NewImmediate(library.Discard{}, slog.New(slog.DiscardHandler))
	lib.BeginLevel(files)
	s, id, odd := New(lib, NewWorld(fixture.Terrain(8, nil), lib)), lib.Model("a", ""), mgl32.Vec3{number, number, number}
	s.world.Fog.Set(render.FogOfWar{Width: 1, Height: 1, CellSize: 64, Cells: []render.Sight{render.Visible}})
	for frame := range 3 {
		now := float32(frame) / 10
		scene := render.Scene{
			Time: float64(now), Hour: number, Sky: id, UnitLight: id, Camera: render.Camera{Eye: mgl32.Vec3{0, -900, 900}, FieldOfView: 1, Near: 10, Far: 5000},
			Instances: []render.Instance{
				{Key: 1, Model: id, Anim: render.Anim{Time: now}, PreviousWeight: number, Shadow: true},
				{Key: 2, Model: id, Parent: 1, Facing: number, Anim: render.Anim{Sequence: 1, Time: number}, Shadow: true},
				{Key: 3, Model: id, Position: odd, Shadow: true}, {Key: 4, Model: id, Scale: odd, Shadow: true},
			},
			Decals: []render.Decal{{X: number, Width: 99, Lit: true}, {Width: number, Height: 9, Lit: true}},
			Bolts:  []render.Bolt{{To: odd, Type: w3x.ID(frame)}},
		}
		s.world.SetDoodads(scene.Instances)
		s.Build(&scene, scene.Camera.Matrix(1))
		s.world.Shade(0, new(image.Alpha))
		for _, d := range slices.Concat(s.Sky, s.Solid, s.Translucent) {
			if last := s.Records[d.First+d.Count-1]; int(last.Pose)+d.Model.Texels() > len(s.Poses) {
				t.Fatal("a draw reads beyond the poses")
			}
		}
	}
}

var oddNumbers = []float32{1, 0, -1, 1e30, -1e30, float32(math.Inf(1)), float32(math.NaN())}

func TestDamagedModelsAndOddNumbersAreSurvived(t *testing.T) {
	random, whole := rand.New(rand.NewPCG(1, 1)), busyModel(t)
	for round := range 400 {
		file := slices.Clone(whole)
		for range round % 8 {
			binary.LittleEndian.PutUint32(file[4*random.IntN(len(file)/4):], math.Float32bits(oddNumbers[random.IntN(len(oddNumbers))]))
		}
		play(t, file, oddNumbers[round%len(oddNumbers)])
	}
}

func FuzzModel(f *testing.F) {
	f.Add(busyModel(f), float32(1))
	f.Fuzz(play)
}
