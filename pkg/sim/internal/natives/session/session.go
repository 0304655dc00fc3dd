// Package session has the natives of the game as a whole: its time of day, pauses, cheats, levels and saves.
package session

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/trigger"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Session is the natives.
type Session struct {
	*natives.Rules
	state state
}

type state struct {
	Integers                   [trigger.TimeOfDay]int32 // the game states before the time of day
	LastSave                   string
	SinceOver                  world.Tick
	Checkpoint, MaxCheckpoints int32
}

// New binds the natives.
func New(r *natives.Rules) *Session {
	n := &Session{Rules: r}
	r.World.Keep("script session", &n.state, nil)
	r.Match.OnCommand(n.noteCommand)
	r.Bind(n.Natives())
	return n
}

//ow3:native sim
func (n *Session) SetFloatGameState(state trigger.GameState, hour float32) {
	if state == trigger.TimeOfDay {
		n.World.SetHour(host.Finite(hour))
	}
}

//ow3:native read
func (n *Session) GetFloatGameState(state trigger.GameState) float32 {
	if state != trigger.TimeOfDay {
		return 0
	}
	return n.World.Hour()
}

//ow3:native sim
func (n *Session) SetIntegerGameState(state trigger.GameState, value int32) {
	if state >= 0 && state < trigger.TimeOfDay && n.state.Integers[state] != value {
		n.state.Integers[state] = value
		n.GameStateSet(state, value)
	}
}

//ow3:native read
func (n *Session) GetIntegerGameState(state trigger.GameState) int32 {
	if state < 0 || state >= trigger.TimeOfDay {
		return 0
	}
	return n.state.Integers[state]
}

//ow3:native sim
func (n *Session) SuspendTimeOfDay(on bool) { n.World.Day.Suspended = on }

//ow3:native sim
func (n *Session) SetTimeOfDayScale(scale float32) {
	n.World.Day.Scale = geom.Clamp(host.Finite(scale), -1e4, 1e4)
}

//ow3:native read
func (n *Session) GetTimeOfDayScale() float32 { return n.World.Day.Scale }

// version has the values of the script's version constants.
type version int32

const baseGame, expansion version = 0, 1

//ow3:native read
func (n *Session) VersionGet() version { return expansion }

//ow3:native read VersionCompatible VersionSupported
func (n *Session) plays(v version) bool { return v == baseGame || v == expansion }

// SyncSelections has nothing to wait for: the server always knows the selections.
//
//ow3:native read
func (n *Session) SyncSelections() {}

// The original's two cheats that switch the end of a game off do not exist here.
//
//ow3:native read IsNoVictoryCheat IsNoDefeatCheat
func (n *Session) endlessCheat() bool { return false }

// Nor do its timed ladder tournaments, outside of which these answer with nothing.
//
//ow3:native read
func (n *Session) GetTournamentFinishSoonTimeRemaining() float32 { return 0 }

//ow3:native read
func (n *Session) GetTournamentFinishNowRule() int32 { return 0 }

//ow3:native read
func (n *Session) GetTournamentFinishNowPlayer() vm.Handle { return 0 }

// Cheat runs a console line for the player of a game that has only one.
//
//ow3:native sim
func (n *Session) Cheat(line string) {
	if viewers := n.Viewers(); viewers&(viewers-1) == 0 {
		allowed := n.Match.Cheats
		n.Match.Cheats = true
		for p := range viewers.All() {
			n.Match.Command(p, &netproto.StringCommand{Line: line})
		}
		n.Match.Cheats = allowed
	}
}

// commandID is the eventid of a click on a button of the command card.
const commandID = 317

func commandKey(id order.ID) trigger.Key { return trigger.Key{Name: "command", Detail: int32(id)} }

func (n *Session) noteCommand(p world.Player, command netproto.Command) bool {
	if o, ok := command.(*netproto.Order); ok && p < world.MaxPlayers {
		n.Fire(commandKey(o.Order), &host.Event{Event: world.Event{Kind: world.OrderIssued, Player: p, Order: o.Order}})
	}
	return false
}

//ow3:native sim
func (n *Session) TriggerRegisterCommandEvent(t *trigger.Trigger, _ defs.ID, name string) vm.Handle {
	key := commandKey(natives.OrderNamed(name))
	// The library registers a building once for each race's build ability.
	if handle := n.Registered(t, key); handle != 0 {
		return handle
	}
	return n.Register(t, key, commandID)
}

//ow3:native sim
func (n *Session) TriggerRegisterUpgradeCommandEvent(t *trigger.Trigger, upgrade order.ID) vm.Handle {
	return n.Register(t, commandKey(upgrade), commandID)
}
