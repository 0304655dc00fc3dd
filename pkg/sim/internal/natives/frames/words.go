package frames

import (
	"cmp"
	"io/fs"
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/fdf"
	"github.com/ow3-project/ow3/pkg/assets/slk"
)

const standardTOC = "UI/FrameDef/FrameDef.toc"

// definitions is the standard frame files and those that the script has loaded. They are read on first use.
func (n *Frames) definitions() *fdf.Library {
	if n.library == nil {
		n.library = fdf.NewLibrary(n.Files, func(error) {})
		for _, path := range append([]string{standardTOC}, n.state.Files...) {
			_ = n.library.Load(path) // BlzLoadTOCFile has reported what is wrong with the map's own
		}
	}
	return n.library
}

// setting looks a key up in one section of the map's settings, and then of the game's.
func (n *Frames) setting(section, key string) string {
	if n.settings == nil {
		for _, name := range []string{"war3mapSkin.txt", "war3mapMisc.txt", "UI/MiscUI.txt", "UI/war3skins.txt"} {
			data, _ := fs.ReadFile(n.Files, name)
			n.settings = append(n.settings, slk.ReadProfile(data))
		}
	}
	for _, file := range n.settings {
		if value := file[section][strings.ToLower(key)]; value != "" {
			return n.Text(strings.Trim(value, `"`))
		}
	}
	return ""
}

//ow3:native read
func (n *Frames) GetLocalizedString(key string) string {
	if strings.HasPrefix(key, "TRIGSTR_") || strings.Contains(key, " ") {
		return n.Text(key)
	}
	text, _ := n.definitions().Text(key)
	return cmp.Or(n.setting("FrameDef", key), text, key)
}

// GetLocalizedHotkey reads a character in quotes, or its number.
//
//ow3:native read
func (n *Frames) GetLocalizedHotkey(key string) int32 {
	value := n.setting("Hotkeys", key)
	if len(value) == len("'A'") && value[0] == '\'' {
		return int32(value[1])
	}
	number, _ := strconv.ParseInt(value, 10, 32)
	return int32(number)
}

//ow3:native read
func (n *Frames) SkinManagerGetLocalPath(key string) string {
	return cmp.Or(n.setting("CustomSkin", key), n.setting("Default", key), key)
}

// ParseTags fills in references to object data, as in tooltips.
//
//ow3:native read
func (n *Frames) ParseTags(text string) string { return n.World.Defs.Expand(n.Text(text)) }

// BlzGetLocale is the language of the game's own texts.
//
//ow3:native read
func (n *Frames) BlzGetLocale() string { return "enUS" }
