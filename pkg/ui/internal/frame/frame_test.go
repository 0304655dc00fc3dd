package frame

import (
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/fdf"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/stdout"
	"github.com/ow3-project/ow3/pkg/ui/input"
)

// bench is a system on a screen of 1,000 pixels to the unit.
type bench struct {
	*System
	source *Source
	out    render.Frame
	ran    []string
	vars   map[string]string
	log    strings.Builder
}

func (b *bench) Run(line string)         { b.ran = append(b.ran, line) }
func (b *bench) Call(words ...string)    { b.vars[words[1]] = words[2] }
func (b *bench) Text(name string) string { return b.vars[name] }

// withPack is a file system over the free pack.
type withPack struct{ fs.FS }

func (w withPack) Open(name string) (fs.File, error) {
	if f, err := w.FS.Open(name); err == nil {
		return f, nil
	}
	return assets.FreePack().Open(name)
}

func newBench(files fs.FS, trusted bool) *bench {
	b := &bench{vars: map[string]string{}}
	renderer := stdout.New(io.Discard, slog.New(slog.DiscardHandler))
	renderer.BeginLevel(fstest.MapFS{})
	b.System = NewSystem(renderer, b, slog.New(slog.NewTextHandler(&b.log, nil)))
	b.source = b.NewSource(withPack{files}, trusted)
	return b
}

func build(t *testing.T, trusted bool, text string) (*bench, *Frame) {
	t.Helper()
	b := newBench(fstest.MapFS{"a.fdf": {Data: []byte(`IncludeFile "ow3\ui\templates.fdf",` + text)}}, trusted)
	if err := b.source.Load("a.fdf"); err != nil {
		t.Fatal(err)
	}
	root := b.source.Create("Root", b.Area)
	b.draw()
	return b, root
}

func (b *bench) draw() {
	b.out.Reset(800, 600)
	b.Draw(&b.out)
}

func (b *bench) mouse(kind input.Kind, x, y float32) {
	b.Handle(input.Event{Kind: kind, Key: input.MouseLeft, X: x, Y: y})
	b.draw()
}

func (b *bench) click(x, y float32) {
	b.mouse(input.Press, x, y)
	b.mouse(input.Release, x, y)
}

func TestAnchorsAtEveryAspect(t *testing.T) {
	b, root := build(t, false, `
		Frame "FRAME" "Base" { Width 0.2, Height 0.1, Frame "FRAME" "Inner" { Anchor TOPLEFT, 0.01, -0.01, Anchor BOTTOMRIGHT, -0.01, 0.01, } }
		Frame "FRAME" "Root" {
			Frame "FRAME" "A" INHERITS WITHCHILDREN "Base" { Anchor BOTTOMLEFT, 0, 0, }
			Frame "FRAME" "B" INHERITS "Base" { SetPoint LEFT, "A", TOPRIGHT, 0.05, 0, Height 0.02, }
			Frame "FRAME" "C" INHERITS "Base" { SetPoint TOPRIGHT, "Screen", TOPRIGHT, 0, 0, }
		}`)
	if root.Part("B").Find("Inner") != nil {
		t.Error("children were inherited without WITHCHILDREN")
	}
	for _, width := range []float32{800, 1066, 1400} {
		b.Begin(int(width), 600, 0)
		left := (width - 800) / 2
		for name, want := range map[string]render.Rect{
			"Inner": {X: left + 10, Y: 510, W: 180, H: 80}, "B": {X: left + 250, Y: 490, W: 200, H: 20}, "C": {X: width - 200, W: 200, H: 100},
		} {
			if got := root.Part(name).Pixels(); got != want {
				t.Errorf("%v wide, %s is at %v, want %v", width, name, got, want)
			}
		}
	}
}

func TestAHeldCommandEndsWhereverThePointerIs(t *testing.T) {
	const text = `Frame "BUTTON" "Root" { Width 0.1, Height 0.1, Command "+pan left", }`
	for trusted, want := range map[bool][]string{true: {"+pan left", "-pan left"}, false: nil} {
		b, _ := build(t, trusted, text)
		b.mouse(input.Press, 400, 300)
		b.mouse(input.Release, 0, 0)
		if !slices.Equal(b.ran, want) {
			t.Errorf("trusted %v: ran %q, want %q", trusted, b.ran, want)
		}
	}
}

