package players

import (
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/trigger"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

//ow3:native sim
func (n *Players) CreateForce() vm.Handle { return n.Forces.Add(&host.Force{}).Handle }

//ow3:native sim
func (n *Players) DestroyForce(f *host.Force) { n.Forces.Remove(f) }

//ow3:native sim
func (n *Players) ForceAddPlayer(f *host.Force, p world.Player) { f.Players |= p.Set() }

//ow3:native sim
func (n *Players) ForceRemovePlayer(f *host.Force, p world.Player) { f.Players &^= p.Set() }

//ow3:native sim
func (n *Players) ForceClear(f *host.Force) { f.Players = 0 }

//ow3:native read
func (n *Players) BlzForceHasPlayer(members world.PlayerSet, p world.Player) bool {
	return members.Has(p)
}

//ow3:native read
func (n *Players) IsPlayerInForce(p world.Player, members world.PlayerSet) bool {
	return members.Has(p)
}

//ow3:native read
func (n *Players) ForForce(members world.PlayerSet, visit vm.Code) {
	outer := n.Visit.EnumPlayer
	for p := range members.All() {
		n.Visit.EnumPlayer = n.PlayerHandle(p)
		n.VM.Call(visit)
	}
	n.Visit.EnumPlayer = outer
}

// enumerate fills a force from the slots that are in use, which the neutral ones never are.
func (n *Players) enumerate(f *host.Force, among world.PlayerSet, filter *trigger.Expr, limit int32) {
	outer := n.Visit.FilterPlayer
	f.Players = 0
	for p := range among.All() {
		if p < world.NeutralHostile && n.data(p).Slot != world.Empty && limit > 0 {
			if n.Visit.FilterPlayer = n.PlayerHandle(p); n.Test(filter) {
				f.Players |= p.Set()
				limit--
			}
		}
	}
	n.Visit.FilterPlayer = outer
}

//ow3:native sim optional=filter
func (n *Players) ForceEnumPlayers(f *host.Force, filter *trigger.Expr) {
	n.enumerate(f, world.AllPlayers, filter, world.MaxPlayers)
}

//ow3:native sim optional=filter
func (n *Players) ForceEnumPlayersCounted(f *host.Force, filter *trigger.Expr, limit int32) {
	n.enumerate(f, world.AllPlayers, filter, limit)
}

//ow3:native sim optional=filter
func (n *Players) ForceEnumAllies(f *host.Force, p world.Player, filter *trigger.Expr) {
	n.enumerate(f, n.data(p).Alliances[world.Passive], filter, world.MaxPlayers)
}

//ow3:native sim optional=filter
func (n *Players) ForceEnumEnemies(f *host.Force, p world.Player, filter *trigger.Expr) {
	n.enumerate(f, n.World.Enemies(p), filter, world.MaxPlayers)
}
