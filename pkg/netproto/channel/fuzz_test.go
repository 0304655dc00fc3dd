package channel

import (
	"net/netip"
	"testing"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto/channel/simlink"
)

func FuzzListener(f *testing.F) {
	for kind := range packetUnknown + 1 {
		f.Add(append([]byte{kind}, make([]byte, querySize)...))
	}
	network := simlink.New(1)
	listener := Listen(network.Socket(simlink.Link{}), ListenConfig{Key: NewKey()})
	defer listener.Close(ReasonShutdown, "")
	listener.SetInfo(make([]byte, MaxInfo))
	f.Fuzz(func(t *testing.T, packet []byte) {
		if len(packet) == 0 || len(packet) > maxPacket {
			return
		}
		replied := 0
		network.Tap(func(_, _ netip.AddrPort, reply []byte) { replied += len(reply) })
		listener.receive(packet, netip.MustParseAddrPort("127.0.0.9:9"))
		if conns := len(listener.snapshot(nil)); replied > len(packet) || conns > 0 {
			t.Fatalf("%d bytes got %d back, and made %d connections", len(packet), replied, conns)
		}
	})
}

func FuzzReliableLane(f *testing.F) {
	sender := newReliableLane(func(segments []byte) { f.Add(append([]byte(nil), segments...), []byte{}) })
	sender.send([]byte("hello"))
	sender.send(make([]byte, 2000))
	sender.flush(time.Now())
	f.Fuzz(func(t *testing.T, first, second []byte) {
		lane := newReliableLane(func([]byte) {})
		lane.send([]byte("waiting"))
		for _, segments := range [][]byte{first, second} {
			lane.flush(time.Now())
			lane.input(segments[:min(len(segments), MaxDatagram)], time.Now())
			for message, ok, _ := lane.receive(time.Now()); ok; message, ok, _ = lane.receive(time.Now()) {
				if len(message) > len(first)+len(second) {
					t.Fatalf("a message of %d bytes came from nowhere", len(message))
				}
			}
		}
	})
}
