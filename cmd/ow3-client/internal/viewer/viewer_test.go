package viewer

import (
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/cmd/internal/corpus"
	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/stdout"
	"github.com/ow3-project/ow3/pkg/ui/input"
)

func TestShowsADownloadedModelWithItsOwnTextures(t *testing.T) {
	var out, log strings.Builder
	renderer := stdout.New(&out, slog.New(slog.NewTextHandler(&log, nil)))
	v, err := New(corpus.Path(t, "models/Khadgar/Khadgar.mdx"), assets.FreePack(), renderer)
	if err != nil {
		t.Fatal(err)
	}
	var f render.Frame
	for now, key := range []input.Key{"T", input.Down} {
		v.Handle(input.Event{Kind: input.Press, Key: key})
		f.Reset(800, 600)
		v.Draw(&f, float64(now))
		renderer.Draw(&f)
	}
	for _, want := range []string{`sequence="Stand" time=0.000 team=1`, `sequence="Walk" time=1.000`, "load_texture"} {
		if !strings.Contains(out.String(), want) || log.Len() > 0 {
			t.Errorf("want %s and no stand-ins in:\n%s%s", want, &out, &log)
		}
	}
}

func TestSaysWhyAModelCannotBeShown(t *testing.T) {
	dir := t.TempDir()
	for name, want := range map[string]string{"text.mdl": "only .mdx", "junk.mdx": "junk.mdx: ", "absent.mdx": "no such model"} {
		file := filepath.Join(dir, name)
		if name != "absent.mdx" {
			if err := os.WriteFile(file, []byte("Version {}"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := New(file, assets.FreePack(), stdout.New(io.Discard, nil)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
