package combat

import (
	"math"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// NoWeapon is what the searches for a weapon give when none will do.
const NoWeapon = -1

// Swing is an attack between its start and its damage point.
type Swing struct {
	Active bool
	Weapon uint8
	Target world.ID // zero for the ground
	Point  geom.Vec2
	Lands  world.Tick
}

// Armed reports whether a unit has any weapon, whether or not it can use it now.
func (s *System) Armed(u *world.Unit) bool {
	weapons := &s.stats.Of(u).Weapons
	return weapons[0].Enabled || weapons[1].Enabled
}

func (s *System) usable(u *world.Unit, weapon int) bool {
	if !s.stats.Of(u).Weapons[weapon].Enabled || u.Is(world.Constructing|world.Upgrading) {
		return false
	}
	if !u.Has(world.Disarmed | world.Ethereal | world.Polymorphed | world.Frozen) {
		return true
	}
	barred := world.NoMelee
	if stats.Ranged(&u.Def().Weapons[weapon]) {
		barred = world.NoRanged
	}
	return !u.Has(barred | world.Ethereal | world.Polymorphed | world.Frozen)
}

// WeaponAgainst picks the weapon with which one unit can harm another now.
func (s *System) WeaponAgainst(u, target *world.Unit) int {
	if u == target || target.Is(world.Dead|world.OffMap) || target.Has(world.Invulnerable|world.Locust) {
		return NoWeapon
	}
	described := s.w.Describe(u, target)
	for i := range u.Def().Weapons {
		weapon := &u.Def().Weapons[i]
		if s.usable(u, i) && weapon.Targets.Has(target.TargetedAs) && weapon.Targets.Allows(described) &&
			!s.immune(target, world.Damage{Attack: weapon.Type, Kind: world.DamageNormal}) {
			return i
		}
	}
	return NoWeapon
}

// WeaponFor is WeaponAgainst for any widget.
func (s *System) WeaponFor(u *world.Unit, target world.ID) int {
	if other := s.w.Unit(world.UnitID(target)); other != nil {
		return s.WeaponAgainst(u, other)
	}
	for i := range u.Def().Weapons {
		if s.usable(u, i) && s.w.AllowsWidget(u.Def().Weapons[i].Targets, u, target) {
			return i
		}
	}
	return NoWeapon
}

// GroundWeapon picks the weapon with which a unit can attack the ground.
func (s *System) GroundWeapon(u *world.Unit) int {
	for i := range u.Def().Weapons {
		if s.usable(u, i) && artillery(u.Def().Weapons[i].Delivery) {
			return i
		}
	}
	return NoWeapon
}

func artillery(d defs.Delivery) bool {
	return d == defs.DeliverArtillery || d == defs.DeliverArtilleryLine
}

// Range is how far a weapon reaches, from edge to edge.
func (s *System) Range(u *world.Unit, weapon int) float32 { return s.stats.Of(u).Weapons[weapon].Range }

// ReadyAt is the first tick on which a unit may swing.
func (s *System) ReadyAt(u *world.Unit) world.Tick {
	return world.Tick(math.Ceil(s.Rows.At(u.ID).Ready))
}

// Period is the time between one weapon's attacks, at the unit's attack speed.
func (s *System) Period(u *world.Unit, weapon int) float32 {
	return geom.Clamp(u.Def().Weapons[weapon].Cooldown/s.stats.Of(u).AttackSpeed, world.TickSeconds, 1e6)
}

// BeginSwing starts an attack on a widget or a point, and its cooldown. The caller has checked range and
// readiness, and calls FinishSwing at the tick that this returns. The target's event may cancel it.
func (s *System) BeginSwing(u *world.Unit, weapon int, target world.ID, at geom.Vec2) world.Tick {
	w, row, def := s.w, s.Rows.At(u.ID), &u.Def().Weapons[weapon]
	speed := s.stats.Of(u).AttackSpeed
	start := float64(w.Tick)
	if start-row.Ready < 1 {
		start = row.Ready // an unbroken run of attacks keeps the fraction of a tick
	}
	row.Ready = start + float64(float64(s.Period(u, weapon))*world.TickRate)
	windup := min(def.DamagePoint/speed, s.Period(u, weapon))
	lands := min(w.After(windup), s.ReadyAt(u))
	row.Swing = Swing{Active: true, Weapon: uint8(weapon), Target: target, Point: at, Lands: lands}
	w.Animate(u, netproto.AnimAttack, 0)
	u.Look.Animation.Speed = speed
	if victim := w.Unit(world.UnitID(target)); victim != nil {
		w.FireUnit(world.UnitAttacked, victim, u.ID)
	}
	return lands
}

// Swinging reports whether a unit has begun an attack that has not yet landed.
func (s *System) Swinging(u *world.Unit) bool { return s.Rows.At(u.ID).Swing.Active }

// CancelSwing abandons an attack before its damage point. The cooldown that it began is forgiven, from the next tick.
func (s *System) CancelSwing(u *world.Unit) {
	if row := s.Rows.At(u.ID); row.Swing.Active {
		row.Swing, row.Ready = Swing{}, min(row.Ready, float64(s.w.Tick+1))
	}
}

// FinishSwing strikes or shoots, unless the target has got away.
func (s *System) FinishSwing(u *world.Unit) {
	row := s.Rows.At(u.ID)
	swing := row.Swing
	row.Swing = Swing{}
	weapon := int(swing.Weapon)
	if !swing.Active || !s.usable(u, weapon) {
		return
	}
	if swing.Target != 0 {
		body, ok := s.w.Body(swing.Target)
		reach := s.Range(u, weapon) + u.Def().Weapons[weapon].RangeBuffer + u.Radius + body.Radius
		if !ok || !body.Alive || u.Pos.Dist(body.Pos) > reach+footprintSlack {
			return
		}
		swing.Point = body.Pos
	}
	s.Attack(u, weapon, swing.Target, swing.Point)
}

// footprintSlack allows for a building's corners, which lie outside its collision circle.
const footprintSlack = 96

// Roll throws a weapon's dice.
func (s *System) Roll(u *world.Unit, weapon int) float32 {
	now := &s.stats.Of(u).Weapons[weapon]
	dice := s.w.Rand.Roll(defs.Dice{Count: int(now.Dice), Sides: u.Def().Weapons[weapon].Damage.Sides})
	return max(now.Base+now.Bonus+float32(dice), 0)
}

// Attack delivers one attack at once, with no swing, cooldown or check of range.
func (s *System) Attack(u *world.Unit, weapon int, target world.ID, at geom.Vec2) {
	w, def := s.w, &u.Def().Weapons[weapon]
	hit := Hit{
		Damage: world.Damage{Amount: s.Roll(u, weapon), Attack: def.Type, Kind: world.DamageNormal, IsAttack: true, Ranged: stats.Ranged(def)},
		Source: u.ID, Owner: u.Owner, Target: target, Weapon: uint8(weapon), Explodes: artillery(def.Delivery),
	}
	if victim := w.Unit(world.UnitID(target)); victim != nil {
		s.betray(u, victim)
		uphill := hit.Ranged && !u.Flying() && !victim.Flying() && !artillery(def.Delivery) &&
			w.Terrain.CliffLevel(victim.Pos) > w.Terrain.CliffLevel(u.Pos)
		hit.Missed = uphill && w.Rand.Chance(w.Rules.UphillMissChance)
	}
	s.Shoot(u, s.staged(Launched, hit), at)
}

// Shoot sends a weapon's hit on its way as it is, with no Launched stage: for the extra arrows of a barrage.
func (s *System) Shoot(u *world.Unit, hit Hit, at geom.Vec2) {
	def, now := &u.Def().Weapons[hit.Weapon], &s.stats.Of(u).Weapons[hit.Weapon]
	m := Missile{Hit: hit, From: u.Pos, Pos: u.Pos, To: at, Speed: def.Missile.Speed, Shooter: u.Type, Shot: Shot{
		Delivery: def.Delivery, Bounces: now.MaxTargets - 1, Loss: now.DamageLoss,
		SpillDistance: now.SpillDistance, SpillRadius: now.SpillRadius,
	}}
	if def.Delivery == defs.DeliverMelee || def.Delivery == defs.DeliverInstant || m.Speed <= 0 {
		s.strike(&m)
		return
	}
	m.Homing = !artillery(def.Delivery)
	s.Launch(m)
}

// betray shows an attacker in fog to its victim's owner.
func (s *System) betray(u, victim *world.Unit) {
	row, rules := s.Rows.At(u.ID), s.w.Rules
	if !u.SeenBy.Has(victim.Owner) && s.w.Tick >= row.Flashed && !u.Has(world.Locust) {
		row.Flashed = s.w.After(rules.FogFlashTime / 2)
		s.revealer.Flash(victim.Owner.Set(), u.Pos, rules.FogAttackReveal, rules.FogFlashTime)
	}
}
