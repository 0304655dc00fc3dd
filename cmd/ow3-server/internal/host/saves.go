package host

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/savefile"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
	"github.com/ow3-project/ow3/pkg/sim"
)

const (
	maxSaveName = 100
	maxSaves    = 200 // so that a client's host cannot fill the disk, and the list fits one message
)

func (h *Host) saveDir() string { return filepath.Join(h.StateDir, "saves") }

// savePath allows only names that mean one file in the folder, on any system.
func (h *Host) savePath(name string) (string, error) {
	if h.StateDir == "" {
		return "", errors.New("this server keeps no saves; start it with --state-dir")
	}
	name = strings.TrimSuffix(strings.TrimSpace(name), savefile.Extension)
	unsafe := func(r rune) bool {
		return !unicode.IsPrint(r) || r == unicode.ReplacementChar || strings.ContainsRune(`/\:*?"<>|`, r)
	}
	if name == "" || len(name) > maxSaveName || name[0] == '.' || strings.ContainsFunc(name, unsafe) || !filepath.IsLocal(name) {
		return "", fmt.Errorf(`a save's name has 1 to %d bytes, does not start with a dot, and has none of / \ : * ? " < > |`, maxSaveName)
	}
	return filepath.Join(h.saveDir(), name+savefile.Extension), nil
}

func (h *Host) saveHeader() savefile.Header {
	m := h.match
	header := savefile.Header{
		Match: m.id, Map: h.stage.info.Map.Name, Tick: m.game.Tick(), Saved: h.now.UTC(), Speed: h.speed, Cheats: h.cheats,
		Slots: slices.Clone(h.lobby.Slots), Recipe: h.Recipe, DropIn: m.dropIn, Turn: h.house.turn,
	}
	header.PausedBy, header.OperatorPause = m.pause.chosenBy(), m.pause.operator
	for _, member := range h.members {
		if h.plays(member) {
			header.Seats = append(header.Seats, savefile.Seat{
				Player: h.playerOf(member), Name: member.name, Key: member.key.String(),
				Instance: member.instance, Session: member.session, Received: member.received, Pauses: member.pauses, Away: member.peer == nil,
			})
		}
	}
	return header
}

// snapshotSave holds the tick while the game's state is copied. What it returns does the rest, off the loop.
func (h *Host) snapshotSave() (write func(path string) error, err error) {
	if h.phase != netproto.PhasePlaying {
		return nil, errNoMatch
	}
	began := time.Now()
	header := h.saveHeader()
	encode := h.match.game.Snapshot()
	h.Metrics.SaveDuration.Observe(time.Since(began).Seconds())
	return func(path string) error {
		var game bytes.Buffer
		if err := encode(&game); err != nil {
			return err
		}
		return savefile.Write(path, header, game.Bytes())
	}, nil
}

func (h *Host) save(name string, done func(error)) {
	path, err := h.savePath(name)
	if err == nil && h.saving {
		err = errors.New("another save is being written")
	}
	if err != nil {
		done(err)
		return
	}
	write, err := h.snapshotSave()
	if err != nil {
		done(err)
		return
	}
	h.saving = true
	h.background(func() func() {
		err := roomForSave(path)
		if err == nil {
			err = write(path)
		}
		return func() {
			if h.saving = false; err == nil {
				h.Log.Info("match saved", "file", path)
				h.announce("Saved as %q.", strings.TrimSpace(name))
			}
			done(err)
		}
	})
}

func roomForSave(path string) error {
	entries, _ := os.ReadDir(filepath.Dir(path)) // there is room in a folder that does not exist
	if _, err := os.Stat(path); err != nil && len(entries) >= maxSaves {
		return fmt.Errorf("the server has %d saves; save over one of them", len(entries))
	}
	return nil
}

// load opens a save's lobby, where its players have their slots.
func (h *Host) load(name string, done func(error)) {
	h.prepare(func() (*stage, error) { return h.savedStage(name) }, done)
}

// savedStage reads the disk, so it runs off the loop.
func (h *Host) savedStage(name string) (*stage, error) {
	path, err := h.savePath(name)
	if err != nil {
		return nil, err
	}
	header, data, err := savefile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no save named %q", name)
	} else if err != nil {
		return nil, err
	}
	game, err := sim.Load(bytes.NewReader(data), h.Files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return h.stageOf(&loadedSave{name: strings.TrimSpace(name), header: header, game: game})
}

func (h *Host) stageOf(save *loadedSave) (*stage, error) {
	// The save has its own script. The stage's is for a new match after this one.
	var script sim.Script
	if bytes.Equal(save.game.Map().Bytes(), h.Map.Bytes()) {
		script = h.Script
	}
	s, err := newStage(h.Files, save.game.Map(), script)
	if err == nil {
		s.save = save
	}
	return s, err
}

func seatKey(seat savefile.Seat) (key channel.PublicKey) {
	raw, _ := hex.DecodeString(seat.Key) // a bad one matches nobody
	copy(key[:], raw)
	return key
}

func (s *loadedSave) keys() map[netproto.Player]channel.PublicKey {
	if s == nil {
		return nil
	}
	keys := map[netproto.Player]channel.PublicKey{}
	for _, seat := range s.header.Seats {
		keys[seat.Player] = seatKey(seat)
	}
	return keys
}

// keepSeats makes the save's players who have not come into members who are away.
func (h *Host) keepSeats(save *loadedSave) {
	for _, seat := range save.header.Seats {
		m := &member{id: h.lastID + 1, name: h.uniqueName(clip(seat.Name, netproto.MaxName)), key: seatKey(seat), awaySince: h.now}
		if h.lobby.Seat(m.id, m.name, seat.Player) == nil {
			h.lastID++
			h.members = append(h.members, m)
		}
	}
}

func (h *Host) sendSaves(m *member) {
	h.background(func() func() {
		list := h.listSaves()
		return func() { h.send(m, &netproto.SaveList{Saves: list}) }
	})
}

// listSaves reads the disk, so it runs off the loop.
func (h *Host) listSaves() (list []netproto.SaveInfo) {
	if h.StateDir == "" {
		return nil
	}
	entries, _ := os.ReadDir(h.saveDir()) // a folder that does not exist has none
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), savefile.Extension); ok && len(name) <= maxSaveName {
			header, _ := savefile.Peek(filepath.Join(h.saveDir(), entry.Name())) // loading it says what is wrong
			list = append(list, netproto.SaveInfo{Name: name, Map: clip(header.Map, 40), Duration: header.Tick, Saved: header.Saved.Unix()})
		}
	}
	slices.SortFunc(list, func(a, b netproto.SaveInfo) int { return cmp.Compare(b.Saved, a.Saved) })
	return list[:min(len(list), maxSaves)]
}
