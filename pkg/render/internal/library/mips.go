package library

import "github.com/ow3-project/ow3/pkg/assets/blp"

// addMips completes a plain texture that came with only its full image, as TGA
// files do. Colours are weighted by alpha, so that clear texels leave no fringe.
func addMips(t *blp.Texture) {
	if t.Format != blp.RGBA || len(t.Mips) > 1 {
		return
	}
	for w, h := t.Width, t.Height; w > 1 || h > 1; {
		source := t.Mips[len(t.Mips)-1]
		halfW, halfH := max(w/2, 1), max(h/2, 1)
		half := make([]byte, 0, 4*halfW*halfH)
		for y := range halfH {
			for x := range halfW {
				var r, g, b, weight int
				for i := range 4 {
					p := source[4*(min(2*y+i>>1, h-1)*w+min(2*x+i&1, w-1)):]
					a := int(p[3]) + 1
					r, g, b, weight = r+int(p[0])*a, g+int(p[1])*a, b+int(p[2])*a, weight+a
				}
				half = append(half, byte(r/weight), byte(g/weight), byte(b/weight), byte(weight/4-1))
			}
		}
		t.Mips, w, h = append(t.Mips, half), halfW, halfH
	}
}
