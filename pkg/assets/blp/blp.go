package blp

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"
)

// BLP1 starts with seven words: signature, content (0 JPEG, 1 direct), alpha
// bits, width, height, a hint, and whether it has mips. BLP2 has the signature,
// the content, four bytes (encoding, alpha bits, S3TC kind, has mips), width and
// height. Both go on with 16 offsets, 16 sizes, and then either a palette of 256
// BGRx colours or the sized start that all the JPEG levels share.
const (
	blp1TableAt = 28
	blp2TableAt = 20
	tableSize   = 2 * 4 * maxMips
	paletteSize = 4 * 256

	contentJPEG   = 0
	contentDirect = 1

	encodingPalette = 1
	encodingS3TC    = 2
	encodingBGRA    = 3
	encodingBGRAToo = 4
)

func readBLP(data []byte, mips int) (*Texture, error) {
	if len(data) < blp1TableAt+tableSize {
		return nil, errShort
	}
	var alphaBits uint32
	var hasMips bool
	tableAt, encoding := blp1TableAt, byte(encodingPalette)
	switch data[3] {
	case '1':
		alphaBits, hasMips = le.Uint32(data[8:]), le.Uint32(data[24:]) != 0
	case '2':
		tableAt, encoding, alphaBits, hasMips = blp2TableAt, data[8], uint32(data[9]), data[11] != 0
	default:
		return nil, fmt.Errorf("version %q is not BLP1 or BLP2", data[:4])
	}
	t, err := newTexture(le.Uint32(data[12:]), le.Uint32(data[16:]))
	if err != nil {
		return nil, err
	}
	t.Opaque = alphaBits == 0
	if !hasMips {
		mips = 1
	}
	shared := data[tableAt+tableSize:]
	var pixels func(body []byte, w, h int) ([]byte, error)
	isJPEG := le.Uint32(data[4:]) == contentJPEG
	switch {
	case isJPEG:
		pixels = func(body []byte, w, h int) ([]byte, error) { return fromJPEG(shared, body, w, h) }
	case encoding == encodingPalette:
		pixels = func(body []byte, w, h int) ([]byte, error) { return fromPalette(shared, body, w*h, alphaBits) }
	case encoding == encodingS3TC:
		if t.Format = map[byte]Format{1: DXT3, 7: DXT5}[data[10]]; t.Format == RGBA {
			t.Format = DXT1
		}
		pixels, t.zeroFill = t.Format.blocks, true
	case encoding == encodingBGRA || encoding == encodingBGRAToo:
		t.Opaque = false // Converters leave the alpha bits at 0 here.
		pixels = func(body []byte, w, h int) ([]byte, error) { return bgra.unpack(body, w*h) }
	default:
		return nil, fmt.Errorf("encoding %d is unknown", encoding)
	}
	return t.readMips(mips, func(level, w, h int) ([]byte, error) {
		offset, size := uint64(le.Uint32(data[tableAt+4*level:])), uint64(le.Uint32(data[tableAt+4*(maxMips+level):]))
		if offset == 0 || offset >= uint64(len(data)) {
			return nil, errShort
		}
		body := data[offset:]
		if isJPEG { // For the others the size follows from the pixels, and tools get it wrong.
			body = body[:min(size, uint64(len(body)))]
		}
		return pixels(body, w, h)
	})
}

// fromPalette reads one index a pixel, then a plane of alpha.
func fromPalette(palette, body []byte, count int, alphaBits uint32) ([]byte, error) {
	bits := int(alphaBits)
	if bits != 0 && bits != 1 && bits != 4 {
		if bits = 8; alphaBits != 8 && len(body) < 2*count {
			bits = 0
		}
	}
	if len(palette) < paletteSize || len(body) < count+(count*bits+7)/8 {
		return nil, errShort
	}
	out, full := make([]byte, 4*count), 1<<bits-1
	for i, index := range body[:count] {
		c, o := palette[4*int(index):], out[4*i:]
		o[0], o[1], o[2], o[3] = c[2], c[1], c[0], 255
		if bits > 0 {
			o[3] = byte(int(body[count+i*bits/8]) >> (i * bits % 8) & full * 255 / full)
		}
	}
	return out, nil
}

// adobeMarker makes image/jpeg accept four components. It then returns them
// inverted, as CMYK.
const adobeMarker = "\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"

// fromJPEG reads a JPEG whose components are blue, green, red and alpha.
func fromJPEG(shared, body []byte, w, h int) ([]byte, error) {
	if len(shared) < 4 || uint64(le.Uint32(shared)) > uint64(len(shared)-4) {
		return nil, errShort
	}
	stream := slices.Concat(shared[4:4+le.Uint32(shared)], body)
	if len(stream) < 2 {
		return nil, errShort
	}
	stream = slices.Insert(stream, 2, []byte(adobeMarker)...)
	config, err := jpeg.DecodeConfig(bytes.NewReader(stream))
	if err != nil {
		return nil, err
	}
	if config.Width < w || config.Height < h || config.Width > 2*w+16 || config.Height > 2*h+16 {
		return nil, fmt.Errorf("its JPEG is %dx%d, not %dx%d", config.Width, config.Height, w, h)
	}
	if w*h > 8*64*len(stream) { // A block of 64 pixels takes at least a bit.
		return nil, errShort
	}
	decoded, err := jpeg.Decode(bytes.NewReader(stream))
	if err != nil {
		return nil, err
	}
	out := image.NewRGBA(image.Rect(0, 0, w, h))
	cmyk, ok := decoded.(*image.CMYK)
	if !ok {
		draw.Draw(out, out.Rect, decoded, image.Point{}, draw.Src)
		for o := range slices.Chunk(out.Pix, 4) {
			o[0], o[2] = o[2], o[0]
		}
		return out.Pix, nil
	}
	for y := range h {
		from, to := cmyk.Pix[y*cmyk.Stride:], out.Pix[y*out.Stride:]
		for i := 0; i < 4*w; i += 4 {
			to[i], to[i+1], to[i+2], to[i+3] = ^from[i+2], ^from[i+1], ^from[i], ^from[i+3]
		}
	}
	return out.Pix, nil
}
