// Package combat deals damage: weapons, missiles, armour, regeneration, death and decay.
// Whom to attack, and walking there, belong to the order layer.
package combat

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Revealer shows ground to players for a while.
type Revealer interface {
	Flash(to world.PlayerSet, at geom.Vec2, radius, seconds float32)
}

// System is the combat of one game.
type System struct {
	State
	w        *world.World
	stats    *stats.System
	revealer Revealer

	hooks    [stageCount][]func(*Hit)
	sparers  []func(u *world.Unit, killer world.UnitID) bool
	arrivals map[string]func(*Missile)
	hits     []*Hit // lent to hooks, so that a hit allocates nothing
	depth    int
	landed   []Missile
	due      []Corpse
	dests    []*world.Dest
}

// State is the saved part.
type State struct {
	Rows     world.Table[Row]
	Missiles []Missile
	Corpses  []Corpse
	Timed    world.Sparse[TimedLife]
	Alarms   [world.MaxPlayers]Alarm
}

// Row is one unit's part in the fighting.
type Row struct {
	Ready   float64 // the tick, with its fraction, from which it may swing again
	Swing   Swing
	Hurt    world.Tick // when it last lost life to damage
	Quiet   bool       // attacks on it raise no alarm
	Flashed world.Tick // until when its last attack from fog reveals it
}

// New starts the system.
func New(w *world.World, figures *stats.System, revealer Revealer) *System {
	s := &System{w: w, stats: figures, revealer: revealer, arrivals: map[string]func(*Missile){}}
	w.Attach(&s.Rows)
	w.Attach(&s.Timed)
	w.Keep("combat", &s.State, nil)
	w.OnUnit(world.UnitMorphed, func(u *world.Unit, _ *world.Event) { s.CancelSwing(u) })
	return s
}

// Tick moves missiles, regenerates, and ages summons and corpses.
func (s *System) Tick() {
	s.moveMissiles()
	s.regenerate()
	s.expire()
	s.decay()
}

// Alarm is the last warning that a player had of an attack.
type Alarm struct {
	At    geom.Vec2
	Until world.Tick
}

// alarm warns a victim's owner and allies, unless the owner has just been warned of that place.
func (s *System) alarm(victim *world.Unit) {
	w, last := s.w, &s.Alarms[victim.Owner]
	repeat := w.Tick < last.Until && last.At.Dist(victim.Pos) < w.Rules.AttackNotifyRange
	const leastPause = 5 * world.TickRate // between warnings of different places
	if victim.Owner >= world.NeutralHostile || s.Rows.At(victim.ID).Quiet || repeat || w.Tick+world.Ticks(w.Rules.AttackNotifyDelay) < last.Until+leastPause {
		return
	}
	*last = Alarm{victim.Pos, w.After(w.Rules.AttackNotifyDelay)}
	kind := netproto.AlertUnderAttack
	if victim.Is(world.Structure) {
		kind = netproto.AlertTownAttacked
	}
	w.Alert(kind, victim, victim.Type)
	if allies := w.Players[victim.Owner].Alliances[world.HelpRequest] &^ victim.Owner.Set(); allies != 0 {
		w.Tell(allies, &netproto.Alert{Kind: netproto.AlertAllyAttacked, At: netproto.Point(victim.Pos), From: victim.Owner})
	}
}
