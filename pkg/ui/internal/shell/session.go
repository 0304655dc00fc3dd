package shell

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

// Session is a connection or a replay. Its methods are those of [client.Client].
type Session interface {
	Poll() []netproto.Message
	State() client.State
	Status() string
	Err() error
	Send(netproto.Message) error

	Welcome() *netproto.Welcome
	Lobby() *netproto.Lobby
	Members() []netproto.Member
	Maps() []netproto.MapInfo
	Match() *netproto.Match
	Map() []byte
	Progress() float32
	Loaded()

	Mirror() *netproto.Mirror
	Now() float64
	Pace() netproto.Pace
	Stats() client.Stats
}
