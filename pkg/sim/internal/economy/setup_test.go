package economy_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// base is a game in which player 0 has a purse.
type base struct{ *simtest.Game }

const purse = 5000

func newBase(t *testing.T) base { return fund(simtest.Retail(t)) }

func fund(g *simtest.Game) base {
	g.World.SetState(0, world.Gold, purse)
	g.World.SetState(0, world.Lumber, purse)
	return base{g}
}

func kind(code string) order.ID { return order.ID(w3x.FourCC(code)) }

func on(id order.ID, u *world.Unit) order.Order { return order.On(id, world.ID(u.ID)) }

func (b base) state(s world.PlayerState) int { return int(b.World.Players[0].States[s]) }

func (b base) gold() int { return b.state(world.Gold) - purse }

func (b base) lumber() int { return b.state(world.Lumber) - purse }

func (b base) wantChange(gold, lumber int) {
	b.T.Helper()
	if b.gold() != gold || b.lumber() != lumber {
		b.T.Errorf("gold changed by %d and lumber by %d, want %d and %d", b.gold(), b.lumber(), gold, lumber)
	}
}

func (b base) wantRefusal(u *world.Unit, o order.Order, key string) {
	b.T.Helper()
	if why := b.Orders.Issue(u, o); why == nil || why.Key != key {
		b.T.Errorf("got %v, want the refusal %s", why, key)
	}
}

// find returns player 0's first living unit of a type, or nil.
func (b base) find(code string) *world.Unit {
	for u := range b.World.Units() {
		if u.Type == w3x.FourCC(code) && u.Owner == 0 && u.Alive() {
			return u
		}
	}
	return nil
}

func (b base) has(code string) func() bool {
	return func() bool { u := b.find(code); return u != nil && !u.Is(world.Constructing) }
}

// begin orders a building, and returns it once it is laid.
func (b base) begin(worker *world.Unit, code string, x, y float32) *world.Unit {
	b.T.Helper()
	b.Must(worker, order.At(kind(code), simtest.At(x, y)))
	b.Until(20, "the foundation", func() bool { return b.find(code) != nil })
	return b.find(code)
}

func (b base) plant(x, y float32) *world.Dest {
	return b.World.CreateDest(world.Dest{Type: w3x.FourCC("LTlt"), Pos: simtest.At(x, y)})
}
