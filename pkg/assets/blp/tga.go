package blp

import (
	"errors"
	"fmt"
	"slices"
)

// A TGA header is: ID length, has a colour map, image type, the map's first
// index, length and depth, an origin, width, height, depth, and a descriptor.
const (
	tgaHeaderSize = 18

	tgaMapped    = 1
	tgaTrueColor = 2
	tgaGrey      = 3
	tgaRunLength = 8 // added to the type

	tgaRightToLeft = 0x10
	tgaTopDown     = 0x20
)

func looksLikeTGA(data []byte) bool {
	if len(data) < tgaHeaderSize {
		return false
	}
	kind := data[2] &^ tgaRunLength
	return data[1] <= 1 && kind >= tgaMapped && kind <= tgaGrey
}

func tgaPacking(depth byte, grey bool) (packing, error) {
	switch {
	case depth == 8:
		return packing{1, [4]uint32{0xff, 0xff, 0xff}}, nil
	case depth == 16 && grey:
		return packing{2, [4]uint32{0xff, 0xff, 0xff, 0xff00}}, nil
	case depth == 15 || depth == 16:
		return packing{2, [4]uint32{0x7c00, 0x3e0, 0x1f}}, nil
	case depth == 24:
		return packing{3, [4]uint32{0xff0000, 0xff00, 0xff}}, nil
	case depth == 32:
		return bgra, nil
	}
	return packing{}, fmt.Errorf("%d bits a pixel are not supported", depth)
}

func readTGA(data []byte, _ int) (*Texture, error) {
	t, err := newTexture(uint32(le.Uint16(data[12:])), uint32(le.Uint16(data[14:])))
	if err != nil {
		return nil, err
	}
	kind, count := data[2]&^tgaRunLength, t.Width*t.Height
	mapAt := tgaHeaderSize + int(data[0])
	mapLength := int(le.Uint16(data[5:])) * int(data[1])
	bodyAt := mapAt + mapLength*((int(data[7])+7)/8)
	if bodyAt > len(data) {
		return nil, errShort
	}
	p, err := tgaPacking(data[16], kind == tgaGrey)
	if err != nil {
		return nil, err
	}
	body := data[bodyAt:]
	if data[2]&tgaRunLength != 0 {
		body = expandRuns(body, p.size, count)
	}
	pixels, err := p.unpack(body, count)
	if err != nil {
		return nil, err
	}
	if kind == tgaMapped {
		if p.size != 1 {
			return nil, errors.New("its colour map has indices wider than 8 bits")
		}
		if p, err = tgaPacking(data[7], false); err != nil {
			return nil, err
		}
		colors, err := p.unpack(data[mapAt:], mapLength)
		if err != nil {
			return nil, err
		}
		for pixel := range slices.Chunk(pixels, 4) {
			if i := int(pixel[0]) - int(le.Uint16(data[3:])); i >= 0 && i < mapLength {
				copy(pixel, colors[4*i:])
			}
		}
	}
	t.Opaque = p.masks[3] == 0
	t.Mips = [][]byte{orient(pixels, t.Width, t.Height, data[17])}
	return t, nil
}

// expandRuns grows its result as packets arrive, and stops where they do.
func expandRuns(packets []byte, size, count int) (out []byte) {
	for len(out) < size*count && len(packets) > size {
		n, run := int(packets[0]&0x7f)+1, packets[0]&0x80 != 0
		packets = packets[1:]
		used := size
		if run {
			for range n {
				out = append(out, packets[:size]...)
			}
		} else {
			used = min(n*size, len(packets))
			out = append(out, packets[:used]...)
		}
		packets = packets[used:]
	}
	return out
}

func orient(pixels []byte, w, h int, descriptor byte) []byte {
	out := make([]byte, 0, len(pixels))
	for y := range h {
		if descriptor&tgaTopDown == 0 {
			y = h - 1 - y
		}
		row := pixels[4*w*y : 4*w*(y+1)]
		if descriptor&tgaRightToLeft != 0 {
			slices.Reverse(row)
			for pixel := range slices.Chunk(row, 4) {
				slices.Reverse(pixel)
			}
		}
		out = append(out, row...)
	}
	return out
}
