package mpq

import (
	"bytes"
	"errors"
)

// bitReader reads from the low bit of each byte up. Past the end it gives zeros and sets spent.
type bitReader struct {
	in    []byte
	held  uint32
	count uint
	spent bool
}

// bits reads n bits, at most 24.
func (r *bitReader) bits(n uint) int {
	for ; r.count < n; r.count += 8 {
		if len(r.in) == 0 {
			r.spent = true
			return 0
		}
		r.held |= uint32(r.in[0]) << r.count
		r.in = r.in[1:]
	}
	v := r.held & (1<<n - 1)
	r.held >>= n
	r.count -= n
	return int(v)
}

// prefixCode is a canonical Huffman code: the symbols of each code length, in order.
type prefixCode [14][]uint8

// newPrefixCode takes each symbol's code length as one hexadecimal digit.
func newPrefixCode(lengths string) *prefixCode {
	var c prefixCode
	for symbol, digit := range []byte(lengths) {
		n := bytes.IndexByte([]byte("0123456789abcd"), digit)
		c[n] = append(c[n], uint8(symbol))
	}
	return &c
}

// read decodes one symbol. PKWARE stores the code's bits inverted.
func (c *prefixCode) read(r *bitReader) int {
	rank := 0
	for _, symbols := range c[1:] {
		if rank = rank<<1 | (r.bits(1) ^ 1); rank < len(symbols) {
			return int(symbols[rank])
		}
		rank -= len(symbols)
	}
	return 0 // not reached: the codes are complete
}

// The fixed codes of the PKWARE Data Compression Library.
var (
	literalCode = newPrefixCode("" +
		"bcccccccc87cc7ccccccccccccdccccc4a8caca87789767876777787788cb79b" +
		"c676657886b967667b66679899b8b9c8c566656665b756556a55558788abbccc" +
		"ddddddddddddddddddddddddddddddddddddddddddddddddcccccccccccccccc" +
		"ccccccccccccccccccccccccccccccccdcdddcdddcddddcdddcccddddddddddd")
	lengthCode   = newPrefixCode("2333444555566677")
	distanceCode = newPrefixCode("2445555666666666666666777777777777777777777777778888888888888888")
	lengthBase   = [16]int{3, 2, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264}
)

const endLength = 519

// explode undoes PKWARE implode: a byte that says whether literals are coded, a
// byte of window size, then literals and copies, each led by one bit.
func explode(out *bytes.Buffer, in []byte, limit int) error {
	if len(in) < 2 || in[0] > 1 || in[1] < 4 || in[1] > 6 {
		return errors.New("bad PKWARE header")
	}
	codedLiterals, windowBits := in[0] == 1, uint(in[1])
	r := bitReader{in: in[2:]}
	data := out.AvailableBuffer()
	for len(data) < limit && !r.spent {
		if r.bits(1) == 0 {
			if codedLiterals {
				data = append(data, byte(literalCode.read(&r)))
			} else {
				data = append(data, byte(r.bits(8)))
			}
			continue
		}
		symbol := lengthCode.read(&r)
		length := lengthBase[symbol] + r.bits(uint(max(symbol-7, 0)))
		if length == endLength {
			break
		}
		lowBits := windowBits
		if length == 2 {
			lowBits = 2
		}
		distance := distanceCode.read(&r) << lowBits
		distance += r.bits(lowBits) + 1
		if distance > len(data) {
			return errors.New("PKWARE data refers to bytes before its start")
		}
		for range min(length, limit-len(data)) {
			data = append(data, data[len(data)-distance])
		}
	}
	if r.spent {
		return errors.New("PKWARE data ends early")
	}
	out.Write(data)
	return nil
}
