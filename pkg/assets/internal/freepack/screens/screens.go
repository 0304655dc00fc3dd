// Package screens is the free pack's interface: ow3's own screens, the standard
// templates that maps build on, and the textures of both.
package screens

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

//go:embed text
var text embed.FS

const textureFolder = "ow3/ui/"

// made paints each texture once, as every level asks for them again. Together they are under a megabyte.
var made = func() map[string]func() []byte {
	once := map[string]func() []byte{}
	for name, t := range textures {
		once[name] = sync.OnceValue(t.tga)
	}
	return once
}()

// Open makes the named file.
func Open(name string) (data []byte, ok bool) {
	if base, ours := strings.CutPrefix(name, textureFolder); ours {
		if base, isTGA := strings.CutSuffix(base, ".tga"); isTGA && made[base] != nil {
			return made[base](), true
		}
	}
	data, err := text.ReadFile("text/" + name)
	return data, err == nil
}

// Names lists the files.
func Names() []string {
	var names []string
	for base := range textures {
		names = append(names, textureFolder+base+".tga")
	}
	_ = fs.WalkDir(text, "text", func(name string, entry fs.DirEntry, _ error) error { // an embedded tree cannot fail
		if !entry.IsDir() {
			names = append(names, strings.TrimPrefix(name, "text/"))
		}
		return nil
	})
	return names
}
