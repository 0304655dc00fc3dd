package raster

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/mdx"
)

// pose places the bones, which the kit lists parents first.
func pose(m *mdx.Model, s mdx.Sequence, phase float32) []mgl32.Mat4 {
	time := s.Start + int32(phase*float32(s.End-s.Start))
	blend := func(t *mdx.Track[mdx.Vec3]) mgl32.Vec3 {
		from, to, share := between(t, s, time)
		return mgl32.Vec3(from).Mul(1 - share).Add(mgl32.Vec3(to).Mul(share))
	}
	quat := func(q mdx.Quat) mgl32.Quat { return mgl32.Quat{W: q[3], V: mgl32.Vec3(q[:])} }
	places := make([]mgl32.Mat4, len(m.Bones))
	for i := range m.Bones {
		b := &m.Bones[i]
		from, to, share := between(&b.Rotation, s, time)
		places[i] = mgl32.Translate3D(blend(&b.Translation).Add(b.Pivot).Elem()).
			Mul4(mgl32.QuatNlerp(quat(from), quat(to), share).Mat4()).
			Mul4(mgl32.Scale3D(blend(&b.Scaling).Elem())).
			Mul4(mgl32.Translate3D(mgl32.Vec3(b.Pivot).Mul(-1).Elem()))
		if b.Parent != mdx.None {
			places[i] = places[b.Parent].Mul4(places[i])
		}
	}
	return places
}

func between[T mdx.Value](t *mdx.Track[T], s mdx.Sequence, time int32) (from, to T, share float32) {
	for i := 1; i < len(t.Keys) && !t.Global; i++ {
		if a, b := t.Keys[i-1], t.Keys[i]; a.Time >= s.Start && b.Time <= s.End && time <= b.Time {
			return a.Value, b.Value, float32(time-a.Time) / float32(b.Time-a.Time)
		}
	}
	return t.Static, t.Static, 0
}
