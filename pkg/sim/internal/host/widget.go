package host

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// widget is the handle of a unit, item or destructable. It is made when a script first meets the thing, and
// outlives it for as long as the script holds it.
type widget struct {
	Object
	ID world.ID
}

func (h *Host) keepWidgets() {
	h.byWidget = map[world.ID]*widget{}
	h.widgets = NewStore[*widget](h, "widgets", func() {
		for _, o := range h.widgets.All() {
			h.byWidget[o.ID] = o
		}
	})
	h.widgets.Disposable = h.vanished
	h.widgets.Removed = func(o *widget) { delete(h.byWidget, o.ID) }
	note := func(id world.ID) {
		if h.byWidget[id] != nil {
			h.NoteGarbage()
		}
	}
	h.World.On(world.UnitRemoved, func(e *world.Event) { note(world.ID(e.Unit)) })
	h.World.On(world.ItemRemoved, func(e *world.Event) { note(world.ID(e.Item)) })
	h.World.On(world.DestChanged, func(e *world.Event) { note(e.Target) })
}

func (h *Host) vanished(o *widget) bool { return !h.inWorld(o.ID) }

func (h *Host) inWorld(id world.ID) bool {
	switch id.Kind() {
	case netproto.KindUnit:
		return h.World.Lingering(world.UnitID(id)) != nil
	case netproto.KindItem:
		return h.World.LingeringItem(world.ItemID(id)) != nil
	}
	return h.World.Dest(world.DestID(id)) != nil
}

func (h *Host) widgetType(handle vm.Handle) string {
	switch id, _ := h.AsWidget(handle); id.Kind() {
	case netproto.KindItem:
		return "item"
	case netproto.KindDestructable:
		return "destructable"
	}
	return "unit"
}

// Known is the handle of a widget if the script has met it, and null if not.
func (h *Host) Known(id world.ID) vm.Handle { return h.widgets.Handle(h.byWidget[id]) }

// AsWidget gives the ID of a unit, item or destructable, which may no longer exist.
//
//ow3:handle widget
func (h *Host) AsWidget(handle vm.Handle) (world.ID, bool) {
	if o, ok := h.lookup(handle).(*widget); ok {
		return o.ID, true
	}
	return 0, false
}

// WidgetHandle is the handle of a unit, item or destructable.
//
//ow3:handle widget
func (h *Host) WidgetHandle(id world.ID) vm.Handle {
	if o := h.byWidget[id]; o != nil {
		return o.Handle
	}
	if !h.inWorld(id) {
		return 0
	}
	o := h.widgets.Add(&widget{ID: id})
	if !o.Gone() {
		h.byWidget[id] = o
	}
	return o.Handle
}

// AsUnitID gives the ID of a unit, which may no longer exist.
//
//ow3:handle unit
func (h *Host) AsUnitID(handle vm.Handle) (world.UnitID, bool) {
	if id, ok := h.AsWidget(handle); ok && id.Kind() == netproto.KindUnit {
		return world.UnitID(id), true
	}
	return 0, false
}

// UnitIDHandle is a unit's handle.
//
//ow3:handle unit
func (h *Host) UnitIDHandle(id world.UnitID) vm.Handle { return h.WidgetHandle(world.ID(id)) }

// AsUnit finds a unit, dead or alive, that has not been removed.
//
//ow3:handle unit
func (h *Host) AsUnit(handle vm.Handle) (*world.Unit, bool) {
	id, _ := h.AsUnitID(handle)
	u := h.World.Unit(id)
	return u, u != nil
}

// UnitHandle is a unit's handle.
//
//ow3:handle unit
func (h *Host) UnitHandle(u *world.Unit) vm.Handle {
	if u == nil {
		return 0
	}
	return h.WidgetHandle(world.ID(u.ID))
}

// Lingering is a unit that may have been removed in this tick. Scripts can still read it, so getters take this.
type Lingering struct{ *world.Unit }

// AsLingering finds a unit, even one that was removed in this tick.
//
//ow3:handle unit
func (h *Host) AsLingering(handle vm.Handle) (Lingering, bool) {
	id, _ := h.AsUnitID(handle)
	u := h.World.Lingering(id)
	return Lingering{u}, u != nil
}

// AsItem finds an item. It may be Gone: scripts read a power-up in the tick in which it was used up.
//
//ow3:handle item
func (h *Host) AsItem(handle vm.Handle) (*world.Item, bool) {
	id, _ := h.AsWidget(handle)
	it := h.World.LingeringItem(world.ItemID(id))
	return it, it != nil
}

// ItemHandle is an item's handle.
//
//ow3:handle item
func (h *Host) ItemHandle(it *world.Item) vm.Handle {
	if it == nil {
		return 0
	}
	return h.WidgetHandle(world.ID(it.ID))
}

// ItemIDHandle is an item's handle.
//
//ow3:handle item
func (h *Host) ItemIDHandle(id world.ItemID) vm.Handle { return h.WidgetHandle(world.ID(id)) }

// AsDest finds a destructable, dead or alive.
//
//ow3:handle destructable
func (h *Host) AsDest(handle vm.Handle) (*world.Dest, bool) {
	id, _ := h.AsWidget(handle)
	d := h.World.Dest(world.DestID(id))
	return d, d != nil
}

// DestHandle is a destructable's handle.
//
//ow3:handle destructable
func (h *Host) DestHandle(d *world.Dest) vm.Handle {
	if d == nil {
		return 0
	}
	return h.WidgetHandle(world.ID(d.ID))
}

// HandleIf is WidgetHandle for a widget of one kind, and null for any other.
func (h *Host) HandleIf(kind netproto.Kind, id world.ID) vm.Handle {
	if id.Kind() != kind {
		return 0
	}
	return h.WidgetHandle(id)
}
