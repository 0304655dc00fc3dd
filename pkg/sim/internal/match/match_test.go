package match_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func line(text string) netproto.Command { return &netproto.StringCommand{Line: text} }

func TestSharedControlIsOneWayAndCanBeTakenBack(t *testing.T) {
	g := simtest.New(t)
	u := g.Spawn("hfoo", 0, 0, 0)
	hold := &netproto.Order{Units: simtest.IDs(u), Order: order.HoldPosition}
	obeys := func() bool {
		g.Orders.Clear(u)
		g.Send(1, hold)
		return g.Orders.Current(u) == order.HoldPosition
	}
	if g.Send(1, line("control 0 on")); obeys() {
		t.Error("player 1 took control by offering it")
	}
	if g.Send(0, line("Control  1 ON")); !obeys() {
		t.Error("control was not shared")
	}
	if g.Send(0, line("control 1 off")); obeys() {
		t.Error("control was not taken back")
	}
}

func TestBadLinesAreRefusedWithAReason(t *testing.T) {
	g := simtest.New(t)
	g.Match.AlliancesLocked = true
	for text, want := range map[string]string{
		"ally 1 on": "Locked", "ally 9 on": "Noplayer", "ally -1 on": "Noplayer", "ally": "Usage", "dance": "Unknown", " ": "",
		"ping 1 nan": "Usage", "ping -5 7.5": "", "arrow up on": "", "arrow in on": "Usage", "escape": "",
	} {
		if got := g.Send(0, line(text)); got != want {
			t.Errorf("%q: refusal %q, want %q", text, got, want)
		}
	}
}

func TestTheMatchEndsWhenEveryPersonHasAResult(t *testing.T) {
	g := simtest.New(t)
	events := g.Record(world.PlayerLeft, world.PlayerDefeated, world.PlayerVictorious)
	g.Match.Leaving = world.Player(1).Set() | world.Player(2).Set()
	g.Send(3, line("surrender"))
	if g.Match.Over() {
		t.Error("it ended under player 0")
	}
	g.Match.SetResult(0, netproto.Victory)
	g.Match.SetResult(3, netproto.Victory)
	if !g.Match.Over() || len(*events) != 4 || g.World.Players[3].Result != netproto.Defeat {
		t.Errorf("over %t after %+v", g.Match.Over(), *events)
	}
}

func TestSelectionsHoldOnlyWhatIsSeen(t *testing.T) {
	g := simtest.New(t)
	a, b, hidden := g.Spawn("hpea", 0, 0, 0), g.Spawn("hpea", 1, 200, 0), g.Spawn("hpea", 1, 3500, 0)
	events := g.Record(world.UnitSelected, world.UnitDeselected)
	g.Run(0.2)
	g.Send(0, &netproto.Select{Units: simtest.IDs(a, a, hidden)})
	g.Send(0, &netproto.Select{Units: simtest.IDs(b)})
	if e := *events; len(e) != 3 || e[1].Kind != world.UnitDeselected || e[2].Unit != b.ID || e[2].Player != 0 {
		t.Errorf("events %+v", e)
	}
}

func TestAUnitIsRescuedByComingNear(t *testing.T) {
	g := simtest.New(t)
	captive, u := g.Spawn("hfoo", world.NeutralPassive, 0, 0), g.Spawn("hfoo", 0, 900, 0)
	g.Spawn("hpea", 1, 0, 200)
	g.Match.Rescue(captive).By = world.Player(0).Set()
	if g.CheckSave(1); captive.Owner != world.NeutralPassive {
		t.Fatal("it was rescued from afar, or by the wrong player")
	}
	g.Must(u, order.At(order.Move, simtest.At(300, 0)))
	g.Until(4, "the rescue", func() bool { return captive.Owner == 0 })
}
