package nav

import (
	"cmp"
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Formation gives each unit of a group its own place round a point: in ranks
// that face the way the group travels, melee in front, and in such an order
// that few of them cross. Flyers form up apart, over the others.
func (s *System) Formation(units []*world.Unit, point geom.Vec2) []geom.Vec2 {
	places := make([]geom.Vec2, len(units))
	var ground, flyers []int
	for i, u := range units {
		if elementOf(u) == air {
			flyers = append(flyers, i)
		} else {
			ground = append(ground, i)
		}
	}
	s.formUp(units, ground, point, places)
	s.formUp(units, flyers, point, places)
	return places
}

func (s *System) formUp(units []*world.Unit, members []int, point geom.Vec2, places []geom.Vec2) {
	if len(members) == 0 {
		return
	}
	var center geom.Vec2
	var radius float32
	for _, i := range members {
		center, radius = center.Add(units[i].Pos.Scale(1/float32(len(members)))), max(radius, units[i].Radius)
	}
	forward := point.Sub(center).Unit()
	if forward == (geom.Vec2{}) {
		forward = geom.Vec2{X: 1}
	}
	left := forward.Left()
	slices.SortStableFunc(members, func(a, b int) int {
		return cmp.Or(cmp.Compare(units[a].Def().Formation, units[b].Def().Formation),
			cmp.Compare(units[b].Pos.Dot(forward), units[a].Pos.Dot(forward)))
	})

	spacing := 2*max(radius, cellSize/2) + cellSize
	files := int(geom.Round(geom.Sqrt(float32(len(members))) + 0.49))
	depth := float32(float32((len(members)-1)/files) * 0.5)
	for rank := range slices.Chunk(members, files) {
		slices.SortStableFunc(rank, func(a, b int) int { return cmp.Compare(units[a].Pos.Dot(left), units[b].Pos.Dot(left)) })
		for file, i := range rank {
			across := float32(file) - float32(float32(len(rank)-1)*0.5)
			want := point.Add(forward.Scale(depth).Add(left.Scale(across)).Scale(spacing))
			places[i] = s.sameSide(units[i], point, want)
		}
		depth--
	}
}

// sameSide draws a place in towards a point until no cliff or forest lies between them.
func (s *System) sameSide(u *world.Unit, point, want geom.Vec2) geom.Vec2 {
	l := s.layerOf(u)
	for quarters := 4; quarters > 0; quarters-- {
		if p := point.Lerp(want, float32(float32(quarters)*0.25)); l.clear(point, p) {
			return p
		}
	}
	return point
}
