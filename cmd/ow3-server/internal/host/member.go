package host

import (
	"fmt"
	"slices"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// member is a client that has joined. It outlives a lost connection for a while.
type member struct {
	id       netproto.MemberID
	name     string
	key      channel.PublicKey
	instance uint64
	session  uint64
	received uint64 // commands, from this instance
	observes bool   // by choice

	*peer     // nil while away
	awaySince time.Time
	ready     bool
	activeAt  time.Time // when it last did something, or had no need to
	warned    bool      // that it is idle
	inMatch
}

// inMatch starts afresh with each match.
type inMatch struct {
	watching netproto.Player // an observer's view
	awaited  bool            // it was connected when the daemon died
	pauses   int
	pending  int // commands that wait for the next step
	look     netproto.Command
	selected netproto.Command
}

// peer is what lasts only as long as one connection.
type peer struct {
	conn      *channel.Conn
	encoder   *netproto.Encoder
	allowance int
	entered   bool
	progress  uint8
	unit      netproto.EntityID // whose UI it follows
	unitAsked bool              // in this frame
	download  download
	viewError error

	receipted                      uint64
	lobbyRevision, membersRevision int
	counted                        channel.Stats
}

func (h *Host) playerOf(m *member) netproto.Player { return h.lobby.PlayerOf(m.id) }

func (h *Host) plays(m *member) bool { return h.playerOf(m) != netproto.Observer }

func (h *Host) member(id netproto.MemberID) *member {
	if i := slices.IndexFunc(h.members, func(m *member) bool { return m.id == id }); i >= 0 {
		return h.members[i]
	}
	return nil
}

func (h *Host) count(is func(*member) bool) (n int) {
	for _, m := range h.members {
		if is(m) {
			n++
		}
	}
	return n
}

// hostMember is who has the host's controls: of those connected, the first to have joined. During a match an
// observer has them only if nobody plays.
func (h *Host) hostMember() *member {
	playersOnly := h.match != nil && h.count(h.plays) > 0
	for _, m := range h.members {
		if m.peer != nil && !h.Settings.NoHost && (!playersOnly || h.plays(m)) {
			return m
		}
	}
	return nil
}

func (h *Host) send(m *member, message netproto.Message) {
	if m.peer == nil {
		return
	}
	var err error
	if h.scratch, err = netproto.Marshal(h.scratch[:0], message); err != nil {
		h.Log.Error("a message was not sent", "error", err)
		return
	}
	m.conn.Send(h.scratch)
}

func (h *Host) broadcast(message netproto.Message) {
	for _, m := range h.members {
		h.send(m, message)
	}
}

func (h *Host) announce(format string, args ...any) {
	h.broadcast(&netproto.Chat{Scope: netproto.ChatServer, From: netproto.Observer, Text: clip(fmt.Sprintf(format, args...), netproto.MaxChat)})
}

func (h *Host) refuse(m *member, err error) {
	if err != nil {
		h.send(m, &netproto.Refusal{Text: clip(err.Error(), netproto.MaxChat)})
	}
}

// lose handles the end of a member's connection.
func (h *Host) lose(m *member, why *channel.CloseError) {
	h.countTraffic(m.peer)
	m.peer, m.awaySince, m.ready = nil, h.now, false
	h.membersRevision++
	passing := why.Reason == channel.ReasonTimeout || why.Reason == channel.ReasonBacklog
	if !passing && (why.Reason == channel.ReasonLeft || h.match == nil || !h.plays(m)) {
		h.remove(m, why.Reason.String())
		return
	}
	h.Log.Info("client is away", "member", m.id, "name", m.name, "reason", why.Reason.String())
	h.announce("%s has lost the connection.", m.name)
}

// keepOthers is how long a lobby slot or an observer's place is kept.
const keepOthers = time.Minute

func (h *Host) expireSeats() {
	for i := len(h.members) - 1; i >= 0; i-- {
		m, keep := h.members[i], keepOthers
		if m.peer != nil {
			continue
		}
		if h.match != nil && h.plays(m) {
			keep = h.Settings.KeepSlot
		}
		if h.now.Sub(m.awaySince) > keep {
			h.remove(m, "did not come back")
		}
	}
}

// expel removes a member and tells it why.
func (h *Host) expel(m *member, reason channel.Reason, detail string) {
	if m.peer != nil {
		m.conn.Close(reason, detail)
		h.countTraffic(m.peer)
		m.peer = nil
	}
	h.remove(m, reason.String())
}

func (h *Host) remove(m *member, why string) {
	player := h.playerOf(m)
	h.members = slices.DeleteFunc(slices.Clone(h.members), func(other *member) bool { return other == m }) // a loop may be reading the old list
	h.lobby.Unseat(m.id)
	h.lobbyChanged()
	h.Log.Info("client left", "member", m.id, "name", m.name, "reason", why)
	h.announce("%s has left.", m.name)
	if player != netproto.Observer && h.match != nil {
		h.playerLeft(player)
	} else if player != netproto.Observer {
		h.cancelCountdown()
	}
}
