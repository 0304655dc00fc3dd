// Package stage is what the natives that are only seen or heard share: values that differ between viewers, and the
// way from those to the objects of the scene.
package stage

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/view"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Stage is the script host, with the scene that it decorates.
type Stage struct {
	*natives.Rules
	View *view.System

	state struct{ LastID netproto.ObjectID }
	steps []func()
	publisher
}

// New makes an empty stage.
func New(r *natives.Rules, v *view.System) *Stage {
	s := &Stage{Rules: r, View: v}
	r.World.Keep("stage", &s.state, nil)
	v.Decorate(s.publish)
	return s
}

// Parts is how many IDs after one from NewID belong to the same thing, such as a board's rows.
const Parts = 1<<10 - 1

// NewID names an object. IDs rise, and are never used twice.
func (s *Stage) NewID() netproto.ObjectID {
	s.state.LastID += Parts + 1
	return s.state.LastID
}

// OnTick adds a step to Tick.
func (s *Stage) OnTick(step func()) { s.steps = append(s.steps, step) }

// Tick runs after the script and vision.
func (s *Stage) Tick() {
	if s.VM == nil {
		return
	}
	for _, step := range s.steps {
		step()
	}
}

// Observer is the set of the observers alone.
const Observer = world.PlayerSet(1) << netproto.Observer

// Audience is who sees what the running code shows. Observers see what is not local.
func (s *Stage) Audience() world.PlayerSet {
	if s.VM.Local() {
		return s.Viewers()
	}
	return s.Viewers() | Observer
}

// Tell sends a notice to the Audience.
func (s *Stage) Tell(m netproto.Message) { s.World.Tell(s.Audience(), m) }

// Switch puts the Audience into a set, or takes it out.
func (s *Stage) Switch(set *world.PlayerSet, on bool) {
	if *set &^= s.Audience(); on {
		*set |= s.Audience()
	}
}

// Among says for each viewer whether it is in a set.
func (s *Stage) Among(set world.PlayerSet) (in vm.PerViewer[bool]) {
	if in.Value = set&s.Audience() == s.Audience(); !in.Value && set != 0 {
		return vm.Each(s.VM, func(slot int) bool { return set.Has(world.Player(slot)) })
	}
	return in
}

// Seeing is who sees a point, observers included.
func (s *Stage) Seeing(at geom.Vec2) world.PlayerSet { return s.Vision.Seeing(at) | Observer }

// Witnesses is who sees a widget or an effect, observers included.
func (s *Stage) Witnesses(id world.ID) world.PlayerSet {
	w := s.World
	if u := w.Unit(world.UnitID(id)); u != nil {
		return u.SeenBy | u.Owner.Set() | Observer
	}
	if e := w.Effect(world.EffectID(id)); e != nil && e.Parent != 0 {
		return s.Witnesses(e.Parent)
	} else if e != nil {
		return s.Seeing(e.Pos)
	}
	if body, ok := w.Body(id); ok {
		return s.Seeing(body.Pos)
	}
	return 0
}

// The longest texts that are shown, in bytes. They keep each object within one message.
const (
	maxText  = 8192
	maxLabel = 400
)

// Prose is a script's text as it is shown.
func (s *Stage) Prose(text string) string { return s.cut(text, maxText) }

// Label is Prose for a title, a cell or a path.
func (s *Stage) Label(text string) string { return s.cut(text, maxLabel) }

func (s *Stage) cut(text string, limit int) string {
	if text = s.Text(text); len(text) > limit {
		s.World.Report(world.LimitReached, "a text was cut: labels may have 400 bytes, and longer texts 8,192")
		return text[:limit]
	}
	return text
}

// White leaves colours as they are.
var White = netproto.Color{R: 255, G: 255, B: 255, A: 255}

// Byte clamps a part of a colour.
func Byte(v int32) uint8 { return uint8(min(max(v, 0), 255)) }

// RGBA joins parts from 0 to 255.
func RGBA(r, g, b, a int32) netproto.Color {
	return netproto.Color{R: Byte(r), G: Byte(g), B: Byte(b), A: Byte(a)}
}

// Shade joins parts from 0 to 1.
func Shade(r, g, b, a float32) netproto.Color {
	return RGBA(geom.Round(r*255), geom.Round(g*255), geom.Round(b*255), geom.Round(a*255))
}

// Area converts a rectangle.
func Area(r geom.Rect) netproto.Area {
	return netproto.Area{Min: netproto.Point(r.Min), Max: netproto.Point(r.Max)}
}

// Enum is the number of one of the script's constants, such as a playercolor.
type Enum int32
