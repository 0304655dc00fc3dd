// Package chance has the natives that draw numbers and types.
package chance

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/item"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Chance is the natives.
type Chance struct {
	*natives.Rules
	pools *host.Store[*pool]
}

// New binds the natives.
func New(r *natives.Rules) {
	r.Bind((&Chance{r, host.NewStore[*pool](r.Host, "pools", nil)}).Natives())
}

//ow3:native sim
func (n *Chance) SetRandomSeed(seed int32) { n.World.Rand.Seed(uint64(seed)) }

// GetRandomInt counts up from low even when high lies below it, as the original does.
//
//ow3:native sim
func (n *Chance) GetRandomInt(low, high int32) int32 {
	span := max(int64(high)-int64(low), int64(low)-int64(high))
	return low + int32(n.World.Rand.Uint64()%uint64(span+1))
}

//ow3:native sim
func (n *Chance) GetRandomReal(low, high float32) float32 {
	return n.World.Rand.Between(low, low+geom.Abs(high-low))
}

//ow3:native sim
func (n *Chance) ChooseRandomCreep(level int) defs.ID { return n.Items.RandomCreep(level) }

//ow3:native sim
func (n *Chance) ChooseRandomNPBuilding() defs.ID { return n.Items.RandomBuilding() }

//ow3:native sim
func (n *Chance) ChooseRandomItem(level int) defs.ID { return n.Items.RandomItem(item.AnyClass, level) }

//ow3:native sim
func (n *Chance) ChooseRandomItemEx(class defs.ItemClass, level int) defs.ID {
	return n.Items.RandomItem(class, level)
}

// pool is unit or item types with weights.
type pool struct {
	host.Object
	Entries []entry
}

type entry struct {
	Type   defs.ID
	Weight float32
}

//ow3:handle handle
func (n *Chance) asPool(h vm.Handle) (*pool, bool) { return n.pools.Get(h) }

//ow3:native sim CreateUnitPool CreateItemPool
func (n *Chance) createPool() vm.Handle { return n.pools.Add(&pool{}).Handle }

//ow3:native sim DestroyUnitPool DestroyItemPool
func (n *Chance) destroyPool(p *pool) { n.pools.Remove(p) }

//ow3:native sim UnitPoolAddUnitType ItemPoolAddItemType
func (n *Chance) addType(p *pool, kind defs.ID, weight float32) {
	if n.removeType(p, kind); weight > 0 {
		p.Entries = append(p.Entries, entry{kind, host.Finite(weight)})
	}
}

//ow3:native sim UnitPoolRemoveUnitType ItemPoolRemoveItemType
func (n *Chance) removeType(p *pool, kind defs.ID) {
	p.Entries = slices.DeleteFunc(p.Entries, func(e entry) bool { return e.Type == kind })
}

func (n *Chance) draw(p *pool) (kind defs.ID) {
	var total float32
	for _, e := range p.Entries {
		total += e.Weight
	}
	left := n.World.Rand.Between(0, total)
	for _, e := range p.Entries {
		if kind, left = e.Type, left-e.Weight; left < 0 {
			break
		}
	}
	return kind
}

//ow3:native sim
func (n *Chance) PlaceRandomUnit(p *pool, owner world.Player, x, y, facing float32) *world.Unit {
	return n.World.CreateUnit(world.Spawn{Type: n.draw(p), Owner: owner, Pos: host.XY(x, y), Facing: natives.Facing(facing)})
}

//ow3:native sim
func (n *Chance) PlaceRandomItem(p *pool, x, y float32) *world.Item {
	return n.Items.Create(n.draw(p), host.XY(x, y))
}
