package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"github.com/ow3-project/ow3/pkg/netproto"
)

// MaxEmbeddedMap is the largest map that goes into a replay. Players of a larger one find it by its hash.
const MaxEmbeddedMap = 4 << 20

// Writer writes a replay. It holds back at most a second of frames.
type Writer struct {
	w        io.Writer
	head     blockHead
	frames   []byte
	deflated bytes.Buffer
	deflater *flate.Writer
}

// NewWriter writes the header, and the map's file if it is small enough.
func NewWriter(w io.Writer, match netproto.Match, mapFile []byte) (*Writer, error) {
	header, err := netproto.Marshal(nil, &match)
	if err != nil {
		return nil, err
	}
	start := appendBlock(binary.LittleEndian.AppendUint16([]byte(magic), version), blockHead{kind: blockHeader}, header)
	if len(mapFile) > 0 && len(mapFile) <= MaxEmbeddedMap {
		start = appendBlock(start, blockHead{kind: blockMap}, mapFile)
	}
	if _, err = w.Write(start); err != nil {
		return nil, err
	}
	writer := &Writer{w: w}
	writer.deflater, err = flate.NewWriter(&writer.deflated, flate.BestSpeed)
	return writer, err
}

func appendBlock(buf []byte, head blockHead, data []byte) []byte {
	head.length, head.sum = uint32(len(data)), crc32.ChecksumIEEE(data)
	return append(head.append(buf), data...)
}

// Add takes the next frame.
func (w *Writer) Add(frame netproto.Frame) error {
	if frame.Key || frame.Tick-w.head.first >= netproto.TickRate {
		if err := w.Flush(); err != nil {
			return err
		}
	}
	if len(w.frames) == 0 {
		if w.head = (blockHead{kind: blockFrames, first: frame.Tick}); frame.Key {
			w.head.kind = blockKey
		}
	}
	w.head.last = frame.Tick
	w.frames = binary.AppendUvarint(w.frames, uint64(frame.Tick-w.head.first))
	w.frames = append(binary.AppendUvarint(w.frames, uint64(len(frame.Data))), frame.Data...)
	return nil
}

// Flush writes the frames that were held back.
func (w *Writer) Flush() error {
	if len(w.frames) == 0 {
		return nil
	}
	w.deflated.Reset()
	w.deflater.Reset(&w.deflated)
	_, err := w.deflater.Write(w.frames)
	if err = errors.Join(err, w.deflater.Close()); err != nil {
		return err
	}
	w.frames = w.frames[:0]
	_, err = w.w.Write(appendBlock(nil, w.head, w.deflated.Bytes()))
	return err
}
