package players

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/vision"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// fogState has the values of the script's fogstate constants.
type fogState uint8

func (f fogState) sight() netproto.Sight {
	const fogged, visible = 2, 4
	switch {
	case f&visible != 0:
		return netproto.Visible
	case f&fogged != 0:
		return netproto.Explored
	}
	return netproto.Unexplored
}

type fogModifier struct {
	host.Object
	ID vision.ModifierID
}

//ow3:handle fogmodifier
func (n *Players) asModifier(h vm.Handle) (*fogModifier, bool) { return n.modifiers.Get(h) }

func (n *Players) addModifier(p world.Player, state fogState, area vision.Area, shared, afterUnits bool) vm.Handle {
	id := n.Vision.AddModifier(vision.Modifier{Player: p, Area: area, Sight: state.sight(), Shared: shared, AfterUnits: afterUnits})
	return n.modifiers.Add(&fogModifier{ID: id}).Handle
}

//ow3:native sim
func (n *Players) CreateFogModifierRect(p world.Player, state fogState, area geom.Rect, shared, afterUnits bool) vm.Handle {
	return n.addModifier(p, state, vision.Area{Bounds: area}, shared, afterUnits)
}

//ow3:native sim
func (n *Players) CreateFogModifierRadiusLoc(p world.Player, state fogState, at geom.Vec2, radius float32, shared, afterUnits bool) vm.Handle {
	return n.addModifier(p, state, circle(at, radius), shared, afterUnits)
}

//ow3:native sim
func (n *Players) CreateFogModifierRadius(p world.Player, state fogState, x, y, radius float32, shared, afterUnits bool) vm.Handle {
	return n.addModifier(p, state, circle(host.XY(x, y), radius), shared, afterUnits)
}

func circle(at geom.Vec2, radius float32) vision.Area {
	return vision.Circle(at, geom.Clamp(host.Finite(radius), 0, 1e6))
}

//ow3:native sim
func (n *Players) DestroyFogModifier(m *fogModifier) {
	n.Vision.RemoveModifier(m.ID)
	n.modifiers.Remove(m)
}

//ow3:native sim
func (n *Players) FogModifierStart(m *fogModifier) { n.Vision.RunModifier(m.ID, true) }

//ow3:native sim
func (n *Players) FogModifierStop(m *fogModifier) { n.Vision.RunModifier(m.ID, false) }

//ow3:native sim
func (n *Players) SetFogStateRect(p world.Player, state fogState, area geom.Rect, shared bool) {
	n.Vision.SetSight(p, vision.Area{Bounds: area}, state.sight(), shared)
}

//ow3:native sim
func (n *Players) SetFogStateRadiusLoc(p world.Player, state fogState, at geom.Vec2, radius float32, shared bool) {
	n.Vision.SetSight(p, circle(at, radius), state.sight(), shared)
}

//ow3:native sim
func (n *Players) SetFogStateRadius(p world.Player, state fogState, x, y, radius float32, shared bool) {
	n.SetFogStateRadiusLoc(p, state, host.XY(x, y), radius, shared)
}

// affected is whose fog a call switches: everybody's, unless it is made in a local block.
func (n *Players) affected() world.PlayerSet {
	if n.VM.Local() {
		return n.Viewers()
	}
	return world.AllPlayers
}

func (n *Players) viewerIn(set world.PlayerSet) vm.PerViewer[bool] {
	return vm.Each(n.VM, func(viewer int) bool { return set.Has(world.Player(viewer)) })
}

//ow3:native local
func (n *Players) FogEnable(on bool) { n.Vision.SetFog(n.affected(), on) }

//ow3:native local
func (n *Players) FogMaskEnable(on bool) { n.Vision.SetMask(n.affected(), on) }

//ow3:native read
func (n *Players) IsFogEnabled() vm.PerViewer[bool] { return n.viewerIn(n.Vision.Fogged()) }

//ow3:native read
func (n *Players) IsFogMaskEnabled() vm.PerViewer[bool] { return n.viewerIn(n.Vision.Masked()) }

//ow3:native read
func (n *Players) IsLocationVisibleToPlayer(at geom.Vec2, p world.Player) bool {
	return n.Vision.SightAt(p, at) == netproto.Visible
}

//ow3:native read
func (n *Players) IsLocationFoggedToPlayer(at geom.Vec2, p world.Player) bool {
	return n.Vision.SightAt(p, at) == netproto.Explored
}

//ow3:native read
func (n *Players) IsLocationMaskedToPlayer(at geom.Vec2, p world.Player) bool {
	return n.Vision.SightAt(p, at) == netproto.Unexplored
}

//ow3:native read
func (n *Players) IsVisibleToPlayer(x, y float32, p world.Player) bool {
	return n.IsLocationVisibleToPlayer(host.XY(x, y), p)
}

//ow3:native read
func (n *Players) IsFoggedToPlayer(x, y float32, p world.Player) bool {
	return n.IsLocationFoggedToPlayer(host.XY(x, y), p)
}

//ow3:native read
func (n *Players) IsMaskedToPlayer(x, y float32, p world.Player) bool {
	return n.IsLocationMaskedToPlayer(host.XY(x, y), p)
}

//ow3:native sim
func (n *Players) CripplePlayer(p world.Player, to world.PlayerSet, on bool) {
	n.state.Slots[p].RevealedTo = switched(n.state.Slots[p].RevealedTo, to, on)
}

// Tick shows the buildings of crippled players, once a second.
func (n *Players) Tick() {
	const radius, seconds = 256, 1.5
	if n.World.Tick%world.TickRate != 0 || !slices.ContainsFunc(n.state.Slots[:], func(s slot) bool { return s.RevealedTo != 0 }) {
		return
	}
	for u := range n.World.Units() {
		if to := n.state.Slots[u.Owner].RevealedTo; to != 0 && u.Alive() && u.Is(world.Structure) {
			n.Vision.Flash(to, u.Pos, radius, seconds)
		}
	}
}
