package blp

import (
	"cmp"
	"fmt"
	"image"
	"slices"
)

// Encode writes a paletted BLP1 with mips, which every patch of the game reads.
// Alpha is kept exactly, and so is colour if the image has at most 256 of them.
func Encode(img *image.NRGBA) ([]byte, error) {
	t, err := newTexture(uint32(img.Rect.Dx()), uint32(img.Rect.Dy()))
	if err != nil {
		return nil, fmt.Errorf("write BLP texture: %w", err)
	}
	pixels := make([]byte, 0, 4*t.Width*t.Height)
	for y := range t.Height {
		pixels = append(pixels, img.Pix[y*img.Stride:][:4*t.Width]...)
	}
	alphaBits, hint := uint32(8), uint32(4)
	if img.Opaque() {
		alphaBits, hint = 0, 5
	}
	out := append(make([]byte, 0, 2048+3*t.Width*t.Height), "BLP1"...)
	for _, v := range []uint32{contentDirect, alphaBits, uint32(t.Width), uint32(t.Height), hint, 1} {
		out = le.AppendUint32(out, v)
	}
	out = append(out, make([]byte, tableSize+paletteSize)...)
	p := newPalette(pixels)
	for i, c := range p.colors {
		copy(out[blp1TableAt+tableSize+4*i:], []byte{c[2], c[1], c[0]})
	}
	for level := 0; ; level++ {
		start := len(out)
		for i := 0; i < len(pixels); i += 4 {
			out = append(out, p.index(rgb(pixels[i:])))
		}
		for i := 3; i < len(pixels) && alphaBits > 0; i += 4 {
			out = append(out, pixels[i])
		}
		le.PutUint32(out[blp1TableAt+4*level:], uint32(start))
		le.PutUint32(out[blp1TableAt+4*(maxMips+level):], uint32(len(out)-start))
		w, h := t.MipSize(level)
		if w == 1 && h == 1 {
			return out, nil
		}
		pixels = halve(pixels, w, h)
	}
}

// halve averages each 2x2 square, weighting colour by alpha so that hidden
// colours do not bleed.
func halve(pixels []byte, w, h int) []byte {
	out := make([]byte, 0, len(pixels)/4+8)
	for y := range max(h/2, 1) {
		for x := range max(w/2, 1) {
			var r, g, b, weight int
			for i := range 4 {
				p := pixels[4*(min(2*y+i/2, h-1)*w+min(2*x+i%2, w-1)):]
				a := int(p[3]) + 1
				r, g, b, weight = r+a*int(p[0]), g+a*int(p[1]), b+a*int(p[2]), weight+a
			}
			out = append(out, byte(r/weight), byte(g/weight), byte(b/weight), byte((weight-2)/4))
		}
	}
	return out
}

type rgb [3]byte

// bin groups colours that agree in their top six bits.
func (c rgb) bin() int { return int(c[0]>>2)<<12 | int(c[1]>>2)<<6 | int(c[2]>>2) }

type palette struct {
	colors  []rgb
	exact   map[rgb]byte // set if the palette holds every colour of the image
	nearest []uint16     // by bin: an index plus one, or 0 until it is needed
}

func newPalette(pixels []byte) *palette {
	p := &palette{exact: map[rgb]byte{}, nearest: make([]uint16, 1<<18)}
	for i := 0; i < len(pixels); i += 4 {
		c := rgb(pixels[i:])
		if _, ok := p.exact[c]; ok {
			continue
		}
		if len(p.colors) == 256 {
			p.exact, p.colors = nil, medianCut(pixels)
			break
		}
		p.exact[c], p.colors = byte(len(p.colors)), append(p.colors, c)
	}
	return p
}

func (p *palette) index(c rgb) byte {
	if p.exact != nil {
		if i, ok := p.exact[c]; ok {
			return i
		}
	}
	slot := &p.nearest[c.bin()]
	if *slot == 0 {
		best := 1 << 30
		for i, o := range p.colors {
			r, g, b := int(c[0])-int(o[0]), int(c[1])-int(o[1]), int(c[2])-int(o[2])
			if d := r*r + g*g + b*b; d < best {
				best, *slot = d, uint16(i+1)
			}
		}
	}
	return byte(*slot - 1)
}

// colorBox is a set of colours, with the channel in which they differ most.
type colorBox struct {
	colors          []rgb
	channel, spread int
}

func newColorBox(colors []rgb) colorBox {
	box := colorBox{colors: colors}
	for channel := range 3 {
		low, high := byte(255), byte(0)
		for _, c := range colors {
			low, high = min(low, c[channel]), max(high, c[channel])
		}
		if spread := int(high - low); spread > box.spread {
			box.channel, box.spread = channel, spread
		}
	}
	return box
}

// medianCut halves the widest box of colours until there are 256, and returns
// their means.
func medianCut(pixels []byte) (means []rgb) {
	var colors []rgb
	seen := make([]bool, 1<<18)
	for i := 0; i < len(pixels); i += 4 {
		if c := rgb(pixels[i:]); !seen[c.bin()] {
			seen[c.bin()], colors = true, append(colors, c)
		}
	}
	boxes := []colorBox{newColorBox(colors)}
	for len(boxes) < min(256, len(colors)) {
		widest := 0
		for i := range boxes {
			if boxes[i].spread > boxes[widest].spread {
				widest = i
			}
		}
		box := boxes[widest]
		slices.SortFunc(box.colors, func(a, b rgb) int { return cmp.Compare(a[box.channel], b[box.channel]) })
		half := len(box.colors) / 2
		boxes[widest] = newColorBox(box.colors[:half])
		boxes = append(boxes, newColorBox(box.colors[half:]))
	}
	for _, box := range boxes {
		var r, g, b int
		for _, c := range box.colors {
			r, g, b = r+int(c[0]), g+int(c[1]), b+int(c[2])
		}
		n := len(box.colors)
		means = append(means, rgb{byte(r / n), byte(g / n), byte(b / n)})
	}
	return means
}
