package client

import (
	"context"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// The lifecycle is tested against the real server, in cmd/ow3-server/internal/host.

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"attic": "attic:27120", " attic:9 ": "attic:9", "::1": "[::1]:27120", "[::1]": "[::1]:27120", "[::1]:9": "[::1]:9",
	} {
		if got := withPort(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestPinsSurviveAnEditor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "known_servers")
	first, second := channel.PublicKey{0xab}, channel.PublicKey{0xcd}
	edited := "\ufeffAttic:1\t" + strings.ToUpper(first.String()) + "\r\n\r\n# mine"
	if err := os.WriteFile(path, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		address string
		key     channel.PublicKey
		says    string
	}{{"attic:1", first, ""}, {"attic:1", second, "line 1 "}, {"cellar:1", second, ""}, {"cellar:1", first, "line 4 "}} {
		if err := checkPin(path, c.address, c.key); (err == nil) != (c.says == "") || err != nil && !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s gave %v, want %q", c.address, err, c.says)
		}
	}
}

func TestBroadcastTargets(t *testing.T) {
	var networks []net.Addr
	for _, text := range []string{"127.0.0.1/8", "192.0.2.70/26", "192.0.2.9/32", "2001:db8::1/64"} {
		ip, network, _ := net.ParseCIDR(text)
		networks = append(networks, &net.IPNet{IP: ip, Mask: network.Mask})
	}
	got := broadcastTargets(networks)
	if len(got) != 2*lanPorts || got[0].String() != "127.0.0.1:27120" || got[lanPorts+1].String() != "192.0.2.127:27121" {
		t.Errorf("got %v", got)
	}
}

func TestDiscoverOnLoopback(t *testing.T) {
	var addresses []string
	for i, name := range []string{"cellar", "attic", "attic"} { // the last two are one server at two addresses
		socket, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.MustParseAddrPort("127.0.0.1:0")))
		if err != nil {
			t.Fatal(err)
		}
		listener := channel.Listen(socket, channel.ListenConfig{Key: channel.NewKey()})
		defer listener.Close(channel.ReasonShutdown, "")
		info, _ := netproto.Marshal(nil, &netproto.GameInfo{Name: name, Instance: uint64(min(i, 1))})
		listener.SetInfo(info)
		addresses = append(addresses, socket.LocalAddr().String())
	}
	for wait := 50 * time.Millisecond; ; wait *= 2 {
		ctx, cancel := context.WithTimeout(t.Context(), wait)
		found, err := Discover(ctx, addresses...)
		cancel()
		if len(found) == 2 && found[0].Name == "attic" && found[1].Address == addresses[0] && found[1].RoundTrip > 0 {
			return
		}
		if err != nil || wait > 10*time.Second {
			t.Fatalf("got %+v, %v", found, err)
		}
	}
}
