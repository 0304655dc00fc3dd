// Package places has the natives of locations, rects and the ground.
//
// Making a location or rect is allowed in a local block, where camera code needs them: the server has one table of
// handles, so nothing can fall out of step.
package places

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/internal/terrain"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
)

// Places is the natives.
type Places struct {
	*natives.Rules
	state struct {
		Tiles []defs.ID // that the script has painted with, numbered after the map's own
	}
}

// New binds the natives.
func New(r *natives.Rules) *Places {
	n := &Places{Rules: r}
	r.World.Keep("script tiles", &n.state, nil)
	r.Bind(n.Natives())
	return n
}

//ow3:native read
func (n *Places) Location(x, y float32) geom.Vec2 { return host.XY(x, y) }

//ow3:native local
func (n *Places) RemoveLocation(l *host.Location) { n.Locations.Remove(l) }

//ow3:native local
func (n *Places) MoveLocation(l *host.Location, x, y float32) { l.At = host.XY(x, y) }

//ow3:native read
func (n *Places) GetLocationX(at geom.Vec2) float32 { return at.X }

//ow3:native read
func (n *Places) GetLocationY(at geom.Vec2) float32 { return at.Y }

//ow3:native read
func (n *Places) GetLocationZ(at geom.Vec2) float32 { return n.World.Terrain.SurfaceHeight(at) }

//ow3:native read
func (n *Places) GetWorldBounds() geom.Rect { return n.World.Terrain.Bounds }

// RectFromLoc orders the corners, and keeps them on the map's cells.
//
//ow3:native read
func (n *Places) RectFromLoc(a, b geom.Vec2) geom.Rect {
	bounds := n.World.Terrain.Bounds
	bounds.Max = bounds.Max.Sub(geom.Vec2{X: terrain.CellSize, Y: terrain.CellSize})
	return geom.Rect{
		Min: bounds.Clamp(geom.Vec2{X: min(a.X, b.X), Y: min(a.Y, b.Y)}),
		Max: bounds.Clamp(geom.Vec2{X: max(a.X, b.X), Y: max(a.Y, b.Y)}),
	}
}

//ow3:native read
func (n *Places) Rect(minX, minY, maxX, maxY float32) geom.Rect {
	return n.RectFromLoc(host.XY(minX, minY), host.XY(maxX, maxY))
}

//ow3:native local
func (n *Places) RemoveRect(r *host.Rect) { n.Rects.Remove(r) }

//ow3:native local
func (n *Places) SetRect(r *host.Rect, minX, minY, maxX, maxY float32) {
	r.Area = n.Rect(minX, minY, maxX, maxY)
}

//ow3:native local
func (n *Places) SetRectFromLoc(r *host.Rect, a, b geom.Vec2) { r.Area = n.RectFromLoc(a, b) }

//ow3:native local
func (n *Places) MoveRectToLoc(r *host.Rect, center geom.Vec2) {
	half := r.Area.Size().Scale(0.5)
	r.Area = geom.Rect{Min: center.Sub(half), Max: center.Add(half)}
}

//ow3:native local
func (n *Places) MoveRectTo(r *host.Rect, x, y float32) { n.MoveRectToLoc(r, host.XY(x, y)) }

//ow3:native read
func (n *Places) GetRectCenterX(r geom.Rect) float32 { return r.Center().X }

//ow3:native read
func (n *Places) GetRectCenterY(r geom.Rect) float32 { return r.Center().Y }

//ow3:native read
func (n *Places) GetRectMinX(r geom.Rect) float32 { return r.Min.X }

//ow3:native read
func (n *Places) GetRectMinY(r geom.Rect) float32 { return r.Min.Y }

//ow3:native read
func (n *Places) GetRectMaxX(r geom.Rect) float32 { return r.Max.X }

//ow3:native read
func (n *Places) GetRectMaxY(r geom.Rect) float32 { return r.Max.Y }
