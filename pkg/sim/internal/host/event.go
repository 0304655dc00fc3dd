package host

import (
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Event is what a thread was started for. The event responses read it, and a sleeping thread keeps its own.
type Event struct {
	world.Event
	ID      int32     // the script's eventid
	Trigger vm.Handle // that is running
	Source  vm.Handle // the timer, region, dialog, trackable or frame
	Part    vm.Handle // of the source: a dialog's button
	Detail  string    // the chat that matched, a sync prefix, a variable's name
	Value   float32   // a frame's value

	live *world.Event
}

// FromWorld wraps an event that is being fired, whose damage the script may then change.
func FromWorld(e *world.Event) Event { return Event{Event: *e, live: e} }

// Harm is the event's damage. Writing to it changes the hit, unless the thread has waited since.
func (e *Event) Harm() *world.Damage {
	if e.live != nil {
		return &e.live.Damage
	}
	return &e.Damage
}

// Visit is what GetEnumUnit, GetFilterUnit and their kin answer. Whoever sets a field puts it back afterwards.
type Visit struct {
	EnumUnit, FilterUnit     world.UnitID
	EnumItem, FilterItem     world.ItemID
	EnumDest, FilterDest     world.DestID
	EnumPlayer, FilterPlayer vm.Handle
}

// Enter makes a copy of e the current event, until the matching Leave.
func (h *Host) Enter(e *Event) {
	if h.depth++; h.depth == len(h.events) {
		h.events = append(h.events, new(Event))
	}
	h.Event = h.events[h.depth]
	*h.Event = *e
}

// Leave returns to the event before the last Enter.
func (h *Host) Leave() {
	h.depth--
	h.Event = h.events[h.depth]
}

func (h *Host) mentionEvent(e *Event, mention func(vm.Handle)) {
	mention(e.Trigger)
	mention(e.Source)
	mention(e.Part)
	for _, id := range []world.ID{world.ID(e.Unit), world.ID(e.Other), e.Target, world.ID(e.Item)} {
		mention(h.Known(id))
	}
}
