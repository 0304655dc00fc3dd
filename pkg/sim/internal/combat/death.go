package combat

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Corpse is a dead unit on its way out of the game.
type Corpse struct {
	Unit  world.UnitID
	Stage Decay
	Until world.Tick
}

// Decay is a stage of being dead.
type Decay uint8

// The stages.
const (
	Dying Decay = iota
	Flesh
	Bones
	Dissipating // a hero, who then waits for revival
)

// OnLethal adds a hook that may spare a unit that is about to die, as reincarnation does, by returning true.
// The hook must then leave it with more than [world.DeathThreshold] life.
func (s *System) OnLethal(spare func(u *world.Unit, killer world.UnitID) bool) {
	s.sparers = append(s.sparers, spare)
}

// Kill kills a living unit, whatever its life and invulnerability.
func (s *System) Kill(id, killer world.UnitID) {
	w := s.w
	u := w.Living(id)
	if u == nil {
		return
	}
	for _, spare := range s.sparers {
		if !u.Alive() || spare(u, killer) {
			return
		}
	}
	if !u.Alive() {
		return
	}
	u.Life = 0
	s.CancelSwing(u)
	s.score(u, w.Unit(killer))
	if u.Owner < world.NeutralHostile && u.Sight > 0 && !u.Is(world.OffMap) && !u.Has(world.Locust) {
		s.revealer.Flash(u.Owner.Set(), u.Pos, min(u.Sight, w.Rules.DyingReveal), u.Def().DeathTime)
	}
	s.Corpses = append(s.Corpses, Corpse{id, Dying, w.After(u.Def().DeathTime)})
	if u.Is(world.Explodes) && !u.Is(world.OffMap) {
		w.ShowArt(u.Type, netproto.ArtSpecial, nil, u.Pos)
	}
	w.SetFlags(u, world.Dead, true)
	w.Animate(u, netproto.AnimDeath, 0)
	w.FireUnit(world.UnitDeath, u, killer)
}

func (s *System) score(victim, killer *world.Unit) {
	if killer == nil || victim.Is(world.Illusion) || s.w.Allied(killer.Owner, victim.Owner, world.Passive) {
		return
	}
	switch scores := &s.w.Players[killer.Owner].Scores; {
	case victim.Is(world.Structure):
		scores[world.StructuresRazed]++
	case victim.Is(world.Hero):
		scores[world.HeroesKilled]++
	default:
		scores[world.UnitsKilled]++
	}
}

// Revive brings a dead unit back where it lies, with full life.
func (s *System) Revive(u *world.Unit) {
	if !u.Is(world.Dead) || u.Is(world.Removed) {
		return
	}
	s.Corpses = slices.DeleteFunc(s.Corpses, func(c Corpse) bool { return c.Unit == u.ID })
	u.Life = u.MaxLife
	s.w.Animate(u, netproto.AnimStand, 0)
	s.w.SetFlags(u, world.Dead|world.Explodes, false)
	s.w.FireUnit(world.UnitRevived, u, world.NoUnit)
}

// CreateCorpse adds a unit that is already decaying, and returns it or nil.
func (s *System) CreateCorpse(spawn world.Spawn) *world.Unit {
	spawn.Flags, spawn.Exact = spawn.Flags|world.Dead, true
	u := s.w.CreateUnit(spawn)
	if u != nil {
		u.Life = 0
		s.w.Animate(u, netproto.AnimDecay, netproto.TagFlesh)
		s.Corpses = append(s.Corpses, Corpse{u.ID, Flesh, s.w.After(s.w.Rules.FleshDecayTime)})
	}
	return u
}

// Raisable reports whether a unit is a corpse that spells can use: it has finished falling, and has a body.
func Raisable(u *world.Unit) bool {
	return u.Is(world.Dead) && !u.Is(world.Removed|world.Hero|world.Structure|world.Explodes|world.Illusion) &&
		u.Def().Corpse&defs.CorpseRaisable != 0 && u.Look.Animation.Name != netproto.AnimDeath
}

// decay ages the corpses. Events may add and remove corpses meanwhile, so the due ones are taken out first.
func (s *System) decay() {
	if s.w.Tick%2 != 0 {
		return
	}
	due := s.due[:0]
	s.Corpses = slices.DeleteFunc(s.Corpses, func(c Corpse) bool {
		if c.Until <= s.w.Tick {
			due = append(due, c)
		}
		return c.Until <= s.w.Tick
	})
	s.due = due
	for _, c := range due {
		if u := s.w.Unit(c.Unit); u != nil && u.Is(world.Dead) {
			s.age(u, c.Stage)
		}
	}
}

func (s *System) age(u *world.Unit, stage Decay) {
	w := s.w
	next := func(stage Decay, seconds float32, name netproto.AnimationName, tags netproto.AnimationTags) {
		s.Corpses = append(s.Corpses, Corpse{u.ID, stage, w.After(seconds)})
		w.Loop(u, name, tags)
	}
	hero := u.Is(world.Hero) && !u.Is(world.Illusion)
	decays := u.Def().Corpse&defs.CorpseDecays != 0 && !u.Is(world.Explodes|world.Illusion|world.Loaded) &&
		!u.Class.Has(defs.ClassSummoned)
	switch {
	case stage == Dying && hero:
		next(Dissipating, w.Rules.DissipateTime, netproto.AnimDissipate, 0)
	case stage == Dissipating:
		w.FireUnit(world.HeroRevivable, u, world.NoUnit)
	case stage != Dying && u.Is(world.KeepsCorpse):
		s.Corpses = append(s.Corpses, Corpse{u.ID, stage, w.After(1)})
	case stage == Dying && decays && u.Is(world.Structure):
		next(Bones, w.Rules.StructureDecayTime, netproto.AnimDecay, 0)
		w.FireUnit(world.UnitDecay, u, world.NoUnit)
	case stage == Dying && decays:
		next(Flesh, w.Rules.FleshDecayTime, netproto.AnimDecay, netproto.TagFlesh)
		w.FireUnit(world.UnitDecay, u, world.NoUnit)
	case stage == Flesh:
		next(Bones, w.Rules.BoneDecayTime, netproto.AnimDecay, netproto.TagBone)
	default:
		w.RemoveUnit(u.ID)
	}
}
