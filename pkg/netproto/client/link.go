package client

import (
	"fmt"
	"net"
	"net/netip"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

const (
	// silenceLimit ends one attempt or connection. The next begins soon, so it can be short.
	silenceLimit = 6 * time.Second
	firstBackOff = 50 * time.Millisecond
	// longestBackOff leaves time to be back within two seconds of the link's return.
	longestBackOff = 400 * time.Millisecond
)

// link is the present connection, and the means to make the next.
type link struct {
	preparing chan preparation // nil once it has yielded
	preparation

	conn    *channel.Conn
	stage   channel.Stage // as of the last Poll
	lost    time.Time     // when the server last had the client
	next    time.Time
	backOff time.Duration
}

// start looks up the address and reads the keys on another goroutine, since either can be slow.
func (l *link) start(options Options) {
	prepared := make(chan preparation, 1)
	l.preparing = prepared
	go func() { prepared <- prepare(options) }()
}

type preparation struct {
	server netip.AddrPort
	config channel.DialConfig
	err    error
}

func prepare(options Options) (p preparation) {
	address := withPort(options.Address)
	resolved, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		p.err = fmt.Errorf("cannot find %s: %w; check the address", options.Address, err)
		return p
	}
	if resolved.IP == nil || resolved.IP.IsUnspecified() {
		resolved.IP = net.IPv4(127, 0, 0, 1)
	}
	p.server = netip.AddrPortFrom(resolved.AddrPort().Addr().Unmap(), resolved.AddrPort().Port())
	p.config = channel.DialConfig{Version: netproto.Version, Key: channel.NewKey(), Password: options.Password, Timeout: silenceLimit}
	if options.ConfigDir == "" {
		return p
	}
	p.config.Key, p.err = channel.LoadKey(filepath.Join(options.ConfigDir, "identity.key"))
	// Nobody can stand between two programs on one machine, and local servers come and go on the same ports.
	if !p.server.Addr().IsLoopback() || options.Socket != nil {
		p.config.Trust = func(key channel.PublicKey) error {
			return checkPin(filepath.Join(options.ConfigDir, "known_servers"), strings.ToLower(address), key)
		}
	}
	return p
}

func withPort(address string) string {
	address = strings.TrimSpace(address)
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(netproto.DefaultPort))
}

// udpSocket opens a socket of the server's family, which stays on loopback if the server is there.
func udpSocket(server netip.AddrPort) (channel.Socket, error) {
	network, local := "udp6", &net.UDPAddr{}
	if server.Addr().Is4() {
		network = "udp4"
	}
	if server.Addr().IsLoopback() {
		local.IP = server.Addr().AsSlice()
	}
	socket, err := net.ListenUDP(network, local)
	if err != nil {
		return nil, err
	}
	_ = socket.SetReadBuffer(1 << 20) // the default serves too, with more loss in bursts
	return socket, nil
}

// current is the connection, dialled anew if that is due, or nil between attempts.
func (l *link) current(options Options) (*channel.Conn, error) {
	if l.preparing != nil {
		select {
		case l.preparation = <-l.preparing:
			l.preparing = nil
		default:
			return nil, nil
		}
	}
	if l.err == nil && l.conn == nil && !time.Now().Before(l.next) {
		open := options.Socket
		if open == nil {
			open = udpSocket
		}
		socket, err := open(l.server)
		if err != nil {
			return nil, fmt.Errorf("cannot open a socket to %s: %w", options.Address, err)
		}
		l.conn = channel.Dial(socket, l.server, l.config)
	}
	return l.conn, l.err
}

func (l *link) close(reason channel.Reason) {
	if l.conn != nil {
		l.conn.Close(reason, "")
	}
	l.conn, l.stage = nil, channel.Greeting
}

// dropped schedules another attempt, or gives the error that ends the client.
func (c *Client) dropped(why *channel.CloseError) error {
	l, now := &c.link, time.Now()
	answered := l.stage != channel.Greeting
	l.close(channel.ReasonClosed)
	if c.session.welcomed {
		l.lost, l.backOff = now, 0
	}
	passing := why.Reason == channel.ReasonTimeout || why.Reason == channel.ReasonRestarting || why.Reason == channel.ReasonBacklog
	switch {
	case c.session.welcome == nil && !answered && why.Reason == channel.ReasonTimeout:
		return fmt.Errorf("no answer from %s (%w); check that a server runs there and that its UDP port is open", c.options.Address, why)
	case c.session.welcome == nil || !passing || now.Sub(l.lost) > c.options.ReconnectFor:
		return fmt.Errorf("%s: %w", c.options.Address, why)
	}
	l.next = now.Add(l.backOff)
	l.backOff = min(max(2*l.backOff, firstBackOff), longestBackOff)
	c.meter.dropped(c.session.welcomed)
	c.session.disconnected()
	c.mirror.Suspend()
	c.download.interrupt()
	c.entered = false
	return nil
}
