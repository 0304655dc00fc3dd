package frame

import (
	"strings"

	"github.com/ow3-project/ow3/pkg/internal/artpath"
)

// What stands in for the game's own interface textures when there is no install, by their use.
const (
	standInPanel  = "ow3/ui/panel.tga"
	standInBorder = "ow3/ui/border-thin.tga"
	standInGlow   = "ow3/ui/glow.tga"
	standInBar    = "ow3/ui/bar.tga"
)

// standInWords pairs a word of a path with one of our textures, the most telling first.
var standInWords = [][2]string{
	{"blank", "blank"}, {"transparent", "blank"}, {"gold", "gold"}, {"lumber", "lumber"}, {"supply", "food"}, {"manaicon", "mana"},
	{"knob", "knob"}, {"radiobutton-button", "knob"}, {"check.", "check"}, {"highlight", "glow"}, {"bar-fill", "bar"},
}

// standInFor judges a missing texture by its path, and otherwise by its use.
func standInFor(path, byUse string) string {
	lower := strings.ToLower(path)
	if strings.Contains(lower, "btn") || strings.Contains(lower, "icon") && !strings.Contains(lower, "tooltip") {
		return artpath.ForIcon(path)
	}
	for _, pair := range standInWords {
		if byUse != standInBorder && strings.Contains(lower, pair[0]) {
			return "ow3/ui/" + pair[1] + ".tga"
		}
	}
	return byUse
}
