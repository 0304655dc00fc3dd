package channel

import (
	"encoding/binary"
	"errors"
	"time"

	"github.com/xtaci/kcp-go/v5"
)

const (
	segmentSize = MaxDatagram - kcp.IKCP_OVERHEAD
	kcpWindow   = 128
	maxBacklog  = 4 << 20
)

// reliableLane is a stream of messages, each after its length as a varint, cut into single KCP segments.
// Small messages thus share a segment, and no message can outgrow the receive window.
type reliableLane struct {
	kcp         *kcp.KCP
	unsent      []byte
	unread      []byte // stream that has arrived; the first taken bytes are already delivered
	taken       int
	busyUntil   time.Time // KCP may owe an acknowledgement until then
	nextSegment uint32
	retransmits uint64
}

func newReliableLane(output func([]byte)) *reliableLane {
	l := &reliableLane{}
	l.kcp = kcp.NewKCP(0, func(buf []byte, size int) {
		l.countRetransmits(buf[:size])
		output(buf[:size])
	})
	l.kcp.SetMtu(MaxDatagram)
	l.kcp.NoDelay(1, int(pumpEvery.Milliseconds()), 2, 1)
	l.kcp.WndSize(kcpWindow, kcpWindow)
	return l
}

// countRetransmits reads the segment headers, because KCP's own counters are for the whole process.
func (l *reliableLane) countRetransmits(segments []byte) {
	for len(segments) >= kcp.IKCP_OVERHEAD {
		if segments[4] == kcp.IKCP_CMD_PUSH {
			if binary.LittleEndian.Uint32(segments[kcp.IKCP_SN_OFFSET:]) == l.nextSegment {
				l.nextSegment++
			} else {
				l.retransmits++
			}
		}
		segments = segments[kcp.IKCP_OVERHEAD+binary.LittleEndian.Uint32(segments[20:]):]
	}
}

func (l *reliableLane) send(message []byte) {
	l.unsent = append(binary.AppendUvarint(l.unsent, uint64(len(message))), message...)
}

// backlog is an upper bound on the bytes that the peer has yet to acknowledge.
func (l *reliableLane) backlog() int { return len(l.unsent) + l.kcp.WaitSnd()*segmentSize }

// flush leaves an idle KCP alone, so that its interval has run out and the next message goes at once.
func (l *reliableLane) flush(now time.Time) {
	cut := 0
	for cut < len(l.unsent) && l.kcp.WaitSnd() < 2*kcpWindow {
		end := min(cut+segmentSize, len(l.unsent))
		l.kcp.Send(l.unsent[cut:end])
		cut = end
	}
	if cut > 0 {
		l.unsent = append(l.unsent[:0], l.unsent[cut:]...)
	}
	if l.kcp.WaitSnd() > 0 || now.Before(l.busyUntil) {
		l.kcp.Update()
	}
}

func (l *reliableLane) input(segments []byte, now time.Time) {
	l.kcp.Input(segments, kcp.IKCP_PACKET_REGULAR, false)
	l.busyUntil = now.Add(5 * pumpEvery)
}

var errOversized = errors.New("a reliable message is too long")

// receive takes no more from KCP than one message needs, so a reader that stops closes the sender's window.
func (l *reliableLane) receive(now time.Time) ([]byte, bool, error) {
	for {
		stream := l.unread[l.taken:]
		length, n := binary.Uvarint(stream)
		if n < 0 || length > MaxMessage {
			return nil, false, errOversized
		}
		if end := n + int(length); n > 0 && end <= len(stream) {
			l.taken += end
			return stream[n:end], true, nil
		}
		size := l.kcp.PeekSize()
		if size < 0 {
			return nil, false, nil
		}
		if size > segmentSize {
			return nil, false, errOversized
		}
		kept := append(l.unread[:0], stream...)
		l.unread, l.taken = append(kept, make([]byte, size)...), 0
		l.kcp.Recv(l.unread[len(kept):])
		l.busyUntil = now.Add(5 * pumpEvery)
	}
}
