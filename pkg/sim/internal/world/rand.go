package world

import "github.com/ow3-project/ow3/pkg/internal/defs"

// Rand is a SplitMix64 generator: the game's only source of chance.
type Rand struct{ State uint64 }

// Seed restarts the sequence.
func (r *Rand) Seed(seed uint64) { r.State = seed }

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.State += 0x9e3779b97f4a7c15
	z := r.State
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Intn returns a number from 0 to n-1, or 0 if n is not positive.
func (r *Rand) Intn(n int) int {
	if n <= 0 {
		return 0
	}
	return int(r.Uint64() % uint64(n))
}

// Float returns a number from 0 up to, but without, 1.
func (r *Rand) Float() float32 { return float32(float32(r.Uint64()>>40) / (1 << 24)) }

// Between returns a number from low to high.
func (r *Rand) Between(low, high float32) float32 { return low + float32(r.Float()*(high-low)) }

// Chance is true with a probability from 0 to 1.
func (r *Rand) Chance(p float32) bool { return p > 0 && r.Float() < p }

// Roll throws dice. Beyond maxRolls, the rest count as their mean.
func (r *Rand) Roll(d defs.Dice) int {
	const maxRolls = 256
	if d.Sides <= 0 {
		return d.Base
	}
	total := d.Base + max(d.Count-maxRolls, 0)*(d.Sides+1)/2
	for range min(d.Count, maxRolls) {
		total += 1 + r.Intn(d.Sides)
	}
	return total
}
