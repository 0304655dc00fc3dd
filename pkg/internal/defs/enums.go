package defs

import "github.com/ow3-project/ow3/pkg/assets/w3x"

// ID is a four-character code that names a type or a field.
type ID = w3x.ID

// Kind is a family of definitions.
type Kind uint8

// The kinds of definition, in the order of w3x.ObjectKind.
const (
	UnitKind Kind = iota
	ItemKind
	DestructableKind
	DoodadKind
	AbilityKind
	BuffKind
	UpgradeKind
	groupKind // a requirement that any of several units meets, such as 'TALT'
	constantsKind
	tileKind
	kindCount
)

var kindNames = [kindCount]string{"unit", "item", "destructable", "doodad", "ability", "buff", "upgrade", "group", "constants", "tile"}

func (k Kind) String() string { return kindNames[k] }

// Race has the values of the script's race constants.
type Race uint8

// The races.
const (
	NoRace Race = iota
	Human
	Orc
	Undead
	NightElf
	Demon
	_
	OtherRace
	Creeps
	Commoner
	Critters
	Naga
)

// AttackType has the values of the script's attacktype constants, in which
// ATTACK_TYPE_NORMAL is AttackSpells and ATTACK_TYPE_MELEE is AttackNormal.
type AttackType uint8

// The attack types.
const (
	AttackSpells AttackType = iota
	AttackNormal
	AttackPierce
	AttackSiege
	AttackMagic
	AttackChaos
	AttackHero
	AttackTypeCount
)

// DefenseType has the values of the script's defensetype constants.
type DefenseType uint8

// The defense types.
const (
	DefenseLight DefenseType = iota
	DefenseMedium
	DefenseHeavy
	DefenseFortified
	DefenseNormal
	DefenseHero
	DefenseDivine
	DefenseNone
	DefenseTypeCount
)

// Delivery is how a weapon's damage reaches its target.
type Delivery uint8

// The deliveries.
const (
	DeliverNone Delivery = iota
	DeliverMelee
	DeliverInstant
	DeliverArtillery
	DeliverArtilleryLine
	DeliverMissile
	DeliverSplash
	DeliverBounce
	DeliverLine
)

// MoveType has the values of the script's movetype constants.
type MoveType uint8

// The ways of moving.
const (
	MoveNone       MoveType = 0
	MoveFoot       MoveType = 1
	MoveFly        MoveType = 2
	MoveHorse      MoveType = 4
	MoveHover      MoveType = 8
	MoveFloat      MoveType = 16
	MoveAmphibious MoveType = 32
)

// RegenType says when life regenerates; it has the script's values.
type RegenType uint8

// The regeneration types.
const (
	RegenNone RegenType = iota
	RegenAlways
	RegenBlight
	RegenDay
	RegenNight
)

// Attribute is a hero attribute; it has the script's values.
type Attribute uint8

// The attributes.
const (
	NoAttribute Attribute = iota
	Strength
	Intelligence
	Agility
)

// Material picks the sound of a hit; it has the script's armortype values.
type Material uint8

// The materials.
const (
	NoMaterial Material = iota
	Flesh
	Metal
	Wood
	Ethereal
	Stone
)

// ItemClass has the values of the script's itemtype constants.
type ItemClass uint8

// The item classes.
const (
	ItemPermanent ItemClass = iota
	ItemCharged
	ItemPowerUp
	ItemArtifact
	ItemPurchasable
	ItemCampaign
	ItemMiscellaneous
	ItemUnknown
)

// Class is a set of unit classifications.
type Class uint16

// The classifications.
const (
	ClassGiant Class = 1 << iota
	ClassUndead
	ClassSummoned
	ClassMechanical
	ClassWorker
	ClassSapper
	ClassTownHall
	ClassTree
	ClassWard
	ClassAncient
	ClassWalkable
	ClassNeutral
	ClassTauren
)

// Has reports whether c holds any of the classes in other.
func (c Class) Has(other Class) bool { return c&other != 0 }

// Targets is a set of target flags: what a weapon or spell may hit, or what a
// thing counts as. The flags up to TargetBridge have the script's values.
type Targets uint32

// The target flags.
const (
	TargetNone Targets = 1 << iota
	TargetGround
	TargetAir
	TargetStructure
	TargetWard
	TargetItem
	TargetTree
	TargetWall
	TargetDebris
	TargetDecoration
	TargetBridge
	TargetTerrain
	TargetSelf
	TargetPlayer // the caster's own units
	TargetAllies
	TargetNeutral
	TargetEnemies
	TargetNotSelf
	TargetVulnerable
	TargetInvulnerable
	TargetHero
	TargetNonHero
	TargetAlive
	TargetDead
	TargetOrganic
	TargetMechanical
	TargetSapper
	TargetNonSapper
	TargetAncient
	TargetNonAncient

	TargetFriend = TargetPlayer | TargetAllies

	targetKinds = TargetGround | TargetAir | TargetStructure | TargetWard | TargetItem |
		TargetTree | TargetWall | TargetDebris | TargetDecoration | TargetBridge
	targetSides = TargetSelf | TargetPlayer | TargetAllies | TargetNeutral | TargetEnemies
)

// Has reports whether t holds any of the flags in other.
func (t Targets) Has(other Targets) bool { return t&other != 0 }

// Allows reports whether a filter accepts a target. The caller describes the
// target with its kind (TargetGround, TargetTree...), one side (TargetSelf,
// TargetPlayer, TargetAllies, TargetNeutral or TargetEnemies; none for a thing
// without an owner) and one flag of each pair that applies to it.
//
// A group that the filter does not mention accepts anything, except that the
// dead and the invulnerable must be asked for.
func (t Targets) Allows(target Targets) bool {
	if !t.Has(TargetAlive | TargetDead) {
		t |= TargetAlive
	}
	if !t.Has(TargetVulnerable | TargetInvulnerable) {
		t |= TargetVulnerable
	}
	if target.Has(TargetSelf) && t.Has(TargetNotSelf) {
		return false
	}
	for _, group := range [...]Targets{
		targetKinds, targetSides, TargetVulnerable | TargetInvulnerable, TargetHero | TargetNonHero,
		TargetAlive | TargetDead, TargetOrganic | TargetMechanical,
		TargetSapper | TargetNonSapper, TargetAncient | TargetNonAncient,
	} {
		if t.Has(group) && target.Has(group) && !t.Has(target&group) {
			return false
		}
	}
	return true
}

// Pathing is a set of cell flags with the values of war3map.wpm.
type Pathing uint8

// The pathing flags.
const (
	Unwalkable   Pathing = 0x02
	Unflyable    Pathing = 0x04
	Unbuildable  Pathing = 0x08
	Blighted     Pathing = 0x20
	Unfloatable  Pathing = 0x40
	Unamphibious Pathing = 0x80
)

// Corpse says what becomes of a dead unit.
type Corpse uint8

// The corpse flags.
const (
	CorpseRaisable Corpse = 1 << iota
	CorpseDecays
)
