package scene

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
)

const boltTicks = netproto.TickRate * 0.6

// bolt is a spell's flash of lightning, whose ends follow their units.
type bolt struct {
	netproto.Event
	look w3x.ID
}

func (s *Scene) drawBolts(world *render.Scene) {
	s.bolts = slices.DeleteFunc(s.bolts, func(b bolt) bool { return s.clock.tick > float64(b.Tick)+boltTicks })
	for _, b := range s.bolts {
		world.Bolts = append(world.Bolts, render.Bolt{From: s.spot(b.Source, b.From), To: s.spot(b.Target, b.To), Type: b.look})
	}
}
