// Package channel is an encrypted connection over UDP with two lanes: reliable ordered messages, and datagrams.
// No method waits on the network.
//
// Packets, with big-endian integers:
//
//	hello     1 version:4 nonce:8 padding          client; at least 64 bytes
//	cookie    2 nonce:8 cookie:16                  stateless
//	mismatch  3 nonce:8 version:4                  stateless
//	init      4 version:4 nonce:8 cookie:16 noise  client; Noise NX message 1
//	response  5 nonce:8 noise                      message 2, holding id:4 wantsPassword:1
//	sealed    6 id:4 counter:varint body           the header is associated data, the counter is the nonce
//	query     7 nonce:8 padding                    discovery; at least 512 bytes
//	answer    8 nonce:8 info                       stateless
//	unknown   9 id:4                               stateless: the server has no such connection
//
// A stateless reply is never longer than the packet that caused it.
package channel

import (
	"net/netip"
	"time"
)

// Socket is the part of a *net.UDPConn that a channel uses.
type Socket interface {
	ReadFromUDPAddrPort(b []byte) (int, netip.AddrPort, error)
	WriteToUDPAddrPort(b []byte, to netip.AddrPort) (int, error)
	Close() error
}

const (
	packetHello byte = 1 + iota
	packetCookie
	packetMismatch
	packetInit
	packetResponse
	packetSealed
	packetQuery
	packetAnswer
	packetUnknown
)

// The first byte of a sealed body.
const (
	bodyProof     byte = 1 + iota // key:32 signature:64 password:32
	bodyReliable                  // KCP segments
	bodyDatagram                  //
	bodyPing                      // microseconds:4
	bodyPong                      // the same again
	bodyChallenge                 // token:8, sent to a new address
	bodyEcho                      // the same again
	bodyClose                     // reason:1 text
)

const (
	maxPacket  = 1200
	helloSize  = 64
	querySize  = 512
	nonceSize  = 8
	cookieSize = 16
	idSize     = 4
	tagSize    = 16
	// envelopeSize allows a counter of six bytes, which outlasts any connection.
	envelopeSize = 1 + idSize + 6 + 1 + tagSize

	// MaxDatagram is the most that [Conn.SendDatagram] takes.
	MaxDatagram = maxPacket - envelopeSize
	// MaxMessage is the most that [Conn.Send] takes.
	MaxMessage = 32 << 10
	// MaxInfo is the most that a discovery answer holds.
	MaxInfo = querySize - 1 - nonceSize
)

const (
	pumpEvery      = 10 * time.Millisecond // KCP's shortest interval
	retryEvery     = 200 * time.Millisecond
	keepAliveEvery = 250 * time.Millisecond
	pingEvery      = time.Second
	defaultTimeout = 10 * time.Second
)

type nonce [nonceSize]byte

// connID is chosen by the server. It, not the address, finds a connection.
type connID uint32

func plain(addr netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(addr.Addr().Unmap(), addr.Port())
}
