package channel

import (
	"bytes"
	"context"
	"errors"
	"net/netip"
	"sync"
	"time"
)

// Answer is one server's reply to [Discover].
type Answer struct {
	From      netip.AddrPort
	RoundTrip time.Duration
	Info      []byte
}

const maxAnswers = 512

// Discover sends one query to each target, which may be a broadcast address, and gathers answers until ctx ends.
// It closes the socket. It fails only if no query could be sent.
func Discover(ctx context.Context, socket Socket, targets []netip.AddrPort) ([]Answer, error) {
	query := make([]byte, querySize)
	query[0] = packetQuery
	fillRandom(query[1 : 1+nonceSize])
	heading := append([]byte{packetAnswer}, query[1:1+nonceSize]...)

	var answers []Answer
	var reader sync.WaitGroup
	asked, seen := time.Now(), map[netip.AddrPort]bool{}
	reader.Go(func() {
		readPackets(socket, func(packet []byte, from netip.AddrPort) {
			if info, ours := bytes.CutPrefix(packet, heading); ours && !seen[from] && len(answers) < maxAnswers {
				seen[from] = true
				answers = append(answers, Answer{from, time.Since(asked), bytes.Clone(info)})
			}
		})
	})
	var failures []error
	for _, target := range targets {
		if _, err := socket.WriteToUDPAddrPort(query, target); err != nil {
			failures = append(failures, err)
		}
	}
	if len(failures) < len(targets) {
		failures = nil
		<-ctx.Done()
	}
	socket.Close()
	reader.Wait()
	return answers, errors.Join(failures...)
}
