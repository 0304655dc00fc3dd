package hero

import (
	"cmp"
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// This package only keeps count of skills. The ability layer observes HeroSkill and SkillLost.

var (
	noPoints = &world.Reason{Key: "Noskillpoints", Text: "This hero has no skill point to spend."}
	tooLow   = &world.Reason{Key: "Herolevel", Text: "This hero needs a higher level for that."}
	mastered = &world.Reason{Key: "Maxlevel", Text: "That skill is already at its highest level."}
)

func (s *System) addLearning() {
	s.orders.RegisterGeneral(&order.Behavior{
		Name: "learn", Solo: true,
		Accepts: func(u *world.Unit, o *order.Order) bool {
			return u.Is(world.Hero) && slices.Contains(u.Def().Hero.Abilities, defs.ID(o.ID))
		},
		Check:   func(u *world.Unit, o *order.Order) *world.Reason { return s.CanLearn(u, defs.ID(o.ID)) },
		Instant: func(u *world.Unit, o *order.Order) { _ = s.Learn(u, defs.ID(o.ID)) },
	})
}

// SkillLevel is the level to which a hero has learned an ability.
func (s *System) SkillLevel(u *world.Unit, ability defs.ID) int32 {
	if row := s.Of(u); row != nil {
		if i := row.find(ability); i >= 0 {
			return row.Skills[i].Level
		}
	}
	return 0
}

func (r *Row) find(ability defs.ID) int {
	return slices.IndexFunc(r.Skills, func(k Skill) bool { return k.Ability == ability })
}

// NoteSkill records a level that a script gave one of a hero's skills. It fires nothing and costs no point.
func (s *System) NoteSkill(u *world.Unit, ability defs.ID, level int32) {
	row := s.Of(u)
	if row == nil {
		return
	}
	switch i := row.find(ability); {
	case i >= 0 && level > 0:
		row.Skills[i].Level = level
	case i >= 0:
		row.Skills = slices.Delete(row.Skills, i, i+1)
	case level > 0 && slices.Contains(u.Def().Hero.Abilities, ability):
		row.Skills = append(row.Skills, Skill{ability, level})
	}
}

// RequiredLevel is the hero level that a level of an ability needs.
func (s *System) RequiredLevel(def *defs.Ability, level int32) int32 {
	return int32(def.RequiredLevel) + (level-1)*int32(cmp.Or(def.LevelSkip, s.w.Rules.HeroAbilityLevelSkip))
}

// CanLearn says why a hero cannot learn the next level of an ability, or returns nil.
func (s *System) CanLearn(u *world.Unit, ability defs.ID) *world.Reason {
	row, def := s.Of(u), s.w.Defs.Ability(ability)
	if row == nil || def == nil || u.Is(world.Illusion) || !slices.Contains(u.Def().Hero.Abilities, ability) ||
		s.w.Players[u.Owner].Forbidden[ability] {
		return world.CannotDo
	}
	switch next := s.SkillLevel(u, ability) + 1; {
	case int(next) > len(def.Levels):
		return mastered
	case s.RequiredLevel(def, next) > u.Level:
		return tooLow
	case !s.w.Meets(u.Owner, def.Requires):
		return world.NeedsTech
	case row.Points <= 0:
		return noPoints
	}
	return nil
}

// Learn spends a skill point on an ability.
func (s *System) Learn(u *world.Unit, ability defs.ID) *world.Reason {
	if why := s.CanLearn(u, ability); why != nil {
		return why
	}
	level := s.SkillLevel(u, ability) + 1
	s.Of(u).Points--
	s.NoteSkill(u, ability, level)
	s.w.Fire(world.Event{Kind: world.HeroSkill, Unit: u.ID, Player: u.Owner, Type: ability, Number: level})
	return nil
}

func (s *System) lower(u *world.Unit, ability defs.ID, level int32) {
	if level < s.SkillLevel(u, ability) {
		s.NoteSkill(u, ability, level)
		s.w.Fire(world.Event{Kind: world.SkillLost, Unit: u.ID, Player: u.Owner, Type: ability, Number: level})
	}
}

// Retrain unlearns every skill and gives back the points.
func (s *System) Retrain(u *world.Unit) {
	if row := s.Of(u); row != nil {
		for _, skill := range slices.Clone(row.Skills) {
			row.Points += skill.Level
			s.lower(u, skill.Ability, 0)
		}
	}
}

// AddPoints gives or takes skill points, up to what the hero could still spend. It reports whether any changed.
func (s *System) AddPoints(u *world.Unit, points int32) bool {
	row := s.Of(u)
	if row == nil {
		return false
	}
	before := row.Points
	row.Points = int32(min(max(int64(before)+int64(points), 0), int64(max(s.unlearned(u), before))))
	return row.Points != before
}

// unlearned counts the levels of skills that a hero has yet to learn.
func (s *System) unlearned(u *world.Unit) (levels int32) {
	for _, id := range u.Def().Hero.Abilities {
		if def := s.w.Defs.Ability(id); def != nil {
			levels += max(int32(len(def.Levels))-s.SkillLevel(u, id), 0)
		}
	}
	return levels
}

func (s *System) describeSkills(p *order.Panel, row *Row) {
	u, unlearned := p.Of, s.unlearned(p.Of)
	if unlearned == 0 {
		return
	}
	p.Add(netproto.Button{
		Kind: netproto.ButtonMenu, Order: order.SkillMenu, Opens: netproto.PageLearn, Count: min(row.Points, unlearned),
	}, defs.Button{X: 3, Y: 1})
	for _, id := range u.Def().Hero.Abilities {
		why := s.CanLearn(u, id)
		if why == mastered || why == world.CannotDo {
			continue
		}
		def := s.w.Defs.Ability(id)
		b := netproto.Button{
			Kind: netproto.ButtonLearn, Page: netproto.PageLearn, Order: order.ID(id), Type: netproto.TypeID(id),
			Level: uint16(s.SkillLevel(u, id) + 1),
		}
		if why != nil {
			b.Flags = netproto.ButtonDisabled
		}
		s.orders.Require(p.Add(b, def.Learn), u.Owner, def.Requires)
	}
}
