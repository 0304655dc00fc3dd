package artpath

import (
	"io/fs"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAnyIDSurvivesAPathThatIgnoresCase(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		id := string(rapid.SliceOfN(rapid.Byte(), 0, 4).Draw(t, "id"))
		variation := rapid.IntRange(0, 20).Draw(t, "variation")
		name := Variation(Model(id, rapid.String().Draw(t, "words")), variation)
		got, ok := Parse(name)
		if !ok || got.ID != id || got.Variation != variation%3 || name != strings.ToLower(name) || !fs.ValidPath(name) {
			t.Fatalf("%q parses as %+v", name, got)
		}
	})
}

func TestMissingFilesAreJudgedByTheirWords(t *testing.T) {
	for got, want := range map[string]string{
		ForModel(`Doodads\Snow\PineTree\PineTree3.mdl`):    "ow3/model/-/tree-pine-snow-doodads.mdx",
		ForModel(`war3mapImported\IceMissile.mdx`):         "ow3/missile/-/missile-ice-imported-map-war.mdx",
		ForModel(`Abilities\Spells\FireNova.mdl`):          "ow3/effect/-/nova-fire-spells-abilities.mdx",
		ForTexture(`Buttons\CommandButtons\BTNRedAxe.blp`): "ow3/icon/-/axe-red-btn.blp",
		ForModel(""): "ow3/model/-/-.mdx",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
