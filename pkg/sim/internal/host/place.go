package host

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Location is a script's point.
type Location struct {
	Object
	At geom.Vec2
}

// Rect is a script's rectangle.
type Rect struct {
	Object
	Area geom.Rect
}

// XY is the point of a native's two coordinates, with what is not a number taken as zero.
func XY(x, y float32) geom.Vec2 { return geom.Vec2{X: Finite(x), Y: Finite(y)} }

// Finite bounds a script's real to what sums and squares of it can hold, and takes what is not a number as zero.
func Finite(f float32) float32 {
	const limit = 1e18
	if f >= -limit && f <= limit {
		return f
	} else if f > 0 {
		return limit
	} else if f < 0 {
		return -limit
	}
	return 0
}

// AsPoint reads a location.
//
//ow3:handle location
func (h *Host) AsPoint(handle vm.Handle) (geom.Vec2, bool) {
	if l, ok := h.lookup(handle).(*Location); ok {
		return l.At, true
	}
	return geom.Vec2{}, false
}

// NewLocation makes a location, as every native that returns one does.
//
//ow3:handle location
func (h *Host) NewLocation(at geom.Vec2) vm.Handle { return h.Locations.Add(&Location{At: at}).Handle }

// AsLocation finds a location, to change it.
//
//ow3:handle location
func (h *Host) AsLocation(handle vm.Handle) (*Location, bool) { return h.Locations.Get(handle) }

// AsArea reads a rect.
//
//ow3:handle rect
func (h *Host) AsArea(handle vm.Handle) (geom.Rect, bool) {
	if r, ok := h.lookup(handle).(*Rect); ok {
		return r.Area, true
	}
	return geom.Rect{}, false
}

// NewRect makes a rect, as every native that returns one does.
//
//ow3:handle rect
func (h *Host) NewRect(area geom.Rect) vm.Handle { return h.Rects.Add(&Rect{Area: area}).Handle }

// AsRect finds a rect, to change it.
//
//ow3:handle rect
func (h *Host) AsRect(handle vm.Handle) (*Rect, bool) { return h.Rects.Get(handle) }
