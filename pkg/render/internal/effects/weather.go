package effects

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/library"
	"github.com/ow3-project/ow3/pkg/render/internal/pose"
	"github.com/ow3-project/ow3/pkg/render/internal/sprite"
)

// climate is a kind of weather: specks that drift through a box round the camera's target.
type climate struct {
	count         int
	velocity      mgl32.Vec3
	size, streak  float32 // half the width; the length, in seconds of travel
	floor, height float32 // of the box, above the camera's target
	color         mgl32.Vec4
	glows         bool
}

var climates = func() map[w3x.ID]climate {
	rain := climate{count: 1500, velocity: mgl32.Vec3{260, 0, -1700}, size: 3, streak: 0.08, height: 900, color: mgl32.Vec4{1, 1.1, 1.2, 0.7}}
	snow := climate{count: 1600, velocity: mgl32.Vec3{70, -20, -170}, size: 6, height: 900, color: mgl32.Vec4{1, 1, 1, 0.95}}
	blizzard := climate{count: 2600, velocity: mgl32.Vec3{800, -120, -420}, size: 5, streak: 0.04, height: 900, color: mgl32.Vec4{1, 1, 1, 0.9}}
	wind := climate{count: 60, velocity: mgl32.Vec3{900, 120, -10}, size: 40, streak: 0.9, height: 300, color: mgl32.Vec4{0.9, 0.85, 0.75, 0.22}}
	rays := climate{count: 26, velocity: mgl32.Vec3{14, 8, -28}, size: 70, streak: 36, height: 200, color: mgl32.Vec4{1, 0.95, 0.7, 0.2}, glows: true}
	mist := func(r, g, b float32) climate {
		return climate{count: 70, velocity: mgl32.Vec3{24, 10, 6}, size: 340, floor: 200, height: 160, color: mgl32.Vec4{r, g, b, 0.3}}
	}
	light := func(c climate) climate { c.count = c.count * 2 / 5; return c }
	tinted := func(c climate, r, g, b float32) climate { c.color = mgl32.Vec4{r, g, b, c.color[3]}; return c }
	byID := map[w3x.ID]climate{}
	for name, c := range map[string]climate{
		"RAhr": rain, "RLhr": rain, "RAlr": light(rain), "RLlr": light(rain),
		"SNbs": blizzard, "SNhs": snow, "SNls": light(snow),
		"WNcw": wind, "WOcw": tinted(wind, 0.8, 0.45, 0.3), "WOlw": light(tinted(wind, 0.8, 0.45, 0.3)),
		"LRaa": rays, "LRma": tinted(rays, 0.6, 0.75, 1), "MEds": tinted(rays, 0.7, 0.4, 1),
		"FDbh": mist(0.3, 0.45, 0.9), "FDbl": light(mist(0.3, 0.45, 0.9)), "FDgh": mist(0.35, 0.8, 0.3), "FDgl": light(mist(0.35, 0.8, 0.3)),
		"FDrh": mist(0.85, 0.25, 0.2), "FDrl": light(mist(0.85, 0.25, 0.2)), "FDwh": mist(0.9, 0.9, 0.95), "FDwl": light(mist(0.9, 0.9, 0.95)),
	} {
		byID[w3x.FourCC(name)] = c
	}
	return byID
}()

// Weather adds the part of a weather effect that is near the camera. Each
// speck's place follows from the time alone, so weather keeps no state.
// Sight says how well the player sees a point.
func (s *System) Weather(m *sprite.Mesh, v *View, w *render.Weather, sight func(x, y float32) float32) {
	const reach = 1700
	c, ok := climates[w.Type]
	if !ok || w.Right < v.Target[0]-reach || w.Left > v.Target[0]+reach || w.Top < v.Target[1]-reach || w.Bottom > v.Target[1]+reach {
		return
	}
	style, rgb := sprite.Style{Texture: s.library.Texture(library.Puff, "")}, sprite.Times(c.color.Vec3(), v.Daylight)
	if c.glows {
		style.Blend, rgb = render.BlendAdd, c.color.Vec3()
	}
	m.Use(style)
	corner, size := v.Target.Sub(mgl32.Vec3{reach, reach, -c.floor}), mgl32.Vec3{2 * reach, 2 * reach, c.height}
	right, up := v.Right.Mul(c.size), v.Up.Mul(c.size)
	var back mgl32.Vec3
	if c.streak > 0 {
		back = c.velocity.Mul(-c.streak / 2)
		right, up = pose.Unit(c.velocity.Cross(v.Back)).Mul(c.size), back
	}
	for i := range uint32(c.count) {
		var at mgl32.Vec3
		fade, pace := float32(1), 0.75+0.5*float64(hash(i, 3))
		for axis := range at {
			turns := float64(hash(i, uint32(axis))) + (float64(c.velocity[axis])*pace*s.now-float64(corner[axis]))/float64(size[axis])
			f := float32(turns - math.Floor(turns))
			at[axis], fade = corner[axis]+f*size[axis], fade*min(8*f, 8*(1-f), 1)
		}
		if at[0] >= w.Left && at[0] <= w.Right && at[1] >= w.Bottom && at[1] <= w.Top {
			square(m, at.Add(back), right, up, render.Rect{W: 1, H: 1}, sprite.Color(rgb, c.color[3]*fade*sight(at[0], at[1])))
		}
	}
}
