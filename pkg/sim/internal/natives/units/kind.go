package units

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// unitType has the values of the script's unittype constants.
type unitType uint8

const (
	isHero unitType = iota
	isDead
	isStructure
	isFlying
	isGround
	attacksFlying
	attacksGround
	meleeAttacker
	rangedAttacker
	isSleeping unitType = 23
)

// The unit types that are a classification, and those that are a status.
var (
	classes = [32]defs.Class{
		9: defs.ClassGiant, 10: defs.ClassSummoned, 14: defs.ClassUndead, 15: defs.ClassMechanical, 16: defs.ClassWorker,
		17: defs.ClassSapper, 18: defs.ClassTownHall, 19: defs.ClassAncient, 20: defs.ClassTauren,
	}
	statuses = [32]world.Status{
		11: world.Stunned, 12: world.Plagued, 13: world.Snared, 21: world.Poisoned, 22: world.Polymorphed, isSleeping: world.Asleep,
		24: world.Resistant, 25: world.Ethereal, 26: world.MagicImmune,
	}
)

func (t unitType) class() defs.Class { return classes[min(t, 31)] }

// armed answers the unit types that are about weapons.
func (t unitType) armed(def *defs.Unit, enabled [2]bool) bool {
	for i := range def.Weapons {
		if w := &def.Weapons[i]; enabled[i] && (t == attacksFlying && w.Targets.Has(defs.TargetAir) ||
			t == attacksGround && w.Targets.Has(defs.TargetGround) ||
			t == meleeAttacker && !stats.Ranged(w) || t == rangedAttacker && stats.Ranged(w)) {
			return true
		}
	}
	return false
}

//ow3:native read
func (n *Units) IsUnitType(u host.Lingering, t unitType) bool {
	switch t {
	case isHero:
		return u.Is(world.Hero) && !u.Is(world.Illusion)
	case isDead:
		return !u.Alive()
	case isStructure:
		return u.Is(world.Structure)
	case isFlying:
		return u.Flying()
	case isGround:
		return !u.Flying()
	case attacksFlying, attacksGround, meleeAttacker, rangedAttacker:
		weapons := &n.Stats.Of(u.Unit).Weapons
		return t.armed(u.Def(), [2]bool{weapons[0].Enabled, weapons[1].Enabled})
	}
	return u.Class.Has(t.class()) || u.Has(statuses[min(t, 31)]) || t == isSleeping && u.Is(world.Sleeping)
}

// known looks a type up without making a stand-in for it. It gives an empty type for an unknown one.
func (n *Units) known(id defs.ID) *defs.Unit {
	if !n.World.Defs.Defines(defs.UnitKind, id) {
		return &defs.Unit{}
	}
	return n.World.Defs.Unit(id)
}

//ow3:native read
func (n *Units) IsUnitIdType(id defs.ID, t unitType) bool {
	switch def := n.known(id); t {
	case isHero:
		return def.IsHero
	case isStructure:
		return def.IsBuilding
	case isFlying:
		return def.Move == defs.MoveFly
	case isGround:
		return def.ID != 0 && def.Move != defs.MoveFly
	default:
		return def.Class.Has(t.class()) || t.armed(def, [2]bool{def.Weapons[0].Enabled, def.Weapons[1].Enabled})
	}
}

// IsHeroUnitId goes by the capital letter alone, as the original does.
//
//ow3:native read
func (n *Units) IsHeroUnitId(id defs.ID) bool { return id>>24 >= 'A' && id>>24 <= 'Z' }

func (n *Units) classify(u *world.Unit, t unitType, on bool) bool {
	if t.class() == 0 || u.Class.Has(t.class()) == on {
		return false
	}
	n.Stats.SetClass(u, t.class(), on)
	return true
}

//ow3:native sim
func (n *Units) UnitAddType(u *world.Unit, t unitType) bool { return n.classify(u, t, true) }

