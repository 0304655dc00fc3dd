package players

import (
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/trigger"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

//ow3:native read
func (n *Players) CreateForce() vm.Handle { return n.Forces.Add(&host.Force{}).Handle }

// DestroyForce only empties the force in a local block, since other viewers may still use it.
//
//ow3:native local
func (n *Players) DestroyForce(f *host.Force) {
	if n.ForceClear(f); !n.VM.Local() {
		n.Forces.Remove(f)
	}
}

func (n *Players) change(f *host.Force, which world.PlayerSet, member bool) {
	if len(f.Players.Except) == 0 {
		f.Players.Set(n.VM, switched(f.Players.Value, which, member))
		return
	}
	for who, members := range f.Players.Groups(n.VM.Viewers()) {
		f.Players.SetFor(who, switched(members, which, member))
	}
}

//ow3:native local
func (n *Players) ForceAddPlayer(f *host.Force, p world.Player) { n.change(f, p.Set(), true) }

//ow3:native local
func (n *Players) ForceRemovePlayer(f *host.Force, p world.Player) { n.change(f, p.Set(), false) }

//ow3:native local
func (n *Players) ForceClear(f *host.Force) { f.Players.Set(n.VM, 0) }

//ow3:native read
func (n *Players) BlzForceHasPlayer(f *host.Force, p world.Player) vm.PerViewer[bool] {
	has := vm.Same(f.Players.Value.Has(p))
	for _, own := range f.Players.Except {
		has.SetFor(own.Viewers, own.Value.Has(p))
	}
	return has
}

//ow3:native read
func (n *Players) IsPlayerInForce(p world.Player, f *host.Force) vm.PerViewer[bool] {
	return n.BlzForceHasPlayer(f, p)
}

//ow3:native read
func (n *Players) ForForce(f *host.Force, visit vm.Code) {
	outer := n.Visit.EnumPlayer
	for who, members := range f.Players.Groups(n.VM.Viewers()) {
		n.VM.Among(who, func() {
			for p := range members.All() {
				n.Visit.EnumPlayer = n.PlayerHandle(p)
				n.VM.Call(visit)
			}
		})
	}
	n.Visit.EnumPlayer = outer
}

// enumerate fills a force from the slots that are in use, which the neutral ones never are.
func (n *Players) enumerate(f *host.Force, among world.PlayerSet, filter *trigger.Expr, limit int32) {
	outer := n.Visit.FilterPlayer
	n.ForceClear(f)
	for p := range among.All() {
		if p < world.NeutralHostile && n.data(p).Slot != world.Empty && limit > 0 {
			if n.Visit.FilterPlayer = n.PlayerHandle(p); n.Test(filter) {
				n.ForceAddPlayer(f, p)
				limit--
			}
		}
	}
	n.Visit.FilterPlayer = outer
}

//ow3:native local optional=filter
func (n *Players) ForceEnumPlayers(f *host.Force, filter *trigger.Expr) {
	n.enumerate(f, world.AllPlayers, filter, world.MaxPlayers)
}

//ow3:native local optional=filter
func (n *Players) ForceEnumPlayersCounted(f *host.Force, filter *trigger.Expr, limit int32) {
	n.enumerate(f, world.AllPlayers, filter, limit)
}

//ow3:native local optional=filter
func (n *Players) ForceEnumAllies(f *host.Force, p world.Player, filter *trigger.Expr) {
	n.enumerate(f, n.data(p).Alliances[world.Passive], filter, world.MaxPlayers)
}

//ow3:native local optional=filter
func (n *Players) ForceEnumEnemies(f *host.Force, p world.Player, filter *trigger.Expr) {
	n.enumerate(f, n.World.Enemies(p), filter, world.MaxPlayers)
}
