package ui

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

// Watch makes the interface play a recording. The caller closes it, after Leave.
func (u *UI) Watch(r *client.Replay) {
	u.attach(&playback{Replay: r})
	u.menus.ShowWaiting()
}

// playback is a replay as a session, which has no server or lobby and starts once its map has loaded.
type playback struct {
	*client.Replay
	loaded bool
}

func (p *playback) Poll() []netproto.Message {
	if !p.loaded {
		return nil
	}
	return p.Replay.Poll()
}

func (p *playback) State() client.State {
	switch {
	case p.Err() != nil:
		return client.Disconnected
	case p.loaded:
		return client.InWorld
	}
	return client.Loading
}

func (p *playback) Loaded()                  { p.loaded = true }
func (*playback) Status() string             { return "" }
func (*playback) Welcome() *netproto.Welcome { return nil }
func (*playback) Lobby() *netproto.Lobby     { return nil }
func (*playback) Members() []netproto.Member { return nil }
func (*playback) Maps() []netproto.MapInfo   { return nil }
func (*playback) Progress() float32          { return 1 }
func (*playback) Stats() client.Stats        { return client.Stats{} }
