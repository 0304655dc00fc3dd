// Package transport carries units inside others, and through waygates.
package transport

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/nav"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// The base codes of the abilities that this package carries out.
var (
	holdCode           = w3x.FourCC("Acar")
	burrowCode         = w3x.FourCC("Abun")
	mineHoldCode       = w3x.FourCC("Aenc")
	loadCode           = w3x.FourCC("Aloa")
	chaosLoadCode      = w3x.FourCC("Achl")
	unloadCode         = w3x.FourCC("Adro")
	unloadAtOnceCode   = w3x.FourCC("Adri")
	battleStationsCode = w3x.FourCC("Abtl")
	standDownCode      = w3x.FourCC("Astd")
	waygateCode        = w3x.FourCC("Awrp")
)

// System is every cargo hold and waygate.
type System struct {
	State
	w      *world.World
	stats  *stats.System
	combat *combat.System
	nav    *nav.System
	orders *order.System

	board *order.Behavior
}

// State is the saved part.
type State struct {
	Holds    world.Sparse[[]world.UnitID] // the passengers of each carrier
	Carriers world.Sparse[world.UnitID]   // the carrier of each passenger
	Gates    world.Sparse[Gate]
	Routes   world.Sparse[route]
}

// New starts the system.
func New(w *world.World, figures *stats.System, fights *combat.System, paths *nav.System, orders *order.System) *System {
	s := &System{w: w, stats: figures, combat: fights, nav: paths, orders: orders}
	w.Attach(&s.Holds)
	w.Attach(&s.Carriers)
	w.Attach(&s.Gates)
	w.Attach(&s.Routes)
	w.Keep("transport", &s.State, nil)
	w.Implement(holdCode, burrowCode, mineHoldCode, loadCode, chaosLoadCode, unloadCode, unloadAtOnceCode, battleStationsCode, standDownCode, waygateCode)
	w.OnUnit(world.UnitDeath, s.lost)
	w.OnUnit(world.UnitRemoved, s.lost)
	w.OnUnit(world.UnitChangedOwner, func(u *world.Unit, _ *world.Event) { s.UnloadAll(u, u.Pos) })
	for _, kind := range []world.EventKind{world.UnitEntered, world.UnitMorphed, world.CargoChanged} {
		w.OnUnit(kind, s.manBurrow)
	}
	s.addOrders()
	s.addWaygates()
	orders.Describe(s.describe)
	return s
}

// hold is the ability that gives a unit room for living passengers, or nil.
func (s *System) hold(u *world.Unit) *defs.Level {
	for _, code := range [...]defs.ID{holdCode, burrowCode, mineHoldCode} {
		if l := s.w.FindAbility(u, code); l != nil {
			return l
		}
	}
	return nil
}

// Cargo lists the units inside a carrier. The slice is only lent.
func (s *System) Cargo(carrier *world.Unit) []world.UnitID {
	if cargo := s.Holds.Get(carrier.ID); cargo != nil {
		return *cargo
	}
	return nil
}

// Carrier returns the unit that another is inside, or nil.
func (s *System) Carrier(u *world.Unit) *world.Unit {
	if id := s.Carriers.Get(u.ID); id != nil {
		return s.w.Unit(*id)
	}
	return nil
}

var (
	noRoom     = &world.Reason{Key: "Cargofull", Text: "There is no room inside."}
	cannotLoad = &world.Reason{Key: "Cantload", Text: "That unit cannot go inside."}
	noLanding  = &world.Reason{Key: "Cantunload", Text: "There is nowhere to unload here."}
)

// CanLoad says why a carrier's hold cannot take a unit, or returns nil.
func (s *System) CanLoad(carrier, u *world.Unit) *world.Reason {
	hold := s.hold(carrier)
	if hold == nil || carrier == u || !carrier.Alive() || carrier.Is(world.Constructing|world.OffMap) ||
		u.Is(world.Structure) && s.nav.Rooted(u) || len(s.Cargo(u)) > 0 || !s.w.Allows(hold.Targets, carrier, u) {
		return cannotLoad
	}
	named := func(l *defs.Level) bool { return l != nil && (l.Unit == u.Type || l.Unit == u.Def().Base) }
	for _, code := range [...]defs.ID{loadCode, battleStationsCode} {
		if l := s.w.FindAbility(carrier, code); l != nil && l.Unit != 0 && !named(l) && !named(s.w.FindAbility(carrier, chaosLoadCode)) {
			return cannotLoad
		}
	}
	used := max(u.Def().CargoSize, 1)
	for _, id := range s.Cargo(carrier) {
		used += max(s.w.Unit(id).Def().CargoSize, 1)
	}
	if used > int(geom.Int(hold.Data[0])) {
		return noRoom
	}
	return nil
}

// Load puts a unit or corpse inside a carrier at once, with no check of room: spells such as devour use it too.
func (s *System) Load(carrier, u *world.Unit) {
	if carrier == u || u.Is(world.Loaded|world.Removed) || !carrier.Alive() {
		return
	}
	cargo := s.Holds.Add(carrier.ID)
	*cargo, *s.Carriers.Add(u.ID) = append(*cargo, u.ID), carrier.ID
	s.w.SetFlags(u, world.Loaded, true)
	s.w.SetPos(u, carrier.Pos)
	s.orders.Clear(u)
	s.w.FireUnit(world.CargoChanged, carrier, u.ID)
	s.w.FireUnit(world.UnitLoaded, u, carrier.ID)
}

