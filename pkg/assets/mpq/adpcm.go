package mpq

import (
	"bytes"
	"errors"
	"math"
)

// adpcmSteps are the step sizes of IMA ADPCM.
var adpcmSteps = [...]int{
	7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
	107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796,
	876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428,
	4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350,
	22385, 24623, 27086, 29794, 32767,
}

// adpcmGrowth says how far an odd code moves through adpcmSteps, by its bits 1 to 4. An even code moves back one.
var adpcmGrowth = [16]int{0, 4, 2, 6, 1, 5, 3, 7, 1, 5, 3, 7, 2, 4, 6, 8}

const (
	adpcmFirstStep = 44
	adpcmNegative  = 0x40
	adpcmRepeat    = 0x80 // the same sample again
	adpcmLouder    = 0x81 // no sample; a larger step
)

type adpcmChannel struct{ sample, step int }

func (c *adpcmChannel) moveStep(by int) { c.step = min(max(c.step+by, 0), len(adpcmSteps)-1) }

func (c *adpcmChannel) decode(code, shift byte) {
	size := adpcmSteps[c.step]
	change := size >> shift
	for bit := range 6 {
		change += size >> bit * int(code>>bit&1)
	}
	if code&adpcmNegative != 0 {
		change = -change
	}
	c.sample = min(max(c.sample+change, math.MinInt16), math.MaxInt16)
	if code&1 == 0 {
		c.moveStep(-1)
	} else {
		c.moveStep(adpcmGrowth[code>>1&15])
	}
}

// unpackADPCM gives 16-bit samples. The input is a zero, a shift, each channel's
// first sample, then a byte for each further sample, the channels taking turns.
func unpackADPCM(channels int) func(*bytes.Buffer, []byte, int) error {
	return func(out *bytes.Buffer, in []byte, limit int) error {
		if len(in) < 2+2*channels {
			return errors.New("bad ADPCM header")
		}
		shift, firsts, codes := in[1], in[2:2+2*channels], in[2+2*channels:]
		state := make([]adpcmChannel, channels)
		for i := range state {
			state[i] = adpcmChannel{int(int16(le.Uint16(firsts[2*i:]))), adpcmFirstStep}
		}
		samples := append(out.AvailableBuffer(), firsts...)
		for _, code := range codes {
			c := &state[len(samples)/2%channels]
			switch code {
			case adpcmLouder:
				c.moveStep(8)
				continue
			case adpcmRepeat:
				c.moveStep(-1)
			default:
				c.decode(code, shift)
			}
			samples = le.AppendUint16(samples, uint16(c.sample))
		}
		out.Write(samples[:min(len(samples), limit)])
		return nil
	}
}
