package order_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var (
	at   = simtest.At
	test = stats.Source{Type: w3x.FourCC("test")}
)

func to(id order.ID, x, y float32, units ...*world.Unit) *netproto.Order {
	return &netproto.Order{Units: simtest.IDs(units...), Order: id, Aim: netproto.AimPoint, Point: netproto.Point{X: x, Y: y}}
}

func on(id order.ID, target *world.Unit, units ...*world.Unit) *netproto.Order {
	return &netproto.Order{Units: simtest.IDs(units...), Order: id, Aim: netproto.AimEntity, Target: target.ID.Entity()}
}

func idle(g *simtest.Game, u *world.Unit) func() bool {
	return func() bool { return g.Orders.Task(u) == nil && g.Orders.Idle(u) }
}

func TestOrderStrings(t *testing.T) {
	for name, id := range map[string]order.ID{
		"smart": 851971, "move": 851986, "holdposition": 851993, "dropitem": order.DropItem, "thunderbolt": 852095,
		"frostnova": 852226, "channel": 852600, "locustswarm": 852556, "incineratearrowoff": 852672, "AImove": order.AIMove,
	} {
		if order.Named(name) != id || order.Name(id) != name {
			t.Errorf("%s is %d, and %d is %q", name, order.Named(name), id, order.Name(id))
		}
	}
}

func TestQueuedMovesRunInTurn(t *testing.T) {
	g := simtest.New(t)
	u, events := g.Spawn("hfoo", 0, 0, 0), g.Record(world.PointOrderIssued)
	g.Send(0, to(order.Smart, 810, 0, u))
	second := to(order.Move, 810, 540, u)
	second.Queued = true
	g.Send(0, second)
	if ui := g.UI(0, u); len(*events) != 1 || g.Orders.Current(u) != order.Smart || len(ui.Waypoints) != 2 {
		t.Fatalf("events %v, waypoints %v", *events, ui.Waypoints)
	}
	g.CheckSave(1)
	g.Near("the walk at 270", 1+g.Until(9, "arrival", idle(g, u)), 5, 0.3)
	g.Near("the distance left", u.Pos.Dist(at(810, 540)), 0, 2)
	if len(*events) != 2 {
		t.Errorf("events %v", *events)
	}
}

func TestAGroupKeepsOnePaceAndSpreadsOut(t *testing.T) {
	g := simtest.New(t)
	knight, footman := g.Spawn("hkni", 0, 0, 0), g.Spawn("hfoo", 0, 0, 100)
	g.Send(0, to(order.Move, 2700, 0, knight, footman))
	g.Run(5)
	g.Near("the knight's lead", knight.Pos.X-footman.Pos.X, 0, 60)
	g.Until(9, "arrival", func() bool { return idle(g, knight)() && idle(g, footman)() })
	if knight.Gap(footman) < 0 || knight.Pos.Dist(at(2700, 0)) > 200 {
		t.Errorf("they stand at %v and %v", knight.Pos, footman.Pos)
	}
}

func TestAttackMoveFightsAndGoesOnWhileMoveDoesNot(t *testing.T) {
	for id, fights := range map[order.ID]bool{order.Attack: true, order.Move: false} {
		g := simtest.New(t)
		knight, victim := g.Spawn("hkni", 0, 0, 0), g.Spawn("hpea", 1, 1000, 300)
		g.Stats.Set(victim, test, stats.Give(world.Snared))
		g.Send(0, to(id, 2500, 0, knight))
		g.Until(40, "arrival", idle(g, knight))
		if victim.Alive() == fights || knight.Pos.Dist(at(2500, 0)) > 5 {
			t.Errorf("%s: victim alive %t, knight at %v", order.Name(id), victim.Alive(), knight.Pos)
		}
	}
}

func TestPatrolTurnsRoundAndHoldStays(t *testing.T) {
	g := simtest.New(t)
	walker, holder := g.Spawn("hfoo", 0, 0, -3000), g.Spawn("hfoo", 0, 0, 0)
	g.Send(0, to(order.Patrol, 600, -3000, walker))
	g.Send(0, &netproto.Order{Units: simtest.IDs(holder), Order: order.HoldPosition})
	g.Spawn("hrif", 1, 400, 0)
	for range 2 {
		g.Until(4, "the far end", func() bool { return walker.Pos.X > 595 })
		g.Until(4, "the near end", func() bool { return walker.Pos.X < 5 })
	}
	if holder.Pos != at(0, 0) || holder.Life == holder.MaxLife {
		t.Errorf("the holder is at %v with %v life", holder.Pos, holder.Life)
	}
}

func TestRightClickAttacksEnemiesAndFollowsFriends(t *testing.T) {
	g := simtest.New(t)
	u, friend, farm := g.Spawn("hfoo", 0, 0, 0), g.Spawn("hfoo", 0, 0, 200), g.Spawn("hhou", 1, -900, 0)
	g.Run(0.2)
	g.Send(0, on(order.Smart, farm, u))
	g.Until(6, "a blow", func() bool { return farm.Life < farm.MaxLife })
	g.Send(0, on(order.Smart, friend, u))
	g.Send(0, to(order.Move, 2000, 200, friend))
	g.Run(14)
	if u.Gap(friend) > 300 || g.Orders.Current(u) != order.Smart {
		t.Errorf("the follower is at %v", u.Pos)
	}
}

