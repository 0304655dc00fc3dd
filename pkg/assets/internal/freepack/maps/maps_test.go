package maps

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/mpq"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/internal/terrain"
)

// land is a generated map as a game finds it, with its trees standing.
type land struct {
	*w3x.Map
	ground *terrain.Terrain
}

func loadLand(t *testing.T, d design) land {
	file := d.pack()
	files, err := mpq.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	m, err := w3x.Load(files)
	if err != nil || len(m.Warnings) > 0 {
		t.Fatal(err, m)
	}
	l := land{m, terrain.New(m)}
	for _, doodad := range m.Doodads {
		if doodad.Type.String() == d.look.tree {
			for _, cell := range l.cellsAround(at(doodad.X, doodad.Y), 2) {
				m.Pathing.Cells[cell] |= w3x.NoWalk | w3x.NoBuild
			}
		}
	}
	return l
}

func (l land) cell(where geom.Vec2) int {
	x, y := l.ground.CellAt(where)
	return x + y*l.Pathing.Width
}

func (l land) cellsAround(where geom.Vec2, radius int) (cells []int) {
	for dy := -radius; dy < radius; dy++ {
		for dx := -radius; dx < radius; dx++ {
			cells = append(cells, l.cell(where)+dx+dy*l.Pathing.Width)
		}
	}
	return cells
}

// walk counts the steps from a place to each cell, for a unit three cells wide. Zero is out of reach.
func (l land) walk(from geom.Vec2) []int32 {
	w := l.Pathing.Width
	around := []int{-1, 1, -w, w, -w - 1, -w + 1, w - 1, w + 1}
	steps := make([]int32, len(l.Pathing.Cells))
	queue := []int{l.cell(from)}
	for steps[queue[0]] = 1; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if slices.ContainsFunc(around, func(d int) bool { return l.Pathing.Cells[here+d]&w3x.NoWalk != 0 }) {
			continue
		}
		for _, d := range around {
			if steps[here+d] == 0 {
				steps[here+d] = steps[here] + 1
				queue = append(queue, here+d)
			}
		}
	}
	return steps
}

func TestMapsArePlayableAndFair(t *testing.T) {
	for players, d := range map[int]design{2: duel, 4: crossroads, 12: crown} {
		t.Run(d.title, func(t *testing.T) {
			l := loadLand(t, d)
			if len(l.Info.Players) != players || l.Info.Name != d.title {
				t.Fatalf("info: %+v", l.Info)
			}
			l.checkSymmetry(t, d.turns)
			l.checkSites(t)
			var toExpansion []int32
			for _, p := range l.Info.Players {
				toExpansion = append(toExpansion, l.checkRoutes(t, at(p.X, p.Y)))
			}
			if near, far := slices.Min(toExpansion), slices.Max(toExpansion); far > near*5/4 {
				t.Errorf("steps to the nearest expansion: %v", toExpansion)
			}
		})
	}
}

func (l land) checkSymmetry(t *testing.T, turns int) {
	turn := func(v geom.Vec2) geom.Vec2 { return (&plan{design: design{turns: turns}}).image(v, 1) }
	for i, flags := range l.Pathing.Cells {
		here := l.ground.CellCenter(i%l.Pathing.Width, i/l.Pathing.Width)
		if flags != l.Pathing.Cells[l.cell(turn(here))] || geom.Abs(l.ground.Height(here)-l.ground.Height(turn(here))) > 0.01 {
			t.Fatalf("the land at %v differs from that at %v", here, turn(here))
		}
	}
	for _, u := range l.Units {
		if !slices.ContainsFunc(l.Units, func(o w3x.Unit) bool {
			return at(o.X, o.Y) == turn(at(u.X, u.Y)) && o.Type == u.Type && o.Gold == u.Gold
		}) {
			t.Errorf("%v at %v, %v has no counterpart", u.Type, u.X, u.Y)
		}
	}
}

func (l land) checkSites(t *testing.T) {
	for _, u := range l.Units {
		radius, forbidden := 8, w3x.NoBuild // in cells, of the largest footprint
		if u.Owner == neutralHostile {
			radius, forbidden = 1, w3x.NoWalk
		}
		if slices.ContainsFunc(l.cellsAround(at(u.X, u.Y), radius), func(c int) bool { return l.Pathing.Cells[c]&forbidden != 0 }) {
			t.Errorf("%v has no room at tile %v, %v", u.Type, u.X/tileSize, u.Y/tileSize)
		}
		if made := fmt.Sprintf("('%v', %.1f, %.1f", u.Type, u.X, u.Y); u.Type != w3x.StartLocation && bytes.Count(l.Script.Source, []byte(made)) != 1 {
			t.Errorf("the script does not create %s once", made)
		}
	}
}

func (l land) checkRoutes(t *testing.T, start geom.Vec2) (toExpansion int32) {
	steps := l.walk(start)
	var toMines []int32
	for _, u := range l.Units {
		if steps[l.cell(at(u.X, u.Y))] == 0 {
			t.Fatalf("no way from %v to %v at %v, %v", start, u.Type, u.X, u.Y)
		}
		if u.Gold > 0 {
			toMines = append(toMines, steps[l.cell(at(u.X, u.Y))])
		}
		if u.Owner == neutralHostile && start.Dist(at(u.X, u.Y)) < 1600 {
			t.Errorf("a melee game would clear away the %v near %v", u.Type, start)
		}
	}
	if l.ground.CliffLevel(start) != lowLevel+1 {
		t.Errorf("the base at %v is not on high ground", start)
	}
	slices.Sort(toMines)
	return toMines[1]
}

func TestSameBytesEveryTime(t *testing.T) {
	if file, _ := Open("maps/duel.w3x"); !bytes.Equal(file, duel.pack()) {
		t.Error("two runs differ")
	}
}

func BenchmarkDuel(b *testing.B) {
	for b.Loop() {
		duel.pack()
	}
}
