// Package savefile wraps the simulation's save with what a server needs to seat its players again.
//
//	"OW3SAVE\n" version:2 length:4 header game sha256:32
//
// The integers are little-endian, the header is JSON, and the sum covers all before it.
package savefile

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
)

// Extension ends the name of a save.
const Extension = ".ow3save"

const (
	magic     = "OW3SAVE\n"
	version   = 1
	startSize = len(magic) + 2 + 4
	maxHeader = 1 << 20
)

// Header describes a save. Its JSON keys are part of the format.
type Header struct {
	Match  netproto.MatchID `json:"match"`
	Map    string           `json:"map"`
	Tick   netproto.Tick    `json:"tick"`
	Saved  time.Time        `json:"saved"`
	Speed  netproto.Speed   `json:"speed"`
	Cheats bool             `json:"cheats"`
	Slots  []netproto.Slot  `json:"slots"`
	Seats  []Seat           `json:"seats"`

	// The rest lets a restarted daemon carry on with no lobby.
	Recipe        string `json:"recipe,omitempty"` // a digest of the command line's choice of match
	DropIn        bool   `json:"drop_in,omitempty"`
	Turn          int    `json:"turn,omitempty"` // in the rotation
	PausedBy      string `json:"paused_by,omitempty"`
	OperatorPause bool   `json:"operator_pause,omitempty"`
}

// Seat says whose a slot is.
type Seat struct {
	Player netproto.Player `json:"player"`
	Name   string          `json:"name"`
	Key    string          `json:"key"` // the client's public key, in hexadecimal

	// The rest lets a client that is still running send again just the commands that the match lacks.
	Instance uint64 `json:"instance,omitempty"`
	Session  uint64 `json:"session,omitempty"`
	Received uint64 `json:"received,omitempty"`
	Pauses   int    `json:"pauses,omitempty"` // spent
	Away     bool   `json:"away,omitempty"`
}

// Write replaces the file at once: a crash leaves the old save or the new one.
func Write(path string, header Header, game []byte) error {
	text, err := json.Marshal(header)
	if err != nil {
		return err
	}
	start := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint16([]byte(magic), version), uint32(len(text)))
	data := slices.Concat(start, text, game)
	sum := sha256.Sum256(data)
	return WriteAtomically(path, append(data, sum[:]...))
}

// WriteAtomically writes a file under another name, syncs it, and then renames it.
func WriteAtomically(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), unfinished)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

const unfinished = ".unfinished"

// RemoveUnfinished deletes what a crash during [WriteAtomically] left in a folder that nobody is writing to.
func RemoveUnfinished(dir string) {
	entries, _ := os.ReadDir(dir) // a folder that does not exist has none
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), unfinished) {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // it only wastes room
		}
	}
}

var errDamaged = errors.New("it is damaged or cut short; use another save")

// Read checks a whole save.
func Read(path string) (header Header, game []byte, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return header, nil, err
	}
	if header, game, err = parse(data); err != nil {
		return header, nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return header, game, nil
}

func parse(data []byte) (Header, []byte, error) {
	r := bytes.NewReader(data)
	header, err := readHeader(r)
	if err != nil {
		return header, nil, err
	}
	end := len(data) - sha256.Size
	if r.Len() < sha256.Size || sha256.Sum256(data[:end]) != [sha256.Size]byte(data[end:]) {
		return header, nil, errDamaged
	}
	return header, data[len(data)-r.Len() : end], nil
}

// Peek reads only the header, unchecked, for a list.
func Peek(path string) (Header, error) {
	file, err := os.Open(path)
	if err != nil {
		return Header{}, err
	}
	defer file.Close()
	return readHeader(file)
}

func readHeader(r io.Reader) (header Header, err error) {
	start := make([]byte, startSize)
	if _, err := io.ReadFull(r, start); err != nil || string(start[:len(magic)]) != magic {
		return header, errors.New("not an ow3 save; the original game's .w3z saves cannot be loaded")
	}
	if v := binary.LittleEndian.Uint16(start[len(magic):]); v > version {
		return header, fmt.Errorf("its format is %d, and this release reads up to %d; update ow3", v, version)
	}
	text := make([]byte, min(binary.LittleEndian.Uint32(start[len(magic)+2:]), maxHeader))
	if _, err := io.ReadFull(r, text); err != nil || json.Unmarshal(text, &header) != nil {
		return header, errDamaged
	}
	return header, nil
}
