package loadtest

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

// commander sends one unit at a time back the way it came, and times how long it takes to be seen responding:
// turning, setting off or changing course.
type commander struct {
	unit      netproto.EntityID
	before    netproto.Motion
	sent      time.Time
	next      time.Time
	latencies []time.Duration
}

const (
	orderEvery = 250 * time.Millisecond
	// An order with no response by now counts as having taken this long.
	responseLimit = 2 * time.Second
	orderReach    = 200
)

func (k *commander) think(c *client.Client) {
	if k.unit != 0 {
		unit, waited := c.Mirror().Entity(k.unit), time.Since(k.sent)
		if unit != nil && commandable(c, unit) {
			if !responds(k.before, unit.Motion) && waited < responseLimit {
				return
			}
			k.latencies = append(k.latencies, waited)
		}
		k.unit = 0
	}
	// Orders go at no fixed point of the tick, as a person's do.
	if wait := time.Until(k.next); wait < time.Second/netproto.TickRate {
		time.Sleep(wait)
		c.Poll()
		k.order(c)
		k.next = time.Now().Add(orderEvery + rand.N(time.Second/netproto.TickRate))
	}
}

func responds(before, now netproto.Motion) bool {
	return now.Facing != before.Facing || now.Speed != before.Speed
}

func commandable(c *client.Client, e *netproto.Tracked) bool {
	const unable = netproto.FlagDead | netproto.FlagBuilding | netproto.FlagHidden | netproto.FlagUnselectable
	return e.Kind == netproto.KindUnit && e.Owner == c.Mirror().Viewer() && e.Flags&unable == 0
}

// order picks a unit at random, an idle one if there is any, since only an order can have set that in motion.
func (k *commander) order(c *client.Client) {
	var chosen *netproto.Tracked
	best := -1.0
	for e := range c.Mirror().Entities() {
		score := rand.Float64()
		if e.Motion.Speed == 0 && e.Animation.Name == netproto.AnimStand {
			score++
		}
		if commandable(c, e) && score > best {
			chosen, best = e, score
		}
	}
	if chosen == nil {
		return
	}
	at := chosen.Motion.At(c.Now())
	sin, cos := math.Sincos(float64(chosen.Motion.Facing))
	to := netproto.Point{X: at.X - float32(cos*orderReach), Y: at.Y - float32(sin*orderReach)}
	order := &netproto.Order{Units: []netproto.EntityID{chosen.ID}, Order: netproto.OrderMove, Aim: netproto.AimPoint, Point: to}
	if c.Send(order) == nil {
		k.unit, k.before, k.sent = chosen.ID, chosen.Motion, time.Now()
	}
}
