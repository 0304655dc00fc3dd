package scene

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
)

const untouchable = netproto.FlagDead | netproto.FlagUnselectable | netproto.FlagHidden

// Ground returns the point of the map under a pixel. Beyond the map's edge it is the nearest point of it.
func (s *Scene) Ground(x, y float32) geom.Vec2 {
	if p, ok := s.Terrain.Pick(s.View.Eye, s.View.Ray(x, y)); ok {
		return p
	}
	return s.Terrain.Playable.Clamp(s.View.OnPlane(x, y))
}

// Pick returns the entity under a pixel, or zero. Where bodies overlap, the
// smaller one and the one that the pointer is more squarely on wins.
func (s *Scene) Pick(x, y float32) netproto.EntityID {
	var best netproto.EntityID
	bestScore := float32(math.MaxFloat32)
	try := func(a *actor) {
		e := s.Entity(a.id)
		if e == nil || e.Flags&untouchable != 0 || a.model == 0 {
			return
		}
		radius, _ := a.size()
		radius = geom.Clamp(radius*0.8, max(a.look.Circle*0.3, 20), max(a.look.Circle*0.6, 20))
		off, scale := s.offBody(a, radius, x, y)
		if scale == 0 || off > radius*scale {
			return
		}
		score := off/scale + radius
		if e.Kind == netproto.KindDestructable {
			d := s.Catalog.Defs.Destructable(defs.ID(e.Type))
			if !d.Selectable && !d.TargetedAs.Has(defs.TargetTree) || d.Walkable {
				return
			}
			score += 1000
		}
		if score < bestScore {
			best, bestScore = a.id, score
		}
	}
	for _, a := range s.onScreen {
		try(a)
	}
	for e := range s.PlacedNear(s.Ground(x, y)) {
		if a, ok := s.body(e.ID); ok && s.revealed(e.Motion.Position) {
			try(&a)
		}
	}
	return best
}

// offBody measures from a pixel to the axis of a body, which on the screen is a capsule round it.
func (s *Scene) offBody(a *actor, radius, x, y float32) (pixels, scale float32) {
	_, height := a.size()
	footX, footY, scale := s.View.Project(a.instance.Position)
	headX, headY, _ := s.View.Project(a.instance.Position.Add(mgl32.Vec3{0, 0, max(height-radius/2, 1)}))
	axis, p := geom.Vec2{X: headX - footX, Y: headY - footY}, geom.Vec2{X: x - footX, Y: y - footY}
	return p.Dist(axis.Scale(geom.Clamp(p.Dot(axis)/max(axis.LenSq(), 1), 0, 1))), scale
}

func (s *Scene) revealed(p netproto.Point) bool {
	return s.Mirror.Player().MaskOff || s.Map.Info.Flags&w3x.MaskedAreasVisible != 0 || s.Mirror.Fog().At(p) != netproto.Unexplored
}

// Within yields the selectable units that touch a rectangle of the screen.
func (s *Scene) Within(box render.Rect) iter.Seq[*netproto.Tracked] {
	return func(yield func(*netproto.Tracked) bool) {
		for _, a := range s.onScreen {
			e := s.Mirror.Entity(a.id)
			if e == nil || e.Kind != netproto.KindUnit || e.Flags&untouchable != 0 {
				continue
			}
			_, height := a.size()
			x, y, scale := s.View.Project(a.instance.Position.Add(mgl32.Vec3{0, 0, height / 3}))
			reach := a.look.Circle / 3 * scale
			if scale > 0 && x > box.X-reach && x < box.X+box.W+reach && y > box.Y-reach && y < box.Y+box.H+reach && !yield(e) {
				return
			}
		}
	}
}

// Overhead returns the pixel just above an entity, if it is in the picture.
func (s *Scene) Overhead(id netproto.EntityID) (x, y float32, ok bool) {
	a, ok := s.body(id)
	if !ok {
		return 0, 0, false
	}
	x, y, scale := s.View.Project(a.overhead())
	return x, y, scale > 0
}

func (a *actor) overhead() mgl32.Vec3 {
	_, height := a.size()
	return a.instance.Position.Add(mgl32.Vec3{0, 0, geom.Clamp(height, 60, 600) + 24})
}
