package channel

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/flynn/noise"
)

// DialConfig is a client's side of the handshake.
type DialConfig struct {
	Version  uint32
	Key      Key
	Password string
	// Trust vets the server's key before the client reveals anything. Nil trusts any.
	Trust   func(PublicKey) error
	Timeout time.Duration // of silence; zero is 10 s
}

type dialer struct {
	*Conn
	config    DialConfig
	nonce     nonce
	handshake *noise.HandshakeState
	first     []byte // Noise message 1
	cookie    []byte
	proof     []byte
	asked     time.Time
}

// Dial starts to connect and returns at once. The connection owns the socket, and must be closed.
func Dial(socket Socket, server netip.AddrPort, config DialConfig) *Conn {
	d := &dialer{Conn: newConn(socket, plain(server), config.Timeout), config: config}
	fillRandom(d.nonce[:])
	var err error
	d.handshake, err = noise.NewHandshakeState(noise.Config{
		CipherSuite: suite, Pattern: noise.HandshakeNX, Initiator: true, Prologue: prologue(config.Version),
	})
	if err == nil {
		d.first, _, _, err = d.handshake.WriteMessage(nil, nil)
	}
	if err != nil {
		d.end(&CloseError{ReasonProtocol, err.Error()})
	}
	d.ask(time.Now())
	d.workers.Go(func() { readPackets(socket, d.receive) })
	d.workers.Go(d.run)
	return d.Conn
}

// readPackets runs until the socket is closed. Other errors, such as Windows reporting an unreachable port, pass.
func readPackets(socket Socket, receive func([]byte, netip.AddrPort)) {
	buf := make([]byte, maxPacket+1)
	for {
		n, from, err := socket.ReadFromUDPAddrPort(buf)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil && n > 0 && n <= maxPacket {
			receive(buf[:n], plain(from))
		}
	}
}

func (d *dialer) run() {
	defer d.socket.Close()
	ticker := time.NewTicker(pumpEvery)
	defer ticker.Stop()
	for {
		select {
		case <-d.done:
			return
		case <-ticker.C:
		}
		d.mu.Lock()
		now := time.Now()
		if now.Sub(d.asked) >= retryEvery {
			d.ask(now)
		}
		d.pump(now)
		d.mu.Unlock()
	}
}

// ask sends the present step of the handshake.
func (d *dialer) ask(now time.Time) {
	d.asked = now
	if d.stage == Proving && d.proof != nil {
		d.say(bodyProof, d.proof)
	}
	if d.stage != Greeting {
		return
	}
	version := binary.BigEndian.AppendUint32(nil, d.config.Version)
	if d.cookie != nil {
		d.write(slices.Concat([]byte{packetInit}, version, d.nonce[:], d.cookie, d.first), d.addr)
		return
	}
	hello := make([]byte, helloSize)
	copy(hello, slices.Concat([]byte{packetHello}, version, d.nonce[:]))
	d.write(hello, d.addr)
}

// receive ignores the source address, since a server with several may answer from another. The nonce, and
// later the keys, say who is speaking.
func (d *dialer) receive(packet []byte, _ netip.AddrPort) {
	d.mu.Lock()
	defer d.mu.Unlock()
	now := time.Now()
	switch {
	case d.stage == Closed:
	case d.stage == Greeting:
		if rest, ours := bytes.CutPrefix(packet[1:], d.nonce[:]); ours {
			d.greeted(packet[0], rest, now)
		}
	case packet[0] == packetUnknown:
		// Anyone on the path can forge this, so it only hastens the end of a connection that is silent already.
		if len(packet) == 1+idSize && connID(binary.BigEndian.Uint32(packet[1:])) == d.envelope.id && now.Sub(d.heard) > time.Second {
			d.end(&CloseError{ReasonTimeout, "the server no longer knows this connection"})
		}
	case packet[0] == packetSealed:
		body, refusal := d.open(packet, now)
		if refusal != accepted {
			return
		}
		if d.stage == Proving && body[0] != bodyClose {
			d.stage = Open
			d.reliable.flush(now)
			d.signal()
		}
		if body[0] == bodyChallenge {
			d.say(bodyEcho, body[1:])
		}
		d.handle(body[0], body[1:], now)
	}
}

func (d *dialer) greeted(kind byte, rest []byte, now time.Time) {
	switch {
	case kind == packetMismatch && len(rest) == 4:
		d.end(&CloseError{ReasonVersion, fmt.Sprintf("the server speaks protocol %d and this client %d; update the older one",
			binary.BigEndian.Uint32(rest), d.config.Version)})
	case kind == packetCookie && len(rest) == cookieSize && !bytes.Equal(rest, d.cookie):
		d.cookie = bytes.Clone(rest)
		d.ask(now)
	case kind == packetResponse:
		offer, out, in, err := d.handshake.ReadMessage(nil, rest)
		if err != nil || len(offer) < idSize+1 {
			return
		}
		d.envelope = envelope{id: connID(binary.BigEndian.Uint32(offer)), out: out.Cipher(), in: in.Cipher()}
		d.peer, d.stage, d.heard = PublicKey(d.handshake.PeerStatic()), Proving, now
		d.signal()

		// Checking a pin and stretching a password are slow, and callers must not wait behind them.
		d.mu.Unlock()
		proof, refusal := d.prove(offer[idSize] != 0)
		d.mu.Lock()
		if d.proof = proof; refusal != nil {
			d.hangUp(&CloseError{Reason: refusal.Reason})
			d.err = refusal
		}
		d.ask(now)
	}
}

func (d *dialer) prove(wantsPassword bool) ([]byte, *CloseError) {
	if d.config.Trust != nil {
		if err := d.config.Trust(d.peer); err != nil {
			return nil, &CloseError{ReasonUntrusted, err.Error()}
		}
	}
	var stretched []byte
	if wantsPassword {
		if d.config.Password == "" {
			return nil, &CloseError{ReasonPassword, "this server needs one"}
		}
		stretched = stretch(d.config.Password, d.peer)
	}
	return d.config.Key.proof(d.handshake.ChannelBinding(), stretched), nil
}
