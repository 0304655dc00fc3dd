package client

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/netproto"
)

// maxOutbox bounds the commands that the server has not confirmed: minutes of furious play.
const maxOutbox = 8192

// session is what carries over from one connection to the next.
type session struct {
	welcome    *netproto.Welcome
	joined     bool // this connection has sent its Join
	welcomed   bool // and been answered
	wasInWorld bool
	resuming   bool // the mirror is from an earlier connection
	holding    bool // commands wait until the server has said whether their match still runs

	outbox    []outgoing // unconfirmed commands
	confirmed uint64     // how many came before those

	// The server forgets these with a connection.
	unitUI netproto.Message
	watch  netproto.Message
}

type outgoing struct {
	data []byte
	look bool
	sent bool // the server may have counted it
}

// mergeLooks keeps only the newest of the camera reports that are still to be sent, so that after an outage they
// do not stand in the way of orders.
func (s *session) mergeLooks() {
	superseded := false
	for i := len(s.outbox) - 1; i >= 0 && !s.outbox[i].sent; i-- {
		if s.outbox[i].look && superseded {
			s.outbox = slices.Delete(s.outbox, i, i+1)
		} else if s.outbox[i].look {
			superseded = true
		}
	}
}

func (s *session) remember(m netproto.Message, data []byte) error {
	switch m := m.(type) {
	case *netproto.UnitUIRequest:
		s.unitUI = new(*m)
	case *netproto.Watch:
		s.watch = new(*m)
	case netproto.Command:
		if len(s.outbox) >= maxOutbox {
			return ErrTooManyQueued
		}
		_, look := m.(*netproto.Look)
		s.outbox = append(s.outbox, outgoing{data: data, look: look, sent: !s.holding})
		s.mergeLooks()
	}
	return nil
}

func (s *session) confirm(received uint64) {
	if received > s.confirmed {
		s.outbox = s.outbox[min(received-s.confirmed, uint64(len(s.outbox))):]
	}
	s.confirmed = received
}

func (s *session) disconnected() {
	s.joined, s.welcomed, s.holding, s.resuming = false, false, true, s.wasInWorld
}

func (s *session) greet(welcome *netproto.Welcome) {
	if s.welcome == nil || s.welcome.Session != welcome.Session {
		s.outbox = nil // which of them took effect is unknown, and none may do so twice
	}
	s.confirm(welcome.Received)
	for i := range s.outbox {
		s.outbox[i].sent = false
	}
	s.mergeLooks()
	s.welcome, s.welcomed = welcome, true
}

// release sends what was held over a reconnect.
func (c *Client) release() {
	s := &c.session
	if !s.holding {
		return
	}
	s.holding = false
	for _, m := range []netproto.Message{s.watch, s.unitUI} {
		if m != nil {
			c.tell(m)
		}
	}
	for i := range s.outbox {
		s.outbox[i].sent = true
		c.link.conn.Send(s.outbox[i].data)
	}
	c.link.conn.Flush()
}

func (c *Client) leaveMatch() {
	s := &c.session
	if s.holding && c.match != nil {
		s.outbox = nil // they were meant for a match that is over
	}
	s.wasInWorld, s.resuming, s.unitUI, s.watch = false, false, nil, nil
	c.match, c.loaded, c.entered = nil, false, false
	c.mirror, c.clock = netproto.Mirror{}, clock{}
}
