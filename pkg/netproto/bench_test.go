package netproto

import (
	"encoding/binary"
	"testing"
)

// acking is a perfect link to a client that keeps nothing.
type acking struct {
	ack   [3 + maxFlights/8]byte
	bytes int
}

func (*acking) Send([]byte)  {}
func (*acking) Flush()       {}
func (*acking) Backlog() int { return 0 }

func (a *acking) SendDatagram(data []byte) {
	a.bytes += len(data) + envelopeCost
	copy(a.ack[:3], data)
	binary.LittleEndian.PutUint64(a.ack[3:], 1<<64-1)
}

// crowd has units that all walk, and turn once a second. Each pair of players sees a twelfth of them.
type crowd struct {
	*world
	encoders []*Encoder
	links    []*acking
}

func newCrowd(units int) *crowd {
	c := &crowd{world: newWorld(1, units)}
	for row := range c.Marks {
		c.Marks[row].Visible = 0b11<<(row%12*2) | Observer.Set()
	}
	for range MaxSlots {
		link := &acking{}
		c.links, c.encoders = append(c.links, link), append(c.encoders, NewEncoder(link, DefaultRate))
	}
	for range 4 * TickRate {
		c.walk()
		c.encode()
	}
	return c
}

func (c *crowd) walk() {
	c.Tick++
	for row := range c.Entities {
		m := &c.Entities[row].Motion
		m.Position, m.Since = m.At(float64(c.Tick)), c.Tick
		if c.Marks[row].Revision++; Tick(row)%TickRate == c.Tick%TickRate {
			c.steer(row, 270)
		}
	}
}

func (c *crowd) encode() {
	for p, encoder := range c.encoders {
		_ = encoder.Encode(c.View(Player(p)))
		encoder.Acknowledge(c.links[p].ack[:11])
	}
}

func TestEncodingAllocatesNextToNothing(t *testing.T) {
	c := newCrowd(240)
	for range 4 * maxFlights {
		c.walk()
		c.encode()
	}
	if n := testing.AllocsPerRun(64, func() { c.walk(); c.encode() }); n > 4 {
		t.Errorf("%.0f allocations in a tick of 24 viewers", n)
	}
}

func BenchmarkEncode10000For24(b *testing.B) {
	c := newCrowd(10_000)
	for b.Loop() {
		for range TickRate {
			b.StopTimer()
			c.walk()
			b.StartTimer()
			c.encode()
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*TickRate), "ms/tick")
}

func BenchmarkRecord10000(b *testing.B) {
	c := newCrowd(10_000)
	var recorder Recorder
	bytes := 0
	for b.Loop() {
		for range 4 * TickRate {
			b.StopTimer()
			c.walk()
			b.StartTimer()
			frame, _ := recorder.Record(&c.Scene, nil)
			bytes += len(frame.Data)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*4*TickRate), "ms/tick")
	b.ReportMetric(float64(bytes)/float64(b.N*4)/1000, "kB/s")
}