func TestControlsSetTheirVariables(t *testing.T) {
	b, _ := build(t, true, `Frame "FRAME" "Root" {
		Frame "CHECKBOX" "A" INHERITS WITHCHILDREN "Ow3CheckBox" { Anchor TOPLEFT, 0, 0, Cvar "check", }
		Frame "SLIDER" "B" INHERITS WITHCHILDREN "Ow3Slider" { Anchor TOPLEFT, 0, -0.1, SliderMaxValue 10, SliderStepSize 1, Cvar "slide", }
		Frame "POPUPMENU" "C" INHERITS WITHCHILDREN "Ow3Popup" { Anchor TOPLEFT, 0, -0.2, MenuItem "One", 1, MenuItem "Two", 2, Cvar "pick", }
		Frame "EDITBOX" "D" INHERITS WITHCHILDREN "Ow3EditBox" { Anchor TOPLEFT, 0, -0.3, EditMaxChars 4, Cvar "type", }
	}`)
	b.click(10, 10)
	b.click(100, 107)
	b.click(50, 210)
	b.click(50, 252)
	b.click(50, 310)
	for _, r := range "дa字bcd" {
		b.Handle(input.Event{Kind: input.Text, Rune: r})
	}
	for _, key := range []input.Key{input.Left, input.Backspace, input.Enter} {
		b.Handle(input.Event{Kind: input.Press, Key: key})
	}
	for name, want := range map[string]string{"check": "0", "slide": "5", "pick": "2", "type": "дab"} {
		if b.vars[name] != want {
			t.Errorf("%s = %q, want %q", name, b.vars[name], want)
		}
	}
}

func TestFramesShowLiveStats(t *testing.T) {
	b, _ := build(t, false, `Frame "FRAME" "Root" {
		Frame "TEXT" "A" { Stat "life", }
		Frame "SIMPLESTATUSBAR" "B" { Width 0.2, Height 0.01, Stat "life", }
	}`)
	b.Stats["life"] = Stat{Text: "25 / 100", Ratio: 0.25}
	if b.draw(); len(b.out.Texts) != 1 || b.out.Texts[0].Text != "25 / 100" || b.out.Quads[0].Rect.W != 50 {
		t.Errorf("drew %+v and %+v", b.out.Texts, b.out.Quads)
	}
}

func TestCirclesEnd(t *testing.T) {
	b, _ := build(t, false, `Frame "FRAME" "Root" {
		Frame "FRAME" "A" INHERITS WITHCHILDREN "Root" { SetPoint TOP, "B", TOP, 0, 0, }
		Frame "FRAME" "B" INHERITS WITHCHILDREN "Root" { SetPoint TOP, "A", TOP, 0, 0, }
	}`)
	if !strings.Contains(b.log.String(), "contains itself") {
		t.Errorf("log: %s", b.log.String())
	}
}

func TestCommunityFramesFindTheirTemplates(t *testing.T) {
	files, made := os.DirFS(corpus.Path(t, "ui")), 0
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) != ".fdf" {
			return err
		}
		b := newBench(files, false)
		for _, file := range []string{StandardTOC, name} {
			if err := b.source.Load(file); err != nil {
				return err
			}
		}
		data, _ := fs.ReadFile(files, name)
		parsed, err := fdf.Parse(name, data)
		for _, def := range parsed.Frames {
			b.source.Create(def.Name, b.Area)
			made++
		}
		if b.draw(); b.log.Len() > 0 {
			t.Errorf("%s: %s", name, b.log.String())
		}
		return err
	})
	if err != nil || made == 0 {
		t.Fatalf("%d frames, %v", made, err)
	}
}

func TestEveryStandardTemplateResolves(t *testing.T) {
	b := newBench(fstest.MapFS{}, false)
	if err := b.source.Load(StandardTOC); err != nil {
		t.Fatal(err)
	}
	for _, name := range b.source.Names() {
		b.source.Create(name, b.Area)
	}
	if b.draw(); b.log.Len() > 0 || b.source.Frame("EscMenuButtonTemplate") == nil {
		t.Errorf("log: %s", b.log.String())
	}
}
