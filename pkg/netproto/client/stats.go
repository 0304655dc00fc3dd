package client

import (
	"time"

	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// Stats are the figures of a net graph. Bytes are UDP payload, and totals span reconnects.
type Stats struct {
	RoundTrip                time.Duration
	Loss                     float32 // of the server's recent packets, from 0 to 1
	InRate, OutRate          float64 // bytes a second, over the last second
	BytesReceived, BytesSent uint64
	Snapshots                uint64
	Reconnects               int
}

// Stats are the figures as of the last Poll.
func (c *Client) Stats() Stats {
	stats := c.meter.Stats
	stats.Snapshots = c.meter.snapshots
	return stats
}

type meter struct {
	Stats
	snapshots uint64
	earlier   Stats // totals when this connection began
	marked    Stats // and when this second began
	markedAt  time.Time
}

func (m *meter) sample(link channel.Stats) {
	m.RoundTrip, m.Loss = link.RoundTrip, link.Loss
	m.BytesReceived, m.BytesSent = m.earlier.BytesReceived+link.BytesReceived, m.earlier.BytesSent+link.BytesSent
	if passed := time.Since(m.markedAt).Seconds(); passed >= 1 {
		m.InRate = float64(m.BytesReceived-m.marked.BytesReceived) / passed
		m.OutRate = float64(m.BytesSent-m.marked.BytesSent) / passed
		m.marked, m.markedAt = m.Stats, time.Now()
	}
}

func (m *meter) dropped(wasWelcomed bool) {
	if m.earlier = m.Stats; wasWelcomed {
		m.Reconnects++
	}
}
