package channel

import (
	"maps"
	"net/netip"
	"time"
)

// A handshake costs its source, and the server as a whole, some time. It is refused while either owes too much.
const (
	sourceCost  = 100 * time.Millisecond
	sourceDebt  = 300 * sourceCost // a whole server's players may share an address
	serverCost  = 5 * time.Millisecond
	serverDebt  = 400 * serverCost
	failureCost = 3 * time.Second // of a wrong password
	sweepAbove  = 8192            // sources; more than can be in debt at once
)

// handshakeLimits holds the times at which debts are paid off.
type handshakeLimits struct {
	server  time.Time
	sources map[netip.Prefix]time.Time
}

// source is an IPv4 address or an IPv6 network, since one IPv6 host has any number of addresses.
func source(addr netip.Addr) netip.Prefix {
	prefix, _ := addr.Prefix(min(addr.BitLen(), 64))
	return prefix
}

func charged(paid, now time.Time, cost time.Duration) time.Time {
	if paid.Before(now) {
		paid = now
	}
	return paid.Add(cost)
}

func (h *handshakeLimits) allow(addr netip.Addr, now time.Time) bool {
	if h.server.Sub(now) > serverDebt || h.sources[source(addr)].Sub(now) > sourceDebt {
		return false
	}
	h.server = charged(h.server, now, serverCost)
	h.charge(addr, now, sourceCost)
	return true
}

func (h *handshakeLimits) punish(addr netip.Addr, now time.Time) { h.charge(addr, now, failureCost) }

func (h *handshakeLimits) charge(addr netip.Addr, now time.Time, cost time.Duration) {
	if h.sources == nil {
		h.sources = map[netip.Prefix]time.Time{}
	}
	if len(h.sources) > sweepAbove {
		maps.DeleteFunc(h.sources, func(_ netip.Prefix, paid time.Time) bool { return paid.Before(now) })
	}
	h.sources[source(addr)] = charged(h.sources[source(addr)], now, cost)
}
