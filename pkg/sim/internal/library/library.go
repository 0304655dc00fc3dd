// Package library is the standard script library: the functions and globals,
// beyond the natives, that maps expect to find. It is written in JASS, and
// serves Lua maps too. Names that start with ow3_ are its own helpers.
package library

import (
	"embed"
	"sync"

	"github.com/ow3-project/ow3/pkg/sim/internal/script"
)

// JASS has no forward declarations, so the files are numbered in the order of their needs.
//
//go:embed scripts/*.j
var scripts embed.FS

// Sources returns the library's files, to be compiled before a map's script.
var Sources = sync.OnceValue(func() []script.Source {
	entries, _ := scripts.ReadDir("scripts") // embedded files cannot fail to read
	sources := make([]script.Source, len(entries))
	for i, entry := range entries {
		text, _ := scripts.ReadFile("scripts/" + entry.Name())
		sources[i] = script.Source{Name: "library/" + entry.Name(), Text: string(text)}
	}
	return sources
})
