package game_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// towns gives each race its hall, three more buildings, and then units.
var towns = [4]string{
	"hcas halt hbar hvlt hpea hpea hpea hpea Hpal Hamg Hmkg Hblm hfoo hkni hrif hmpr hsor hspt hmtm hdhw hgry nzep",
	"ofrt oalt obar otrb opeo opeo opeo opeo Obla Ofar Otch Oshd ogru orai ohun oshm odoc ospw okod otbr ocat nzep",
	"unp2 uaod usep utom uaco uaco ugho ugho Udea Ulic Udre Ucrl ucry uabo unec uban umtw ugar uobs ufro ushd nzep",
	"etoe eate eaom emow ewsp ewsp ewsp ewsp Edem Ekee Emoo Ewar earc esen edry edoc edot emtg efdr ehip ebal nzep",
}

// monkey presses the buttons of four players' command cards at random, and aims at whatever they see.
type monkey struct {
	*simtest.Game
	rand *rand.Rand
	// allows, if set, says which buttons may be pressed.
	allows func(*netproto.Button) bool
}

func newMonkey(t testing.TB, seed uint64) *monkey {
	g := simtest.With(t, simtest.Config{Seed: seed})
	w := g.World
	for i, town := range towns {
		p, x, y := world.Player(i), float32(i%2*2-1), float32(i/2*2-1)
		at := func(dx, dy int) geom.Vec2 { return simtest.At(x*float32(dx), y*float32(dy)) }
		w.Earn(p, defs.Cost{Gold: 6000, Lumber: 3000})
		w.CreateUnit(world.Spawn{Type: w3x.FourCC("ngol"), Owner: world.NeutralPassive, Pos: at(3072, 2304)})
		for n := range 12 {
			w.CreateDest(world.Dest{Type: w3x.FourCC("LTlt"), Pos: at(1536+128*n, 3072)})
		}
		for n, code := range strings.Fields(town) {
			spot := at(900+100*(n%5), 900+100*(n/5))
			if n < 4 {
				spot = at(2304-768*(n%2), 2304-768*(n/2))
			}
			u := w.CreateUnit(world.Spawn{Type: w3x.FourCC(code), Owner: p, Pos: spot})
			if u.Mana = u.MaxMana; u.Is(world.Hero) {
				g.Heroes.SetLevel(u, 6, false)
				for _, skill := range u.Def().Hero.Abilities {
					_ = g.Heroes.Learn(u, skill)
				}
				g.Items.Grant(u, g.Items.RandomItem(defs.ItemCharged, -1))
			}
			for _, upgrade := range u.Def().Upgrades {
				w.SetResearched(p, upgrade, int(seed%2)*2)
			}
		}
		w.AddState(p, world.FoodCap, 100)
		w.SetState(p, world.FoodCeiling, 200)
		g.Items.Create(g.Items.RandomItem(defs.ItemPermanent, -1), at(600, 900))
	}
	g.Spawn("ngme", world.NeutralPassive, 0, 1024)
	g.Spawn("nmer", world.NeutralPassive, 0, -1024)
	for _, code := range []string{"nogr", "nftb", "nomg"} {
		g.Spawn(code, world.NeutralHostile, 0, 0)
	}
	return &monkey{Game: g, rand: rand.New(rand.NewPCG(seed, 1))}
}

func pick[T any](m *monkey, from []T) T { return from[m.rand.IntN(len(from))] }

func (m *monkey) units(keep func(*world.Unit) bool) []*world.Unit {
	return slices.DeleteFunc(slices.Collect(m.World.Units()), func(u *world.Unit) bool { return !keep(u) })
}

// target is something near a unit, as the game has it: the rules must refuse what the player cannot see.
func (m *monkey) target(u *world.Unit) netproto.EntityID {
	ids := []world.ID{world.ID(pick(m, m.units(func(*world.Unit) bool { return true })).ID)}
	for _, other := range m.World.Near(nil, u.Pos, 1100, world.AllPlayers) {
		ids = append(ids, world.ID(other.ID))
	}
	if trees := m.World.DestsNear(nil, u.Pos, 1500); len(trees) > 0 {
		ids = append(ids, world.ID(pick(m, trees).ID), world.ID(pick(m, trees).ID))
	}
	if items := slices.Collect(m.World.Items()); len(items) > 0 {
		ids = append(ids, world.ID(pick(m, items).ID))
	}
	return pick(m, ids).Entity()
}

// command makes up a player's order, or returns nil if the player has nothing left.
func (m *monkey) command(p world.Player) *netproto.Order {
	own := m.units(func(u *world.Unit) bool {
		return u.Alive() && (u.Owner == p || u.Owner == world.NeutralPassive && u.SeenBy.Has(p))
	})
	if len(own) == 0 {
		return nil
	}
	u := pick(m, own)
	ui := m.UI(p, u)
	buttons := append(ui.Buttons, netproto.Button{Order: order.Smart, Aim: netproto.AimEither}, netproto.Button{Order: order.Cancel})
	slot := uint8(1 + m.rand.IntN(2))
	if len(ui.Inventory) > 0 {
		buttons = append(buttons, netproto.Button{Order: order.DropItem, Aim: netproto.AimEither},
			netproto.Button{Order: ui.Inventory[0].Order, Aim: ui.Inventory[0].Aim})
	}
	b := pick(m, buttons)
	if m.allows != nil && !m.allows(&b) {
		return nil
	}
	c := &netproto.Order{Units: simtest.IDs(u), Order: b.Order, Type: b.Type, Aim: b.Aim, Slot: slot, Queued: m.rand.IntN(4) == 0}
	switch {
	case b.Target != 0:
		c.Aim, c.Target = netproto.AimEntity, b.Target
	case b.Autocast != 0 && m.rand.IntN(4) == 0:
		c.Aim, c.Order = netproto.AimNone, b.Autocast
	case b.Aim == netproto.AimEither:
		c.Aim = pick(m, []netproto.Aim{netproto.AimPoint, netproto.AimEntity})
	}
	if c.Aim == netproto.AimEntity && c.Target == 0 {
		c.Target = m.target(u)
	}
	offset := simtest.At(float32(m.rand.IntN(1600)-800), float32(m.rand.IntN(1600)-800))
	c.Point = netproto.Point(u.Pos.Toward(geom.Vec2{}, 200).Add(offset))
	for m.rand.IntN(2) == 0 {
		c.Units = append(c.Units, pick(m, own).ID.Entity())
	}
	return c
}

// play runs some seconds of random commands, in the twins too, and calls check after each tick.
func (m *monkey) play(seconds float32, check func(), twins ...*simtest.Game) {
	for range world.Ticks(seconds) {
		p := world.Player(m.rand.IntN(4))
		c := m.command(p)
		for _, g := range append(twins, m.Game) {
			g.Step(func() {
				if c != nil {
					g.Command(p, c)
				}
			})
		}
		if check != nil {
			check()
		}
	}
}
