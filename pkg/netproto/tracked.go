package netproto

// Tracked is an entity in a [Mirror], with enough of its past to move smoothly.
type Tracked struct {
	Entity
	slot int32
	legs [4]leg // newest first
}

// leg is a motion, and the gap to where the entity was being drawn when the leg began.
type leg struct {
	course
	start     float64
	gap       Point
	facingGap float32
}

const (
	blendTicks = 3
	// A correction longer than this is a jump.
	longestGlide = 384
)

// Pose is where to draw the entity at a time in ticks, such as a client's Now. It joins successive motions
// without a jump.
func (t *Tracked) Pose(tick float64) (position Point, facing float32) {
	i := 0
	for i < len(t.legs)-1 && tick < t.legs[i].start {
		i++
	}
	l := &t.legs[i]
	tick = max(tick, l.start)
	left := max(0, 1-float32(tick-l.start)/blendTicks)
	return l.Position.moved(l.step, float32(tick-float64(l.Since))).moved(l.gap, left), l.Facing + l.facingGap*left
}

// steer takes up t.Motion, at the time being drawn or else the tick before its own, which is when it began.
func (t *Tracked) steer(drawn float64, jump bool) {
	next := leg{course: courseOf(t.Motion), start: float64(t.Motion.Since)}
	if jump {
		for i := range t.legs {
			t.legs[i] = next
		}
		return
	}
	next.start = max(next.start-1, drawn, t.legs[0].start)
	from, facing := t.Pose(next.start)
	to := t.Motion.At(next.start)
	if (focus{to, longestGlide}).covers(from, 0) {
		next.gap, next.facingGap = Point{from.X - to.X, from.Y - to.Y}, signedTurn(t.Motion.Facing, facing)
	}
	copy(t.legs[1:], t.legs[:])
	t.legs[0] = next
}
