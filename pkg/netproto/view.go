package netproto

import (
	"iter"
	"sync"
)

// Scene is everything that any viewer may be shown, with who may see what. The simulation owns one and updates
// it in place each tick; encoders only read it, between ticks, and nothing is copied for a viewer.
type Scene struct {
	Tick Tick

	// Entities and Marks are parallel. A row may hold any entity, and an unused row is visible to nobody.
	// Where viewers know different things of one entity (a building as last seen, a tint for one player), it has
	// a row for each version, under the same ID. A viewer must see at most one of them.
	Entities []Entity
	Marks    []Mark

	Players [MaxViewers]PlayerState
	Roster  [MaxPlayers]PlayerInfo
	Config  ConfigStrings

	// Fog gives a viewer's fog, or nil for none. It is asked a few times a second, from one goroutine at a time,
	// so it can be filled on demand. The result is not kept past the next call.
	Fog     func(viewer Player) *Fog
	fogTurn sync.Mutex // encoders may run side by side

	Objects         []Object
	ObjectsRevision uint32 // differs whenever anything in Objects does

	// Events and Notices are this tick's alone.
	Events  []Event
	Notices []Notice
}

// Mark is the part of a row that every encoder reads on every tick.
type Mark struct {
	Revision uint32    // differs whenever the row's Entity does, its Motion included
	Visible  PlayerSet // who is sent the row; include [Observer] on the true version of each entity
	Privy    PlayerSet // who is sent its private flags too
}

// View is one viewer's share of a [Scene]: the boundary that hidden state does not cross.
type View struct {
	scene  *Scene
	viewer Player
}

// View is the share of one player, or of [Observer].
func (s *Scene) View(viewer Player) View { return View{s, viewer} }

// Entities yields what the viewer may know.
func (v View) Entities() iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		for row, mark := range v.scene.Marks {
			if mark.Visible.Has(v.viewer) && !yield(v.entity(row)) {
				return
			}
		}
	}
}

// Player is the viewer's own state.
func (v View) Player() PlayerState { return v.scene.Players[v.viewer] }

// Fog is the viewer's fog, or nil.
func (v View) Fog() *Fog {
	if v.scene.Fog == nil {
		return nil
	}
	return v.scene.Fog(v.viewer)
}

func (v View) entity(row int) Entity {
	e := v.scene.Entities[row]
	if !v.scene.Marks[row].Privy.Has(v.viewer) {
		e.Flags &^= privateFlags
	}
	return e
}
