// Package mpq reads and writes MPQ archives as Warcraft III does: format 1,
// with the liberties that protected maps take.
//
// Names ignore slash direction and the case of ASCII letters.
package mpq

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/internal/memfile"
)

// MaxFileSize is the largest entry, unpacked, that is read or written.
const MaxFileSize = 256 << 20

// maxEntries bounds each table; the format's own editors stop at half of it.
const maxEntries = 1 << 20

const listfile = "(listfile)"

// ownFiles describe the archive itself.
var ownFiles = []string{listfile, "(attributes)", "(signature)"}

var errCutShort = errors.New("its data runs past the end of the archive")

// Reader is an open archive. It is an fs.ReadFileFS without folders, and is
// safe for concurrent use.
type Reader struct {
	src        io.ReaderAt
	size       int64
	base       uint32 // where the header is
	sectorSize uint32
	slotCount  uint32 // as declared; the file may end before the table does
	slots      []slot
	blocks     []block
}

// NewReader opens the archive in the first size bytes of src. To open a nested
// archive, pass a bytes.Reader over the entry.
func NewReader(src io.ReaderAt, size int64) (*Reader, error) {
	if size > math.MaxUint32 {
		return nil, errors.New("larger than the 4 GiB that an MPQ archive can be")
	}
	r := &Reader{src: src, size: size}
	if err := r.findHeader(); err != nil {
		return nil, err
	}
	return r, nil
}

// Size returns the unpacked size that the archive states for an entry, and whether it has one.
func (r *Reader) Size(name string) (size int64, ok bool) {
	b, ok := r.find(name)
	return int64(b.size), ok
}

// Len counts the entries, including those whose names are not known.
func (r *Reader) Len() int {
	used := map[uint32]bool{}
	for _, s := range r.slots {
		if _, ok := r.blockOf(s); ok {
			used[s.block&indexMask] = true
		}
	}
	return len(used)
}

// Names returns the sorted names of the entries. An archive stores only hashes,
// so names come from its listfile, which may be absent or false, and from guesses.
func (r *Reader) Names(guesses ...string) []string {
	// Probing is slow in a full table, so test for the hashes first.
	unnamed := map[[2]uint32]bool{}
	for _, s := range r.slots {
		unnamed[[2]uint32{s.nameA, s.nameB}] = true
	}
	var names []string
	try := func(name string) {
		if hash := [2]uint32{hashName(name, runNameA), hashName(name, runNameB)}; unnamed[hash] {
			delete(unnamed, hash)
			if _, ok := r.find(name); ok {
				names = append(names, name)
			}
		}
	}
	list, _ := r.ReadFile(listfile) // without it, only the guesses are tried
	for name := range strings.FieldsFuncSeq(string(list), func(c rune) bool { return c == '\r' || c == '\n' || c == 0 }) {
		try(name)
		for part := range strings.SplitSeq(strings.TrimPrefix(name, "\ufeff"), ";") {
			try(strings.TrimSpace(part))
		}
	}
	for _, name := range slices.Concat(ownFiles, guesses) {
		try(name)
	}
	slices.Sort(names)
	return names
}

// Open unpacks an entry and returns it as a file.
func (r *Reader) Open(name string) (fs.File, error) { return memfile.Open(r, name) }

// ReadFile unpacks an entry. If there is none, the error wraps fs.ErrNotExist.
func (r *Reader) ReadFile(name string) ([]byte, error) {
	b, ok := r.find(name)
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	data, err := r.readBlock(b, fileKey(name, b))
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: err}
	}
	return data, nil
}

// readBlock grows its result a sector at a time, so a false size costs nothing.
func (r *Reader) readBlock(b block, key uint32) ([]byte, error) {
	if b.size == 0 {
		return []byte{}, nil
	}
	if b.size > MaxFileSize {
		return nil, fmt.Errorf("it claims %d bytes; the limit is %d MiB", b.size, MaxFileSize>>20)
	}
	sectorSize := r.sectorSize
	if b.flags&flagSingleUnit != 0 {
		sectorSize = b.size
	}
	bounds, err := r.sectorBounds(b, sectorSize, key)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	for i := range uint32(len(bounds) - 1) {
		want := min(sectorSize, b.size-i*sectorSize)
		// A sector that packing would not shrink is stored as it is.
		sector, err := r.readAt(b.offset+bounds[i], min(bounds[i+1]-bounds[i], want))
		if err != nil {
			return nil, err
		}
		if b.flags&flagEncrypted != 0 {
			decrypt(sector, key+i)
		}
		switch {
		case len(sector) == int(want):
			out.Write(sector)
		case b.flags&flagCompressed != 0:
			err = unpackSector(&out, sector, int(want))
		default:
			err = unpack(&out, methodPKWARE, sector, int(want))
		}
		if err != nil {
			return nil, fmt.Errorf("sector %d is damaged: %w", i, err)
		}
	}
	return out.Bytes(), nil
}

// sectorBounds returns where each sector starts within the block, then where the last ends.
func (r *Reader) sectorBounds(b block, sectorSize, key uint32) ([]uint32, error) {
	count := (b.size-1)/sectorSize + 1
	var bounds []uint32
	switch {
	case b.flags&(flagCompressed|flagImploded) == 0:
		if int64(b.size) > r.size {
			return nil, errCutShort
		}
		for i := range count {
			bounds = append(bounds, i*sectorSize)
		}
		return append(bounds, b.size), nil
	case b.flags&flagSingleUnit != 0:
		return []uint32{0, b.packedSize}, nil
	}
	table, err := r.readAt(b.offset, (count+1)*4)
	if err != nil {
		return nil, err
	}
	if b.flags&flagEncrypted != 0 {
		decrypt(table, key-1)
	}
	for word := range slices.Chunk(table, 4) {
		bounds = append(bounds, le.Uint32(word))
	}
	return bounds, nil
}

// readAt reads n bytes at an offset from the header.
func (r *Reader) readAt(offset, n uint32) ([]byte, error) {
	at := int64(r.base + offset)
	if at+int64(n) > r.size {
		return nil, errCutShort
	}
	data := make([]byte, n)
	if got, err := r.src.ReadAt(data, at); got < len(data) {
		return nil, err
	}
	return data, nil
}
