package stdout

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/fixture"
)

func TestPrintsLoadsAndDrawCalls(t *testing.T) {
	files := fixture.NewFiles(t)
	files.Model("plate.mdx", fixture.Plate(0))
	var out strings.Builder
	r := New(&out, nil)
	r.BeginLevel(files)
	var f render.Frame
	f.Reset(800, 600)
	f.AddViewport(render.Viewport{Rect: render.Rect{W: 9, H: 9}, Instance: render.Instance{Model: r.Model("plate", ""), Anim: render.Anim{Sequence: 1}}})
	f.AddText(render.Text{X: 5, Y: 6, Size: 10, Text: "two\nlines", Font: r.Font(render.BoldFont), Color: fixture.Red})
	f.AddQuad(render.Quad{Rect: render.Rect{X: 1, Y: 2, W: 3, H: 4}, Texture: r.Texture("white.blp", ""), Color: render.White, Blend: render.BlendAdd})
	r.Draw(&f)
	width := r.Measure(r.Font(render.BoldFont), 10, "two\nlines")
	r.Close()
	want := fmt.Sprintf(`load_model "plate.mdx" vertices=4 sequences=2
load_texture "white.blp" size=4x4
load_font "*bold"
begin_frame size=800x600
draw_portrait rect=0.0,0.0,9.0,9.0 model="plate.mdx" key=0 at=0.0,0.0,0.0 facing=0.000 sequence="Death" time=0.000 team=0
draw_text font="*bold" size=10.0 rect=5.0,6.0,%.1f,12.0 color=#ff0000ff text="two\nlines"
draw_image texture="white.blp" rect=1.0,2.0,3.0,4.0 uv=0.000,0.000,1.000,1.000 color=#ffffffff blend=add
end_frame
`, width)
	if out.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", &out, want)
	}
}
