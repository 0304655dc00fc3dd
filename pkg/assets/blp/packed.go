package blp

import "math/bits"

// packing describes uncompressed little-endian pixels by the bit masks of red,
// green, blue and alpha. A channel with no mask is full.
type packing struct {
	size  int // bytes a pixel
	masks [4]uint32
}

var bgra = packing{4, [4]uint32{0xff0000, 0xff00, 0xff, 0xff000000}}

func (p packing) unpack(data []byte, count int) ([]byte, error) {
	if len(data) < count*p.size {
		return nil, errShort
	}
	out := make([]byte, 4*count)
	for channel, mask := range p.masks {
		shift := bits.TrailingZeros32(mask)
		full := uint64(mask >> shift)
		for i := range count {
			var pixel uint32
			for j, b := range data[i*p.size : (i+1)*p.size] {
				pixel |= uint32(b) << (8 * j)
			}
			v := uint64(pixel & mask >> shift)
			if full == 0 {
				v = 255
			} else if full != 255 {
				v = (v*255 + full/2) / full
			}
			out[4*i+channel] = byte(v)
		}
	}
	return out, nil
}
