package hero

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func (s *System) needed(level int32) int32 { return int32(s.w.Rules.ExperienceFor(int(level))) }

func (s *System) maxLevel() int32 { return int32(max(s.w.Rules.MaxHeroLevel, 1)) }

// AddXP adds experience. A negative amount takes some away, but no level.
func (s *System) AddXP(u *world.Unit, amount int32, show bool) {
	row := s.Of(u)
	if row == nil {
		return
	}
	row.XP = int32(min(max(int64(row.XP)+int64(amount), int64(s.needed(u.Level))), int64(s.needed(s.maxLevel()))))
	level := u.Level
	for level < s.maxLevel() && row.XP >= s.needed(level+1) {
		level++
	}
	s.raise(u, level, show)
}

// SetLevel raises a hero to a level. It never lowers one: see StripLevels.
func (s *System) SetLevel(u *world.Unit, level int32, show bool) {
	if row := s.Of(u); row != nil && min(level, s.maxLevel()) > u.Level {
		level = min(level, s.maxLevel())
		row.XP = s.needed(level)
		s.raise(u, level, show)
	}
}

func (s *System) raise(u *world.Unit, level int32, show bool) {
	if level <= u.Level {
		return
	}
	s.Of(u).Points += level - u.Level
	s.grow(u, level)
	if show && u.Alive() {
		s.w.ShowArt(heroCode, netproto.ArtCaster, u, u.Pos)
		s.w.Alert(netproto.AlertHeroLevel, u, u.Type)
	}
	s.w.FireUnit(world.HeroLevel, u, world.NoUnit)
}

// grow moves a hero to another level, and its attributes by the whole points between the two.
func (s *System) grow(u *world.Unit, level int32) {
	gain := func(perLevel float32) int32 {
		at := func(level int32) int32 { return geom.Floor(float32(perLevel*float32(level-1)) + 0.001) }
		return at(level) - at(u.Level)
	}
	own, hero := s.stats.Of(u).Own, &u.Def().Hero
	own.Str, own.Agi, own.Int = own.Str+gain(hero.StrPerLevel), own.Agi+gain(hero.AgiPerLevel), own.Int+gain(hero.IntPerLevel)
	u.Level = level
	s.stats.SetAttributes(u, own)
}

// StripLevels takes levels away, with their points and the skills that needed them. It reports whether it took any.
func (s *System) StripLevels(u *world.Unit, levels int32) bool {
	row := s.Of(u)
	if levels = min(levels, u.Level-1); row == nil || levels <= 0 {
		return false
	}
	s.grow(u, u.Level-levels)
	row.XP, row.Points = s.needed(u.Level), row.Points-levels
	for _, skill := range slices.Backward(slices.Clone(row.Skills)) {
		level, def := skill.Level, s.w.Defs.Ability(skill.Ability)
		for level > 0 && (row.Points < 0 || s.RequiredLevel(def, level) > u.Level) {
			level, row.Points = level-1, row.Points+1
		}
		s.lower(u, skill.Ability, level)
	}
	row.Points = max(row.Points, 0)
	return true
}

func (s *System) died(victim *world.Unit, e *world.Event) {
	if victim.Is(world.Illusion) {
		return
	}
	if victim.Is(world.Hero) && !victim.Def().Hero.HideDeathMessage {
		s.w.Alert(netproto.AlertHeroDied, victim, victim.Type)
	}
	killer := s.w.Unit(e.Other)
	if killer == nil || s.w.Allied(killer.Owner, victim.Owner, world.Passive) ||
		killer.Is(world.Structure) && !s.w.Rules.BuildingKillsGiveExp || len(s.Rows.Rows) == 0 {
		return
	}
	s.Reward(killer.Owner, victim)
}

// worth is the experience that a kill gives.
func (s *System) worth(victim *world.Unit) float32 {
	rules := s.w.Rules
	switch {
	case victim.Is(world.Hero):
		return float32(rules.HeroKillXP.At(int(victim.Level)))
	case victim.Is(world.Structure) && !s.combat.Armed(victim):
		return 0
	}
	worth := float32(rules.UnitKillXP.At(min(int(victim.Level), rules.MaxUnitLevel)))
	if victim.Class.Has(defs.ClassSummoned) {
		return float32(worth * rules.SummonedKillFactor)
	}
	return worth
}

// Reward shares a victim's experience among the heroes near it of a player and those with whom the player shares.
// With none near, it goes to the player's own heroes everywhere.
func (s *System) Reward(p world.Player, victim *world.Unit) {
	w, worth := s.w, s.worth(victim)
	if worth <= 0 {
		return
	}
	earners := s.earners(w.Scratch(), w.Players[p].Alliances[world.SharedXP]&^victim.Owner.Set(), victim.Pos, w.Rules.ExperienceRange)
	if len(earners) == 0 && w.Rules.GlobalExperience {
		earners = s.earners(earners, p.Set(), victim.Pos, 1e9)
	}
	for _, u := range earners {
		share := float32(worth/float32(len(earners))) * w.Players[u.Owner].HandicapXP
		if factors := w.Rules.CreepFactors; victim.Owner == world.NeutralHostile && len(factors) > 0 {
			share = float32(float32(share*factors[min(int(u.Level), len(factors))-1]) / 100)
		}
		if u.Alive() {
			s.AddXP(u, geom.Floor(float32(share)+0.001), true)
		}
	}
	w.Release(earners)
}

func (s *System) earners(buf []*world.Unit, players world.PlayerSet, at geom.Vec2, within float32) []*world.Unit {
	for u, row := range s.ofPlayers(players) {
		capped := u.Level >= s.maxLevel() && !s.w.Rules.MaxLevelHeroesDrain
		if u.Alive() && !row.Suspended && !capped && u.Pos.Dist(at) <= within {
			buf = append(buf, u)
		}
	}
	return buf
}
