package world

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
)

// AnyHero stands for every hero type in requirements, limits and counts.
const AnyHero defs.ID = 'H'<<24 | 'E'<<16 | 'R'<<8 | 'O'

// census counts one player's living units by type. It is retaken when asked for after a change.
type census struct {
	current         bool
	finished, begun map[defs.ID]int
}

func (w *World) takeCensus(p Player) *census {
	c := &w.census[p]
	if c.current {
		return c
	}
	if c.finished == nil {
		c.finished, c.begun = map[defs.ID]int{}, map[defs.ID]int{}
	}
	clear(c.finished)
	clear(c.begun)
	for u := range w.Units() {
		if u.Owner == p && !u.Is(Dead|Removed|Illusion) {
			if c.begun[u.Type]++; !u.Is(Constructing) {
				c.finished[u.Type]++
			}
			if u.Is(Hero) {
				c.begun[AnyHero]++
				c.finished[AnyHero]++
			}
		}
	}
	c.current = true
	return c
}

// CountUnits counts a player's living units of exactly one type, with or without those under construction.
func (w *World) CountUnits(p Player, kind defs.ID, unfinished bool) int {
	if unfinished {
		return w.takeCensus(p).begun[kind]
	}
	return w.takeCensus(p).finished[kind]
}

// TechCount is the level of an upgrade, or the number of finished units that count as a type.
func (w *World) TechCount(p Player, id defs.ID) int {
	if level, ok := w.Players[p].Researched[id]; ok {
		return int(level)
	}
	count := 0
	for _, kind := range w.countsAs(id) {
		count += w.CountUnits(p, kind, false)
	}
	return count
}

// countsAs lists the types that meet a requirement for one: itself, its equivalents, and what those upgrade to.
func (w *World) countsAs(id defs.ID) []defs.ID {
	kinds, known := w.kin[id]
	if known {
		return kinds
	}
	add := func(more ...defs.ID) {
		for _, kind := range more {
			if !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	add(id)
	add(w.Defs.Equivalents(id)...)
	for i := 0; i < len(kinds); i++ {
		if w.Defs.Defines(defs.UnitKind, kinds[i]) {
			add(w.Defs.Unit(kinds[i]).UpgradesTo...)
		}
	}
	w.kin[id] = kinds
	return kinds
}

// Meets reports whether a player meets every requirement.
func (w *World) Meets(p Player, needs []defs.Requirement) bool {
	for _, need := range needs {
		if w.TechCount(p, need.ID) < need.Count {
			return false
		}
	}
	return true
}

// Missing appends the requirements that a player does not meet.
func (w *World) Missing(buf []defs.ID, p Player, needs []defs.Requirement) []defs.ID {
	for _, need := range needs {
		if w.TechCount(p, need.ID) < need.Count {
			buf = append(buf, need.ID)
		}
	}
	return buf
}

// Limit is the most of a unit type, or levels of an upgrade, that a player may have; -1 for no limit.
func (w *World) Limit(p Player, id defs.ID) int {
	if limit, ok := w.Players[p].Limits[id]; ok && limit >= 0 {
		return int(limit)
	}
	return -1
}

// SetResearched sets the level of a player's upgrade.
func (w *World) SetResearched(p Player, upgrade defs.ID, level int) {
	def := w.Defs.Upgrade(upgrade)
	if def == nil {
		return
	}
	from, to := w.Players[p].Researched[upgrade], int32(min(max(level, 0), len(def.Levels)))
	if from != to {
		w.Players[p].Researched[upgrade] = to
		w.Fire(Event{Kind: TechChanged, Player: p, Type: upgrade, Number: from})
	}
}
