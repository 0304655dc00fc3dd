package players

import (
	"math"
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

type localLimit struct {
	Set   bool
	Limit int32
}

//ow3:native local
func (n *Players) SetPlayerTechMaxAllowed(p world.Player, id defs.ID, limit int32) {
	own := &n.state.Slots[p]
	if !n.VM.Local() {
		n.data(p).Limits[id] = limit
		delete(own.LocalLimits, id)
		return
	}
	if own.LocalLimits == nil {
		own.LocalLimits = map[defs.ID]vm.PerViewer[localLimit]{}
	}
	local := own.LocalLimits[id]
	local.Set(n.VM, localLimit{true, limit})
	own.LocalLimits[id] = local
}

//ow3:native read
func (n *Players) GetPlayerTechMaxAllowed(p world.Player, id defs.ID) vm.PerViewer[int32] {
	limit := vm.Same[int32](math.MaxInt32)
	if most := n.World.Limit(p, id); most >= 0 {
		limit.Value = int32(most)
	}
	for _, local := range n.state.Slots[p].LocalLimits[id].Except {
		limit.SetFor(local.Viewers, local.Value.Limit)
	}
	return limit
}

//ow3:native sim
func (n *Players) SetPlayerTechResearched(p world.Player, id defs.ID, level int) {
	n.World.SetResearched(p, id, level)
}

//ow3:native sim
func (n *Players) AddPlayerTechResearched(p world.Player, id defs.ID, levels int) {
	n.World.SetResearched(p, id, int(n.data(p).Researched[id])+max(levels, 0))
}

//ow3:native sim
func (n *Players) BlzDecPlayerTechResearched(p world.Player, id defs.ID, levels int) {
	n.World.SetResearched(p, id, int(n.data(p).Researched[id])-max(levels, 0))
}

//ow3:native read
func (n *Players) GetPlayerTechCount(p world.Player, id defs.ID, exactly bool) int {
	if exactly {
		return int(n.data(p).Researched[id]) + n.World.CountUnits(p, id, false)
	}
	return n.World.TechCount(p, id)
}

//ow3:native read
func (n *Players) GetPlayerTechResearched(p world.Player, id defs.ID, exactly bool) bool {
	return n.GetPlayerTechCount(p, id, exactly) > 0
}

//ow3:native sim
func (n *Players) SetPlayerAbilityAvailable(p world.Player, ability defs.ID, available bool) {
	if available {
		delete(n.data(p).Forbidden, ability)
	} else {
		n.data(p).Forbidden[ability] = true
	}
}

func (n *Players) count(p world.Player, unfinished bool, counts func(*world.Unit) bool) (total int) {
	for u := range n.World.Units() {
		if u.Owner == p && u.Alive() && (unfinished || !u.Is(world.Constructing)) && counts(u) {
			total++
		}
	}
	return total
}

//ow3:native read
func (n *Players) GetPlayerUnitCount(p world.Player, unfinished bool) int {
	return n.count(p, unfinished, func(u *world.Unit) bool { return !u.Is(world.Structure) })
}

//ow3:native read
func (n *Players) GetPlayerStructureCount(p world.Player, unfinished bool) int {
	return n.count(p, unfinished, func(u *world.Unit) bool { return u.Is(world.Structure) })
}

//ow3:native read
func (n *Players) BlzGetPlayerTownHallCount(p world.Player) int {
	return n.count(p, true, func(u *world.Unit) bool { return u.Class.Has(defs.ClassTownHall) })
}

//ow3:native read
func (n *Players) GetPlayerTypedUnitCount(p world.Player, name string, unfinished, upgraded bool) int {
	kinds := []defs.ID{natives.UnitNamed(name)}
	for i := 0; upgraded && i < len(kinds); i++ {
		if n.World.Defs.Defines(defs.UnitKind, kinds[i]) {
			for _, next := range n.World.Defs.Unit(kinds[i]).UpgradesTo {
				if !slices.Contains(kinds, next) {
					kinds = append(kinds, next)
				}
			}
		}
	}
	return n.count(p, unfinished, func(u *world.Unit) bool { return slices.Contains(kinds, u.Type) })
}

//ow3:native read
func (n *Players) GetPlayerUnitTypeCount(p world.Player, kind defs.ID) int {
	return n.World.CountUnits(p, kind, true)
}
