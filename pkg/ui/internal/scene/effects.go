package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/internal/catalog"
	"github.com/ow3-project/ow3/pkg/ui/internal/cue"
)

// stage is how far through birth, stand and death an effect is.
type stage uint8

const (
	unborn stage = iota
	rising
	standing
	ending // its death is still to be started
	dying
	over
)

// maxOneOff bounds each stage of an effect that plays once, in seconds.
const maxOneOff = 6

// effect is a model that the client plays by itself.
type effect struct {
	instance render.Instance
	on       netproto.EntityID
	attach   string
	buff     netproto.TypeID // keeps it standing while its unit has the buff
	player   player
	stage    stage
}

type missile struct {
	instance render.Instance
	target   netproto.EntityID
	at, goal mgl32.Vec3 // on the straight line, without the arc
	speed    float32
	arc      float32 // peak height
	flown    float32
}

// startEvents shows each event when the picture reaches its tick.
func (s *Scene) startEvents() {
	s.pending = slices.DeleteFunc(append(s.pending, s.Mirror.TakeEvents()...), func(e netproto.Event) bool {
		late := s.clock.tick - float64(e.Tick)
		if late >= 0 && late < netproto.TickRate {
			s.start(e)
		}
		return late >= 0
	})
}

// spot is where an event's end is: a height up the body of an entity, or else on the ground.
func (s *Scene) spot(id netproto.EntityID, otherwise netproto.Point) mgl32.Vec3 {
	a := s.actor(id)
	if a == nil || a.instance.Scale == (mgl32.Vec3{}) {
		return s.OnGround(geom.Vec2(otherwise))
	}
	height := float32(60)
	if a.look.Unit != nil {
		height = cmp.Or(a.look.Unit.Art.ImpactZ, height)
	}
	return a.instance.Position.Add(mgl32.Vec3{0, 0, height})
}

func (s *Scene) start(e netproto.Event) {
	at, asset := s.spot(e.Target, e.To), s.Mirror.Config(e.Asset)
	switch e.Kind {
	case netproto.EventMissile:
		if e.Art == netproto.ArtLightning {
			s.bolts = append(s.bolts, bolt{e, s.Catalog.Lightning(e.Type)})
		} else {
			s.launch(e, asset, at)
		}
	case netproto.EventEffect:
		pieces, sound := s.Catalog.Effect(e.Type, e.Art)
		if asset != "" {
			pieces = []catalog.Piece{{Model: s.Catalog.Model(asset)}}
		}
		for _, piece := range pieces {
			s.effects = append(s.effects, effect{
				instance: render.Instance{Key: s.newKey(), Model: piece.Model, Position: s.OnGround(geom.Vec2(e.To))},
				on:       e.Target, attach: cmp.Or(s.Mirror.Config(e.Attachment), piece.Attach),
			})
		}
		if sound != "" {
			s.cues.Add(cue.Cue{Kind: cue.Asset, Name: sound, Type: e.Type, At: at, Placed: true})
		}
	case netproto.EventImpact:
		impact := cue.Cue{Kind: cue.Impact, Type: e.Type, At: at, Placed: true}
		impact.Name = s.Catalog.Defs.Unit(defs.ID(e.Type)).Weapons[min(e.Art-netproto.ArtWeapon1, 1)].Sound
		if struck := s.Mirror.Entity(e.Target); struck != nil {
			impact.Target = struck.Type
		}
		s.cues.Add(impact)
	case netproto.EventSound:
		s.cues.Add(cue.Cue{Kind: cue.Asset, Name: asset, Type: e.Type, At: at, Placed: true})
	case netproto.EventNumber:
		s.addNumber(e, at)
	}
}

func (s *Scene) launch(e netproto.Event, asset string, goal mgl32.Vec3) {
	kind := s.Catalog.Projectile(e.Type, e.Art)
	m := missile{target: e.Target, at: s.OnGround(geom.Vec2(e.From)).Add(mgl32.Vec3{0, 0, 60}), goal: goal, speed: cmp.Or(e.Speed, kind.Speed, 900)}
	m.instance = render.Instance{Key: s.newKey(), Model: s.Catalog.Missile(cmp.Or(asset, kind.Model))}
	if a := s.actor(e.Source); a != nil && a.look.Unit != nil && a.drawn == s.picture {
		art := &a.look.Unit.Art
		offset := mgl32.Rotate3DZ(a.instance.Facing).Mul3x1(mgl32.Vec3{art.LaunchY, -art.LaunchX, cmp.Or(art.LaunchZ, 60)})
		m.at, m.instance.Team = a.instance.Position.Add(offset), a.instance.Team
	}
	m.arc, m.instance.Position = kind.Arc*goal.Sub(m.at).Len(), m.at
	if m.instance.Model != 0 && m.speed > 0 {
		s.missiles = append(s.missiles, m)
	}
}

