package inspect

import (
	"errors"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
)

// describeMap leaves out the keys of a terrain or script that the map lacks.
func describeMap(file *assets.Map) (report, error) {
	m, err := file.Load()
	if err != nil && !errors.Is(err, w3x.ErrNoTerrain) {
		return nil, err
	}
	warnings := append([]string{}, m.Warnings...)
	melee := 0
	if m.Info.Flags&w3x.Melee != 0 {
		melee = 1
	}
	r := report{
		{"w3i_version", m.Info.Version},
		{"name", m.Info.Name},
		{"author", m.Info.Author},
		{"melee_flag", melee},
		{"players", len(m.Info.Players)},
	}
	if t := m.Terrain; t != nil {
		r = append(r, report{
			{"w3e_version", t.Version},
			{"tileset", string(rune(t.Tileset))},
			{"width_vertices", t.Width},
			{"height_vertices", t.Height},
		}...)
	} else {
		warnings = append(warnings, w3x.ErrNoTerrain.Error())
	}
	r = append(r, field{"doodads", len(m.Doodads)}, field{"units", len(m.Units)})
	if s := m.Script; s.File != "" {
		r = append(r, report{
			{"script_language", s.Language.String()},
			{"script_file", strings.ReplaceAll(s.File, "/", `\`)},
			{"script_bytes", len(s.Source)},
		}...)
	} else {
		warnings = append(warnings, "the map has no script (war3map.j or war3map.lua)")
	}
	return append(r, field{"warnings", warnings}), nil
}
