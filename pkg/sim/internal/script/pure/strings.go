package pure

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

//ow3:native pure I2S
func (Functions) spellInteger(i int) string { return strconv.Itoa(i) }

//ow3:native pure R2S
func (f Functions) spellReal(x float64) string { return f.spellRealIn(x, 0, 3) }

//ow3:native pure R2SW
func (Functions) spellRealIn(x float64, width, precision int) string {
	const most = 1000
	s := strconv.FormatFloat(x, 'f', min(max(precision, 1), most), 64)
	return strings.Repeat(" ", max(min(width, most)-len(s), 0)) + s
}

// leadingNumber returns the signed decimal number that s starts with.
func leadingNumber(s string, fraction bool) string {
	s = strings.TrimLeft(s, " \t")
	for i := range len(s) {
		if c := s[i]; c == '.' && fraction {
			fraction = false
		} else if (c < '0' || c > '9') && (i > 0 || c != '-' && c != '+') {
			return s[:i]
		}
	}
	return s
}

//ow3:native pure S2I
func (Functions) readInteger(s string) int32 {
	i, _ := strconv.ParseInt(leadingNumber(s, false), 10, 32) // zero, or the nearest limit
	return int32(i)
}

//ow3:native pure S2R
func (Functions) readReal(s string) float64 {
	x, _ := strconv.ParseFloat(leadingNumber(s, true), 32)
	if math.IsInf(x, 0) {
		return 0
	}
	return x
}

// A start just at the end gives "", and one beyond it null: scripts that walk
// a string stop on either.
//
//ow3:native pure SubString
func (Functions) substring(m *vm.Machine, s string, start, end int) vm.MaybeString {
	if start < 0 || start > len(s) {
		return vm.MaybeString{Valid: m.IsLua()}
	} else if end < start || end > len(s) {
		end = len(s)
	}
	return vm.Some(s[start:end])
}

//ow3:native pure StringLength
func (Functions) length(s string) int { return len(s) }

//ow3:native pure StringCase
func (Functions) changeCase(s string, upper bool) string { return vm.ChangeCase(s, upper) }

// StringHash is Bob Jenkins's 1997 hash of s in upper case, with slashes
// turned into backslashes.
//
//ow3:native pure
func (Functions) StringHash(s string) int32 {
	if s == "" {
		return 0
	}
	const golden = 0x9e3779b9
	state := [3]uint32{golden, golden, 0}
	for rest := strings.ReplaceAll(vm.ChangeCase(s, true), "/", `\`); ; rest = rest[12:] {
		var block [13]byte
		last := copy(block[:12], rest) < 12
		if last { // the length takes the lowest byte of the third word
			copy(block[9:], block[8:12])
			block[8] = 0
			state[2] += uint32(len(s))
		}
		for i := range state {
			state[i] += binary.LittleEndian.Uint32(block[4*i:])
		}
		if mix(&state); last {
			return int32(state[2])
		}
	}
}

// mix stirs each word with the two before it, three times over.
func mix(s *[3]uint32) {
	for i, shift := range [...]int{13, 8, 13, 12, 16, 5, 3, 10, 15} {
		word, previous := &s[i%3], s[(i+2)%3]
		*word -= s[(i+1)%3] + previous
		if i%3 == 1 {
			*word ^= previous << shift
		} else {
			*word ^= previous >> shift
		}
	}
}
