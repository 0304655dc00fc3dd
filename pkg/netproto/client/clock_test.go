package client

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
)

const tickTime = time.Second / netproto.TickRate

// watch plays 20 seconds of snapshots, each late by up to jitter, at a frame rate. It gives the drawn time of each
// frame of the second half, and how far that was behind the server on average.
func watch(jitter time.Duration, rate int) (drawn []float64, lag float64) {
	type arrival struct {
		tick netproto.Tick
		at   time.Duration
	}
	random, start, c := rand.New(rand.NewPCG(1, 2)), time.Unix(1, 0), clock{pace: netproto.Pace{Percent: 100}}
	var arrivals []arrival
	for tick := range netproto.Tick(20 * netproto.TickRate) {
		arrivals = append(arrivals, arrival{tick, time.Duration(tick)*tickTime + time.Duration(random.Float64()*float64(jitter))})
	}
	slices.SortFunc(arrivals, func(a, b arrival) int { return int(a.at - b.at) })
	var newest netproto.Tick
	for frame := range 20 * rate {
		now := time.Duration(frame) * time.Second / time.Duration(rate)
		for ; len(arrivals) > 0 && arrivals[0].at <= now; arrivals = arrivals[1:] {
			c.observe(arrivals[0].tick, start.Add(arrivals[0].at))
			newest = max(newest, arrivals[0].tick)
		}
		if c.advance(start.Add(now), newest); frame >= 10*rate {
			drawn, lag = append(drawn, c.now), lag+(float64(now)/float64(tickTime)-c.now)/float64(10*rate)
		}
	}
	return drawn, lag
}

func TestTheClockIsSteadyAndItsDelayAdaptsToJitter(t *testing.T) {
	for _, rate := range []int{20, 60, 240} {
		_, calm := watch(0, rate)
		drawn, rough := watch(80*time.Millisecond, rate)
		const meanDelay = 40 * float64(time.Millisecond) / float64(tickTime)
		if calm > 1.1 || rough < calm+meanDelay {
			t.Errorf("at %d frames a second it lags by %.2f ticks on a calm link, and %.2f on a rough one", rate, calm, rough)
		}
		for i := 1; i < len(drawn); i++ {
			if speed := (drawn[i] - drawn[i-1]) * float64(rate) / netproto.TickRate; speed < 0.85 || speed > 1.15 {
				t.Fatalf("at %d frames a second, one frame ran at %.2f of real time", rate, speed)
			}
		}
	}
}

func TestTheClockRunsOnOnlyBrieflyWithoutSnapshots(t *testing.T) {
	start, c := time.Unix(1, 0), clock{pace: netproto.Pace{Percent: 100}}
	c.observe(100, start)
	for frame := range 200 {
		c.advance(start.Add(time.Duration(frame)*tickTime), 100)
	}
	if c.now <= 100+maxLead/2 || c.now > 100+maxLead {
		t.Errorf("it stands at %v", c.now)
	}
}
