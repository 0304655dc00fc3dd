// Package replay is the file that holds a match's recorded frames. It is written as the match goes, and one that
// was cut short reads up to the cut.
//
// With little-endian integers:
//
//	file   "OW3REPLAY\n" version:2 block...
//	block  kind:1 first:4 last:4 length:4 sum:4 headSum:4 data    the sums are CRC-32: of data, and of what precedes
//
// The first block is the header, a netproto Match message. The map's file may follow. The data of a block of
// frames is deflated, and has for each frame its tick less the block's first, its length (both varints), and its
// bytes. A key frame always starts a block.
package replay

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/ow3-project/ow3/pkg/netproto"
)

// Extension ends the name of a replay file.
const Extension = ".ow3replay"

const (
	magic   = "OW3REPLAY\n"
	version = 1
	// maxBlock bounds a block, before and after inflating.
	maxBlock = 64 << 20
)

type blockKind uint8

const (
	blockHeader blockKind = 1 + iota
	blockMap
	blockKey
	blockFrames
)

type blockHead struct {
	kind        blockKind
	first, last netproto.Tick
	length, sum uint32
}

const headSize = 21

func (h blockHead) append(buf []byte) []byte {
	start := len(buf)
	buf = append(buf, byte(h.kind))
	for _, v := range []uint32{uint32(h.first), uint32(h.last), h.length, h.sum} {
		buf = binary.LittleEndian.AppendUint32(buf, v)
	}
	return binary.LittleEndian.AppendUint32(buf, crc32.ChecksumIEEE(buf[start:]))
}

func parseHead(raw []byte) (h blockHead, ok bool) {
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(raw[1+4*i:]) }
	h = blockHead{blockKind(raw[0]), netproto.Tick(word(0)), netproto.Tick(word(1)), word(2), word(3)}
	return h, word(4) == crc32.ChecksumIEEE(raw[:headSize-4]) && h.length <= maxBlock
}
