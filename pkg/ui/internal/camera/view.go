package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/render"
)

// View is a camera as it was drawn, for going between the screen and the world.
type View struct {
	render.Camera
	Rect render.Rect

	right, up, ahead mgl32.Vec3
	focal            float32 // pixels that one world unit covers at a depth of one
}

func newView(rect render.Rect, c render.Camera) View {
	m := c.View()
	return View{
		Camera: c, Rect: rect, right: m.Row(0).Vec3(), up: m.Row(1).Vec3(), ahead: m.Row(2).Vec3().Mul(-1),
		focal: rect.H / 2 / float32(math.Tan(float64(c.FieldOfView)/2)),
	}
}

// Project returns the pixel of a point, and the pixels that a world unit covers
// there. The scale is zero for a point behind the eye.
func (v *View) Project(p mgl32.Vec3) (x, y, scale float32) {
	p = p.Sub(v.Eye)
	depth := p.Dot(v.ahead)
	if depth < 1 {
		return 0, 0, 0
	}
	scale = v.focal / depth
	return v.Rect.X + v.Rect.W/2 + p.Dot(v.right)*scale, v.Rect.Y + v.Rect.H/2 - p.Dot(v.up)*scale, scale
}

// Sees reports whether any of a sphere may be in the picture.
func (v *View) Sees(center mgl32.Vec3, radius float32) bool {
	p := center.Sub(v.Eye)
	depth := p.Dot(v.ahead) + radius
	reach := depth / v.focal / 2
	return depth > 0 && depth < v.Far+2*radius &&
		geom.Abs(p.Dot(v.right)) < v.Rect.W*reach+radius && geom.Abs(p.Dot(v.up)) < v.Rect.H*reach+radius
}

// Ray returns the direction from the eye through a pixel.
func (v *View) Ray(x, y float32) mgl32.Vec3 {
	x, y = x-v.Rect.X-v.Rect.W/2, v.Rect.Y+v.Rect.H/2-y
	return v.ahead.Mul(v.focal).Add(v.right.Mul(x)).Add(v.up.Mul(y)).Normalize()
}

// OnPlane returns where a pixel lies on the level plane through the drawn
// target. Dragging uses it, as the true ground would make the view jump at cliffs.
func (v *View) OnPlane(x, y float32) geom.Vec2 {
	ray, reach := v.Ray(x, y), v.Far
	if t := (v.Target.Z() - v.Eye.Z()) / ray.Z(); t > 0 && t < reach {
		reach = t
	}
	p := v.Eye.Add(ray.Mul(reach))
	return geom.Vec2{X: p.X(), Y: p.Y()}
}
