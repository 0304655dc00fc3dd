package players

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func validStart(start int32) bool { return start >= 0 && start < world.MaxPlayers }

//ow3:native sim
func (n *Players) DefineStartLocationLoc(start int32, at geom.Vec2) {
	if validStart(start) {
		n.World.Starts[start] = at
		n.state.Setup.Starts |= 1 << start
	}
}

//ow3:native sim
func (n *Players) DefineStartLocation(start int32, x, y float32) {
	n.DefineStartLocationLoc(start, host.XY(x, y))
}

//ow3:native read
func (n *Players) GetStartLocationLoc(start int32) geom.Vec2 {
	if !validStart(start) {
		return geom.Vec2{}
	}
	return n.World.Starts[start]
}

//ow3:native read
func (n *Players) GetStartLocationX(start int32) float32 { return n.GetStartLocationLoc(start).X }

//ow3:native read
func (n *Players) GetStartLocationY(start int32) float32 { return n.GetStartLocationLoc(start).Y }

//ow3:native sim
func (n *Players) SetPlayerStartLocation(p world.Player, start int32) {
	if validStart(start) {
		n.data(p).Start = start
	}
}

//ow3:native sim
func (n *Players) ForcePlayerStartLocation(p world.Player, start int32) {
	n.SetPlayerStartLocation(p, start)
	n.state.Setup.Pinned |= p.Set()
}

//ow3:native read
func (n *Players) GetPlayerStartLocation(p world.Player) int32 { return n.data(p).Start }

func setPriority(table *map[priorityKey]priority, start, index int32, p priority) {
	if *table == nil {
		*table = map[priorityKey]priority{}
	}
	if validStart(start) && validStart(index) {
		(*table)[priorityKey{start, index}] = p
	}
}

func keepPriorities(table map[priorityKey]priority, start, count int32) {
	maps.DeleteFunc(table, func(key priorityKey, _ priority) bool { return key.Start == start && key.Index >= count })
}

//ow3:native sim
func (n *Players) SetStartLocPrioCount(start, count int32) {
	keepPriorities(n.state.Setup.Priorities, start, count)
}

//ow3:native sim
func (n *Players) SetEnemyStartLocPrioCount(start, count int32) {
	keepPriorities(n.state.Setup.EnemyPriorities, start, count)
}

//ow3:native sim
func (n *Players) SetStartLocPrio(start, index, other int32, level option) {
	setPriority(&n.state.Setup.Priorities, start, index, priority{other, level})
}

//ow3:native sim
func (n *Players) SetEnemyStartLocPrio(start, index, other int32, level option) {
	setPriority(&n.state.Setup.EnemyPriorities, start, index, priority{other, level})
}

//ow3:native read
func (n *Players) GetStartLocPrioSlot(start, index int32) int32 {
	return n.state.Setup.Priorities[priorityKey{start, index}].Other
}

//ow3:native read
func (n *Players) GetStartLocPrio(start, index int32) option {
	return n.state.Setup.Priorities[priorityKey{start, index}].Level
}

// Place deals the start locations that no player is pinned to, once the players are seated, if the map asks for
// that. A team's first player draws one, and the rest take those that the map ranks best from there, or the nearest.
func (n *Players) Place() {
	s := &n.state.Setup
	if s.Placement != randomPlacement && s.Placement != teamsTogether || n.Map.Info.Flags&w3x.FixedPlayerSettings != 0 {
		return
	}
	var free []int32
	var movers []world.Player
	for p := range world.NeutralHostile {
		if data := n.data(p); data.Start >= 0 && !s.Pinned.Has(p) && s.Starts.Has(world.Player(data.Start)) {
			free, movers = append(free, data.Start), append(movers, p)
		}
	}
	absent := func(p world.Player) int {
		if n.data(p).Slot == world.Playing {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(movers, func(a, b world.Player) int {
		return cmp.Or(absent(a)-absent(b), cmp.Compare(n.data(a).Team, n.data(b).Team))
	})
	homes := map[int32]int32{} // by team
	for _, p := range movers {
		data, pick := n.data(p), n.World.Rand.Intn(len(free))
		if home, ok := homes[data.Team]; ok && s.Placement == teamsTogether {
			pick = slices.Index(free, slices.MinFunc(free, func(a, b int32) int { return n.compareFrom(home, a, b) }))
		} else {
			homes[data.Team] = free[pick]
		}
		data.Start = free[pick]
		data.Camera.Target = netproto.Point(n.World.Starts[data.Start])
		free = slices.Delete(free, pick, pick+1)
	}
}

// compareFrom orders two start locations as places for an ally of whoever starts at home.
func (n *Players) compareFrom(home, a, b int32) int {
	const low, high option = 0, 1
	rank := func(start int32) int {
		for index := range int32(world.MaxPlayers) {
			if p, ok := n.state.Setup.Priorities[priorityKey{home, index}]; ok && p.Other == start && p.Level <= high {
				return int(low - p.Level)
			}
		}
		return 1
	}
	starts := &n.World.Starts
	return cmp.Or(rank(a)-rank(b), cmp.Compare(starts[a].DistSq(starts[home]), starts[b].DistSq(starts[home])))
}
