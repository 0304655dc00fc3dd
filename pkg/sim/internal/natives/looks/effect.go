package looks

import (
	"cmp"
	"strings"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

type effect struct {
	host.Object
	ID world.EffectID
}

//ow3:handle effect
func (n *Looks) asEffect(h vm.Handle) (*effect, bool) { return n.effects.Get(h) }

func (n *Looks) create(e world.Effect) *effect {
	return n.effects.Add(&effect{ID: n.World.CreateEffect(e)})
}

// createModel shows each viewer its own model, and nothing to those whose path is empty.
func (n *Looks) createModel(e world.Effect, path vm.PerViewer[string]) vm.Handle {
	var audience world.PlayerSet
	for who, file := range stage.Versions(&path, netproto.Everyone) {
		if file != "" && who&(n.Viewers()|stage.Observer) != 0 {
			audience, e.Model = audience|who, n.World.Intern(n.Label(file))
		}
	}
	made := n.create(e)
	if row := n.World.Effect(made.ID); row != nil {
		row.Audience = audience
		for who, file := range stage.Versions(&path, audience) {
			if id := n.World.Intern(n.Label(file)); id != e.Model {
				n.changeFor(who, world.ID(made.ID), model, func(l *look) { l.Model = id })
			}
		}
	}
	return made.Handle
}

// standing is an effect on the ground or the water.
func (n *Looks) standing(at geom.Vec2) world.Effect {
	return world.Effect{Pos: at, Height: n.World.Terrain.WaterDepth(at)}
}

func (n *Looks) attached(to world.ID, point string) world.Effect {
	e := world.Effect{Parent: to, Attachment: n.World.Intern(strings.ToLower(n.Label(point)))}
	if u := n.World.Unit(world.UnitID(to)); u != nil {
		e.Color = u.Look.Color
	}
	return e
}

//ow3:native sim
func (n *Looks) AddSpecialEffect(path vm.PerViewer[string], x, y float32) vm.Handle {
	return n.createModel(n.standing(host.XY(x, y)), path)
}

//ow3:native sim
func (n *Looks) AddSpecialEffectLoc(path vm.PerViewer[string], at geom.Vec2) vm.Handle {
	return n.createModel(n.standing(at), path)
}

//ow3:native sim
func (n *Looks) AddSpecialEffectTarget(path vm.PerViewer[string], to world.ID, point string) vm.Handle {
	return n.createModel(n.attached(to, point), path)
}

//ow3:native sim
func (n *Looks) DestroyEffect(e *effect) {
	n.World.DestroyEffect(e.ID)
	n.effects.Remove(e)
}

func (n *Looks) edit(e *effect, p part, change func(*look)) { n.change(world.ID(e.ID), p, change) }

//ow3:native local
func (n *Looks) BlzSetSpecialEffectColorByPlayer(e *effect, p world.Player) {
	n.edit(e, color, func(l *look) { l.Color = n.World.Players[p].Color })
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectColor(e *effect, r, g, b int32) {
	n.edit(e, tint, func(l *look) { l.Tint = shownTint(stage.RGBA(r, g, b, int32(cmp.Or(l.Tint, stage.White).A))) })
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectAlpha(e *effect, alpha int32) {
	n.edit(e, tint, func(l *look) {
		l.Tint = cmp.Or(l.Tint, stage.White)
		l.Tint.A = stage.Byte(alpha)
		l.Tint = shownTint(l.Tint)
	})
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectScale(e *effect, size float32) {
	n.edit(e, scale, func(l *look) { l.Scale = shownScale(size) })
}

//ow3:native read
func (n *Looks) BlzGetSpecialEffectScale(e *effect) vm.PerViewer[float32] {
	return n.seen(world.ID(e.ID), func(l *look) float32 { return cmp.Or(l.Scale, 1) })
}

// BlzSetSpecialEffectMatrixScale multiplies what earlier calls have set.
//
//ow3:native local
func (n *Looks) BlzSetSpecialEffectMatrixScale(e *effect, x, y, z float32) {
	n.behave(world.ID(e.ID), func(m *netproto.Manner) {
		for axis, factor := range [...]float32{x, y, z} {
			m.Stretch[axis] = shownScale(cmp.Or(m.Stretch[axis], 1) * factor)
		}
	})
}

//ow3:native local
func (n *Looks) BlzResetSpecialEffectMatrix(e *effect) {
	n.behave(world.ID(e.ID), func(m *netproto.Manner) { clear(m.Stretch[:]) })
	n.BlzSetSpecialEffectOrientation(e, 0, 0, 0)
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectPosition(e *effect, x, y, z float32) {
	n.edit(e, position, func(l *look) { l.Pos, l.Z = host.XY(x, y), host.Finite(z) })
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectPositionLoc(e *effect, at geom.Vec2) {
	n.BlzSetSpecialEffectPosition(e, at.X, at.Y, n.World.Terrain.SurfaceHeight(at))
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectX(e *effect, x float32) {
	n.edit(e, position, func(l *look) { l.Pos.X = host.Finite(x) })
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectY(e *effect, y float32) {
	n.edit(e, position, func(l *look) { l.Pos.Y = host.Finite(y) })
}

//ow3:native local BlzSetSpecialEffectZ BlzSetSpecialEffectHeight
func (n *Looks) setEffectZ(e *effect, z float32) {
	n.edit(e, position, func(l *look) { l.Z = host.Finite(z) })
}

//ow3:native read
func (n *Looks) BlzGetLocalSpecialEffectX(e *effect) vm.PerViewer[float32] {
	return n.seen(world.ID(e.ID), func(l *look) float32 { return l.Pos.X })
}

//ow3:native read
func (n *Looks) BlzGetLocalSpecialEffectY(e *effect) vm.PerViewer[float32] {
	return n.seen(world.ID(e.ID), func(l *look) float32 { return l.Pos.Y })
}

//ow3:native read
func (n *Looks) BlzGetLocalSpecialEffectZ(e *effect) vm.PerViewer[float32] {
	return n.seen(world.ID(e.ID), func(l *look) float32 { return l.Z })
}

func angle(radians geom.Radians) geom.Radians { return natives.Facing(radians.Degrees()) }

//ow3:native local
func (n *Looks) BlzSetSpecialEffectOrientation(e *effect, yaw, pitch, roll geom.Radians) {
	n.edit(e, orientation, func(l *look) { l.Facing, l.Pitch, l.Roll = angle(yaw), angle(-pitch), angle(roll) })
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectYaw(e *effect, yaw geom.Radians) {
	n.edit(e, orientation, func(l *look) { l.Facing = angle(yaw) })
}

// BlzSetSpecialEffectPitch counts nose down, and entities nose up.
//
//ow3:native local
func (n *Looks) BlzSetSpecialEffectPitch(e *effect, pitch geom.Radians) {
	n.edit(e, orientation, func(l *look) { l.Pitch = angle(-pitch) })
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectRoll(e *effect, roll geom.Radians) {
	n.edit(e, orientation, func(l *look) { l.Roll = angle(roll) })
}

//ow3:native local
func (n *Looks) BlzSetSpecialEffectTimeScale(e *effect, speed float32) {
	n.edit(e, timeScale, func(l *look) { l.TimeScale = shownSpeed(speed) })
}

// BlzSetSpecialEffectTime jumps into the animation by dating its start back.
//
//ow3:native local
func (n *Looks) BlzSetSpecialEffectTime(e *effect, seconds float32) {
	played := world.Ticks(geom.Clamp(host.Finite(seconds), 0, 3600))
	n.edit(e, animation, func(l *look) { l.Animation.Start = n.World.Tick - min(played, n.World.Tick) })
}

// animationWord has the values of the script's animtype, and then of its subanimtype.
type animationWord int32

var animationWords = strings.Fields(`birth death decay dissipate stand walk attack morph sleep spell portrait
	rooted alternateex looping slam throw spiked fast spin ready channel defend victory turn left right fire flesh hit
	wounded light moderate severe critical complete gold lumber work talk first second third fourth fifth one two three
	four five small medium large upgrade drain fill chainlightning eattree puke flail off swim entangle berserk`)

//ow3:native read
func (n *Looks) BlzGetAnimName(kind animationWord) string {
	if kind < 0 || int(kind) >= len(animationWords) {
		return ""
	}
	return animationWords[kind]
}

//ow3:native local
func (n *Looks) BlzPlaySpecialEffect(e *effect, kind animationWord) {
	n.edit(e, animation, func(l *look) { l.Animation = n.named(n.BlzGetAnimName(kind)) })
}

//ow3:native local
func (n *Looks) BlzPlaySpecialEffectWithTimeScale(e *effect, kind animationWord, speed float32) {
	n.BlzPlaySpecialEffect(e, kind)
	n.BlzSetSpecialEffectTimeScale(e, speed)
}

//ow3:native local
func (n *Looks) BlzSpecialEffectAddSubAnimation(e *effect, kind animationWord) {
	n.tag(world.ID(e.ID), n.named(n.BlzGetAnimName(kind)).Tags, true)
}

//ow3:native local
func (n *Looks) BlzSpecialEffectRemoveSubAnimation(e *effect, kind animationWord) {
	n.tag(world.ID(e.ID), n.named(n.BlzGetAnimName(kind)).Tags, false)
}

//ow3:native local
func (n *Looks) BlzSpecialEffectClearSubAnimations(e *effect) {
	n.edit(e, tags, func(l *look) { l.Tags = 0 })
}
