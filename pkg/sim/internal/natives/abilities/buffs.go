package abilities

import (
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// sieve is a script's choice of buffs. Naming both magic and physical picks none, as in the original.
type sieve struct{ good, bad, magic, physical, aura, dispellable bool }

func (s sieve) picks(h *ability.Held) bool {
	is := func(k ability.Kind) bool { return h.Kind()&k != 0 }
	return h.ID != 0 && !is(ability.Trait) && (s.good && !is(ability.Bad) || s.bad && is(ability.Bad)) &&
		(!s.magic || !is(ability.Bodily)) && (!s.physical || is(ability.Bodily)) &&
		(s.aura || !is(ability.Aura)) && (!s.dispellable || is(ability.Magic))
}

// timed reports whether a unit has a timed life, which counts as a good and magic buff.
func (n *Abilities) timed(u *world.Unit, s sieve) bool {
	life := n.system.Combat.Timed.Get(u.ID)
	return life != nil && life.Left > 0 && s.good && !s.physical && !s.dispellable
}

//ow3:native sim
func (n *Abilities) UnitRemoveBuffs(u *world.Unit, good, bad bool) {
	n.UnitRemoveBuffsEx(u, good, bad, false, false, true, true, false)
}

//ow3:native sim
func (n *Abilities) UnitRemoveBuffsEx(u *world.Unit, good, bad, magic, physical, timedLife, aura, dispellable bool) {
	s := sieve{good, bad, magic, physical, aura, dispellable}
	if n.system.Lift(u, s.picks); timedLife && n.timed(u, s) {
		n.system.Combat.Kill(u.ID, world.NoUnit)
	}
}

// UnitCountBuffsEx takes neither good nor bad to mean both.
//
//ow3:native read
func (n *Abilities) UnitCountBuffsEx(u *world.Unit, good, bad, magic, physical, timedLife, aura, dispellable bool) (count int) {
	s := sieve{good || !bad, bad || !good, magic, physical, aura, dispellable}
	for _, h := range n.system.Buffs(u) {
		if s.picks(h) {
			count++
		}
	}
	if timedLife && n.timed(u, s) {
		count++
	}
	return count
}

//ow3:native read
func (n *Abilities) UnitHasBuffsEx(u *world.Unit, good, bad, magic, physical, timedLife, aura, dispellable bool) bool {
	return n.UnitCountBuffsEx(u, good, bad, magic, physical, timedLife, aura, dispellable) > 0
}
