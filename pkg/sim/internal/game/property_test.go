package game_test

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/economy"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var seeds = flag.Uint64("seeds", 2, "how many seeds each property of random play is tried with")

func eachSeed(t *testing.T, property func(*monkey)) {
	for seed := range *seeds {
		t.Run("seed="+strconv.FormatUint(seed, 10), func(t *testing.T) { property(newMonkey(t, seed)) })
	}
}

func TestSaveAndLoadChangesNoHash(t *testing.T) {
	eachSeed(t, func(m *monkey) {
		for range 3 {
			m.play(7, nil)
			loaded := m.Reload()
			m.Same(loaded)
			// Only one of the two is watched, which must make no difference.
			m.play(9, func() { m.View.Scene() }, loaded)
			if m.Same(loaded); m.T.Failed() {
				return
			}
		}
	})
}

func TestNoUnitEndsInsideABlocker(t *testing.T) {
	eachSeed(t, func(m *monkey) {
		stuck := map[world.UnitID]int{}
		m.play(60, func() {
			for u := range m.World.Units() {
				walker := u.Alive() && !u.Is(world.OffMap|world.NoPathing) && !u.Has(world.Locust) && m.Orders.Mobile(u)
				if stuck[u.ID]++; !walker || m.Nav.Open(u, u.Pos) {
					stuck[u.ID] = 0
				}
				if stuck[u.ID] == 2 {
					m.T.Errorf("tick %d: %s is in a blocker at %v, with task %+v", m.World.Tick, u.Type, u.Pos, m.Orders.Task(u))
				}
			}
		})
	})
}

func TestCommandsOnOthersOrTheUnseenChangeNothing(t *testing.T) {
	eachSeed(t, func(m *monkey) {
		m.play(15, nil)
		twin, tried := m.Reload(), 0
		for range 600 {
			p := world.Player(m.rand.IntN(4))
			c := m.command(p)
			unseen := m.units(func(u *world.Unit) bool { return u.Owner != p && !u.SeenBy.Has(p) && !u.Is(world.Structure) })
			switch {
			case c == nil:
				continue
			case m.rand.IntN(2) == 0 && len(unseen) > 0:
				c.Aim, c.Target = netproto.AimEntity, pick(m, unseen).ID.Entity()
			default:
				c.Units = slices.DeleteFunc(c.Units, func(e netproto.EntityID) bool { return m.World.Unit(world.UnitID(e)).Owner != p })
				p = (p + 1) % 4
			}
			tried++
			m.Send(p, c)
			twin.Tick()
		}
		if m.Same(twin); tried < 500 {
			m.T.Errorf("only %d commands were tried", tried)
		}
	})
}

func TestTriggersMayRemoveOrKillAnythingInAnyEvent(t *testing.T) {
	eachSeed(t, func(m *monkey) {
		w, kinds := m.World, map[world.EventKind]bool{}
		meddle := func(e *world.Event) {
			// Rare events are always meddled with, and common ones now and then.
			if kinds[e.Kind] && m.rand.IntN(12) != 0 {
				return
			}
			kinds[e.Kind] = true
			u := w.Living(pick(m, []world.UnitID{e.Unit, e.Unit, e.Other, world.UnitID(e.Target)}))
			if w.RemoveItem(e.Item); u == nil {
				return
			}
			again := world.Spawn{Type: u.Type, Owner: u.Owner, Pos: u.Pos}
			switch m.rand.IntN(6) {
			case 0:
				m.Combat.Kill(u.ID, 0)
			case 1:
				w.SetOwner(u, (u.Owner+1)%4, true)
				return
			case 2:
				m.Orders.Clear(u)
				return
			default:
				w.RemoveUnit(u.ID)
			}
			w.CreateUnit(again)
		}
		for kind := world.WidgetDeath; kind <= world.SpellEndCast; kind++ {
			w.SetScript(kind, meddle)
		}
		w.SetScript(world.PlayerStateChanged, func(*world.Event) {
			meddle(&world.Event{Unit: pick(m, m.units(func(*world.Unit) bool { return true })).ID})
		})
		m.play(60, func() { m.View.Scene() })
		if len(kinds) < 12 {
			m.T.Errorf("only %d kinds of event fired", len(kinds))
		}
	})
}

func TestFogNeverReachesAView(t *testing.T) {
	eachSeed(t, func(m *monkey) {
		w, withheld := m.World, 0
		lastSeen := [4]map[netproto.EntityID]netproto.Point{{}, {}, {}, {}}
		for _, u := range m.units(func(u *world.Unit) bool { return u.Owner == world.NeutralPassive }) {
			for p := range lastSeen {
				lastSeen[p][u.ID.Entity()] = netproto.Point(u.Pos)
			}
		}
		m.play(30, func() {
			scene := m.View.Scene()
			for p := range world.Player(4) {
				sent := map[netproto.EntityID]bool{}
				for e := range scene.View(p).Entities() {
					if sent[e.ID] {
						m.T.Fatalf("player %d is sent %s twice", p, e.Type)
					}
					sent[e.ID] = true
					switch u := w.Unit(world.UnitID(e.ID)); {
					case e.Flags&netproto.FlagLastSeen != 0:
						if at, seen := lastSeen[p][e.ID]; !seen || at != e.Motion.Position {
							m.T.Fatalf("player %d remembers a %s that it never saw there", p, e.Type)
						}
					case u != nil && u.Owner != p && !m.Vision.Sees(p, u),
						e.Kind == netproto.KindItem && !m.Vision.Seeing(geom.Vec2(e.Motion.Position)).Has(p):
						m.T.Fatalf("tick %d: player %d is sent a %s that it does not see", w.Tick, p, e.Type)
					default:
						lastSeen[p][e.ID] = e.Motion.Position
					}
				}
				if u := pick(m, m.units(func(*world.Unit) bool { return true })); !sent[u.ID.Entity()] {
					if withheld++; m.UI(p, u).Type != 0 {
						m.T.Fatalf("player %d gets the panel of an unseen %s", p, u.Type)
					}
				}
			}
		})
		if withheld == 0 {
			m.T.Error("nothing was ever in fog")
		}
	})
}

