package ability

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Moving and attacking are abilities that no type lists. Maps remove or disable them to pin or disarm a unit.
var (
	moving    = w3x.FourCC("Amov")
	attacking = w3x.FourCC("Aatk")
	// The script's switch for invulnerability gives this one.
	shielding = w3x.FourCC("Avul")
)

func (s *System) hasBuiltIn(u *world.Unit, id defs.ID) bool {
	if id == shielding {
		return slices.ContainsFunc(s.Stats.Of(u).Modifiers, func(m stats.Modifier) bool { return m.Source.Type == id })
	}
	return id == moving && u.Def().Speed > 0 || id == attacking && s.Combat.Armed(u)
}

func (s *System) removeBuiltIn(u *world.Unit, id defs.ID) bool {
	const bothWeapons = 3
	had := s.hasBuiltIn(u, id)
	switch {
	case !had:
	case id == shielding:
		s.Stats.SetInvulnerable(u, false)
	case id == moving:
		s.Stats.Edit(u, func(d *defs.Unit) { d.Speed = 0 })
	default:
		s.Stats.Set(u, stats.Source{Type: id, Instance: 1}, stats.Add(stats.DisableWeapons, bothWeapons))
	}
	return had
}

// DisableBuiltIn disables or enables a unit's movement or attack, if the ID is that of either.
func (s *System) DisableBuiltIn(u *world.Unit, id defs.ID, disabled bool) {
	switch id {
	case moving:
		s.Stats.Switch(u, stats.Source{Type: id}, world.Snared, disabled)
	case attacking:
		s.Stats.Switch(u, stats.Source{Type: id}, world.Disarmed, disabled)
	}
}
