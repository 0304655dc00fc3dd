// Package rules is the free pack's object data: the text files that
// docs/modding.md describes, and the footprint images that they and maps name.
package rules

import (
	"embed"
	"strings"
)

//go:embed text
var text embed.FS

const (
	textFolder      = "rules/"
	footprintFolder = "pathtextures/"
)

// Open makes the named file.
func Open(name string) (data []byte, ok bool) {
	if file, ok := strings.CutPrefix(name, textFolder); ok {
		data, err := text.ReadFile("text/" + file)
		return data, err == nil
	}
	if file, ok := strings.CutPrefix(name, footprintFolder); ok {
		if stem, ok := strings.CutSuffix(file, ".tga"); ok {
			if s, ok := footprint(stem); ok {
				return s.tga(), true
			}
		}
	}
	return nil, false
}

// Names lists the text files. Footprints are made from whatever name is asked for.
func Names() (names []string) {
	entries, _ := text.ReadDir("text") // embedded, so it is there
	for _, entry := range entries {
		names = append(names, textFolder+entry.Name())
	}
	return names
}
