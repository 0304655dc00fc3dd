package stats

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Stat is a figure that modifiers add to. A share of 0.1 is 10%. Saves hold these numbers: only append.
type Stat uint8

// The stats.
const (
	NoStat Stat = iota
	Life
	LifeShare
	LifeRegen
	LifeRegenShare // of the unit's own regeneration
	LifeRegenOfMax // of its maximum life, a second
	Mana
	ManaShare
	ManaRegen
	ManaRegenShare
	ManaRegenOfMax
	Armor      // shown as a bonus
	ArmorShare // of its own armour
	OwnArmor   // shown as its own
	Damage     // shown as a bonus
	MeleeDamageShare
	RangedDamageShare
	DamageShare // of its own mean damage
	OwnDamage
	Dice
	AttackSpeed // a share
	Range
	Speed      // the largest counts, unless the map lets them stack
	OwnSpeed   // always stacks
	SpeedShare // gains and losses add up
	Strength
	Agility
	Intelligence
	Sight
	TrueSight // the largest counts
	SpillDistance
	SpillRadius
	MaxTargets
	DamageLoss
	EnableWeapons  // Amount is a mask: 1 is the first weapon, 2 the second
	DisableWeapons // likewise, and wins
	Defense        // Amount is a defs.DefenseType; the last counts
	Movement       // Amount is a defs.MoveType; the last counts
	Ultravision    // any amount gives it its day sight at night
	Healing        // a share of what heals it

	statCount
)

// Source says who put a modifier on a unit, and so who takes it off.
type Source struct {
	Type     defs.ID // an ability, buff or item type, or a code that a system made up
	Instance uint32  // tells apart several of one type, if they are to stack
}

// Modifier adds to one stat, gives statuses, or both.
type Modifier struct {
	Stat   Stat
	Amount float32
	Status world.Status
	Source Source // Set fills it in
}

// Add is a modifier of a stat.
func Add(stat Stat, amount float32) Modifier { return Modifier{Stat: stat, Amount: amount} }

// Give is a modifier that gives statuses.
func Give(status world.Status) Modifier { return Modifier{Status: status} }

// Set replaces the modifiers that a unit has from one source. Life and mana keep their share of the maximum.
func (s *System) Set(u *world.Unit, source Source, mods ...Modifier) {
	row := s.Rows.At(u.ID)
	before := len(row.Modifiers)
	row.Modifiers = slices.DeleteFunc(row.Modifiers, func(m Modifier) bool { return m.Source == source })
	if len(row.Modifiers) == before && len(mods) == 0 {
		return
	}
	for _, m := range mods {
		m.Source = source
		row.Modifiers = append(row.Modifiers, m)
	}
	s.Refresh(u)
}

// Clear takes off the modifiers from one source.
func (s *System) Clear(u *world.Unit, source Source) { s.Set(u, source) }

// Switch gives or takes statuses, as the only modifier from a source.
func (s *System) Switch(u *world.Unit, source Source, status world.Status, on bool) {
	if on {
		s.Set(u, source, Give(status))
	} else {
		s.Clear(u, source)
	}
}

// sums is the total of each stat.
type sums struct {
	of     [statCount]float32
	status world.Status
	set    uint64 // a bit for each stat that was named
}

func (t *sums) has(stat Stat) bool { return t.set>>stat&1 != 0 }

func (t *sums) add(stat Stat, amount float32) {
	t.set |= 1 << stat
	switch total := &t.of[stat]; stat {
	case Speed, TrueSight:
		*total = max(*total, amount)
	case EnableWeapons, DisableWeapons:
		*total = float32(weaponMask(*total) | weaponMask(amount))
	case Defense, Movement:
		*total = amount
	default:
		*total += amount
	}
}
