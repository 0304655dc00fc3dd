package channel

import (
	"bytes"
	"net/netip"
	"time"
)

// migration is an address that a client's packets have begun to come from. The server sends there only
// challenges, within the bytes that came from it, until one is echoed.
type migration struct {
	addr       netip.AddrPort
	token      nonce
	credit     int
	challenged time.Time
}

func (c *Conn) follow(from netip.AddrPort, size int, body []byte, now time.Time) {
	m := &c.move
	if from != m.addr {
		*m = migration{addr: from}
		fillRandom(m.token[:])
	}
	if body[0] == bodyEcho && bytes.Equal(body[1:], m.token[:]) {
		c.addr, *m = from, migration{}
		c.reliable.kcp.ResetRTO()
		return
	}
	const challengeSize = envelopeSize + nonceSize
	if m.credit += size; m.credit >= challengeSize && now.Sub(m.challenged) >= retryEvery/2 {
		m.credit -= challengeSize
		m.challenged = now
		c.write(c.envelope.seal(bodyChallenge, m.token[:]), from)
	}
}
