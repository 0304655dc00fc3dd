package client

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// Game is a server that answered [Discover].
type Game struct {
	netproto.GameInfo
	Address   string // for Options.Address
	RoundTrip time.Duration
}

// lanPorts is how many ports from the default are asked, since a machine may run several servers.
const lanPorts = 8

// Discover lists the servers that answer before ctx ends, by name. Each address is HOST or HOST:PORT, and may be
// a broadcast address. With none, it asks this machine and every IPv4 network that it is on.
func Discover(ctx context.Context, addresses ...string) ([]Game, error) {
	var targets []netip.AddrPort
	for _, address := range addresses {
		resolved, err := net.ResolveUDPAddr("udp", withPort(address))
		if err != nil {
			return nil, fmt.Errorf("cannot find %s: %w", address, err)
		}
		targets = append(targets, netip.AddrPortFrom(resolved.AddrPort().Addr().Unmap(), resolved.AddrPort().Port()))
	}
	if len(addresses) == 0 {
		networks, err := net.InterfaceAddrs()
		if err != nil {
			return nil, fmt.Errorf("listing the networks: %w", err)
		}
		targets = broadcastTargets(networks)
	}
	local := &net.UDPAddr{}
	if !slices.ContainsFunc(targets, func(t netip.AddrPort) bool { return !t.Addr().Is4() || !t.Addr().IsLoopback() }) {
		local.IP = net.IPv4(127, 0, 0, 1)
	}
	socket, err := net.ListenUDP("udp", local)
	if err != nil {
		return nil, err
	}
	answers, err := channel.Discover(ctx, socket, targets)
	return games(answers), err
}

func broadcastTargets(networks []net.Addr) (targets []netip.AddrPort) {
	for _, network := range networks {
		prefix, err := netip.ParsePrefix(network.String())
		if err != nil || !prefix.Addr().Is4() || prefix.Bits() > 30 {
			continue
		}
		ip := prefix.Addr().As4()
		for bit := prefix.Bits(); bit < 32 && !prefix.Addr().IsLoopback(); bit++ {
			ip[bit/8] |= 0x80 >> (bit % 8)
		}
		for port := range uint16(lanPorts) {
			targets = append(targets, netip.AddrPortFrom(netip.AddrFrom4(ip), netproto.DefaultPort+port))
		}
	}
	return targets
}

// games lists each server once, at the address that answered first.
func games(answers []channel.Answer) (found []Game) {
	for _, answer := range answers {
		m, _ := netproto.Unmarshal(answer.Info)
		info, ok := m.(*netproto.GameInfo)
		if ok && !slices.ContainsFunc(found, func(g Game) bool { return g.Instance == info.Instance }) {
			found = append(found, Game{*info, answer.From.String(), answer.RoundTrip})
		}
	}
	slices.SortFunc(found, func(a, b Game) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Address, b.Address)) })
	return found
}
