//go:build cgo && linux

package gl

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/fixture"
)

var sheets = flag.String("sheets", "", "write contact sheets of the corpus models and maps into this folder")

// sheet is a grid of pictures.
type sheet struct {
	*image.NRGBA
	columns, used int
}

func newSheet(columns, rows int, cell image.Point) *sheet {
	return &sheet{NRGBA: image.NewNRGBA(image.Rect(0, 0, columns*cell.X, rows*cell.Y)), columns: columns}
}

func (s *sheet) add(p *image.NRGBA) {
	corner := image.Pt(s.used%s.columns*p.Rect.Dx(), s.used/s.columns*p.Rect.Dy())
	draw.Draw(s.NRGBA, p.Rect.Add(corner), p, image.Point{}, draw.Src)
	s.used++
}

func (s *sheet) save(t *testing.T, name string) {
	if *sheets == "" {
		return
	}
	file, err := os.Create(filepath.Join(*sheets, name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, s); err != nil {
		t.Fatal(err)
	}
}

func (b *bench) caption(text string) {
	if *sheets != "" {
		b.Frame.AddText(render.Text{X: 2, Text: text, Size: 11, Color: render.White, Shadow: color.NRGBA{A: 255}})
	}
}

// byBaseName finds a model's textures in its own folder, whatever path it gives them.
type byBaseName struct {
	fs.FS
	files map[string]string
}

func (f byBaseName) Open(name string) (fs.File, error) {
	if file, ok := f.files[path.Base(name)]; ok {
		return os.Open(file)
	}
	return f.FS.Open(name)
}

func TestEveryCorpusModelDrawsInEverySequence(t *testing.T) {
	rows := corpus.Table(t, "expected/models.tsv")
	cell, steps := image.Pt(32, 32), 2
	if *sheets != "" {
		cell, steps = image.Pt(200, 170), 12
	}
	b := newBench(t, nil, cell.X, cell.Y)
	overview := newSheet(8, (len(rows)+7)/8, cell)
	for _, row := range rows {
		file := corpus.Path(t, row["file"])
		files := byBaseName{assets.FreePack(), map[string]string{}}
		_ = filepath.WalkDir(filepath.Dir(file), func(p string, _ fs.DirEntry, err error) error {
			files.files[strings.ToLower(filepath.Base(p))] = p
			return err
		})
		b.BeginLevel(files)
		model := b.Model(filepath.Base(file), "")
		b.finishLoading()
		b.EndLevel()
		info, name := b.ModelInfo(model), strings.TrimSuffix(filepath.Base(file), ".mdx")
		if info.StandIn {
			if row["readers"] == "both" {
				t.Errorf("%s did not load: %s", name, b.log.String())
			}
			continue
		}
		all, drew := newSheet(8, len(info.Sequences)/8+1, cell), false
		for sequence := range max(len(info.Sequences), 1) {
			var playing render.Sequence
			if sequence < len(info.Sequences) {
				playing = info.Sequences[sequence]
			}
			for step := range steps {
				at := min(playing.Duration*0.4, 2) * float32(step+1) / float32(steps)
				b.Frame.Reset(cell.X, cell.Y)
				whole := render.Rect{W: float32(cell.X), H: float32(cell.Y)}
				b.Frame.AddQuad(render.Quad{Rect: whole, Color: color.NRGBA{R: 60, G: 70, B: 80, A: 255}})
				reach := max(info.Max.Sub(info.Min).Len(), 0.01)
				centre := info.Min.Add(info.Max).Mul(0.5)
				b.Frame.AddViewport(render.Viewport{
					Rect: whole, Time: float64(at),
					Instance: render.Instance{Key: uint64(sequence + 1), Model: model, Team: 1, Anim: render.Anim{Sequence: sequence, Time: at}},
					Camera:   render.Camera{Eye: centre.Add([3]float32{reach, -reach * 0.6, reach * 0.6}), Target: centre, FieldOfView: 0.75, Near: reach / 20, Far: reach * 20},
				})
				b.caption(name + ": " + playing.Name)
				b.Draw(&b.Frame)
				drew = drew || b.Stats().Instances+b.Stats().Particles > 0
			}
			picture := b.picture()
			if all.add(picture); sequence == max(info.FindSequence("stand", 0), 0) {
				overview.add(picture)
			}
			if b.lastError != 0 {
				t.Fatalf("%s, %q: OpenGL error %#x", name, playing.Name, b.lastError)
			}
		}
		if !drew && row["triangles"] != "0" {
			t.Errorf("%s drew nothing", name)
		}
		all.save(t, "model-"+name)
	}
	overview.save(t, "models")
}

func TestEveryCorpusMapDraws(t *testing.T) {
	rows := corpus.Table(t, "expected/maps.tsv")
	cell := image.Pt(48, 32)
	if *sheets != "" {
		cell = image.Pt(320, 200)
	}
	b := newBench(t, nil, cell.X, cell.Y)
	overview := newSheet(6, (len(rows)+5)/6, cell)
	for _, row := range rows {
		if row["width_vertices"] == "" {
			continue
		}
		archive, err := assets.FreePack().OpenMap(corpus.Path(t, row["file"]))
		if err != nil {
			t.Fatal(err)
		}
		m, err := archive.Load()
		if err != nil {
			t.Fatal(err)
		}
		// Painting every tileset is slow, so it is left to the contact sheet.
		if b.BeginLevel(fixture.NewFiles(t)); *sheets != "" {
			b.BeginLevel(assets.FreePack().WithMap(archive))
		}
		b.SetTerrain(m.Terrain)
		b.EndLevel()
		g := b.world.Ground
		x, y := (g.Bounds.Min.X+g.Bounds.Max.X)/2, (g.Bounds.Min.Y+g.Bounds.Max.Y)/2
		b.Frame.Reset(cell.X, cell.Y)
		b.Frame.ShowWorld, b.Frame.World.Camera = true, gameCamera(x, y, g.HeightAt(x, y, true), 3200)
		b.caption(path.Base(row["file"]))
		picture := b.picture()
		overview.add(picture)
		if lit := share(picture, func(c color.NRGBA) bool { return c.R|c.G|c.B != 0 }); lit < 0.5 || b.lastError != 0 {
			t.Errorf("%s: the ground fills %.0f%% of the picture; OpenGL error %#x", row["file"], 100*lit, b.lastError)
		}
	}
	overview.save(t, "maps")
}
