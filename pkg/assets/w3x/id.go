package w3x

import (
	"encoding/binary"
	"fmt"
)

// ID is a four-character code with the value that JASS gives it: 'hfoo' is
// 0x68666f6f. It names an object type, a field or a ground tile. Zero is none.
type ID uint32

// FourCC packs the first four bytes of code. A shorter code is padded with
// zero bytes at its end, as map files pad the field 'Crs'.
func FourCC(code string) ID {
	var b [4]byte
	copy(b[:], code)
	return ID(binary.BigEndian.Uint32(b[:]))
}

// String returns the code's characters without padding, or its value in
// hexadecimal if they are not printable. Zero gives the empty string.
func (id ID) String() string {
	b := binary.BigEndian.AppendUint32(nil, uint32(id))
	for len(b) > 0 && b[len(b)-1] == 0 {
		b = b[:len(b)-1]
	}
	for _, c := range b {
		if c < ' ' || c > '~' {
			return fmt.Sprintf("0x%08x", uint32(id))
		}
	}
	return string(b)
}
