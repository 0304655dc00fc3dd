package world

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/internal/terrain"
	"github.com/ow3-project/ow3/pkg/netproto"
)

// Body is where a widget is and how large.
type Body struct {
	Pos    geom.Vec2
	Radius float32
	Alive  bool
}

// Body finds a unit, destructable or item that is on the map.
func (w *World) Body(id ID) (Body, bool) {
	switch id.Kind() {
	case netproto.KindUnit:
		if u := w.Unit(UnitID(id)); u != nil && !u.Is(OffMap) {
			return Body{u.Pos, u.Radius, u.Alive()}, true
		}
	case netproto.KindDestructable:
		if d := w.Dest(DestID(id)); d != nil && !d.Hidden {
			return Body{d.Pos, destRadius(d.def), !d.Dead}, true
		}
	case netproto.KindItem:
		if it := w.Item(ItemID(id)); it != nil && it.OnGround() {
			return Body{it.Pos, 0, true}, true
		}
	}
	return Body{}, false
}

// destRadius is half the narrow side of the footprint: a destructable has no collision size.
func destRadius(d *defs.Destructable) float32 {
	if d.Footprint == nil {
		return 0
	}
	return float32(min(d.Footprint.Width, d.Footprint.Height) * terrain.CellSize / 2)
}

// Side says what one player's units are to another: TargetPlayer, TargetAllies, TargetNeutral or TargetEnemies.
func (w *World) Side(from, to Player) defs.Targets {
	switch {
	case from == to:
		return defs.TargetPlayer
	case !w.Allied(from, to, Passive):
		return defs.TargetEnemies
	case to > NeutralHostile || from > NeutralHostile:
		return defs.TargetNeutral
	}
	return defs.TargetAllies
}

// Describe gives the flags by which [defs.Targets.Allows] judges a unit, as seen by another.
func (w *World) Describe(from, u *Unit) defs.Targets {
	if from == u {
		return u.Traits() | defs.TargetSelf
	}
	return u.Traits() | w.Side(from.Owner, u.Owner)
}

// Traits gives the target flags of a unit, all but its side.
func (u *Unit) Traits() defs.Targets {
	return u.TargetedAs |
		either(u.Is(Dead), defs.TargetDead, defs.TargetAlive) |
		either(u.Has(Invulnerable), defs.TargetInvulnerable, defs.TargetVulnerable) |
		either(u.Is(Hero), defs.TargetHero, defs.TargetNonHero) |
		either(u.Class.Has(defs.ClassMechanical), defs.TargetMechanical, defs.TargetOrganic) |
		either(u.Class.Has(defs.ClassSapper), defs.TargetSapper, defs.TargetNonSapper) |
		either(u.Class.Has(defs.ClassAncient), defs.TargetAncient, defs.TargetNonAncient)
}

func either(which bool, yes, no defs.Targets) defs.Targets {
	if which {
		return yes
	}
	return no
}

// Allows reports whether a filter lets one unit pick another that is on the map.
func (w *World) Allows(filter defs.Targets, from, u *Unit) bool {
	return !u.Is(OffMap) && !u.Has(Locust) && filter.Allows(w.Describe(from, u))
}

// AllowsWidget is Allows for any widget. A filter has to name a destructable's or an item's kind.
func (w *World) AllowsWidget(filter defs.Targets, from *Unit, id ID) bool {
	switch id.Kind() {
	case netproto.KindUnit:
		u := w.Unit(UnitID(id))
		return u != nil && w.Allows(filter, from, u)
	case netproto.KindDestructable:
		d := w.Dest(DestID(id))
		return d != nil && !d.Hidden && filter.Has(d.def.TargetedAs) && filter.Allows(d.def.TargetedAs|
			either(d.Dead, defs.TargetDead, defs.TargetAlive)|
			either(d.Invulnerable, defs.TargetInvulnerable, defs.TargetVulnerable))
	case netproto.KindItem:
		it := w.Item(ItemID(id))
		return it != nil && it.OnGround() && filter.Has(defs.TargetItem) && !it.Invulnerable
	}
	return false
}
