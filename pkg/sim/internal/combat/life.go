package combat

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// SetLife sets a unit's life with no damage event; too little kills it. A corpse stays dead whatever its life.
func (s *System) SetLife(u *world.Unit, life float32) {
	if u.Life = geom.Clamp(life, 0, u.MaxLife); u.Life <= world.DeathThreshold {
		s.Kill(u.ID, world.NoUnit)
	}
}

// Heal restores life to a living unit, more to an ethereal one, and returns how much it gained.
func (s *System) Heal(u *world.Unit, amount float32) float32 {
	if !u.Alive() || !(amount > 0) {
		return 0
	}
	if u.Has(world.Ethereal) {
		amount = float32(amount * s.w.Rules.EtherealHealBonus)
	}
	before := u.Life
	u.Life = min(u.Life+float32(amount*(1+s.stats.Of(u).Healing)), u.MaxLife)
	return u.Life - before
}

// AddMana changes a unit's mana within its bounds, and returns the change.
func (s *System) AddMana(u *world.Unit, amount float32) float32 {
	before := u.Mana
	u.Mana = geom.Clamp(u.Mana+amount, 0, u.MaxMana)
	return u.Mana - before
}

const regenPeriod = 8 // ticks

func (s *System) regenerate() {
	const seconds = regenPeriod * world.TickSeconds
	for u := range s.w.DueUnits(regenPeriod) {
		row := s.stats.Of(u)
		if u.Is(world.Constructing) {
			continue
		}
		if u.MaxMana > 0 {
			s.AddMana(u, float32(row.ManaRegen*seconds))
		}
		rate := row.LifeRegen
		if row.NaturalRegen != 0 && s.regenerates(u) {
			rate += row.NaturalRegen
		}
		if rate < 0 || rate > 0 && u.Life < u.MaxLife {
			s.SetLife(u, u.Life+float32(rate*seconds))
		}
	}
}

func (s *System) regenerates(u *world.Unit) bool {
	switch u.Def().RegenType {
	case defs.RegenAlways:
		return true
	case defs.RegenDay:
		return !s.w.IsNight()
	case defs.RegenNight:
		return s.w.IsNight()
	case defs.RegenBlight:
		return s.w.Blighted(u.Pos)
	}
	return false
}

// TimedLife is the time that a summoned unit has.
type TimedLife struct {
	Buff        defs.ID
	Total, Left world.Tick // both zero once it no longer applies
	Paused      bool
}

// Span is the timed life as a stretch of game time.
func (t *TimedLife) Span(now world.Tick) netproto.Span {
	end := now + t.Left
	return netproto.Span{Start: end - min(t.Total, end), End: end}
}

// ApplyTimedLife has a unit die after a time. One that already has a timed life keeps that.
func (s *System) ApplyTimedLife(u *world.Unit, buff defs.ID, seconds float32) {
	if t := s.Timed.Add(u.ID); t.Left == 0 && seconds > 0 {
		ticks := max(world.Ticks(seconds), 1)
		*t = TimedLife{Buff: buff, Total: ticks, Left: ticks}
	}
}

func (s *System) expire() {
	for _, r := range s.Timed.Rows {
		t := &r.Row
		if t.Left == 0 || t.Paused {
			continue
		}
		if u := s.w.Living(r.Unit); u == nil {
			*t = TimedLife{}
		} else if !u.Is(world.Paused) {
			if t.Left--; t.Left == 0 {
				s.Kill(u.ID, world.NoUnit)
			}
		}
	}
}
