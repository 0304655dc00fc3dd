package host

import (
	"container/heap"

	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Time is game time in microseconds. Whole numbers keep a periodic timer from drifting.
type Time int64

// Lengths of time.
const (
	Second   Time = 1_000_000
	TickTime      = Second / world.TickRate

	// minChain is the least delay of an alarm that another one sets, so that no chain of them stops the clock.
	// The original runs a periodic timer of no length about this often.
	minChain = Second / 10_000
)

// Duration converts a script's seconds; less than none is none.
func Duration(seconds float32) Time {
	const longest = 1e12
	if !(seconds > 0) {
		return 0
	}
	return Time(float64(float64(min(seconds, longest))*float64(Second)) + 0.5)
}

// Seconds converts a time for a script.
func (t Time) Seconds() float32 { return float32(float64(t) / float64(Second)) }

// Alarm is a moment at which something happens. Keep it in saved state, and pass it to [Host.Wire] once when it
// is made and once after a load.
type Alarm struct {
	At    Time
	Order uint64 // among alarms of the same time; zero while it is not set

	ring  func()
	place int
}

// IsSet reports whether the alarm is yet to ring.
func (a *Alarm) IsSet() bool { return a.Order != 0 }

type clockState struct {
	// Now is the script's time: while an alarm rings, exactly the alarm's.
	Now       Time
	LastOrder uint64
}

type clock struct {
	clockState
	alarms  alarms
	ringing bool
}

// Wire says what an alarm does.
func (c *clock) Wire(a *Alarm, ring func()) {
	if a.ring = ring; a.IsSet() {
		heap.Push(&c.alarms, a)
	}
}

// SetAlarm has an alarm ring once, after a delay, in place of any time that it was set to.
func (c *clock) SetAlarm(a *Alarm, delay Time) {
	if c.ringing {
		delay = max(delay, minChain)
	}
	wasSet := a.IsSet()
	c.LastOrder++
	if a.At, a.Order = c.Now+delay, c.LastOrder; wasSet {
		heap.Fix(&c.alarms, a.place)
	} else {
		heap.Push(&c.alarms, a)
	}
}

// StopAlarm keeps an alarm from ringing.
func (c *clock) StopAlarm(a *Alarm) {
	if a.IsSet() {
		heap.Remove(&c.alarms, a.place)
		a.Order = 0
	}
}

// Tick brings the script's time up to the world's, and rings the alarms on the way. A second call in the same tick
// rings those that were set meanwhile with no delay.
func (h *Host) Tick() {
	until := Time(h.World.Tick) * TickTime
	h.ringing = true
	for len(h.alarms) > 0 && h.alarms[0].At <= until {
		a := h.alarms[0]
		h.StopAlarm(a)
		h.Now = a.At
		a.ring()
	}
	h.Now, h.ringing = until, false
}

// alarms is a heap, soonest first.
type alarms []*Alarm

func (q alarms) Len() int { return len(q) }

func (q alarms) Less(i, j int) bool {
	return q[i].At < q[j].At || q[i].At == q[j].At && q[i].Order < q[j].Order
}

func (q alarms) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].place, q[j].place = i, j
}

func (q *alarms) Push(a any) {
	a.(*Alarm).place = len(*q)
	*q = append(*q, a.(*Alarm))
}

func (q *alarms) Pop() any {
	last := len(*q) - 1
	a := (*q)[last]
	(*q)[last], *q = nil, (*q)[:last]
	return a
}
