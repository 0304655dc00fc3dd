package client

import (
	"fmt"
	"strings"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// exchange reads all that the connection holds, and answers it.
func (c *Client) exchange(conn *channel.Conn) error {
	if stage := conn.Stage(); stage != channel.Closed {
		c.link.stage = stage
	}
	if c.link.stage == channel.Open && !c.session.joined {
		c.session.joined = true
		name := strings.ToValidUTF8(c.options.Name[:min(len(c.options.Name), netproto.MaxName)], "")
		c.tell(&netproto.Join{Name: name, Observe: c.options.Observe, Instance: c.instance, Rate: uint32(c.options.Rate)})
	}
	for c.download.hasRoom() {
		data, ok := conn.Receive()
		if !ok {
			break
		}
		m, err := netproto.Unmarshal(data)
		if err != nil {
			return fmt.Errorf("%s: %w", c.options.Address, err)
		}
		if !c.mirror.Apply(m) {
			c.handle(m)
		}
	}
	if err := c.fetchMap(); err != nil {
		return err
	}
	if c.session.welcomed && c.match != nil && !c.entered && (c.loaded || c.options.SkipMap) {
		c.entered = true
		c.tell(&netproto.Enter{Match: c.match.ID})
	}
	c.meter.sample(conn.Stats())
	return c.takeSnapshots(conn)
}

func (c *Client) handle(message netproto.Message) {
	switch m := message.(type) {
	case *netproto.Welcome:
		c.session.greet(m)
	case *netproto.Receipt:
		c.session.confirm(m.Received)
		return
	case *netproto.MapChunk:
		c.download.take(m)
		return
	case *netproto.Lobby:
		c.lobby = m
		if m.Phase < netproto.PhaseLoading {
			c.leaveMatch()
			c.release()
		}
		c.want(m.Map.Map)
	case *netproto.Match:
		resumed := c.match != nil && c.match.ID == m.ID && c.match.Map == m.Map
		if !resumed {
			c.leaveMatch()
		}
		c.match = m
		c.want(m.Map)
		if c.release(); resumed {
			return
		}
	case *netproto.PlayerList:
		c.members = m.Members
	case *netproto.MapList:
		if kept := int(m.First); kept <= len(c.maps) && kept < maxListedMaps {
			c.maps = append(c.maps[:kept:kept], m.Maps...)
		}
	case *netproto.Pace:
		c.clock.setPace(*m)
	}
	c.news = append(c.news, message)
}

const maxListedMaps = 1 << 16

func (c *Client) takeSnapshots(conn *channel.Conn) error {
	c.datagrams = conn.TakeDatagrams(c.datagrams[:0])
	if c.match == nil {
		return nil
	}
	for _, d := range c.datagrams {
		tick, err := c.mirror.Offer(d.Data)
		if err != nil {
			return fmt.Errorf("%s: %w", c.options.Address, err)
		}
		c.clock.observe(tick, d.Arrived)
		c.meter.snapshots++
	}
	if err := c.mirror.Update(c.clock.now); err != nil {
		return fmt.Errorf("%s: %w", c.options.Address, err)
	}
	if ack, due := c.mirror.Acknowledgement(c.scratch[:0]); due {
		c.scratch = ack
		conn.SendDatagram(ack)
	}
	if c.mirror.Live() {
		c.session.wasInWorld, c.session.resuming = true, false
	}
	return nil
}
