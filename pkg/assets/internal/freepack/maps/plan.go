package maps

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
)

func at(x, y float32) geom.Vec2 { return geom.Vec2{X: x, Y: y} }

// snap moves a point to the nearest corner.
func snap(v geom.Vec2) geom.Vec2 { return at(float32(geom.Round(v.X)), float32(geom.Round(v.Y))) }

var east, south, west = at(1, 0), at(0, -1), at(-1, 0)

// reach is how far, in tiles, a shape is felt outside its edge.
const reach = 9

// A field gives each corner its distance to the edge of the nearest shape, negative inside one.
type field []float32

// plan is a map being drawn. Every stroke is repeated at each of the design's
// turns, so the land is the same for everyone.
type plan struct {
	design
	open, level, roads, water, high field     // level is ground that is kept flat and dry for building
	rough, rolling, patchy          []float32 // noise from about -1 to 1, at three scales
	ramps                           []ramp
	units                           []w3x.Unit // of one share, placed in tiles
	props                           []w3x.Doodad
}

// ramp leads down from the corner top, along an axis.
type ramp struct{ top, down geom.Vec2 }

func newPlan(d design) *plan {
	p := &plan{design: d}
	for _, f := range []*field{&p.open, &p.level, &p.roads, &p.water, &p.high} {
		*f = slices.Repeat(field{reach}, (d.size+1)*(d.size+1))
	}
	p.rough, p.rolling, p.patchy = p.noise(1, 5), p.noise(2, 11), p.noise(3, 4)
	return p
}

// image returns where v lies in share n.
func (p *plan) image(v geom.Vec2, n int) geom.Vec2 {
	for range n * 4 / p.turns {
		v = v.Left()
	}
	return v
}

// index finds the corner at v, or the south-west corner of the tile that holds it.
func (p *plan) index(v geom.Vec2) int {
	half := float32(p.size / 2)
	return int(v.X+half) + int(v.Y+half)*(p.size+1)
}

// corners yields each corner inside r, clipped to the map.
func (p *plan) corners(r geom.Rect) func(func(geom.Vec2) bool) {
	return func(yield func(geom.Vec2) bool) {
		whole := p.whole()
		low, high := snap(whole.Clamp(r.Min)), snap(whole.Clamp(r.Max))
		for y := low.Y; y <= high.Y; y++ {
			for x := low.X; x <= high.X; x++ {
				if !yield(at(x, y)) {
					return
				}
			}
		}
	}
}

func (p *plan) whole() geom.Rect { return geom.Around(geom.Vec2{}, float32(p.size/2)) }

// stroke adds a line with round ends through points; a single point gives a disc.
func (p *plan) stroke(f field, radius float32, points ...geom.Vec2) {
	for i := range max(len(points)-1, 1) {
		a, b := points[i], points[min(i+1, len(points)-1)]
		box := geom.Rect{Min: at(min(a.X, b.X), min(a.Y, b.Y)), Max: at(max(a.X, b.X), max(a.Y, b.Y))}
		for v := range p.corners(box.Grow(radius + reach)) {
			along := geom.Clamp(v.Sub(a).Dot(b.Sub(a))/max(a.DistSq(b), 1), 0, 1)
			distance := v.Dist(a.Lerp(b, along)) - radius
			for n := range p.turns {
				corner := p.index(p.image(v, n))
				f[corner] = min(f[corner], distance)
			}
		}
	}
}

// hash mixes the design's seed with some numbers.
func (p *plan) hash(salt, x, y int) uint32 {
	h := p.seed
	for _, v := range [...]int{salt, x, y} {
		h = (h ^ uint32(v)) * 0x9E3779B1
		h ^= h >> 15
	}
	return h * 0x85EBCA6B >> 8
}

// noise is smooth value noise with a lattice point every period tiles.
func (p *plan) noise(salt, period int) []float32 {
	side := p.size + 1
	plain := make([]int, side*side)
	for i := range plain {
		x, y := i%side, i/side
		for corner := range 4 {
			dx, dy := corner%2, corner/2
			weight := (dx*(x%period) + (1-dx)*(period-x%period)) * (dy*(y%period) + (1-dy)*(period-y%period))
			plain[i] += weight * (int(p.hash(salt, x/period+dx, y/period+dy)%201) - 100)
		}
	}
	// Summing over the shares makes it symmetric without a seam.
	scale := float32(75*period*period) * geom.Sqrt(float32(p.turns))
	values := make([]float32, 0, len(plain))
	for v := range p.corners(p.whole()) {
		sum := 0
		for n := range p.turns {
			sum += plain[p.index(p.image(v, n))]
		}
		values = append(values, geom.Clamp(float32(sum)/scale, -1, 1))
	}
	return values
}
