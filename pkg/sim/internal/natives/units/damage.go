package units

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// weaponSound has the values of the script's weapontype constants.
type weaponSound uint8

func harm(amount float32, isAttack, ranged bool, attack defs.AttackType, kind world.DamageKind, sound weaponSound) world.Damage {
	return world.Damage{
		Amount: host.Finite(amount), Attack: min(attack, defs.AttackTypeCount-1), Kind: kind, Sound: uint8(sound),
		IsAttack: isAttack, Ranged: ranged,
	}
}

// hit is marked as secondary, so that what rides on a weapon's own hits, such as a cleave, leaves it alone.
func (n *Units) hit(source world.UnitID, owner world.Player, target world.ID, d world.Damage) {
	n.Combat.Damage(combat.Hit{Damage: d, Source: source, Owner: owner, Target: target, Secondary: true})
}

//ow3:native sim
func (n *Units) UnitDamageTarget(u host.Lingering, target world.ID, amount float32, isAttack, ranged bool,
	attack defs.AttackType, kind world.DamageKind, sound weaponSound,
) bool {
	n.hit(u.ID, u.Owner, target, harm(amount, isAttack, ranged, attack, kind, sound))
	return true
}

// blow is damage to an area that is yet to land.
type blow struct {
	Alarm  host.Alarm
	Source world.UnitID
	Owner  world.Player
	At     geom.Vec2
	Radius float32
	Damage world.Damage
}

//ow3:native sim
func (n *Units) UnitDamagePoint(u *world.Unit, delay, radius, x, y, amount float32, isAttack, ranged bool,
	attack defs.AttackType, kind world.DamageKind, sound weaponSound,
) bool {
	b := &blow{
		Source: u.ID, Owner: u.Owner, At: host.XY(x, y), Radius: host.Finite(radius),
		Damage: harm(amount, isAttack, ranged, attack, kind, sound),
	}
	n.state.Blows = append(n.state.Blows, b)
	n.wireBlow(b)
	n.SetAlarm(&b.Alarm, host.Duration(delay))
	return true
}

// wireBlow has a blow strike friend and foe, all but its source.
func (n *Units) wireBlow(b *blow) {
	n.Wire(&b.Alarm, func() {
		n.state.Blows = slices.DeleteFunc(n.state.Blows, func(other *blow) bool { return other == b })
		near := n.World.Touching(n.World.Scratch(), b.At, b.Radius, world.AllPlayers)
		for _, u := range near {
			if u.ID != b.Source && !u.Has(world.Locust) {
				n.hit(b.Source, b.Owner, world.ID(u.ID), b.Damage)
			}
		}
		n.World.Release(near)
	})
}
