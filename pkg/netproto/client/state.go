package client

import (
	"fmt"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// State is where a client is in its lifecycle.
type State uint8

// The states.
const (
	Disconnected   State = iota // for good; see Err
	Connecting                  // no answer yet
	Connected                   // the link is encrypted, and the client is proving its key and password
	Authenticating              // waiting for the server to admit it
	InLobby
	Downloading // the match's map
	Loading     // the caller should load Map and call Loaded; the first snapshot then ends this state
	InWorld
	Reconnecting // the mirror and lobby stay as they were, and commands are kept
)

func (s State) String() string {
	return [...]string{
		"disconnected", "connecting", "connected", "authenticating", "in lobby", "downloading", "loading", "in world", "reconnecting",
	}[s]
}

// State is the state as of the last Poll.
func (c *Client) State() State {
	switch s := &c.session; {
	case c.err != nil:
		return Disconnected
	case s.welcome != nil && !s.welcomed, s.resuming:
		return Reconnecting
	case !s.welcomed:
		return [...]State{Connecting, Connected, Authenticating, Connecting}[c.link.stage]
	case c.match == nil && c.lobby == nil:
		return Authenticating
	case c.match == nil:
		return InLobby
	case s.wasInWorld:
		return InWorld
	case c.Map() == nil && !c.options.SkipMap:
		return Downloading
	}
	return Loading
}

// Progress is how much of the map is here, from 0 to 1.
func (c *Client) Progress() float32 { return c.download.fraction() }

// Status describes the state in a line for the player. In the world it is empty while the link is well.
func (c *Client) Status() string {
	switch c.State() {
	case Disconnected:
		return c.err.Error()
	case Connecting, Connected, Authenticating:
		return "Connecting to " + c.options.Address
	case Downloading:
		return fmt.Sprintf("Downloading %s: %.0f%%", c.match.Map.Name, 100*c.Progress())
	case Loading:
		return "Loading " + c.match.Map.Name
	case Reconnecting:
		return fmt.Sprintf("Connection lost; reconnecting for %.0f s", time.Since(c.link.lost).Seconds())
	}
	if conn := c.link.conn; conn != nil && c.link.stage == channel.Open {
		if silence := conn.Stats().Silence; silence > time.Second {
			return fmt.Sprintf("No word from the server for %.0f s", silence.Seconds())
		}
	}
	return ""
}
