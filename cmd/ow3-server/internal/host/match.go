package host

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/scriptfiles"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
	"github.com/ow3-project/ow3/pkg/sim"
)

// match is a game from the moment that it starts to load.
type match struct {
	id     netproto.MatchID
	dropIn bool // it skipped the lobby: a slot without a person stays in play for whoever comes
	keys   map[netproto.Player]channel.PublicKey

	game   *sim.Game // nil while it loads
	scene  *netproto.Scene
	inputs []sim.Input
	files  *scriptfiles.Set // nil without a state folder
	early  []func()         // changes to the game that came while it loaded

	waitUntil time.Time // for players to load
	overAt    time.Time
	pause     pause
	recording *recording
	delayed   *delayed
	resumed   bool // after a restart
	journal   journal
	problems  sim.Report // as last logged
}

const (
	loadLimit = time.Minute
	// stragglerLimit is how long the first player who has loaded waits for the rest, who then enter a running match.
	stragglerLimit = 10 * time.Second
	// afterGame lets the players see how the match ended.
	afterGame = 8 * time.Second
)

var errNoMatch = errors.New("no match is running")

func (h *Host) startMatch(dropIn bool) {
	m := &match{id: netproto.MatchID(rand.Uint32()), dropIn: dropIn, keys: map[netproto.Player]channel.PublicKey{}}
	save := h.stage.save
	if save != nil {
		m.id = save.header.Match
		h.keepSeats(save)
	} else if !dropIn {
		h.lobby.CloseOpen()
	}
	h.match, h.phase, m.waitUntil = m, netproto.PhaseLoading, h.now.Add(loadLimit)
	h.matches++
	h.lobbyChanged()
	for _, member := range h.members {
		member.inMatch, member.ready = inMatch{watching: netproto.Observer}, false
		if h.plays(member) {
			m.keys[h.playerOf(member)] = member.key
		}
		h.sendLobby(member)
		h.invite(member)
	}
	m.files = h.scriptFiles()
	readFiles := h.seatFiles(m, m.keys)
	if save != nil {
		h.offLoop(readFiles)
		save.game.UseStorage(m.storage())
		for _, slot := range h.lobby.Slots {
			if slot.Occupant == netproto.SlotHuman {
				save.game.Rename(slot.Player, slot.Name)
			}
		}
		h.loaded(m, save.game, nil)
		return
	}
	setup := sim.Setup{Files: h.Files, Map: h.stage.file, Script: h.stage.script, Seed: h.Settings.Seed, Slots: h.lobby.Players(), Cheats: h.cheats}
	setup.Storage, setup.Carry = m.storage(), h.stage.carry
	setup.TakeOver, setup.Operations = h.Settings.TakeOver, h.Settings.Operations
	if !h.Settings.FixedSeed {
		setup.Seed = rand.Uint64()
	}
	h.Log.Info("loading a match", "map", h.stage.file.Name(), "seed", setup.Seed)
	h.background(func() func() {
		readFiles()
		game, err := guard(h, func() (*sim.Game, error) { return sim.New(setup) })
		return func() { h.loaded(m, game, err) }
	})
}

// invite tells a member to load the match.
func (h *Host) invite(m *member) {
	if m.peer != nil {
		m.entered, m.unit = false, 0
		m.encoder.Reset()
		h.send(m, &netproto.Match{ID: h.match.id, Map: h.stage.info.Map, Player: h.playerOf(m)})
		h.send(m, h.pace())
	}
}

func (h *Host) loaded(m *match, game *sim.Game, err error) {
	if h.match != m {
		return
	}
	if err != nil {
		if m.dropIn && h.matches == 1 {
			h.failure = err
			return
		}
		h.Log.Error("the match cannot start", "error", err)
		h.announce("The match cannot start: %v", err)
		h.house.holdUntil, h.house.rotates = h.now.Add(afterFault), true
		h.closeMatch()
		return
	}
	m.game = game
	game.OnLap(h.timeSystem)
	for _, change := range m.early {
		change()
	}
	m.scene, m.early = game.Scene(), nil
}

func (h *Host) awaitPlayers() {
	m := h.match
	entered := h.count(func(p *member) bool { return p.peer != nil && p.entered && h.plays(p) })
	loading := h.count(func(p *member) bool { return p.peer == nil && p.awaited || p.peer != nil && !p.entered && h.plays(p) })
	if soon := h.now.Add(stragglerLimit); entered > 0 && soon.Before(m.waitUntil) {
		m.waitUntil = soon
	}
	if m.game == nil || loading > 0 && h.now.Before(m.waitUntil) {
		return
	}
	h.phase = netproto.PhasePlaying
	h.lobbyChanged()
	h.Metrics.Matches.Inc()
	h.Log.Info("match started", "map", h.stage.file.Name(), "players", h.lobby.Count(netproto.SlotHuman), "tick", m.game.Tick())
	h.autosave()
	h.startRecording()
	h.record()
	h.sendViews() // what the script said while it started
}

// change applies something other than a command to the game, now or once it has loaded.
func (m *match) change(apply func()) {
	if m.game == nil {
		m.early = append(m.early, apply)
	} else {
		apply()
	}
}

func (h *Host) playerCame(member *member, player netproto.Player) {
	m := h.match
	m.keys[player] = member.key
	h.offLoop(h.seatFiles(m, map[netproto.Player]channel.PublicKey{player: member.key}))
	m.journal.rename(player, member.name)
	m.change(func() { m.game.Rename(player, member.name) })
}

func (h *Host) playerLeft(player netproto.Player) {
	if m := h.match; !m.dropIn {
		h.lobby.CloseOpen()
		m.journal.entry.Left |= player.Set()
		m.change(func() { m.game.Leave(player) })
	}
}

// stillPlays reports whether a key has held a slot whose fate is undecided.
func (m *match) stillPlays(key channel.PublicKey) bool {
	for player, held := range m.keys {
		if held == key && (m.scene == nil || m.scene.Roster[player].Result == netproto.Undecided) {
			return true
		}
	}
	return false
}

func (h *Host) endMatch() error {
	switch m := h.match; {
	case m == nil:
		return errNoMatch
	case m.game != nil && m.game.Over():
		h.endAs(finished)
	case len(h.members) == 0:
		h.endAs(abandoned)
	default:
		h.endAs(stopped)
	}
	return nil
}

func (h *Host) endAs(how outcome) {
	m := h.match
	var end netproto.MatchEnd
	if m.scene != nil {
		end.Duration = m.scene.Tick
		for player, info := range m.scene.Roster[:netproto.MaxSlots] {
			if info.Player = netproto.Player(player); info.Controller != netproto.ControlNone {
				end.Players = append(end.Players, info)
			}
		}
	}
	h.Log.Info("match ended", "map", h.stage.file.Name(), "seconds", end.Duration.Seconds(), "outcome", how)
	h.writeResult(&end, how)
	h.house.ended++
	h.house.rotates, h.house.offPlan = true, m.resumed
	h.broadcast(&end)
	h.closeMatch()
}

// closeMatch returns to the lobby, with the clients still connected.
func (h *Host) closeMatch() {
	h.match.recording.close()
	h.flushFiles(h.match)
	if h.keeper != nil {
		h.keeper.Clear()
	}
	h.match = nil
	for _, m := range h.members {
		if m.peer == nil {
			h.remove(m, "the match ended")
		} else {
			m.entered = false
			m.encoder.Reset()
		}
	}
	fresh := *h.stage
	fresh.save = nil
	h.openLobby(&fresh)
	for _, m := range h.members {
		h.sendLobby(m)
	}
}
