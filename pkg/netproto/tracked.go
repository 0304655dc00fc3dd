package netproto

// Tracked is an entity in a [Mirror], with enough of its past to move smoothly.
type Tracked struct {
	Entity
}

// Pose is where to draw the entity at a time in ticks, such as a client's Now. It joins successive motions
// without a jump.
func (t *Tracked) Pose(tick float64) (position Point, facing float32) {
	return t.Motion.At(tick), t.Motion.Facing
}
