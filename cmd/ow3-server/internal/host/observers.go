package host

import (
	"errors"

	"github.com/ow3-project/ow3/pkg/netproto"
)

func (h *Host) watch(m *member, player netproto.Player) error {
	switch {
	case h.match == nil:
		return errNoMatch
	case h.plays(m):
		return errors.New("only observers can choose a view")
	case player != netproto.Observer && h.lobby.Slot(player) == nil:
		return errors.New("nobody plays in that slot")
	}
	m.watching = player
	return nil
}

// delayed is the match as observers see it: its recording, played some ticks behind.
type delayed struct {
	by      netproto.Tick
	waiting []netproto.Frame
	reel    netproto.Reel
}

func newDelayed(by netproto.Tick) *delayed {
	d := &delayed{by: by}
	for viewer := range netproto.MaxViewers {
		d.reel.Scene().Players[viewer].Camera = netproto.DefaultCamera(netproto.Point{})
	}
	return d
}

// advance plays a frame once the match is far enough ahead of it. Until then observers see an empty
// world, since even the first frame shows where everybody starts.
func (d *delayed) advance(h *Host, stepped bool) {
	if d == nil || !stepped || netproto.Tick(len(d.waiting)) <= d.by {
		return
	}
	h.logOnce("the observers' view is incomplete", d.reel.Apply(d.waiting[0]))
	d.waiting[0] = netproto.Frame{}
	d.waiting = d.waiting[1:]
}