//ow3:native sim
func (n *Units) UnitRemoveType(u *world.Unit, t unitType) bool { return n.classify(u, t, false) }

//ow3:native read
func (n *Units) UnitAlive(u *world.Unit) bool { return u.Alive() }

//ow3:native read
func (n *Units) UnitInvis(u *world.Unit) bool { return u.Has(world.Invisible) }

//ow3:native read
func (n *Units) IsUnit(u, other world.UnitID) bool { return u == other }

//ow3:native read
func (n *Units) IsUnitIllusion(u host.Lingering) bool { return u.Is(world.Illusion) }

//ow3:native read
func (n *Units) IsUnitRace(u host.Lingering, race defs.Race) bool { return u.Def().Race == race }

//ow3:native read
func (n *Units) BlzIsUnitSelectable(u *world.Unit) bool {
	return u.Alive() && !u.Is(world.OffMap) && !u.Has(world.Locust)
}

//ow3:native read
func (n *Units) IsUnitOwnedByPlayer(u host.Lingering, p world.Player) bool { return u.Owner == p }

//ow3:native read
func (n *Units) IsUnitInForce(u host.Lingering, members world.PlayerSet) bool {
	return members.Has(u.Owner)
}

//ow3:native read
func (n *Units) IsUnitAlly(u host.Lingering, p world.Player) bool {
	return n.World.Allied(p, u.Owner, world.Passive)
}

//ow3:native read
func (n *Units) IsUnitEnemy(u host.Lingering, p world.Player) bool { return !n.IsUnitAlly(u, p) }

//ow3:native read
func (n *Units) IsUnitVisible(u *world.Unit, p world.Player) bool { return n.Vision.Sees(p, u) }

//ow3:native read
func (n *Units) IsUnitDetected(u *world.Unit, p world.Player) bool {
	return u.Has(world.Invisible) && n.Vision.Detecting(u.Pos).Has(p)
}

//ow3:native read
func (n *Units) IsUnitInvisible(u *world.Unit, p world.Player) bool {
	return u.Has(world.Invisible) && !n.World.Allied(u.Owner, p, world.SharedVision) && !n.IsUnitDetected(u, p)
}

//ow3:native read
func (n *Units) IsUnitFogged(u *world.Unit, p world.Player) bool {
	return n.Vision.SightAt(p, u.Pos) == netproto.Explored
}

//ow3:native read
func (n *Units) IsUnitMasked(u *world.Unit, p world.Player) bool {
	return n.Vision.SightAt(p, u.Pos) == netproto.Unexplored
}

//ow3:native read
func (n *Units) IsUnitSelected(id world.UnitID, p world.Player) bool {
	return slices.Contains(n.World.Players[p].Selection, id)
}

//ow3:native pure
func (n *Units) UnitId(name string) defs.ID { return natives.UnitNamed(name) }

//ow3:native read
func (n *Units) UnitId2String(id defs.ID) vm.MaybeString {
	return vm.MaybeString{Text: natives.UnitName(id), Valid: n.known(id).ID != 0}
}

//ow3:native read
func (n *Units) GetObjectName(id defs.ID) string { return n.World.Defs.Name(id) }

//ow3:native read
func (n *Units) GetUnitPointValueByType(id defs.ID) int { return n.known(id).Points }

//ow3:native read
func (n *Units) GetUnitGoldCost(id defs.ID) int { return n.known(id).Cost.Gold }

//ow3:native read
func (n *Units) GetUnitWoodCost(id defs.ID) int { return n.known(id).Cost.Lumber }

//ow3:native read
func (n *Units) GetUnitBuildTime(id defs.ID) int32 { return geom.Int(n.known(id).BuildTime) }

//ow3:native read
func (n *Units) GetFoodMade(id defs.ID) int { return n.known(id).FoodMade }

//ow3:native read
func (n *Units) GetFoodUsed(id defs.ID) int { return n.known(id).FoodUsed }
