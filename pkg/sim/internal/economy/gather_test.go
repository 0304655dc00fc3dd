package economy_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/economy"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func TestFiveWorkersOfAnyRaceMineTenGoldASecond(t *testing.T) {
	for _, race := range [][2]string{{"htow", "hpea"}, {"ogre", "opeo"}, {"unpl", "uaco"}, {"etol", "ewsp"}} {
		t.Run(race[1], func(t *testing.T) {
			b := newBase(t)
			hall, mine := b.Spawn(race[0], 0, 0, 0), b.Spawn("ngol", world.NeutralPassive, 768, 0)
			switch race[0] {
			case "unpl":
				b.World.RemoveUnit(mine.ID)
				mine = b.Economy.CreateHauntedMine(0, simtest.At(768, 0), 0)
			case "etol":
				b.Must(hall, on(order.Named("entangleinstant"), mine))
				mine = b.find("egol")
			}
			for range 5 {
				b.Must(b.Spawn(race[1], 0, 400, 0), on(order.Smart, mine))
			}
			b.Run(10)
			before := b.gold()
			b.CheckSave(30)
			b.Near("gold in 30 s", float32(b.gold()-before), 300, 20)
			if left, _ := b.Economy.Gold(mine); int(left) > 12500-b.gold() || int(left) < 12500-b.gold()-50 {
				t.Errorf("the mine has %d left after giving %d", left, b.gold())
			}
		})
	}
}

func TestAnEmptyMineCollapsesAndGivesNoMoreThanItHad(t *testing.T) {
	b := newBase(t)
	b.Spawn("htow", 0, 0, 0)
	mine := b.Spawn("ngol", world.NeutralPassive, 768, 0)
	b.Economy.SetGold(mine, 25)
	for range 5 {
		b.Must(b.Spawn("hpea", 0, 400, 0), on(order.Smart, mine))
	}
	b.Run(15)
	if b.wantChange(25, 0); mine.Alive() {
		t.Error("the mine stands")
	}
	for u := range b.World.Units() {
		if u.Class.Has(defs.ClassWorker) && (u.Is(world.Loaded) || !u.Is(world.IdleWorker)) {
			t.Error("a worker is not out and idle")
		}
	}
}

func TestUpkeepTakesItsShare(t *testing.T) {
	for food, kept := range map[int32]int{49: 10, 50: 7, 80: 4} {
		b := newBase(t)
		b.Spawn("htow", 0, 0, 0)
		b.World.SetState(0, world.FoodUsed, food)
		b.Must(b.Spawn("hpea", 0, 400, 0), on(order.Smart, b.Spawn("ngol", world.NeutralPassive, 768, 0)))
		b.Until(10, "a load", func() bool { return b.gold() > 0 })
		b.wantChange(kept, 0)
	}
}

func TestAWorkerFellsOneTreeAndGoesOnToTheNext(t *testing.T) {
	b := newBase(t)
	b.Spawn("htow", 0, 0, 0)
	first, second := b.plant(640, 0), b.plant(640, 128)
	b.Must(b.Spawn("hpea", 0, 400, 0), order.On(order.Smart, world.ID(first.ID)))
	b.Near("the first load", b.Until(20, "a load", func() bool { return b.lumber() > 0 }), 11+2.5, 1)
	b.wantChange(0, 10)
	b.CheckSave(170)
	if b.wantChange(0, 100); !first.Dead || !second.Dead {
		t.Error("a tree still stands")
	}
}

func TestLumberResearchDoublesTheLoad(t *testing.T) {
	b := newBase(t)
	b.Spawn("hlum", 0, 0, 0)
	b.World.SetResearched(0, w3x.FourCC("Rhlh"), 1)
	b.Must(b.Spawn("hpea", 0, 400, 0), order.On(order.Smart, world.ID(b.plant(640, 0).ID)))
	b.Until(30, "a load", func() bool { return b.lumber() > 0 })
	b.wantChange(0, 20)
}

func TestWispsTakeATreeEachAndLeaveItWhole(t *testing.T) {
	b := newBase(t)
	tree := b.plant(256, 0)
	b.plant(256, 128)
	for range 3 {
		b.Must(b.Spawn("ewsp", 0, 0, 0), order.On(order.Smart, world.ID(tree.ID)))
	}
	b.CheckSave(19)
	if b.wantChange(0, 20); tree.Life != tree.MaxLife {
		t.Error("the tree was harmed")
	}
}

func TestMilitiaArmAndGoBackToWork(t *testing.T) {
	b := newBase(t)
	hall, worker := b.Spawn("hkee", 0, 0, 0), b.Spawn("hpea", 0, 400, 0)
	mine := b.Spawn("ngol", world.NeutralPassive, 768, 0)
	b.Must(worker, on(order.Smart, mine))
	b.Must(hall, order.Do(economy.TownBell))
	b.Until(5, "militia", b.has("hmil"))
	b.Near("time under arms", b.Until(60, "a worker", b.has("hpea")), 45, 0.1)
	if b.Economy.Source(worker) != world.ID(mine.ID) {
		t.Error("the worker did not go back to the mine")
	}
}

func TestBountyAndPillage(t *testing.T) {
	b := newBase(t)
	grunt := b.Spawn("ogru", 0, 0, 0)
	b.Combat.Kill(b.Spawn("hfoo", 1, 2000, 0).ID, grunt.ID)
	b.wantChange(0, 0)
	creep := b.Spawn("nogr", world.NeutralHostile, 2000, 0)
	b.Combat.Kill(creep.ID, grunt.ID)
	if d := creep.Def().GoldBounty; b.gold() < d.Base+d.Count || b.gold() > d.Base+d.Count*d.Sides {
		t.Errorf("a bounty of %d from %v", b.gold(), d)
	}

	b = newBase(t)
	b.World.SetResearched(0, w3x.FourCC("Ropg"), 1)
	farm := b.Spawn("hhou", 1, 200, 0)
	b.Must(b.Spawn("ogru", 0, 0, 0), on(order.Attack, farm))
	b.Until(120, "the farm's fall", func() bool { return !farm.Alive() })
	b.Near("half of the farm's 80 gold", float32(b.gold()), 40, 1)
}

func TestOnlyAlliesTrade(t *testing.T) {
	b := newBase(t)
	give := func(line string) string { return b.Send(0, &netproto.StringCommand{Line: line}) }
	b.World.Players[1].Slot = world.Playing
	if got := give("give 1 100 50"); got != "Notally" {
		t.Errorf("giving to an enemy: %q", got)
	}
	b.World.SetAlliance(0, 1, world.Passive, true)
	b.World.SetAlliance(1, 0, world.Passive, true)
	if give("give 1 -5 0") != "Usage" || give("give 1 9000 0") != "Nogold" || give("give 1 100 50") != "" {
		t.Error("wrong answers")
	}
	if b.wantChange(-100, -50); b.World.Players[1].States[world.Gold] != 100 {
		t.Error("the gold did not arrive")
	}
}
