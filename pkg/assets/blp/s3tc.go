package blp

import (
	"image"
	"slices"
)

// blockSize is the bytes that 4x4 pixels take.
func (f Format) blockSize() int {
	if f == DXT1 {
		return 8
	}
	return 16
}

// blocks copies one compressed level from the start of data.
func (f Format) blocks(data []byte, w, h int) ([]byte, error) {
	size := (w + 3) / 4 * ((h + 3) / 4) * f.blockSize()
	if len(data) < size {
		return nil, errShort
	}
	return slices.Clone(data[:size]), nil
}

type block [16][4]byte

func (t *Texture) decompress(level int) *image.NRGBA {
	f, data := t.Format, t.Mips[level]
	w, h := t.MipSize(level)
	return expand(data, f.blockSize(), w, h, func(b *block, data []byte) {
		b.colors(data[len(data)-8:], f == DXT1, t.zeroFill)
		switch f {
		case DXT3:
			for i := range b {
				b[i][3] = data[i/2] >> (i % 2 * 4) & 15 * 17
			}
		case DXT5:
			b.ramp(data, 3)
		}
	})
}

// decompressNormals reads BC5, in which Reforged stores normal maps.
func decompressNormals(data []byte, w, h int) ([]byte, error) {
	data, err := DXT5.blocks(data, w, h)
	if err != nil {
		return nil, err
	}
	return expand(data, 16, w, h, func(b *block, data []byte) {
		b.ramp(data, 0)
		b.ramp(data[8:], 1)
		for i := range b {
			b[i][3] = 255
		}
	}).Pix, nil
}

func expand(data []byte, size, w, h int, decode func(*block, []byte)) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	var b block
	for y := 0; y < h; y += 4 {
		for x := 0; x < w; x += 4 {
			decode(&b, data[:size])
			data = data[size:]
			for i, c := range b {
				if px, py := x+i%4, y+i/4; px < w && py < h {
					copy(img.Pix[img.PixOffset(px, py):], c[:])
				}
			}
		}
	}
	return img
}

// colors reads two RGB565 ends and a 2-bit choice a pixel. With cutOut, ends in
// rising order give one middle colour and transparent black.
func (b *block) colors(data []byte, cutOut, zeroFill bool) {
	ends := [2]uint16{le.Uint16(data), le.Uint16(data[2:])}
	var choices [4][4]byte
	for i, c := range ends {
		r, g, b := byte(c>>11), byte(c>>5&63), byte(c&31)
		choices[i] = [4]byte{r<<3 | r>>2, g<<2 | g>>4, b<<3 | b>>2, 255}
		if zeroFill {
			choices[i] = [4]byte{r << 3, g << 2, b << 3, 255}
		}
	}
	for i := range 4 {
		from, to := int(choices[0][i]), int(choices[1][i])
		if cutOut && ends[0] <= ends[1] {
			choices[2][i] = byte((from + to) / 2)
		} else {
			choices[2][i], choices[3][i] = byte((2*from+to)/3), byte((from+2*to)/3)
		}
	}
	for i := range b {
		b[i] = choices[data[4+i/4]>>(i%4*2)&3]
	}
}

// ramp reads one channel: two ends and a 3-bit choice a pixel.
func (b *block) ramp(data []byte, channel int) {
	from, to := int(data[0]), int(data[1])
	choices, steps := [8]int{from, to, 7: 255}, 5
	if from > to {
		steps = 7
	}
	for i := 1; i < steps; i++ {
		choices[i+1] = ((steps-i)*from + i*to) / steps
	}
	picks := le.Uint64(data) >> 16
	for i := range b {
		b[i][channel] = byte(choices[picks>>(3*i)&7])
	}
}
