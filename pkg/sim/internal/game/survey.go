package game

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
)

// Survey is what a map needs that the engine or its data lack, whatever happens in a match.
type Survey struct {
	MissingAbilities, StandInTypes []string
	Warnings                       []string // about damaged or missing files
}

// typeLiteral finds the ways in which scripts, optimised ones too, spell a four-character ID.
var typeLiteral = regexp.MustCompile(`['"](\w{4})['"]|(?:\$|0[xX])([0-9a-fA-F]{8})\b|\b(\d{9,10})\b`)

// Survey looks over every type that the map places, defines or names in its script. It changes no state.
func (g *Game) Survey() Survey {
	set := g.World.Defs
	var types []defs.ID
	for _, u := range g.Map.Units {
		types = append(types, u.Type)
	}
	for kind, objects := range g.Map.Objects {
		for _, o := range objects {
			if k := defs.Kind(kind); k == defs.UnitKind || k == defs.ItemKind || k == defs.AbilityKind {
				types = append(types, o.ID)
			}
		}
	}
	for _, found := range typeLiteral.FindAllSubmatch(g.program().Source, -1) {
		hex, _ := strconv.ParseUint(string(found[2]), 16, 32)
		decimal, _ := strconv.ParseUint(string(found[3]), 10, 32)
		types = append(types, w3x.FourCC(string(found[1]))|defs.ID(hex|decimal))
	}
	if g.Map.Info.Flags&w3x.Melee != 0 || bytes.Contains(g.program().Source, []byte("MeleeStartingUnits")) {
		for _, worker := range []string{"hpea", "opeo", "uaco", "ewsp"} {
			types = append(types, w3x.FourCC(worker))
		}
	}
	s := Survey{MissingAbilities: g.Abilities.Missing(types), Warnings: slices.Concat(g.Map.Warnings, set.Warnings())}
	for _, guess := range set.StandIns() {
		if guess.Kind != defs.AbilityKind && guess.Kind != defs.BuffKind {
			s.StandInTypes = append(s.StandInTypes, guess.ID.String())
		}
	}
	slices.Sort(s.StandInTypes)
	s.StandInTypes = slices.Compact(s.StandInTypes)
	return s
}
