package board

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/internal/corpus"
)

// scenario is one query of the Moving AI Lab's grid benchmark.
type scenario struct {
	board       *Board
	start, goal Cell
	optimal     float64
}

func movingAI(t testing.TB) []scenario {
	grids, err := filepath.Glob(filepath.Join(corpus.Path(t, "pathfinding"), "*.map"))
	if err != nil {
		t.Fatal(err)
	}
	var all []scenario
	for _, grid := range grids {
		name := "pathfinding/" + filepath.Base(grid)
		const headerWords = 7
		rows := strings.Fields(string(corpus.Read(t, name)))[headerWords:]
		b := New(int32(len(rows[0])), int32(len(rows)))
		for y, row := range rows {
			for x, c := range row {
				b.Set(Cell{int32(x), int32(y)}, strings.ContainsRune(".GS", c))
			}
		}
		for _, line := range strings.Split(strings.TrimSpace(string(corpus.Read(t, name+".scen"))), "\n")[1:] {
			s := scenario{board: b}
			query := strings.Join(strings.Fields(line)[4:], " ")
			if _, err := fmt.Sscan(query, &s.start.X, &s.start.Y, &s.goal.X, &s.goal.Y, &s.optimal); err != nil {
				t.Fatal(err)
			}
			if b.Free(s.start) {
				all = append(all, s)
			}
		}
	}
	if len(all) != 7440 {
		t.Fatalf("%d scenarios, want 7440", len(all))
	}
	return all
}

func TestMovingAIPathsAreLegalAndShortest(t *testing.T) {
	var search Search
	all := movingAI(t)
	for _, s := range all {
		path, ok := search.Path(s.board, s.start, s.goal, nil)
		if !ok {
			t.Fatalf("no path from %v to %v", s.start, s.goal)
		}
		length := walk(t, s.board, s.start, s.goal, path)
		if diff := length - s.optimal; diff < -0.02 || diff > 0.05 {
			t.Fatalf("%v to %v: length %.2f, optimal %.2f", s.start, s.goal, length, s.optimal)
		}
	}
	if mean := search.Work / len(all); mean > 1000 {
		t.Errorf("%d lines scanned a query, want at most 1000", mean)
	}
}

// BenchmarkMovingAI times a query as units make it, straightening included.
func BenchmarkMovingAI(b *testing.B) {
	var search Search
	var path []Cell
	all := movingAI(b)
	length, optimal := 0.0, 0.0
	for b.Loop() {
		for _, s := range all {
			path, _ = search.Path(s.board, s.start, s.goal, path[:0])
			at := s.start.Center()
			for _, c := range s.board.Straighten(at, path) {
				length, at = length+float64(at.Dist(c.Center())), c.Center()
			}
			optimal += s.optimal
		}
	}
	queries := float64(b.N * len(all))
	b.ReportMetric(b.Elapsed().Seconds()*1000/queries, "ms/query")
	b.ReportMetric(float64(search.Work)/queries, "scans/query")
	b.ReportMetric(length/optimal, "length/optimal")
}
