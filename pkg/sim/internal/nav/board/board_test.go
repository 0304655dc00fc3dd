package board

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ow3-project/ow3/pkg/internal/geom"
)

// walk follows a path step by step, fails on an illegal one and returns its length.
func walk(t *testing.T, b *Board, at, goal Cell, path []Cell) (length float64) {
	t.Helper()
	for _, turn := range path {
		for at != turn {
			next := Cell{at.X + sign(turn.X-at.X), at.Y + sign(turn.Y-at.Y)}
			if !b.Free(next) || !b.Free(Cell{at.X, next.Y}) || !b.Free(Cell{next.X, at.Y}) {
				t.Fatalf("illegal step from %v to %v", at, next)
			}
			length, at = length+math.Hypot(float64(next.X-at.X), float64(next.Y-at.Y)), next
		}
	}
	if at != goal {
		t.Fatalf("the path ends at %v, not %v", at, goal)
	}
	return length
}

func flood(b *Board, from Cell) map[Cell]bool {
	reached := map[Cell]bool{}
	for todo := []Cell{from}; len(todo) > 0; todo = todo[1:] {
		if c := todo[0]; b.Free(c) && !reached[c] {
			reached[c] = true
			todo = append(todo, Cell{c.X + 1, c.Y}, Cell{c.X - 1, c.Y}, Cell{c.X, c.Y + 1}, Cell{c.X, c.Y - 1})
		}
	}
	return reached
}

func randomCell(rng *rand.Rand, b *Board) Cell {
	return Cell{rng.Int32N(b.width), rng.Int32N(b.height)}
}

func randomBoard(rng *rand.Rand, free float64) *Board {
	b := New(100+rng.Int32N(29), 64+rng.Int32N(80))
	for y := range b.height {
		for x := range b.width {
			b.Set(Cell{x, y}, rng.Float64() < free)
		}
	}
	return b
}

func TestChangingBoardsAgreeWithAFloodFill(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var search Search
	for range 8 {
		b := randomBoard(rng, 0.63)
		for range 10 {
			start := randomCell(rng, b)
			b.Set(start, true)
			for range rng.IntN(40) {
				if c := randomCell(rng, b); c != start {
					b.Set(c, !b.Free(c))
				}
			}
			reached := flood(b, start)
			for range 10 {
				goal := randomCell(rng, b)
				path, ok := search.Path(b, start, goal, nil)
				if ok != reached[goal] {
					t.Fatalf("%v to %v: found %t, reachable %t", start, goal, ok, reached[goal])
				}
				if ok {
					walk(t, b, start, goal, path)
				}
				got, _ := b.Nearest(b.RegionOf(start), Goal{Area: geom.Around(goal.Center(), 0), From: start.Center()})
				for c := range reached {
					if !reached[got] || c.Center().DistSq(goal.Center()) < got.Center().DistSq(goal.Center()) {
						t.Fatalf("nearest to %v is %v, not %v", goal, c, got)
					}
				}
			}
		}
	}
}

func TestClearAgreesWithFineSampling(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	b := randomBoard(rng, 0.97)
	clear, grazing := 0, 0
	for range 2000 {
		from := randomCell(rng, b).Center().Add(geom.Vec2{X: rng.Float32() - 0.5, Y: rng.Float32() - 0.5})
		to := from.Add(geom.Radians(rng.Float32() * 7).Dir().Scale(rng.Float32() * 30))
		want := true
		for i := range 3001 {
			want = want && b.Free(CellAt(from.Lerp(to, float32(i)/3000)))
		}
		switch got := b.Clear(from, to); {
		case got && !want:
			t.Fatalf("%v to %v crosses a blocked cell", from, to)
		case got:
			clear++
		case want:
			grazing++
		}
	}
	if grazing*30 > clear {
		t.Errorf("%d open lines refused and %d allowed", grazing, clear)
	}
}

func TestNoWayBetweenBlockersThatTouchAtACorner(t *testing.T) {
	b := New(2, 2)
	b.Set(Cell{0, 0}, true)
	b.Set(Cell{1, 1}, true)
	if b.Connected(Cell{0, 0}, Cell{1, 1}) || b.Clear(Cell{0, 0}.Center(), Cell{1, 1}.Center()) {
		t.Error("slipped through")
	}
}

func TestSetChunkEqualsSettingEachCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	var cells Chunk
	for y := range cells {
		cells[y] = rng.Uint64()
	}
	b := New(128, 128)
	b.SetChunk(1, 1, &cells)
	for y := range int32(ChunkSize) {
		for x := range int32(ChunkSize) {
			if want := cells[y]>>x&1 != 0; b.rows.free(64+y, 64+x) != want || b.columns.free(64+x, 64+y) != want {
				t.Fatalf("cell %d, %d is wrong", x, y)
			}
		}
	}
}
