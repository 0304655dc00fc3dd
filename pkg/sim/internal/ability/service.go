package ability

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// A spell with a Price is a service: a neutral building casts it for any player who has a unit near, and pays.

var noCustomer = &world.Reason{Key: "Neednearbypatron", Text: "You need a unit nearby."}

// serves reports whether a unit casts its services for a player.
func (s *System) serves(u *world.Unit, p world.Player) bool {
	if p >= world.MaxPlayers || s.World.Controls(p, u.Owner) {
		return p < world.MaxPlayers
	}
	const counter = 450 // how near a customer stands
	near := s.World.Touching(s.World.Scratch(), u.Pos, counter+u.Radius, p.Set())
	defer s.World.Release(near)
	return u.Owner == world.NeutralPassive && len(near) > 0
}

func (s *System) checkService(u *world.Unit, o *order.Order) *world.Reason {
	if why := s.check(u, o); why != nil {
		return why
	} else if !s.serves(u, o.By) {
		return noCustomer
	}
	return s.World.Afford(o.By, s.ordered(u, o).kit.Spell.Price(o.By), 0)
}

func (s *System) serve(u *world.Unit, o *order.Order) {
	if in := s.ordered(u, o); in != nil {
		s.World.Pay(o.By, in.kit.Spell.Price(o.By))
		s.castInstantly(u, o)
	}
}

// Priced is a Price of gold and lumber from the first two data columns.
func (k *Kit) Priced(world.Player) defs.Cost {
	return defs.Cost{Gold: int(whole(k.Data[0])), Lumber: int(whole(k.Data[1]))}
}
