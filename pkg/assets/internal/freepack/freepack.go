// Package freepack is ow3's own game data. Its parts make real game files on
// demand, so they go through the same readers as retail data.
package freepack

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/art"
	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/maps"
	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/rules"
	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/screens"
	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/sound"
)

// A part makes files. Names are in lower case with forward slashes. A part may
// also answer to names that it does not list, as stand-ins do.
type part struct {
	open  func(name string) (data []byte, ok bool)
	names func() []string
}

// parts are asked in order.
var parts = []part{
	{maps.Open, maps.Names},
	{rules.Open, rules.Names},
	{screens.Open, screens.Names},
	{art.Open, art.Names},
	{sound.Open, sound.Names},
}

// Open makes the named file. The caller must not change the result.
func Open(name string) (data []byte, ok bool) {
	for _, p := range parts {
		if data, ok := p.open(name); ok {
			return data, true
		}
	}
	return nil, false
}

// Names lists every file in order, without making any.
func Names() []string {
	var names []string
	for _, p := range parts {
		names = append(names, p.names()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