func TestImpossibleOrdersGiveAReason(t *testing.T) {
	g := simtest.New(t)
	u, gryphon, shielded, far := g.Spawn("hfoo", 0, 0, 0), g.Spawn("hgry", 1, 900, 0), g.Spawn("hfoo", 1, -900, 0), g.Spawn("hfoo", 1, 3500, 0)
	tower := g.Spawn("hgtw", 0, 0, 512)
	g.Stats.SetInvulnerable(shielded, true)
	g.Run(0.2)
	for want, c := range map[string]*netproto.Order{
		"Cantattack": on(order.Attack, gryphon, u), "Notinvulnerable": on(order.Attack, shielded, u),
		"Target": on(order.Attack, far, u), "Unable": to(order.Move, 0, 0, tower), "Notinrange": on(order.Attack, gryphon, tower),
	} {
		if got := g.Send(0, c); got != want {
			t.Errorf("refusal %q, want %q", got, want)
		}
	}
}

func TestFightersAreAttackedBeforeWorkersAndBuildings(t *testing.T) {
	g := simtest.New(t)
	u := g.Spawn("hrif", 0, 0, 0)
	g.Spawn("hhou", 1, 0, 192)
	g.Spawn("hpea", 1, 0, -150)
	fighter, attacks := g.Spawn("hfoo", 1, 450, 0), g.Record(world.UnitAttacked)
	g.Until(2, "an attack", func() bool { return len(*attacks) > 0 })
	if e := (*attacks)[0]; e.Other != u.ID || e.Unit != fighter.ID {
		t.Errorf("the first attack is %+v", e)
	}
}

func TestCreepsSleepHelpChaseAndReturn(t *testing.T) {
	g := simtest.New(t)
	g.World.SetHour(22)
	ogre, mate := g.Spawn("nogr", world.NeutralHostile, 0, 0), g.Spawn("nogr", world.NeutralHostile, 400, 0)
	g.Run(1)
	rider := g.Spawn("hkni", 0, -300, 0)
	g.Run(2)
	if !ogre.Is(world.Sleeping) || rider.Life < rider.MaxLife || ogre.Life < ogre.MaxLife {
		t.Fatal("the camp did not sleep in peace")
	}
	g.Send(0, on(order.Attack, ogre, rider))
	g.Until(4, "help", func() bool { return mate.Pos.X < 300 })
	g.Send(0, to(order.Move, -3500, 0, rider))
	var farthest float32
	g.Until(30, "the return", func() bool {
		farthest = max(farthest, -ogre.Pos.X)
		return farthest > 0 && ogre.Is(world.Sleeping) && mate.Is(world.Sleeping)
	})
	if farthest < 300 || farthest > 1100 || ogre.Pos.Len() > 64 {
		t.Errorf("it chased for %v and stands at %v", farthest, ogre.Pos)
	}
}

func TestAStunSetsAnOrderAside(t *testing.T) {
	g := simtest.New(t)
	u := g.Spawn("hfoo", 0, 0, 0)
	g.Must(u, order.At(order.Move, at(1000, 0)))
	g.Run(1)
	g.Stats.Switch(u, test, world.Stunned, true)
	held := u.Pos
	g.CheckSave(1)
	if u.Pos != held || g.Orders.Current(u) != order.Move {
		t.Fatalf("stunned, it went from %v to %v", held, u.Pos)
	}
	g.Stats.Switch(u, test, world.Stunned, false)
	g.Until(4, "arrival", func() bool { return u.Pos.X > 995 })
}

func TestEachStartHasOneEndAndInterjectionsResume(t *testing.T) {
	g := simtest.New(t)
	u, starts, ends := g.Spawn("hfoo", 0, 0, 0), 0, 0
	pause := &order.Behavior{
		Name:  "pause",
		Start: func(_ *world.Unit, t *order.Task) bool { starts++; g.Orders.Sleep(t, 32); return false },
		Step:  func(*world.Unit, *order.Task) bool { return true },
		End:   func(*world.Unit, *order.Task) { ends++ },
	}
	g.Orders.Register(pause)
	g.Must(u, order.At(order.Move, at(540, 0)))
	g.Orders.Interject(u, pause, order.Order{})
	g.Near("a pause and a walk", g.Until(5, "arrival", idle(g, u)), 3, 0.2)
	g.Orders.Assign(u, pause, order.Order{})
	g.Combat.Kill(u.ID, 0)
	if starts != 2 || ends != 2 {
		t.Errorf("%d starts, %d ends", starts, ends)
	}
}

func TestATriggersOrderWins(t *testing.T) {
	g := simtest.New(t)
	u, victim := g.Spawn("hfoo", 0, 0, 0), g.Spawn("hpea", 0, 80, 0)
	g.World.SetScript(world.UnitAttacked, func(*world.Event) { g.Must(u, order.Do(order.Stop)) })
	g.Must(u, order.On(order.Attack, world.ID(victim.ID)))
	g.Run(2)
	if victim.Life < victim.MaxLife || !idle(g, u)() {
		t.Error("the attack went on")
	}
}