// landing finds where a passenger would come out, and whether it can stand there.
func (s *System) landing(carrier, u *world.Unit, toward geom.Vec2) (geom.Vec2, bool) {
	if s.nav.Rooted(carrier) {
		return s.nav.ExitSpot(u, carrier, toward), true
	}
	reach := float32(250)
	if hold := s.hold(carrier); hold != nil {
		reach = max(hold.Area, hold.Range)
	}
	spot := s.nav.FindSpot(u, carrier.Pos.Toward(toward, carrier.Radius))
	return spot, s.nav.Open(u, spot) && spot.Dist(carrier.Pos) <= reach+carrier.Radius+u.Radius
}

// Unload lets a passenger out on the side of a point, and reports whether there was ground for it.
func (s *System) Unload(u *world.Unit, toward geom.Vec2) bool {
	carrier := s.Carrier(u)
	if carrier == nil {
		return false
	}
	spot, ok := s.landing(carrier, u, toward)
	if ok {
		s.disembark(carrier, u, spot)
	}
	return ok
}

func (s *System) disembark(carrier, u *world.Unit, spot geom.Vec2) {
	cargo := s.Holds.Get(carrier.ID)
	*cargo, *s.Carriers.Get(u.ID) = slices.DeleteFunc(*cargo, func(id world.UnitID) bool { return id == u.ID }), world.NoUnit
	s.nav.PlaceExactly(u, spot)
	s.w.SetFlags(u, world.Loaded, false)
	s.w.FireUnit(world.CargoChanged, carrier, u.ID)
}

// UnloadAll lets out every passenger for whom there is ground.
func (s *System) UnloadAll(carrier *world.Unit, toward geom.Vec2) {
	for _, id := range slices.Clone(s.Cargo(carrier)) {
		if u := s.w.Unit(id); u != nil && s.Carrier(u) == carrier {
			s.Unload(u, toward)
		}
	}
}

// lost takes a unit that died or was removed out of its carrier, and spills its own cargo. Those who cannot land die.
func (s *System) lost(u *world.Unit, e *world.Event) {
	if carrier := s.Carrier(u); carrier != nil {
		s.disembark(carrier, u, carrier.Pos)
	}
	s.UnloadAll(u, u.Pos)
	for len(s.Cargo(u)) > 0 {
		passenger := s.w.Unit(s.Cargo(u)[0])
		s.disembark(u, passenger, u.Pos)
		s.w.SetFlags(passenger, world.Explodes, !passenger.Is(world.Hero))
		s.combat.Kill(passenger.ID, e.Other)
	}
}

// manBurrow lets a burrow shoot only while it is manned, and faster for each further worker.
func (s *System) manBurrow(u *world.Unit, _ *world.Event) {
	source := stats.Source{Type: burrowCode}
	switch crew := len(s.Cargo(u)); {
	case !u.Is(world.Structure):
	case s.w.FindAbility(u, burrowCode) == nil:
		s.stats.Clear(u, source)
	case crew == 0:
		s.stats.Set(u, source, stats.Add(stats.DisableWeapons, 3))
	default:
		s.stats.Set(u, source, stats.Add(stats.AttackSpeed, float32(crew-1)))
	}
}

// Tick keeps passengers with their carriers.
func (s *System) Tick() {
	for _, r := range s.Holds.Rows {
		if carrier := s.w.Unit(r.Unit); carrier != nil && carrier.Moved == s.w.Tick {
			for _, id := range r.Row {
				s.w.SetPos(s.w.Unit(id), carrier.Pos)
			}
		}
	}
}

func (s *System) describe(p *order.Panel) {
	if !p.Privy {
		return
	}
	for _, id := range s.Cargo(p.Of) {
		u := s.w.Unit(id)
		p.Cargo = append(p.Cargo, netproto.Passenger{
			Unit: id.Entity(), Type: netproto.TypeID(u.Type), Life: geom.Round(u.Life), MaxLife: geom.Int(u.MaxLife),
		})
	}
	if !p.Controlled || p.Of.Is(world.Constructing) || s.hold(p.Of) == nil {
		return
	}
	for _, c := range [...]struct {
		code defs.ID
		id   order.ID
		aim  netproto.Aim
	}{
		{loadCode, order.Load, netproto.AimEntity}, {battleStationsCode, order.BattleStations, netproto.AimNone},
		{unloadCode, order.UnloadAll, netproto.AimPoint}, {unloadAtOnceCode, order.UnloadAll, netproto.AimNone},
		{standDownCode, order.StandDown, netproto.AimNone},
	} {
		if l := s.w.FindAbility(p.Of, c.code); l != nil {
			p.Add(netproto.Button{Kind: netproto.ButtonAbility, Order: c.id, Aim: c.aim, Type: netproto.TypeID(l.Ability.ID), Level: 1}, l.Button)
		}
	}
}
