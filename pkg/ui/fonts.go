package ui

import (
	"path"
	"slices"

	"github.com/ow3-project/ow3/pkg/assets"
)

// registerFonts hands the renderer the fonts of the map and the install, which
// it tries for the letters that the built-in one lacks.
func (u *UI) registerFonts(files *assets.FS) {
	skin, stored := u.frames.NewSource(files, false), files.Only(assets.FromMap|assets.FromRes|assets.FromData)
	fonts := []string{skin.Decorate("MasterFont"), skin.Decorate("MessageFont"), skin.Decorate("TextTagFont")}
	for _, name := range files.Only(assets.FromMap).Names() {
		if slices.Contains([]string{".ttf", ".otf", ".ttc"}, path.Ext(name)) {
			fonts = append(fonts, name)
		}
	}
	for _, font := range fonts {
		if font != "" && stored.Find(font) != 0 {
			u.renderer.Font(font)
		}
	}
}
