package kit

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ow3-project/ow3/pkg/assets/mdx"
)

func buildText(text, description string) (*mdx.Model, error) {
	l, err := Load(fstest.MapFS{"a.kit": {Data: []byte(text)}})
	if err != nil {
		return nil, err
	}
	return l.Build(description, 0)
}

func mustBuild(t *testing.T, text, description string) *mdx.Model {
	t.Helper()
	m, err := buildText(text, description)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A closed shape whose faces all look outwards has a positive volume.
func TestShapesFaceOutwards(t *testing.T) {
	for _, shape := range []string{
		"box wood 4,6,8", "ball wood 20", "lump wood 9", "lathe wood 5 4,0 6,5 0,9", "tube wood 4 0,0,9,2 5,0,0,3 9,4,0,0",
		"plate wood 2 0,0 5,0 0,5", "plate wood 2 0,0 0,5 5,0", "slab wood 2 0,0 5,0 0,5", "slab wood 2 0,0 0,5 5,0",
	} {
		for _, place := range []string{" at 30,20,10", " turn 20,30,40 size 1,-1,2"} {
			g := mustBuild(t, "", shape+place).Geosets[0]
			var volume float32
			for i := 0; i < len(g.Indices); i += 3 {
				volume += vec(g.Vertices[g.Indices[i]]).Dot(vec(g.Vertices[g.Indices[i+1]]).Cross(g.Vertices[g.Indices[i+2]])) / 6
			}
			if volume < 5 || shape == "box wood 4,6,8" && place[1] == 'a' && int(volume+0.5) != 192 {
				t.Errorf("%s%s has volume %.1f", shape, place, volume)
			}
		}
	}
}

func TestPairsMoveAsMirrorImages(t *testing.T) {
	m := mustBuild(t, "", "joint arm at 0,10,0 mirror; clip Walk 400; move arm roll 30; move arm~ x 0,8,0")
	left, right := m.Bones[1], m.Bones[2]
	if left.Name != "arm.l" || right.Pivot[1] != -10 || left.Rotation.Keys[0].Value[0] != -right.Rotation.Keys[0].Value[0] {
		t.Errorf("left %+v\nright %+v", left, right)
	}
	if left.Translation.Keys[1].Value[0] != 8 || right.Translation.Keys[0].Value[0] != 8 {
		t.Errorf("the sides are not half a cycle apart: %v, %v", left.Translation.Keys, right.Translation.Keys)
	}
}

func TestWhichPaintWins(t *testing.T) {
	const parts = "cube:\n paint hide=red; box hide 1\n"
	for description, want := range map[string]string{
		"cube":                                  "red",
		"cube hide=blue":                        "blue",
		"paint hide=green; cube":                "green",
		"joint a hide=teal; box hide 1 on a":    "teal",
		"joint a hide=teal; cube on a hide=tan": "tan",
	} {
		if got := mustBuild(t, parts, description).Geosets[0].UVs[0][0][0]; got != palette[want].uv(0)[0] {
			t.Errorf("%q is not %s", description, want)
		}
	}
}

func TestPaletteFitsItsTexture(t *testing.T) {
	if len(palette) >= paletteColumns {
		t.Errorf("%d colours", len(palette))
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n box mauve 1":           `no colour "mauve"`,
		"a:\n box wood 1 on neck":    `no joint "neck"`,
		"a:\n box wood 1 at 1,2":     "one or three numbers",
		"a:\n lathe wood 6 1,2":      "want: lathe",
		"a:\n lump wood 9 ring 1000": "more vertices",
		"a:\n a":                     "circle",
		"a:\n b":                     `"b" is not defined`,
		"a:\n box wood 1\na:":        "a.kit:3",
		"a:\n move root x 1":         "after a clip",
	} {
		if _, err := buildText(text, "a"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
