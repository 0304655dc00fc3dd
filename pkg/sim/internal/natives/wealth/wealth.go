// Package wealth has the natives of the economy: mines, food, blight, building and rally points.
package wealth

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/economy"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Wealth is the receiver of these natives.
type Wealth struct {
	*host.Host
	economy *economy.System
	orders  *order.System
}

// Bind adds the natives to a host.
func Bind(h *host.Host, e *economy.System, orders *order.System) {
	h.Bind((&Wealth{h, e, orders}).Natives())
}

//ow3:native read
func (n *Wealth) GetResourceAmount(u *world.Unit) int32 {
	gold, _ := n.economy.Gold(u)
	return gold
}

//ow3:native sim
func (n *Wealth) SetResourceAmount(u *world.Unit, gold int32) { n.economy.SetGold(u, gold) }

//ow3:native sim
func (n *Wealth) AddResourceAmount(u *world.Unit, gold int32) {
	n.economy.SetGold(u, n.GetResourceAmount(u)+gold)
}

//ow3:native sim
func (n *Wealth) CreateBlightedGoldmine(p world.Player, x, y, facing float32) *world.Unit {
	return n.economy.CreateHauntedMine(p, host.XY(x, y), geom.Degrees(facing))
}

//ow3:native sim
func (n *Wealth) SetUnitUseFood(u *world.Unit, on bool) {
	n.World.SetFlags(u, world.NoFood, !on)
	n.economy.CountFood(u)
}

//ow3:native read
func (n *Wealth) GetUnitFoodUsed(u *world.Unit) int { return u.Def().FoodUsed }

//ow3:native read
func (n *Wealth) GetUnitFoodMade(u *world.Unit) int { return u.Def().FoodMade }

//ow3:native read
func (n *Wealth) GetUnitRallyPoint(u *world.Unit) geom.Vec2 { return n.economy.RallyOf(u).Point }

//ow3:native read
func (n *Wealth) GetUnitRallyUnit(u *world.Unit) *world.Unit {
	if rally := n.economy.RallyOf(u); rally.Set {
		return n.World.Unit(world.UnitID(rally.Target))
	}
	return u
}

//ow3:native read
func (n *Wealth) GetUnitRallyDestructable(u *world.Unit) *world.Dest {
	return n.World.Dest(world.DestID(n.economy.RallyOf(u).Target))
}

//ow3:native sim
func (n *Wealth) UnitSetConstructionProgress(u *world.Unit, percent int32) {
	n.economy.SetConstructionProgress(u, float32(float32(percent)/100))
}

//ow3:native sim
func (n *Wealth) UnitSetUpgradeProgress(u *world.Unit, percent int32) {
	n.economy.SetUpgradeProgress(u, float32(float32(percent)/100))
}

//ow3:native sim
func (n *Wealth) SetBlight(p world.Player, x, y, radius float32, on bool) {
	n.SetBlightLoc(p, host.XY(x, y), radius, on)
}

//ow3:native sim
func (n *Wealth) SetBlightLoc(_ world.Player, at geom.Vec2, radius float32, on bool) {
	n.economy.SetBlight(geom.Around(at, radius), true, on)
}

//ow3:native sim
func (n *Wealth) SetBlightPoint(p world.Player, x, y float32, on bool) { n.SetBlight(p, x, y, 0, on) }

//ow3:native sim
func (n *Wealth) SetBlightRect(_ world.Player, area geom.Rect, on bool) {
	n.economy.SetBlight(area, false, on)
}

//ow3:native read
func (n *Wealth) IsPointBlighted(x, y float32) bool { return n.World.Blighted(host.XY(x, y)) }

//ow3:native sim
func (n *Wealth) SetPlayerTaxRate(from, to world.Player, resource world.PlayerState, percent int32) {
	n.economy.SetTax(economy.Tax{From: from, To: to, Resource: resource, Percent: percent})
}

//ow3:native read
func (n *Wealth) GetPlayerTaxRate(from, to world.Player, resource world.PlayerState) int32 {
	return n.economy.TaxRate(from, to, resource)
}

//ow3:native sim
func (n *Wealth) IssueBuildOrderById(u *world.Unit, kind defs.ID, x, y float32) bool {
	return n.orders.Issue(u, order.At(order.ID(kind), host.XY(x, y))) == nil
}

//ow3:native sim
func (n *Wealth) BlzQueueBuildOrderById(u *world.Unit, kind defs.ID, x, y float32) bool {
	return n.orders.Enqueue(u, order.At(order.ID(kind), host.XY(x, y))) == nil
}
