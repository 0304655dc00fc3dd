package netproto

import "math"

// focus is the ground that a viewer's screen may cover, with a margin for scrolling.
type focus struct {
	centre Point
	radius float32
}

func focusOn(target Point, distance, angleOfAttack float32) focus {
	steepness := max(float32(math.Abs(math.Sin(float64(angleOfAttack)*math.Pi/180))), 0.3)
	return focus{target, min(max(distance/steepness, 1000), 8000)}
}

func (f focus) covers(p Point, margin float32) bool {
	dx, dy, reach := p.X-f.centre.X, p.Y-f.centre.Y, f.radius+margin
	return dx*dx+dy*dy <= reach*reach
}

// heededUnits is how many of the units in a selection or order count as on screen wherever they are.
const heededUnits = 24

// Heed learns from a viewer's command what matters most to it: the ground on screen, and the units that it has
// selected or just ordered.
func (e *Encoder) Heed(command Command) {
	switch c := command.(type) {
	case *Look:
		e.focus = focusOn(c.Target, c.Distance, c.AngleOfAttack)
	case *Select:
		for _, id := range e.selected {
			e.entities.heed(id, 0)
		}
		e.selected = append(e.selected[:0], c.Units[:min(len(c.Units), heededUnits)]...)
	case *Order:
		for _, id := range c.Units[:min(len(c.Units), heededUnits)] {
			e.entities.heed(id, e.frame+TickRate)
		}
	}
}

// aim follows the camera when the game moves it.
func (e *Encoder) aim(camera *Camera) {
	if e.focus.radius == 0 || camera.Locked || camera.Serial != e.cameraSerial {
		e.focus, e.cameraSerial = focusOn(camera.Target, camera.Distance, camera.AngleOfAttack), camera.Serial
	}
	for _, id := range e.selected {
		e.entities.heed(id, e.frame+2)
	}
}
