package host

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/scriptfiles"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
	"github.com/ow3-project/ow3/pkg/sim"
)

// What a map's script keeps from one match to the next, and what it asks of the server.

func (h *Host) scriptFiles() *scriptfiles.Set {
	if h.StateDir == "" {
		return nil
	}
	return scriptfiles.New(filepath.Join(h.StateDir, "scripts"), h.stage.file.Name())
}

// storage avoids an interface that holds a nil pointer.
func (m *match) storage() sim.Storage {
	if m.files == nil {
		return nil
	}
	return m.files
}

// seatFiles returns the job that reads some players' files, which belongs off the loop.
func (h *Host) seatFiles(m *match, keys map[netproto.Player]channel.PublicKey) func() {
	keys = maps.Clone(keys)
	return func() {
		for player, key := range keys {
			if m.files == nil {
				return
			} else if err := m.files.Seat(player, key); err != nil {
				h.Log.Warn("a player's saved files cannot be read", "error", err)
			}
		}
	}
}

// offLoop runs a job whose result the loop does not need.
func (h *Host) offLoop(job func()) {
	h.background(func() func() { job(); return func() {} })
}

func (h *Host) flushFiles(m *match) {
	if m.files != nil && m.files.Pending() {
		h.offLoop(func() {
			if err := m.files.Flush(); err != nil {
				h.Log.Warn("a script's files were not kept", "error", err)
			}
		})
	}
}

// serveScript follows each step.
func (h *Host) serveScript() {
	m := h.match
	if m.game.Tick()%netproto.TickRate == 0 {
		h.flushFiles(m)
	}
	for _, request := range m.game.Requests() {
		switch request.Kind {
		case sim.RequestLevel:
			dirs := h.Settings.MapDirs
			h.goOn(func() (*stage, error) { return h.levelStage(request, dirs) })
		case sim.RequestRestart:
			again := *h.stage
			again.save = nil
			h.goOn(func() (*stage, error) { return &again, nil })
		case sim.RequestLoad:
			h.goOn(func() (*stage, error) { return h.savedStage(request.Name) })
		case sim.RequestSave:
			h.save(request.Name, h.scriptAsked)
		case sim.RequestNoReplay:
			m.recording.close()
		}
	}
}

func (h *Host) scriptAsked(err error) {
	if err != nil && !errors.Is(err, errPreparing) { // every viewer's part of a script may ask for the same level
		h.Log.Warn("the map's request failed", "error", err)
		h.announce("The map's request failed: %v", err)
	}
}

// goOn ends the match and starts the next with the same players, without a lobby.
func (h *Host) goOn(next func() (*stage, error)) {
	m := h.match
	h.prepare(func() (*stage, error) {
		if m.files != nil {
			_ = m.files.Flush() // the next level gets its caches in any case
		}
		return next()
	}, func(err error) {
		if h.scriptAsked(err); err == nil && (m.dropIn || h.lobby.Count(netproto.SlotHuman) > 0) {
			h.startMatch(m.dropIn)
		}
	})
}

// levelStage finds a script's map in the search path, or else by its file name in the pool. It runs off the loop.
func (h *Host) levelStage(request sim.Request, dirs []string) (*stage, error) {
	file, err := h.Files.FindMap(request.Name)
	if err != nil {
		pool, want := poolMaps(h.Files, h.Map, dirs), path.Base(strings.ReplaceAll(request.Name, `\`, "/"))
		for _, label := range slices.Sorted(maps.Keys(pool)) {
			if strings.EqualFold(path.Base(label), want) {
				file, err = pool[label]()
				break
			}
		}
	}
	if err != nil {
		return nil, fmt.Errorf("the next level: %w", err)
	}
	s, err := newStage(h.Files, file, sim.Script{})
	if err == nil {
		s.carry = request.Carry
	}
	return s, err
}
