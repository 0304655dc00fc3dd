package ability

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func (s *System) addHooks() {
	s.Combat.On(combat.Launched, s.launched)
	s.Combat.On(combat.Arriving, s.arriving)
	s.Combat.On(combat.BeforeArmor, func(h *combat.Hit) {
		s.hook(h.Source, h, func(b *Buff) Hook { return b.Deals })
		s.hook(world.UnitID(h.Target), h, func(b *Buff) Hook { return b.Takes })
	})
	s.Combat.On(combat.AfterArmor, func(h *combat.Hit) {
		s.hook(world.UnitID(h.Target), h, func(b *Buff) Hook { return b.Absorbs })
	})
	s.Combat.On(combat.Dealt, s.dealt)
	s.Combat.OnLethal(func(u *world.Unit, _ world.UnitID) bool {
		return s.saved(u, func(b *Buff) Test { return b.Spares })
	})
}

func (s *System) hook(id world.UnitID, hit *combat.Hit, pick func(*Buff) Hook) {
	u := s.World.Unit(id)
	if u == nil {
		return
	}
	for _, h := range s.row(u).Held {
		if hook := pick(h.buff); hook != nil && !h.gone {
			s.follow(h, u)
			hook(&h.Cast, u, hit)
		}
	}
}

func (s *System) launched(hit *combat.Hit) {
	u := s.World.Unit(hit.Source)
	if u == nil {
		return
	}
	var miss float32
	for _, h := range s.row(u).Held {
		miss = max(miss, h.buff.Miss)
	}
	hit.Missed = s.World.Rand.Chance(miss) || hit.Missed
	if victim := s.World.Living(world.UnitID(hit.Target)); victim != nil {
		s.joinAttack(u, victim, hit)
	}
	s.hook(u.ID, hit, func(b *Buff) Hook { return b.Launches })
	s.acted(u)
}

// joinAttack lets a unit's attack abilities ride on a hit.
func (s *System) joinAttack(u, victim *world.Unit, hit *combat.Hit) {
	var orb *Instance
	best := 0
	for _, in := range s.Of(u) {
		k := s.kit(&in.Ref)
		attack := k.Spell.Attack
		if attack == nil || !in.Ready || u.Is(world.Illusion) && attack.Impact != nil || !k.Targets.Allows(s.World.Describe(u, victim)) {
			continue
		}
		if !attack.Orb {
			s.ride(u, in, victim, hit)
		} else if rank := s.orbRank(u, in, victim); rank > best {
			orb, best = in, rank
		}
	}
	if orb != nil {
		s.ride(u, orb, victim, hit)
	}
}

func (s *System) orbRank(u *world.Unit, in *Instance, victim *world.Unit) int {
	switch {
	case in.kit.is(Autocast):
		if (in.Auto || s.shooting(u, in)) && s.able(u, in, false) == nil && !in.kit.immune(u.Owner, victim) {
			return 3
		}
		return 0
	case in.Item != 0:
		return 2
	}
	return 1
}

func (s *System) shooting(u *world.Unit, in *Instance) bool {
	t := s.Orders.Task(u)
	return t != nil && t.Behavior == s.casting[shot].Name && t.Type == in.Ability
}

func (s *System) ride(u *world.Unit, in *Instance, victim *world.Unit, hit *combat.Hit) {
	c, k := s.newCast(u, in), in.kit
	c.Target, c.Point = hit.Target, victim.Pos
	if launch := k.Spell.Attack.Launch; launch != nil && !launch(&c, victim, hit) {
		return
	}
	if k.is(Autocast) {
		if s.shooting(u, in) {
			s.fire(world.SpellEffect, &c)
		}
		s.pay(u, &c)
	}
	if k.Spell.Attack.Orb && hit.Ranged && k.Ability.Missile.Model != "" {
		hit.Art = in.Ability
	}
	if k.Spell.Attack.Impact != nil && !hit.Ride(combat.Rider{Ability: in.Ability, Level: in.Level}) {
		s.World.Report(world.LimitReached, "more than four abilities joined in one attack")
	}
}

func (s *System) arriving(hit *combat.Hit) {
	u := s.World.Living(world.UnitID(hit.Target))
	if u == nil {
		return
	}
	var evasion float32
	for _, h := range s.row(u).Held {
		evasion = max(evasion, h.buff.Evasion)
	}
	if hit.Missed = hit.Missed || s.World.Rand.Chance(evasion); !hit.Missed {
		s.hook(u.ID, hit, func(b *Buff) Hook { return b.Meets })
	}
}

func (s *System) dealt(hit *combat.Hit) {
	victim := s.World.Unit(world.UnitID(hit.Target))
	if victim == nil {
		return
	}
	s.hook(victim.ID, hit, func(b *Buff) Hook { return b.Suffers })
	if !hit.IsAttack {
		return
	}
	if !hit.Secondary {
		s.hook(hit.Source, hit, func(b *Buff) Hook { return b.Strikes })
	}
	for _, rider := range hit.Riders {
		if rider.Ability != 0 {
			s.impact(rider, victim, hit)
		}
	}
}

func (s *System) impact(rider combat.Rider, victim *world.Unit, hit *combat.Hit) {
	c := Cast{Ref: Ref{Ability: rider.Ability, Level: rider.Level}, Caster: hit.Source, Owner: hit.Owner, From: victim.Pos}
	if u := s.World.Unit(hit.Source); u != nil {
		if in := s.Find(u, rider.Ability); in != nil {
			c = s.newCast(u, in)
		}
	}
	c.Target, c.Point = hit.Target, victim.Pos
	k := s.kit(&c.Ref)
	if attack := k.Spell.Attack; attack != nil && attack.Impact != nil &&
		(!hit.Secondary || attack.Splash && k.Allows(&c, k.Targets, victim)) {
		attack.Impact(&c, victim, hit)
	}
}

// ShowCritical floats a blow's damage above whoever struck it.
func (k *Kit) ShowCritical(c *Cast, amount float32) {
	if u := k.Caster(c); u != nil {
		k.World.ShowNumber(u.SeenBy, netproto.ArtCritical, int(whole(amount)), u.Pos)
	}
}

// Victim is the living unit that a hit is on, if a filter allows it; or nil.
func (k *Kit) Victim(c *Cast, filter defs.Targets, h *combat.Hit) *world.Unit {
	if u := k.World.Living(world.UnitID(h.Target)); u != nil && filter.Allows(k.describe(c, u)) {
		return u
	}
	return nil
}