func (s *Scene) drawMissiles(world *render.Scene) {
	kept := s.missiles[:0]
	for _, m := range s.missiles {
		if s.actor(m.target) != nil {
			m.goal = s.spot(m.target, netproto.Point{X: m.goal.X(), Y: m.goal.Y()})
		}
		way, step := m.goal.Sub(m.at), m.speed*s.clock.dt
		left := way.Len()
		if left <= step {
			m.instance.Position = m.goal
			s.effects = append(s.effects, effect{instance: m.instance, stage: ending})
			continue
		}
		m.at, m.flown = m.at.Add(way.Mul(step/left)), m.flown+step
		whole := m.flown + left - step
		share := m.flown / whole
		m.instance.Position = m.at.Add(mgl32.Vec3{0, 0, 4 * m.arc * share * (1 - share)})
		m.instance.Facing = float32(math.Atan2(float64(way.Y()), float64(way.X())))
		m.instance.Pitch = float32(math.Atan(float64(way.Z()/left + 4*m.arc*(1-2*share)/whole)))
		if info := s.renderer.ModelInfo(m.instance.Model); info != nil {
			m.instance.Anim = render.Anim{Sequence: max(info.FindSequence("stand", 0), 0), Time: m.flown / m.speed}
		}
		world.Instances, kept = append(world.Instances, m.instance), append(kept, m)
	}
	s.missiles = kept
}

func (s *Scene) changeBuffs(a *actor) {
	for _, buff := range a.entity.Buffs {
		if buff == 0 || slices.Contains(a.buffs[:], buff) {
			continue
		}
		pieces, _ := s.Catalog.Effect(buff, netproto.ArtTarget)
		for _, piece := range pieces {
			instance := render.Instance{Key: s.newKey(), Model: piece.Model, Team: a.instance.Team}
			s.effects = append(s.effects, effect{instance: instance, on: a.id, attach: piece.Attach, buff: buff})
		}
	}
	a.buffs = a.entity.Buffs
}

func (s *Scene) drawEffects(world *render.Scene) {
	kept := s.effects[:0]
	for _, e := range s.effects {
		host := s.actor(e.on)
		if e.buff != 0 && (host == nil || !slices.Contains(host.buffs[:], e.buff)) {
			e.buff, e.stage = 0, ending
		}
		if info := s.renderer.ModelInfo(e.instance.Model); info != nil {
			e.advance(info, s.clock.dt)
		}
		if e.stage == over || e.instance.Model == 0 {
			continue
		}
		kept = append(kept, e)
		instance := e.instance
		e.player.apply(&instance)
		switch {
		case host != nil && host.drawn == s.picture && host.index != 0:
			point := instance.Attachment
			if hang(&instance, host, e.attach); e.instance.Parent != 0 {
				instance.Attachment = point // it hung there as an entity
			}
		case instance.Parent != 0 || instance.Position == (mgl32.Vec3{}):
			continue // its unit is out of the picture
		}
		world.Instances = append(world.Instances, instance)
	}
	s.effects = kept
}

func (e *effect) advance(info *render.ModelInfo, dt float32) {
	ended := e.player.advance(info, dt, 1) || e.player.now.Time > maxOneOff
	switch {
	case e.stage == unborn:
		if e.stage = rising; !e.player.play(info, "birth") {
			e.stage = standing
			if !e.player.play(info, "stand") {
				e.player.start(0)
			}
		}
	case e.stage == rising && ended && e.buff != 0:
		e.stage = standing
		e.player.play(info, "stand")
	case e.stage == ending, e.stage < ending && ended && e.buff == 0:
		if e.stage = dying; !e.player.play(info, "death") {
			e.stage = over
		}
	case e.stage == dying && ended:
		e.stage = over
	}
	e.player.weight = 0
}
