// Package save writes, reads and hashes the states that systems register with the world.
//
// A save is the eight bytes "ow3save\n", a little-endian format version and CRC-32 of the rest, and one gob value:
// the game's origin and a section for each state. Gob tags fields by name, so a state may gain or lose fields; it
// must not change a field's type or an array's length without a migration.
package save

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"reflect"

	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

const (
	magic = "ow3save\n"
	// Version rises when a save needs a migration to be read.
	Version    = 1
	headerSize = len(magic) + 8
	maxSize    = 1 << 30
)

// File is a save that has been read.
type File struct {
	Origin   Origin
	Sections map[string][]byte
}

// Origin is what a game is built from before its state is put in.
type Origin struct {
	MapName    string
	Map        []byte
	ScriptName string // of a script that replaces the map's
	Script     []byte
}

// Write saves a world and everything that it keeps.
func Write(out io.Writer, origin Origin, w *world.World) error {
	return write(out, origin, prepared(w))
}

// Capture copies a world's states. What it returns saves them, on any goroutine, while the world moves on.
func Capture(origin Origin, w *world.World) func(io.Writer) error {
	states := prepared(w)
	for i := range states {
		states[i].State = clone(states[i].State)
	}
	return func(out io.Writer) error { return write(out, origin, states) }
}

func write(out io.Writer, origin Origin, states []world.Kept) error {
	file := File{origin, map[string][]byte{}}
	for _, k := range states {
		var section bytes.Buffer
		if err := gob.NewEncoder(&section).Encode(k.State); err != nil {
			return fmt.Errorf("saving %s: %w", k.Name, err)
		}
		file.Sections[k.Name] = section.Bytes()
	}
	var body bytes.Buffer
	if err := gob.NewEncoder(&body).Encode(&file); err != nil {
		return err
	}
	header := binary.LittleEndian.AppendUint32([]byte(magic), Version)
	header = binary.LittleEndian.AppendUint32(header, crc32.ChecksumIEEE(body.Bytes()))
	_, err := io.Copy(out, io.MultiReader(bytes.NewReader(header), &body))
	return err
}

func prepared(w *world.World) []world.Kept {
	var states []world.Kept
	for _, k := range w.Kept() {
		if k.Prepare != nil {
			k.Prepare()
		}
		if k.State != nil {
			states = append(states, k)
		}
	}
	return states
}

// Read reads a save.
func Read(in io.Reader) (*File, error) {
	var header [headerSize]byte
	if _, err := io.ReadFull(in, header[:]); err != nil || string(header[:len(magic)]) != magic {
		return nil, errors.New("not an ow3 saved game")
	}
	if version := binary.LittleEndian.Uint32(header[len(magic):]); version > Version {
		return nil, fmt.Errorf("saved in format %d by a newer ow3; this one reads up to format %d", version, Version)
	}
	body, err := io.ReadAll(io.LimitReader(in, maxSize))
	if err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(header[len(magic)+4:]) {
		return nil, errors.New("the saved game is damaged or cut short")
	}
	var file File
	if err := gob.NewDecoder(bytes.NewReader(body)).Decode(&file); err != nil {
		return nil, fmt.Errorf("the saved game is damaged: %w", err)
	}
	return &file, nil
}

// Restore puts the saved states into a newly built world. A system that the save lacks keeps its initial state.
func (f *File) Restore(w *world.World) error {
	for _, k := range w.Kept() {
		section, ok := f.Sections[k.Name]
		if !ok || k.State == nil {
			continue
		}
		// Gob leaves out zero fields, so what the constructor set has to go first.
		reflect.ValueOf(k.State).Elem().SetZero()
		if err := gob.NewDecoder(bytes.NewReader(section)).Decode(k.State); err != nil {
			return fmt.Errorf("loading %s: %w", k.Name, err)
		}
	}
	for _, k := range w.Kept() {
		if k.Restored == nil {
			continue
		}
		if err := k.Restored(); err != nil {
			return fmt.Errorf("loading %s: %w", k.Name, err)
		}
	}
	return nil
}
