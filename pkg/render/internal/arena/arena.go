// Package arena hands out ranges of one long buffer.
package arena

import "slices"

// Arena is a first-fit allocator. Its zero value is empty.
type Arena struct {
	end   int
	holes []hole // in order, and never touching each other or the end
}

type hole struct{ start, end int }

// End returns the length that the buffer needs.
func (a *Arena) End() int { return a.end }

// Take returns the start of n free elements.
func (a *Arena) Take(n int) int {
	for i, h := range a.holes {
		if h.end-h.start >= n {
			if a.holes[i].start += n; h.start+n == h.end {
				a.holes = slices.Delete(a.holes, i, i+1)
			}
			return h.start
		}
	}
	a.end += n
	return a.end - n
}

// Give returns a range that Take gave.
func (a *Arena) Give(start, n int) {
	if n == 0 {
		return
	}
	freed := hole{start, start + n}
	from, _ := slices.BinarySearchFunc(a.holes, start, func(h hole, at int) int { return h.start - at })
	to := from
	if from > 0 && a.holes[from-1].end == freed.start {
		from--
		freed.start = a.holes[from].start
	}
	if to < len(a.holes) && a.holes[to].start == freed.end {
		freed.end = a.holes[to].end
		to++
	}
	if freed.end == a.end {
		a.end, a.holes = freed.start, a.holes[:from]
		return
	}
	a.holes = slices.Replace(a.holes, from, to, freed)
}
