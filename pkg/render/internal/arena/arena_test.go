package arena

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRangesNeverOverlapAndAllSpaceReturns(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var a Arena
	var taken []hole
	give := func() {
		i := random.IntN(len(taken))
		a.Give(taken[i].start, taken[i].end-taken[i].start)
		taken = slices.Delete(taken, i, i+1)
	}
	for range 5000 {
		if len(taken) > random.IntN(100) {
			give()
			continue
		}
		n := random.IntN(50)
		start := a.Take(n)
		for _, h := range taken {
			if max(h.start, start) < min(h.end, start+n) {
				t.Fatalf("%d+%d overlaps %v", start, n, h)
			}
		}
		if taken = append(taken, hole{start, start + n}); start+n > a.End() || a.End() > 5000 {
			t.Fatalf("took %d+%d from a buffer of %d", start, n, a.End())
		}
	}
	for len(taken) > 0 {
		give()
	}
	if a.End() != 0 {
		t.Errorf("%d elements are still in use", a.End())
	}
}