// ledger is all that the players hold, have in queues or have turned into something, less all that they gathered.
func (m *monkey) ledger(bought defs.Cost) defs.Cost {
	total := bought
	for p := range 4 {
		states, scores := &m.World.Players[p].States, &m.World.Players[p].Scores
		total.Gold += int(states[world.Gold] - scores[world.GoldMined] + scores[world.GoldLostToUpkeep])
		total.Lumber += int(states[world.Lumber] - scores[world.LumberCut] + scores[world.LumberLostToUpkeep])
	}
	for u := range m.World.Units() {
		add := func(c defs.Cost) { total.Gold, total.Lumber = total.Gold+c.Gold, total.Lumber+c.Lumber }
		for _, job := range m.Economy.Jobs(u) {
			add(job.Paid)
		}
		if t := m.Orders.Task(u); t != nil && t.Behavior == "build" && t.Started {
			add(m.World.Defs.Unit(defs.ID(t.ID)).Cost) // a builder pays when it sets out
		}
	}
	return total
}

// Only repairs, cancelled building and pawning lose resources, and nothing but gathering makes them.
func TestResourcesAndFoodAreConserved(t *testing.T) {
	eachSeed(t, func(m *monkey) {
		w := m.World
		for _, u := range m.units(func(u *world.Unit) bool { return u.Owner == world.NeutralHostile }) {
			w.RemoveUnit(u.ID)
		}
		for pair := range world.Player(16) {
			w.SetAlliance(pair/4, pair%4, world.Passive, true)
		}
		m.allows = func(b *netproto.Button) bool {
			return b.Order == economy.Harvest || b.Kind != netproto.ButtonAbility && b.Order != order.DropItem && b.Order < order.UseSlot ||
				b.Kind != netproto.ButtonAbility && b.Kind != netproto.ButtonCommand
		}
		var bought defs.Cost
		lossy, purchases := false, 0
		count := func(kind world.EventKind, price func(*world.Event) defs.Cost) {
			w.On(kind, func(e *world.Event) {
				cost := price(e)
				bought.Gold, bought.Lumber, purchases = bought.Gold+cost.Gold, bought.Lumber+cost.Lumber, purchases+1
			})
		}
		count(world.TrainFinish, func(e *world.Event) defs.Cost { return w.Defs.Unit(e.Type).Cost })
		count(world.ConstructStart, func(e *world.Event) defs.Cost { return w.Unit(e.Unit).Def().Cost })
		count(world.UnitSold, func(e *world.Event) defs.Cost { return w.Unit(world.UnitID(e.Target)).Def().Cost })
		count(world.ItemSold, func(e *world.Event) defs.Cost { return w.Item(e.Item).Def().Cost })
		count(world.ResearchFinish, func(e *world.Event) defs.Cost {
			return w.Defs.Upgrade(e.Type).Level(w.TechCount(e.Player, e.Type)).Cost
		})
		count(world.ConstructCancel, func(e *world.Event) defs.Cost {
			cost := w.Unit(e.Unit).Def().Cost
			lossy = true
			return defs.Cost{Gold: -cost.Gold, Lumber: -cost.Lumber}
		})
		for _, kind := range []world.EventKind{world.UpgradeCancel, world.UpgradeFinish, world.HeroReviveFinish, world.UnitDeath} {
			w.On(kind, func(*world.Event) { lossy = true })
		}
		last, repaired := m.ledger(bought), false
		m.play(75, func() {
			repairing, fed := false, int32(0)
			for u := range w.Units() {
				task := m.Orders.Task(u)
				if repairing = repairing || task != nil && task.Behavior == "repair"; u.Owner == 0 && u.Alive() {
					fed += int32(u.Def().FoodUsed)
				}
				if jobs := m.Economy.Jobs(u); u.Owner == 0 && len(jobs) > 0 && jobs[0].Started {
					fed += jobs[0].Food
				}
			}
			now := m.ledger(bought)
			if food := w.Players[0].States[world.FoodUsed]; now.Gold > last.Gold || now.Lumber > last.Lumber ||
				now != last && !lossy && !repairing && !repaired || food != fed {
				m.T.Fatalf("tick %d: the ledger went from %v to %v; food is %d for %d", w.Tick, last, now, food, fed)
			}
			last, lossy, repaired = now, false, repairing
		})
		if purchases < 10 {
			m.T.Errorf("only %d purchases", purchases)
		}
	})
}
