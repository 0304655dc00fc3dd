package library

import (
	"io/fs"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/ow3-project/ow3/pkg/assets/blp"
	"github.com/ow3-project/ow3/pkg/render/internal/fixture"
)

// journal is a device that notes what it is asked to do.
type journal []string

func (j *journal) StoreTexture(t *Texture, _ *blp.Texture) { *j = append(*j, "+"+t.Path) }
func (j *journal) DropTexture(t *Texture)                  { *j = append(*j, "-"+t.Path) }
func (j *journal) StoreModel(m *Model)                     { *j = append(*j, "+"+m.Path) }
func (j *journal) DropModel(m *Model)                      { *j = append(*j, "-"+m.Path) }

func (j *journal) expect(t *testing.T, when string, want ...string) {
	t.Helper()
	if !slices.Equal(*j, want) {
		t.Errorf("%s: the device saw %q, want %q", when, *j, want)
	}
	*j = nil
}

var quiet = slog.New(slog.DiscardHandler)

func TestLevelsKeepWhatIsRegisteredAgainAndFreeTheRest(t *testing.T) {
	files := fixture.NewFiles(t)
	files.Model("units/a.mdx", fixture.Plate(0))
	files.Plain("menu.blp", fixture.Red)
	var device journal
	l := NewImmediate(&device, quiet)
	l.BeginLevel(files)
	a, menu := l.Model(`Units\A.mdl`, ""), l.Texture("Menu.tga", "")
	if l.Model("units/a", "") != a {
		t.Error("two spellings of a path are two models")
	}
	l.EndLevel()
	device.expect(t, "first level", "+units/a.mdx", "+white.blp", "+menu.tga")

	l.BeginLevel(files)
	l.Model("units/a", "")
	l.EndLevel()
	device.expect(t, "without the menu", "-menu.tga")
	if w, _ := l.TextureSize(menu); w != 0 || l.Texture("white.blp", "") == menu {
		t.Error("a freed ID still names a texture")
	}

	files.Model("units/a.mdx", fixture.Plate(50))
	l.BeginLevel(files)
	if l.Model("units/a", "") != a || l.ModelInfo(a).Max[2] != 50 {
		t.Error("a map's own version of a model did not take its place")
	}
	device.expect(t, "with a changed file", "-units/a.mdx", "+units/a.mdx")
	l.Close()
	device.expect(t, "closing", "-units/a.mdx", "-white.blp")
}

// slowFiles blocks every read until it is opened up.
type slowFiles struct {
	fs.FS
	gate chan struct{}
}

func (f slowFiles) Open(name string) (fs.File, error) {
	<-f.gate
	return f.FS.Open(name)
}

func settle(l *Library) {
	for l.Loading() {
		synctest.Wait()
		l.Poll()
	}
}

func TestLoadingNeverBlocksAndCountsDependencies(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files := fixture.NewFiles(t)
		files.Model("a.mdx", fixture.Plate(0))
		slow := slowFiles{files, make(chan struct{})}
		l := New(Discard{}, quiet)
		defer l.Close()
		l.BeginLevel(slow)
		a := l.Model("a", "")
		synctest.Wait()
		if done, total := l.Progress(); done != 0 || total != 1 || l.ModelInfo(a) != nil {
			t.Errorf("progress is %d of %d while the disk is stuck", done, total)
		}
		close(slow.gate)
		settle(l)
		if done, total := l.Progress(); done != 2 || total != 2 || l.ModelInfo(a) == nil {
			t.Errorf("progress ends at %d of %d, want the model and its texture", done, total)
		}
	})
}

func TestALoadFromAnEarlierLevelIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		old, current := fixture.NewFiles(t), fixture.NewFiles(t)
		old.Model("a.mdx", fixture.Plate(1))
		current.Model("a.mdx", fixture.Plate(2))
		slow := slowFiles{old, make(chan struct{})}
		l := New(Discard{}, quiet)
		defer l.Close()
		l.BeginLevel(slow)
		l.Model("a", "")
		l.BeginLevel(current)
		a := l.Model("a", "")
		synctest.Wait()
		close(slow.gate)
		synctest.Wait()
		if settle(l); l.ModelInfo(a).Max[2] != 2 {
			t.Error("the earlier level's file won")
		}
	})
}

func TestFonts(t *testing.T) {
	files := fixture.NewFiles(t)
	files.Put("fonts/mono.ttf", gomono.TTF)
	files.Put("broken.ttf", []byte("no font"))
	l := NewImmediate(Discard{}, quiet)
	l.BeginLevel(files)
	mono := l.Font(`Fonts\Mono.ttf`)
	if l.Measure(mono, 20, "iii") != l.Measure(mono, 20, "WWW") || l.Measure(0, 20, "iii") >= l.Measure(0, 20, "WWW") {
		t.Error("only the registered font should have one width for all letters")
	}
	if l.Font("broken.ttf") != 0 || l.Font("absent.ttf") != 0 || l.AddFallbackFont([]byte("no font")) == nil {
		t.Error("an unreadable font was accepted")
	}
	if l.BeginLevel(files); l.Font("fonts/mono.ttf") != mono {
		t.Error("an unchanged font was loaded again")
	}
}
