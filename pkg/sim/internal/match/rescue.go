package match

import "github.com/ow3-project/ow3/pkg/sim/internal/world"

// Rescue is who can win a unit over by coming near it, besides those to whom its owner has promised that.
type Rescue struct {
	By    world.PlayerSet
	Range float32 // zero for the usual
}

const (
	rescueRange  = 384
	rescuePeriod = world.TickRate / 2
)

// Rescue returns a unit's own terms of rescue, to read or change.
func (s *System) Rescue(u *world.Unit) *Rescue { return s.Rescues.Add(u.ID) }

func (s *System) rescue() {
	w, offered := s.w, len(s.Rescues.Rows) > 0
	for p := range w.Players {
		offered = offered || w.Players[p].Alliances[world.RescuableBy] != 0
	}
	if !offered {
		return
	}
	for u := range w.DueUnits(rescuePeriod) {
		terms := Rescue{w.Players[u.Owner].Alliances[world.RescuableBy], rescueRange}
		own := s.Rescues.Get(u.ID)
		if own != nil {
			if terms.By |= own.By; own.Range > 0 {
				terms.Range = own.Range
			}
		}
		if terms.By &^= u.Owner.Set(); terms.By == 0 || u.Is(world.OffMap) {
			continue
		}
		near := w.Near(w.Scratch(), u.Pos, terms.Range+u.Radius, terms.By)
		if len(near) > 0 {
			if own != nil {
				own.By = 0
			}
			// Triggers on a rescue are registered for the player who loses the unit.
			rescuer := near[0]
			w.FireUnit(world.UnitRescued, u, rescuer.ID)
			w.SetOwner(u, rescuer.Owner, false)
		}
		w.Release(near)
	}
}
