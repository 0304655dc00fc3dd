package session

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Levels and saves are the server's to load and write. The library asks from inside a local block, as each machine
// does in the original; here one viewer's request moves everybody.

//ow3:native local
func (n *Session) ChangeLevel(name string, _ bool) { n.Ask(host.ChangeLevel, name) }

//ow3:native local
func (n *Session) RestartGame(bool) { n.Ask(host.Restart, "") }

// saveName keeps a script's saves apart from players' own, and in one folder.
func saveName(name string) string {
	const longest = 80
	plain := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return '-'
	}, strings.TrimSuffix(name, ".w3z"))
	return "script-" + strings.ToValidUTF8(plain[max(len(plain)-longest, 0):], "")
}

//ow3:native sim
func (n *Session) SaveGame(name string) {
	n.state.LastSave = saveName(name)
	n.Ask(host.SaveGame, n.state.LastSave)
	n.World.Fire(world.Event{Kind: world.GameSaved, Text: name})
}

//ow3:native sim
func (n *Session) SetMaxCheckpointSaves(count int32) { n.state.MaxCheckpoints = count }

// SaveGameCheckpoint writes over the oldest of the map's checkpoints.
//
//ow3:native sim
func (n *Session) SaveGameCheckpoint(string, bool) {
	const usual = 5
	n.state.Checkpoint = n.state.Checkpoint%max(cmp.Or(n.state.MaxCheckpoints, usual), 1) + 1
	n.SaveGame(fmt.Sprint(n.Map.Info.Name, " ", n.state.Checkpoint))
}

//ow3:native local
func (n *Session) LoadGame(name string, _ bool) { n.Ask(host.LoadGame, saveName(name)) }

// ReloadGame loads the script's last save, and starts again if there is none.
//
//ow3:native local
func (n *Session) ReloadGame() {
	if n.state.LastSave == "" {
		n.Ask(host.Restart, "")
	} else {
		n.Ask(host.LoadGame, n.state.LastSave)
	}
}

//ow3:native local
func (n *Session) DoNotSaveReplay() { n.Ask(host.NoReplay, "") }

// These speak to a test harness that only the original's makers have, and do nothing in the game that they ship.
//
//ow3:native read AutomationSetTestType AutomationTestStart
func (n *Session) nameTest(string) {}

//ow3:native read AutomationTestEnd AutomationTestingFinished
func (n *Session) endTest() {}

// Tick goes on to the level that the library has been told of, if the winners have not asked for it a while after
// the match is decided: a server does not keep a finished match open.
func (n *Session) Tick() {
	const wait = 6 * world.TickRate
	if n.VM == nil || !n.Match.Over() {
		return
	}
	if n.state.SinceOver++; n.state.SinceOver != wait {
		return
	}
	for p := range n.Viewers().All() {
		if next := n.VM.Text(n.VM.Global("bj_changeLevelMapName")); next != "" && n.World.Players[p].Result == netproto.Victory {
			n.Ask(host.ChangeLevel, next)
			return
		}
	}
}
