package units

import (
	"cmp"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/hero"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func (n *Units) attribute(u host.Lingering, which defs.Attribute, withBonuses bool) int32 {
	row := n.Stats.Of(u.Unit)
	if withBonuses {
		return *row.Total.Of(which)
	}
	return *row.Own.Of(which)
}

func (n *Units) setAttribute(u *world.Unit, which defs.Attribute, value int32) {
	if own := n.Stats.Of(u).Own; u.Is(world.Hero) {
		*own.Of(which) = max(value, 0)
		n.Stats.SetAttributes(u, own)
	}
}

//ow3:native read
func (n *Units) GetHeroStr(u host.Lingering, withBonuses bool) int32 {
	return n.attribute(u, defs.Strength, withBonuses)
}

//ow3:native read
func (n *Units) GetHeroAgi(u host.Lingering, withBonuses bool) int32 {
	return n.attribute(u, defs.Agility, withBonuses)
}

//ow3:native read
func (n *Units) GetHeroInt(u host.Lingering, withBonuses bool) int32 {
	return n.attribute(u, defs.Intelligence, withBonuses)
}

//ow3:native sim
func (n *Units) SetHeroStr(u *world.Unit, value int32, _ bool) {
	n.setAttribute(u, defs.Strength, value)
}

//ow3:native sim
func (n *Units) SetHeroAgi(u *world.Unit, value int32, _ bool) {
	n.setAttribute(u, defs.Agility, value)
}

//ow3:native sim
func (n *Units) SetHeroInt(u *world.Unit, value int32, _ bool) {
	n.setAttribute(u, defs.Intelligence, value)
}

// heroOf gives an empty row for a unit that is no hero.
func (n *Units) heroOf(u *world.Unit) *hero.Row { return cmp.Or(n.Heroes.Of(u), &hero.Row{}) }

//ow3:native read
func (n *Units) GetHeroXP(u host.Lingering) int32 { return n.heroOf(u.Unit).XP }

//ow3:native sim
func (n *Units) AddHeroXP(u *world.Unit, amount int32, show bool) {
	if n.Heroes.Of(u) != nil {
		n.Heroes.AddXP(u, amount, show)
	}
}

//ow3:native sim
func (n *Units) SetHeroXP(u *world.Unit, total int32, show bool) {
	n.AddHeroXP(u, max(total, 0)-n.heroOf(u).XP, show)
}

//ow3:native sim
func (n *Units) SuspendHeroXP(u *world.Unit, on bool) { n.heroOf(u).Suspended = on }

//ow3:native read
func (n *Units) IsSuspendedXP(u *world.Unit) bool { return n.heroOf(u).Suspended }

//ow3:native read
func (n *Units) GetHeroLevel(u host.Lingering) int32 {
	if !u.Is(world.Hero) {
		return 0
	}
	return u.Level
}

//ow3:native sim
func (n *Units) SetHeroLevel(u *world.Unit, level int32, show bool) {
	if n.Heroes.Of(u) != nil {
		n.Heroes.SetLevel(u, level, show)
	}
}

//ow3:native sim
func (n *Units) UnitStripHeroLevel(u *world.Unit, levels int32) bool {
	return n.Heroes.Of(u) != nil && n.Heroes.StripLevels(u, levels)
}

//ow3:native read
func (n *Units) GetHeroSkillPoints(u *world.Unit) int32 { return n.heroOf(u).Points }

//ow3:native sim
func (n *Units) UnitModifySkillPoints(u *world.Unit, points int32) bool {
	return n.Heroes.Of(u) != nil && n.Heroes.AddPoints(u, points)
}

//ow3:native sim
func (n *Units) SelectHeroSkill(u *world.Unit, ability defs.ID) {
	if n.Heroes.Of(u) != nil {
		n.Heroes.Learn(u, ability)
	}
}

//ow3:native read
func (n *Units) GetHeroProperName(u host.Lingering) string { return u.Name }

//ow3:native local
func (n *Units) BlzSetHeroProperName(u *world.Unit, name string) {
	if u.Is(world.Hero) {
		u.Name = n.Text(name)
	}
}

//ow3:native sim
func (n *Units) ReviveHeroLoc(u *world.Unit, at geom.Vec2, show bool) bool {
	return n.Heroes.Of(u) != nil && n.Heroes.Revive(u, at, n.World.Rules.Revive, world.NoUnit, show)
}

//ow3:native sim
func (n *Units) ReviveHero(u *world.Unit, x, y float32, show bool) bool {
	return n.ReviveHeroLoc(u, host.XY(x, y), show)
}
