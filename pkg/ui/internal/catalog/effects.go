package catalog

import (
	"cmp"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
)

// Piece is one model of an effect, and the point of a unit that it hangs from.
type Piece struct {
	Model  render.ModelID
	Attach string
}

// Effect returns the models in one art field of an ability, buff or unit type, and its sound label.
func (c *Catalog) Effect(id netproto.TypeID, art netproto.Art) (pieces []Piece, sound string) {
	var files, points []string
	switch {
	case c.Defs.Defines(defs.AbilityKind, defs.ID(id)):
		a := c.Defs.Ability(defs.ID(id))
		switch sound = a.Art.Sound; art {
		case netproto.ArtTarget:
			files, points = a.Art.Target, a.Art.TargetAttach[:]
		case netproto.ArtCaster:
			files, points = a.Art.Caster, a.Art.CasterAttach[:]
		case netproto.ArtSpecial:
			files, points = a.Art.Special.Models, []string{a.Art.Special.Attach}
		case netproto.ArtArea:
			files = a.Art.Area
		case netproto.ArtMissile:
			files = []string{a.Missile.Model}
		default:
			files = a.Art.Effect
		}
	case c.Defs.Defines(defs.BuffKind, defs.ID(id)):
		b := c.Defs.Buff(defs.ID(id))
		switch sound = b.Sound; art {
		case netproto.ArtTarget:
			files, points = b.Target, b.TargetAttach[:]
		case netproto.ArtSpecial:
			files, points = b.Special.Models, []string{b.Special.Attach}
		case netproto.ArtMissile:
			files = []string{b.Missile.Model}
		default:
			files, points = b.Effect.Models, []string{b.Effect.Attach}
		}
	case c.Defs.Defines(defs.UnitKind, defs.ID(id)):
		files = c.Defs.Unit(defs.ID(id)).Art.Special
	}
	// One model with several points shows at each, as on both hands.
	for i := range max(len(files), len(points)) {
		point := ""
		if i < len(points) {
			point = points[i]
		}
		if len(files) == 0 || i >= len(files) && point == "" {
			break
		}
		if model := c.Model(files[min(i, len(files)-1)]); model != 0 {
			pieces = append(pieces, Piece{model, point})
		}
	}
	return pieces, sound
}

// Projectile returns the missile of a unit's weapon, or of an ability or buff.
func (c *Catalog) Projectile(id netproto.TypeID, art netproto.Art) defs.Missile {
	switch {
	case art == netproto.ArtWeapon1 || art == netproto.ArtWeapon2:
		return c.Defs.Unit(defs.ID(id)).Weapons[art-netproto.ArtWeapon1].Missile
	case c.Defs.Defines(defs.BuffKind, defs.ID(id)):
		return c.Defs.Buff(defs.ID(id)).Missile
	}
	return c.Defs.Ability(defs.ID(id)).Missile
}

// Lightning returns the kind of bolt that an ability or buff throws.
func (c *Catalog) Lightning(id netproto.TypeID) defs.ID {
	var look defs.ID
	if c.Defs.Defines(defs.BuffKind, defs.ID(id)) {
		look = c.Defs.Buff(defs.ID(id)).Lightning
	} else if looks := c.Defs.Ability(defs.ID(id)).Art.Lightning; len(looks) > 0 {
		look = looks[0]
	}
	return cmp.Or(look, defs.ID(netproto.TypeOf("CLPB")))
}
