package blp

import "fmt"

// readDDS reads the first surface of a DirectDraw file: a header of 128 bytes,
// 20 more for DX10, then the levels back to back.
func readDDS(data []byte, mips int) (*Texture, error) {
	const headerSize, dx10Size, hasAlpha, hasFourCC, luminance = 128, 20, 0x1, 0x4, 0x20000
	if len(data) < headerSize {
		return nil, errShort
	}
	t, err := newTexture(le.Uint32(data[16:]), le.Uint32(data[12:]))
	if err != nil {
		return nil, err
	}
	flags, code, body := le.Uint32(data[80:]), string(data[84:88]), data[headerSize:]
	if flags&hasFourCC != 0 && code == "DX10" && len(body) >= dx10Size {
		code, body = fmt.Sprint("DXGI ", le.Uint32(body)), body[dx10Size:]
	}
	p := packing{size: int(le.Uint32(data[88:]) / 8)}
	if flags&hasFourCC == 0 {
		code = ""
	}
	switch code {
	case "DXT1", "DXGI 71", "DXGI 72":
		t.Format = DXT1
	case "DXT2", "DXT3", "DXGI 74", "DXGI 75":
		t.Format = DXT3
	case "DXT4", "DXT5", "DXGI 77", "DXGI 78":
		t.Format = DXT5
	case "DXGI 28", "DXGI 29":
		p = packing{4, [4]uint32{0xff, 0xff00, 0xff0000, 0xff000000}}
	case "DXGI 87", "DXGI 91":
		p = bgra
	case "ATI2", "BC5U", "DXGI 83":
		return t.readMips(1, func(_, w, h int) ([]byte, error) { return decompressNormals(body, w, h) })
	case "":
		if p.size < 1 || p.size > 4 {
			return nil, fmt.Errorf("%d bits a pixel are not supported", le.Uint32(data[88:]))
		}
		for i := range p.masks {
			p.masks[i] = le.Uint32(data[92+4*i:])
		}
		if flags&luminance != 0 {
			p.masks[1], p.masks[2] = p.masks[0], p.masks[0]
		}
		if t.Opaque = flags&hasAlpha == 0; t.Opaque {
			p.masks[3] = 0
		}
	default:
		return nil, fmt.Errorf("compression %q is not supported: save it as DXT1 or DXT5", code)
	}
	return t.readMips(int(min(le.Uint32(data[28:]), uint32(mips))), func(_, w, h int) ([]byte, error) {
		if t.Format != RGBA {
			blocks, err := t.Format.blocks(body, w, h)
			body = body[len(blocks):]
			return blocks, err
		}
		pixels, err := p.unpack(body, w*h)
		body = body[len(pixels)/4*p.size:]
		return pixels, err
	})
}
