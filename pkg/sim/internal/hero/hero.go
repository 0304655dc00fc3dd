// Package hero keeps heroes' experience, levels and skills, and brings the fallen back.
package hero

import (
	"iter"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// System is every hero.
type System struct {
	State
	// InTraining counts the heroes of a type, or of world.AnyHero, in a player's production queues.
	// The economy sets it.
	InTraining func(p world.Player, kind defs.ID) int

	w      *world.World
	stats  *stats.System
	combat *combat.System
	nav    *nav.System
	orders *order.System
}

// State is the saved part.
type State struct{ Rows world.Sparse[Row] }

// Row is one hero. Its level and name are on the world's row, and its attributes with its stats.
type Row struct {
	XP        int32
	Points    int32 // skill points to spend
	Skills    []Skill
	Suspended bool // gains no experience from kills

	Revivable bool         // it is dead, and has dissipated
	Reviver   world.UnitID // the altar that is reviving it; that altar's queue sets and clears it
}

// Skill is a hero ability that has been learned.
type Skill struct {
	Ability defs.ID
	Level   int32
}

// New starts the system.
func New(w *world.World, figures *stats.System, fights *combat.System, paths *nav.System, orders *order.System) *System {
	s := &System{w: w, stats: figures, combat: fights, nav: paths, orders: orders}
	s.InTraining = func(world.Player, defs.ID) int { return 0 }
	w.Attach(&s.Rows)
	w.Keep("hero", &s.State, nil)
	w.Implement(w3x.FourCC("AHer"), w3x.FourCC("Arev"))
	w.OnUnit(world.UnitCreated, s.enrol)
	w.OnUnit(world.UnitMorphed, s.enrol)
	w.OnUnit(world.UnitDeath, s.died)
	w.OnUnit(world.HeroRevivable, func(u *world.Unit, _ *world.Event) {
		if row := s.Of(u); row != nil {
			row.Revivable = true
		}
	})
	w.OnUnit(world.UnitRevived, func(u *world.Unit, _ *world.Event) {
		if row := s.Of(u); row != nil {
			row.Revivable, row.Reviver = false, world.NoUnit
		}
	})
	s.addLearning()
	orders.Describe(s.describe)
	return s
}

// Of returns a hero's row, or nil for another unit.
func (s *System) Of(u *world.Unit) *Row { return s.Rows.Get(u.ID) }

func (s *System) enrol(u *world.Unit, _ *world.Event) {
	if !u.Is(world.Hero) || s.Of(u) != nil {
		return
	}
	s.Rows.Add(u.ID).Points = 1
	if names := u.Def().Hero.ProperNames; len(names) > 0 {
		u.Name = names[s.w.Rand.Intn(len(names))]
	}
}

// Heroes yields a player's heroes, dead or alive, without illusions.
func (s *System) Heroes(p world.Player) iter.Seq2[*world.Unit, *Row] { return s.ofPlayers(p.Set()) }

func (s *System) ofPlayers(players world.PlayerSet) iter.Seq2[*world.Unit, *Row] {
	return func(yield func(*world.Unit, *Row) bool) {
		for _, r := range s.Rows.Rows {
			if u := s.w.Unit(r.Unit); u != nil && players.Has(u.Owner) && !u.Is(world.Illusion) && !yield(u, &r.Row) {
				return
			}
		}
	}
}

// Count counts a player's heroes of a type, or of world.AnyHero: living, dead and in training.
func (s *System) Count(p world.Player, kind defs.ID) int {
	count := s.InTraining(p, kind)
	for u := range s.Heroes(p) {
		if kind == world.AnyHero || u.Type == kind {
			count++
		}
	}
	return count
}

// Requirements are those for a player's next hero, or for any other unit of a type.
func (s *System) Requirements(p world.Player, def *defs.Unit) []defs.Requirement {
	if def.IsHero {
		return def.RequiresFor(s.Count(p, world.AnyHero))
	}
	return def.RequiresFor(0)
}

// AtLimit reports whether a player may have no more heroes of a type.
func (s *System) AtLimit(p world.Player, def *defs.Unit) bool {
	for _, kind := range [...]defs.ID{def.ID, world.AnyHero} {
		if limit := s.w.Limit(p, kind); limit >= 0 && s.Count(p, kind) >= limit {
			return true
		}
	}
	return false
}

// Price is what a player pays for a unit: for a hero nothing, while the player has a hero token to spend instead.
func (s *System) Price(p world.Player, def *defs.Unit) (cost defs.Cost, token bool) {
	if def.IsHero && s.w.Players[p].States[world.HeroTokens] > 0 {
		return defs.Cost{}, true
	}
	return def.Cost, false
}

// Waiting reports whether a unit is a fallen hero whom no altar is reviving.
func (s *System) Waiting(u *world.Unit) bool {
	row := s.Of(u)
	return row != nil && row.Revivable && s.w.Living(row.Reviver) == nil
}

// ReviveTime is how long an altar takes over a hero.
func (s *System) ReviveTime(u *world.Unit) float32 {
	return float32(s.w.Rules.ReviveTime(u.Def(), int(u.Level)) * s.w.Players[u.Owner].HandicapRevive)
}

// Revive brings a dead hero back near a point, on the terms of an altar (Rules.Revive) or a tavern (Rules.Awaken).
// It fires HeroReviveFinish with the building, which may be nobody, and reports whether the hero was dead.
func (s *System) Revive(u *world.Unit, at geom.Vec2, terms defs.Revival, building world.UnitID, show bool) bool {
	if s.Of(u) == nil || !u.Is(world.Dead) || u.Is(world.Removed|world.Illusion) {
		return false
	}
	s.nav.Place(u, at)
	if s.combat.Revive(u); !u.Alive() {
		return true
	}
	u.Life = geom.Clamp(float32(u.MaxLife*terms.Life), 1, u.MaxLife)
	u.Mana = min(float32(u.MaxMana*terms.Mana)+float32(u.Def().ManaStart*terms.StartMana), u.MaxMana)
	if show {
		s.w.ShowArt(w3x.FourCC("Arev"), netproto.ArtTarget, u, u.Pos)
		s.w.Alert(netproto.AlertHeroRevived, u, u.Type)
	}
	s.w.FireUnit(world.HeroReviveFinish, u, building)
	return true
}

// Imitate gives an illusion the level, name and attributes of a hero.
func (s *System) Imitate(illusion, original *world.Unit) {
	if row, from := s.Of(illusion), s.Of(original); row != nil && from != nil {
		illusion.Level, illusion.Name, row.XP, row.Points = original.Level, original.Name, from.XP, 0
		s.stats.SetAttributes(illusion, s.stats.Of(original).Own)
	}
}

func (s *System) describe(p *order.Panel) {
	u, row := p.Of, s.Of(p.Of)
	if row == nil {
		return
	}
	own, total := s.stats.Of(u).Own, s.stats.Of(u).Total
	p.Hero = netproto.HeroStats{
		Level: u.Level, Strength: own.Str, Agility: own.Agi, Intelligence: own.Int,
		StrengthBonus: total.Str - own.Str, AgilityBonus: total.Agi - own.Agi, IntelligenceBonus: total.Int - own.Int,
	}
	if p.Privy {
		p.Hero.Experience, p.Hero.SkillPoints = row.XP, row.Points
		p.Hero.LevelStart, p.Hero.NextLevel = s.needed(u.Level), s.needed(u.Level+1)
	}
	if p.Controlled && !u.Is(world.Illusion) {
		s.describeSkills(p, row)
	}
}
