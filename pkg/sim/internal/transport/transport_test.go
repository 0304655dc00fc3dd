package transport_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/transport"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var at = simtest.At

// divided has a chasm from x = 1024 to 2048.
func divided(t *testing.T) *simtest.Game {
	g := simtest.New(t)
	for x := float32(1040); x < 2048; x += 32 {
		for y := float32(-4080); y < 4096; y += 32 {
			g.Nav.SetGroundFlags(at(x, y), defs.Unwalkable, true)
		}
	}
	return g
}

func TestAZeppelinFerriesWhatFits(t *testing.T) {
	g := divided(t)
	zeppelin := g.Spawn("nzep", 0, 0, 0)
	var knights []*world.Unit
	for i := range 10 {
		knights = append(knights, g.Spawn("hkni", 0, -700, float32(100*i)))
	}
	g.Send(0, &netproto.Order{Units: simtest.IDs(knights...), Order: order.Smart, Aim: netproto.AimEntity, Target: zeppelin.ID.Entity()})
	g.Run(5)
	if cargo := g.UI(0, zeppelin).Cargo; len(cargo) != 8 {
		t.Fatalf("%d of ten knights are in a hold of 8", len(cargo))
	}
	g.Must(zeppelin, order.At(order.UnloadAll, at(3000, 0)))
	g.CheckSave(1)
	g.Until(20, "unloading", func() bool { return len(g.Transport.Cargo(zeppelin)) == 0 })
	landed := 0
	for _, u := range knights {
		if u.Pos.Dist(at(3000, 0)) < 300 && !u.Is(world.Loaded) {
			landed++
		}
	}
	g.Near("knights across", float32(landed), 8, 0)
}

func TestPassengersSurviveOnlyOverGround(t *testing.T) {
	for x, survives := range map[float32]bool{0: true, 1536: false} {
		g := divided(t)
		zeppelin, u := g.Spawn("nzep", 0, x, 0), g.Spawn("hfoo", 0, 0, 0)
		g.Transport.Load(zeppelin, u)
		g.Combat.Kill(zeppelin.ID, 0)
		if u.Alive() != survives || u.Is(world.Loaded) {
			t.Errorf("at x = %v: alive %t", x, u.Alive())
		}
	}
}

func TestBurrowsShootOnlyWhenManned(t *testing.T) {
	g := simtest.New(t)
	burrow, grunt := g.Spawn("otrb", 0, 0, 0), g.Spawn("ogru", 0, 0, 300)
	for i := range 5 {
		g.Spawn("opeo", 0, 400, float32(60*i))
	}
	if g.Combat.Armed(burrow) || g.Transport.CanLoad(burrow, grunt) == nil {
		t.Error("an empty burrow is armed, or takes a grunt")
	}
	g.Must(burrow, order.Do(order.BattleStations))
	g.Run(5)
	g.Near("the crew", float32(len(g.Transport.Cargo(burrow))), 4, 0)
	g.Near("its period", g.Combat.Period(burrow, 0), burrow.Def().Weapons[0].Cooldown/4, 0.001)
	g.Must(burrow, order.Do(order.StandDown))
	if g.Combat.Armed(burrow) || len(g.Transport.Cargo(burrow)) != 0 {
		t.Error("the crew did not stand down")
	}
}

func TestChaosLoadAdmitsASecondType(t *testing.T) {
	g := simtest.New(t)
	burrow, peon := g.Spawn("otrb", 0, 0, 0), g.Spawn("ncpn", 0, 0, 300)
	g.Abilities.Add(burrow, w3x.FourCC("Achl"))
	if g.Transport.CanLoad(burrow, peon) == nil {
		t.Error("the burrow takes a chaos peon before the research")
	}
	g.World.SetResearched(0, w3x.FourCC("Roch"), 1)
	if why := g.Transport.CanLoad(burrow, peon); why != nil {
		t.Errorf("the burrow refuses a chaos peon: %s", why.Text)
	}
}

func TestWalksGoThroughWaygates(t *testing.T) {
	g := divided(t)
	west, east := g.Spawn("nwgt", world.NeutralPassive, -1024, 1024), g.Spawn("nwgt", world.NeutralPassive, 3072, 1024)
	*g.Transport.Gate(west), *g.Transport.Gate(east) = transport.Gate{To: east.Pos, Active: true}, transport.Gate{To: west.Pos, Active: true}
	u, jumps := g.Spawn("hkni", 0, 0, 0), g.Record(world.UnitJumped)
	g.Must(u, order.At(order.Move, at(3000, -1000)))
	g.CheckSave(1)
	g.Until(15, "the crossing", func() bool { return u.Pos.Dist(at(3000, -1000)) < 5 })
	g.Must(u, order.On(order.Smart, world.ID(east.ID)))
	g.Until(15, "the way back", func() bool { return g.Orders.Idle(u) })
	if len(*jumps) != 2 || u.Pos.Dist(west.Pos) > 400 {
		t.Errorf("%d jumps, to %v", len(*jumps), u.Pos)
	}
}

func TestAGateBlocksUntilItFalls(t *testing.T) {
	g := divided(t)
	u := g.Spawn("hkni", 0, 0, 0)
	for x := float32(1040); x < 2048; x += 32 {
		for y := float32(-112); y < 128; y += 32 {
			g.Nav.SetGroundFlags(at(x, y), defs.Unwalkable, false)
		}
	}
	gate := g.World.CreateDest(world.Dest{Type: w3x.FourCC("LTg3"), Pos: at(1536, 0)})
	if g.Nav.Reachable(u, at(3000, 0)) {
		t.Fatal("the gate does not block")
	}
	g.Must(u, order.On(order.Attack, world.ID(gate.ID)))
	g.Until(60, "the gate's fall", func() bool { return gate.Dead })
	g.Must(u, order.At(order.Move, at(3000, 0)))
	g.Until(10, "the passage", func() bool { return u.Pos.X > 2995 })
}

func TestABridgeCarriesUntilItFalls(t *testing.T) {
	g := simtest.New(t)
	for x := float32(1424); x < 1664; x += 32 {
		for y := float32(-4080); y < 4096; y += 32 {
			g.Nav.SetGroundFlags(at(x, y), defs.Unwalkable, true)
		}
	}
	u := g.Spawn("hkni", 0, 0, 1000)
	bridge := g.World.CreateDest(world.Dest{Type: w3x.FourCC("LT02"), Pos: at(1536, 0), Facing: geom.Degrees(g.World.Defs.Destructable(w3x.FourCC("LT02")).FixedRotation)})
	g.Must(u, order.At(order.Move, at(3000, 1000)))
	g.Until(15, "the crossing", func() bool { return u.Pos.X > 2995 })
	if g.World.SetDestLife(bridge, 0, 0); g.Nav.Reachable(u, at(0, 1000)) {
		t.Error("a fallen bridge still carries")
	}
}
