package economy

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Erect lays a building that costs nothing and rises by itself in some seconds, as from an item.
func (s *System) Erect(def *defs.Unit, by *world.Unit, at geom.Vec2, seconds float32) {
	b := s.w.CreateUnit(world.Spawn{
		Type: def.ID, Owner: by.Owner, Pos: s.nav.Snap(def, at), Facing: geom.Degrees(s.w.Rules.BuildingAngle),
		Flags: world.Constructing, Exact: true,
	})
	if b != nil && b.Alive() {
		s.stats.Edit(b, func(own *defs.Unit) { own.BuildTime = seconds })
		s.openSite(b, site{Manner: summoned})
		s.w.FireUnit(world.ConstructStart, b, by.ID)
	}
}
