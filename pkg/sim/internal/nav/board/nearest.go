package board

import (
	"math"
	"math/bits"

	"github.com/ow3-project/ow3/pkg/internal/geom"
)

// AnyRegion makes Nearest accept every free cell.
const AnyRegion Region = -2

// Goal is what Nearest looks for. All of it is given in cells.
type Goal struct {
	Area   geom.Rect
	Within float32   // all cells this near to Area are equally good,
	From   geom.Vec2 // and then the one nearest to here wins
}

type nearestSearch struct {
	Goal
	region    Region
	best      Cell
	gap, trip float32 // the best cell's squared distances to Area and From
}

// Nearest returns the cell of a region that is nearest to a goal. It fails only
// if the region is empty.
func (b *Board) Nearest(region Region, goal Goal) (Cell, bool) {
	b.refresh()
	s := nearestSearch{Goal: goal, region: region, gap: math.MaxFloat32}
	across, up := b.regions.across, int32(len(b.regions.chunks))/b.regions.across
	center := CellAt(goal.Area.Center())
	home := Cell{min(max(center.X>>6, 0), across-1), min(max(center.Y>>6, 0), up-1)}
	reach := max(goal.Area.Size().X, goal.Area.Size().Y)
	for ring := range max(across, up) {
		if least := float32((ring-1)*ChunkSize) - reach; least > 0 && float32(least*least) > s.gap {
			break
		}
		for cy := max(home.Y-ring, 0); cy <= min(home.Y+ring, up-1); cy++ {
			step := 2 * ring
			if abs(cy-home.Y) == ring {
				step = 1
			}
			for cx := home.X - ring; cx <= home.X+ring; cx += step {
				if cx >= 0 && cx < across {
					s.tryChunk(b, Cell{cx * ChunkSize, cy * ChunkSize})
				}
			}
		}
	}
	return s.best, s.gap < math.MaxFloat32
}

// gapTo returns the squared distance from the goal's area to a block of cells'
// centres.
func (s *nearestSearch) gapTo(lo, hi Cell) float32 {
	from, to := lo.Center(), hi.Center()
	return geom.Vec2{
		X: max(s.Area.Min.X-to.X, from.X-s.Area.Max.X, 0),
		Y: max(s.Area.Min.Y-to.Y, from.Y-s.Area.Max.Y, 0),
	}.LenSq()
}

func (s *nearestSearch) tryChunk(b *Board, corner Cell) {
	if s.gapTo(corner, Cell{corner.X + ChunkSize - 1, corner.Y + ChunkSize - 1}) > s.gap {
		return
	}
	c := b.chunkOf(corner)
	for y := range int32(ChunkSize) {
		first := Cell{corner.X, corner.Y + y}
		row, run := b.Row(first), c.firstRun[y]
		if row == 0 || s.gapTo(first, Cell{first.X + ChunkSize - 1, first.Y}) > s.gap {
			continue
		}
		for ; row != 0; run++ {
			lo := int32(bits.TrailingZeros64(row))
			length := int32(bits.TrailingZeros64(^(row >> lo)))
			row &= ^uint64(0) << (lo + length)
			if s.region == AnyRegion || s.region == Region(b.regions.ofPatch.root(c.firstPatch+int32(c.patchOfRun[run]))) {
				s.tryRun(first.X+lo, first.X+lo+length-1, first.Y)
			}
		}
	}
}

// tryRun tries the one cell of a run that can be its best.
func (s *nearestSearch) tryRun(lo, hi, y int32) {
	row := float32(y) + 0.5
	rise := max(s.Area.Min.Y-row, row-s.Area.Max.Y, 0)
	enough := float32(s.Within * s.Within)
	spare := geom.Sqrt(max(enough-float32(rise*rise), 0))
	west, east := -geom.Floor(0.5-s.Area.Min.X+spare), geom.Floor(s.Area.Max.X+spare-0.5)
	if west > east {
		west = geom.Floor(s.Area.Center().X)
		east = west
	}
	c := Cell{min(max(min(max(geom.Floor(s.From.X), west), east), lo), hi), y}
	gap, trip := max(s.gapTo(c, c), enough), c.Center().DistSq(s.From)
	if gap < s.gap || gap == s.gap && trip < s.trip {
		s.best, s.gap, s.trip = c, gap, trip
	}
}
