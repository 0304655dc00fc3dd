// Package hero keeps heroes' experience, levels and skills, and brings the fallen back.
package hero

import (
	"iter"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/economy"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var heroCode, reviveCode = w3x.FourCC("AHer"), w3x.FourCC("Arev")

// System is every hero.
type System struct {
	State
	w       *world.World
	stats   *stats.System
	combat  *combat.System
	nav     *nav.System
	orders  *order.System
	economy *economy.System
}

// State is the saved part.
type State struct{ Rows world.Sparse[Row] }

// Row is one hero. Its level and name are on the world's row, and its attributes with its stats.
type Row struct {
	XP        int32
	Points    int32 // skill points to spend
	Skills    []Skill
	Suspended bool // gains no experience from kills

	Revivable bool // it is dead, and has dissipated
}

// Skill is a hero ability that has been learned.
type Skill struct {
	Ability defs.ID
	Level   int32
}

// New starts the system.
func New(w *world.World, figures *stats.System, fights *combat.System, paths *nav.System, orders *order.System,
	trade *economy.System,
) *System {
	s := &System{w: w, stats: figures, combat: fights, nav: paths, orders: orders, economy: trade}
	w.Attach(&s.Rows)
	w.Keep("hero", &s.State, nil)
	w.Implement(heroCode, reviveCode)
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
			row.Revivable = false
		}
	})
	s.addLearning()
	s.addRevival()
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
