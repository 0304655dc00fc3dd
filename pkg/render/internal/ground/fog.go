package ground

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/render"
)

// Fog is the fog of war as a soft picture that eases towards the player's sight.
type Fog struct {
	render.FogOfWar
	// Light has a brightness for each cell. It is empty if there is no fog.
	Light []uint8

	target   []uint8
	changing []bool // by row
	carry    float32
}

var brightness = [...]uint16{render.Unexplored: 0, render.Explored: 118, render.Visible: 255}

// fadeSpeed is the change of brightness in a second.
const fadeSpeed = 700

// Set takes a copy of the player's sight.
func (f *Fog) Set(grid render.FogOfWar) {
	w, h := grid.Width, grid.Height
	if w <= 0 || h <= 0 || len(grid.Cells) < w*h || grid.CellSize <= 0 {
		*f = Fog{}
		return
	}
	first := w != f.Width || h != f.Height
	if first {
		*f = Fog{Light: make([]uint8, w*h), target: make([]uint8, w*h), changing: make([]bool, h)}
		f.Cells = make([]render.Sight, w*h)
	}
	known := f.Cells
	f.FogOfWar, f.Cells = grid, known
	blurred := -1
	for y := range h {
		if !first && slices.Equal(known[y*w:][:w], grid.Cells[y*w:][:w]) {
			continue
		}
		copy(known[y*w:][:w], grid.Cells[y*w:])
		for row := max(y-1, blurred+1); row <= min(y+1, h-1); row++ {
			f.blurRow(grid.Cells, row)
			blurred = row
		}
	}
	if first {
		copy(f.Light, f.target)
	}
}

// blurRow applies a 1-2-1 filter both ways, which rounds the cells' corners.
func (f *Fog) blurRow(cells []render.Sight, y int) {
	w := f.Width
	below, row, above := cells[max(y-1, 0)*w:], cells[y*w:], cells[min(y+1, f.Height-1)*w:]
	column := func(x int) uint16 {
		return brightness[min(below[x], render.Visible)] + 2*brightness[min(row[x], render.Visible)] + brightness[min(above[x], render.Visible)]
	}
	left, middle := column(0), column(0)
	for x := range w {
		right := column(min(x+1, w-1))
		f.target[y*w+x] = uint8((left + 2*middle + right) / 16)
		left, middle = middle, right
	}
	f.changing[y] = true
}

// Ease moves the picture on by dt seconds, or all the way if time stands still.
// It returns the range of rows that it changed.
func (f *Fog) Ease(dt float32) (from, to int) {
	step := 255
	if dt > 0 {
		f.carry += min(dt, 1) * fadeSpeed
		step = int(f.carry)
		f.carry -= float32(step)
	}
	for y, changing := range f.changing {
		if !changing {
			continue
		}
		if to == 0 {
			from = y
		}
		to = y + 1
		light, target := f.Light[y*f.Width:][:f.Width], f.target[y*f.Width:][:f.Width]
		for x, want := range target {
			light[x] += uint8(min(max(int(want)-int(light[x]), -step), step))
		}
		f.changing[y] = !slices.Equal(light, target)
	}
	return from, to
}

// At returns the brightness at a point, from 0 to 1.
func (f *Fog) At(x, y float32) float32 {
	if len(f.Light) == 0 {
		return 1
	}
	u, v := (x-f.OriginX)/f.CellSize-0.5, (y-f.OriginY)/f.CellSize-0.5
	x0, y0 := min(max(int(u), 0), f.Width-1), min(max(int(v), 0), f.Height-1)
	x1, y1 := min(x0+1, f.Width-1), min(y0+1, f.Height-1)
	south, north := f.Light[y0*f.Width:], f.Light[y1*f.Width:]
	q := quad{float32(south[x0]), float32(south[x1]), float32(north[x0]), float32(north[x1])}
	return q.at(min(max(u-float32(x0), 0), 1), min(max(v-float32(y0), 0), 1)) / 255
}
