package mixer

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// Values of a WAV file's format tag.
const (
	formatPCM        = 0x1
	formatMSADPCM    = 0x2
	formatFloat      = 0x3
	formatIMAADPCM   = 0x11
	formatMP3        = 0x55
	formatExtensible = 0xfffe
)

func u16(b []byte) int { return int(binary.LittleEndian.Uint16(b)) }
func s16(b []byte) int { return int(int16(u16(b))) }

// wavChunks finds the format and the samples. Many tools misstate the last
// chunk's size, so one that runs past the end stops there.
func wavChunks(file []byte) (format, data []byte) {
	for rest := file[min(12, len(file)):]; len(rest) >= 8; {
		size := int(min(uint64(binary.LittleEndian.Uint32(rest[4:])), uint64(len(rest)-8)))
		switch string(rest[:4]) {
		case "fmt ":
			format = rest[8:][:size]
		case "data":
			data = rest[8:][:size]
		}
		rest = rest[min(8+size+size&1, len(rest)):]
	}
	return format, data
}

func openWAV(file []byte) (decoder, int, error) {
	format, data := wavChunks(file)
	if len(format) < 16 {
		return nil, 0, errors.New("WAV: the file states no format")
	}
	tag, channels, rate := u16(format), u16(format[2:]), int(binary.LittleEndian.Uint32(format[4:]))
	blockSize, bits := u16(format[12:]), u16(format[14:])
	if tag == formatExtensible && len(format) >= 26 {
		tag = u16(format[24:])
	}
	var decode func(frames []frame, block []byte) []frame
	switch {
	case tag == formatMP3:
		return openMP3(data)
	case channels == 0:
	case tag == formatPCM && bits >= 8 && bits <= 32, tag == formatFloat && bits == 32:
		width := (bits + 7) / 8
		blockSize = 1024 * width * channels
		decode = func(frames []frame, block []byte) []frame {
			for ; len(block) >= width*channels; block = block[width*channels:] {
				frames = append(frames, frame{sample(block, width, tag), sample(block[min(channels-1, 1)*width:], width, tag)})
			}
			return frames
		}
	case tag == formatIMAADPCM && bits == 4 && channels <= 2:
		decode = func(frames []frame, block []byte) []frame { return decodeIMA(frames, block, channels) }
	case tag == formatMSADPCM && channels <= 2:
		decode = func(frames []frame, block []byte) []frame { return decodeMS(frames, block, channels) }
	}
	if decode == nil {
		return nil, 0, fmt.Errorf("WAV: format %#x with %d channels of %d bits is not supported", tag, channels, bits)
	}
	var frames []frame
	return func() []frame {
		n := min(blockSize, len(data))
		frames, data = decode(frames[:0], data[:n]), data[n:]
		return frames
	}, rate, nil
}

func sample(b []byte, width, tag int) int16 {
	switch {
	case tag == formatFloat:
		return int16(min(max(math.Float32frombits(binary.LittleEndian.Uint32(b))*32768, math.MinInt16), math.MaxInt16))
	case width == 1:
		return (int16(b[0]) - 128) << 8
	}
	return int16(s16(b[width-2:]))
}

func clamp16(v int) int { return min(max(v, math.MinInt16), math.MaxInt16) }

var imaSteps = [...]int{
	7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
	130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
	1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
	7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
}

// decodeIMA reads a block: for each channel a sample and a step, in four bytes;
// then the channels take turns with four bytes of eight nibbles, low one first.
func decodeIMA(frames []frame, block []byte, channels int) []frame {
	groups := len(block)/(4*channels) - 1
	if groups < 0 {
		return nil
	}
	frames = append(frames, make([]frame, 1+8*groups)...)
	for ear := range 2 {
		own := block[4*min(ear, channels-1):]
		value, index := s16(own), min(int(own[2]), len(imaSteps)-1)
		frames[0][ear] = int16(value)
		for i := range 8 * groups {
			nibble, step := int(own[(1+i/8)*4*channels+i%8/2]>>(i%2*4)&15), imaSteps[index]
			change := step>>3 + nibble&1*(step>>2) + nibble>>1&1*(step>>1) + nibble>>2&1*step
			if nibble&8 != 0 {
				change = -change
			}
			value = clamp16(value + change)
			index = min(max(index+[8]int{-1, -1, -1, -1, 2, 4, 6, 8}[nibble&7], 0), len(imaSteps)-1)
			frames[1+i][ear] = int16(value)
		}
	}
	return frames
}

var (
	msPredictors = [...][2]int{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}
	msAdaptation = [16]int{230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230}
)

// decodeMS reads a block: the channels' predictors, steps, second samples and
// first samples; then they take turns with single nibbles, high one first.
func decodeMS(frames []frame, block []byte, channels int) []frame {
	if len(block) < 7*channels {
		return nil
	}
	nibbles := block[7*channels:]
	frames = append(frames, make([]frame, 2+2*len(nibbles)/channels)...)
	for ear := range 2 {
		c := min(ear, channels-1)
		weights := msPredictors[min(int(block[c]), len(msPredictors)-1)]
		step, last, before := s16(block[channels+2*c:]), s16(block[3*channels+2*c:]), s16(block[5*channels+2*c:])
		frames[0][ear], frames[1][ear] = int16(before), int16(last)
		for i := range len(frames) - 2 {
			at := i*channels + c
			nibble := int(nibbles[at/2] >> (4 - at%2*4) & 15)
			before, last = last, clamp16((last*weights[0]+before*weights[1])>>8+(nibble-nibble&8*2)*step)
			step = min(max(step*msAdaptation[nibble]>>8, 16), 1<<20)
			frames[2+i][ear] = int16(last)
		}
	}
	return frames
}
