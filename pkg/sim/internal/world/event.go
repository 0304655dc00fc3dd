package world

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
)

// EventKind says what happened. Saves hold these numbers: only append.
type EventKind uint8

// The event kinds. Unless noted, Unit is the script's triggering unit and Player its owner.
const (
	NoEvent EventKind = iota

	// Events by which systems keep their rows right. They have no script event of their own.

	UnitCreated // set up rows here, and run no script
	UnitEntered // follows UnitCreated, once every system knows the unit
	UnitRemoved
	UnitPresence // it became, or ceased to be, alive and on the map
	UnitMorphed  // Type is what it was
	UnitRevived  // a dead unit lives again
	UnitJumped   // it was put somewhere else without walking
	DestChanged  // Target was created, killed, restored or removed: see Dest.Footprint
	ItemRemoved  // Item; Unit is its holder
	TechChanged  // Player, Type; Number is the level before
	DayOrNight   // dawn or dusk

	// Events of the game and of players.

	GameVictory
	GameEndLevel
	GameLoaded
	GameSaved
	TournamentFinishSoon
	TournamentFinishNow
	VariableLimit
	GameStateLimit
	TimerExpired
	RegionEntered
	RegionLeft
	TrackableHit
	TrackableTracked
	SkillMenuShown
	BuildMenuShown
	DialogClicked
	FrameEvent
	PlayerStateChanged // Number is the PlayerState
	AllianceChanged    // Player's promise to OtherPlayer; Number is the Alliance
	PlayerDefeated
	PlayerVictorious
	PlayerLeft
	PlayerChatted // Text
	CinematicSkipped
	ArrowKey // Number counts from the script's EVENT_PLAYER_ARROW_LEFT_DOWN
	KeyPressed
	MouseDown
	MouseUp
	MouseMoved
	DataSynced

	// Events of widgets.

	WidgetDeath // of the destructable or item in Target; Other killed it

	UnitAttacked // Other begins an attack on Unit
	UnitDamaging // before armour; Other is the source; observers may change Damage
	UnitDamaged  // after armour, before life is lost; observers may change Damage.Amount
	UnitDeath    // Other is the killer
	UnitDecay
	UnitRescued  // Other is the rescuer
	UnitDetected // OtherPlayer detects it
	UnitHidden
	UnitSelected   // Player is who selects
	UnitDeselected // Player is who deselects
	UnitStateLimit
	UnitAcquired      // Target
	UnitTargetInRange // Target
	UnitChangedOwner  // OtherPlayer owned it before
	UnitSummoned      // Unit summoned Other
	UnitLoaded        // Other is the transport
	OrderIssued       // Order
	PointOrderIssued  // Order, Point
	TargetOrderIssued // Order, Target
	ConstructStart    // Other is the builder
	ConstructCancel
	ConstructFinish
	UpgradeStart
	UpgradeCancel
	UpgradeFinish
	TrainStart     // Type
	TrainCancel    // Type
	TrainFinish    // Type; Other is the new unit
	ResearchStart  // Type
	ResearchCancel // Type
	ResearchFinish // Type
	HeroLevel
	HeroSkill // Type is the ability and Number its level
	HeroRevivable
	HeroReviveStart  // Other is the altar
	HeroReviveCancel // Other is the altar
	HeroReviveFinish // Other is the altar
	ItemDropped      // Item
	ItemPickedUp     // Item
	ItemUsed         // Item
	ItemStacked      // Item was added to the item in Target, which had Number charges
	ItemSold         // the shop in Unit sold Item to Other
	ItemPawned       // Unit sold Item to the shop in Other
	UnitSold         // the shop in Unit sold the unit in Target to Other
	SpellChannel     // Type is the ability and Number its level; Target, Point, Item
	SpellCast        // likewise
	SpellEffect      // likewise
	SpellFinish      // likewise
	SpellEndCast     // likewise

	// More events between systems.

	AbilitiesChanged // what FindAbility says of it may differ
	SkillLost        // a hero's learned ability Type fell to level Number
	ItemGained       // it holds Item, and can use it: grant its abilities
	ItemLost         // the end of an ItemGained
	PowerUpTaken     // apply Item's abilities to it, once
	CargoChanged     // Other went into it or came out

	EventKindCount
)

// Event is one thing that happened. It is plain data, so a sleeping trigger can keep it.
type Event struct {
	Kind                EventKind
	Player, OtherPlayer Player
	Unit, Other         UnitID
	Target              ID
	Item                ItemID
	Type                defs.ID
	Order               netproto.OrderID
	Number              int32
	Point               geom.Vec2
	Damage              Damage
	Text                string
}

// Damage is an amount of harm and its nature.
type Damage struct {
	Amount   float32
	Attack   defs.AttackType
	Kind     DamageKind
	Sound    uint8 // the script's weapontype
	IsAttack bool  // dealt by a weapon
	Ranged   bool
}

// DamageKind has the values of the script's damagetype constants.
type DamageKind uint8

// The kinds of damage.
const (
	DamageUnknown  DamageKind = 0
	DamageNormal   DamageKind = 4
	DamageEnhanced DamageKind = 5
)

// The kinds of damage that spells deal.
const (
	DamageFire DamageKind = 8 + iota
	DamageCold
	DamageLightning
	DamagePoison
	DamageDisease
	DamageDivine
	DamageMagic
	DamageSonic
	DamageAcid
	DamageForce
	DamageDeath
	DamageMind
	DamagePlant
	DamageDefensive
	DamageDemolition
	DamageSlowPoison
	DamageSpiritLink
	DamageShadowStrike
	DamageUniversal
)

// MaxNesting is how deep events can be inside one another and still reach the script.
const MaxNesting = 64

type bus struct {
	observers [EventKindCount][]func(*Event)
	script    [EventKindCount]func(*Event)
	stack     []*Event // reused, so that firing allocates nothing
	depth     int
}

// On adds an observer, for the life of the game: call it from a constructor. Observers run in the order of these
// calls. An earlier one may have run script, so each looks the event's IDs up afresh. The *Event is only lent.
func (b *bus) On(kind EventKind, observe func(*Event)) {
	b.observers[kind] = append(b.observers[kind], observe)
}

// OnUnit is On for observers that need the event's unit, and are skipped if it no longer exists.
func (w *World) OnUnit(kind EventKind, observe func(*Unit, *Event)) {
	w.On(kind, func(e *Event) {
		if u := w.Unit(e.Unit); u != nil {
			observe(u, e)
		}
	})
}

// SetScript sets or clears the trigger layer's listener for one kind. It runs after every observer.
func (b *bus) SetScript(kind EventKind, listen func(*Event)) { b.script[kind] = listen }

// Heard reports whether firing an event would reach anybody.
func (b *bus) Heard(kind EventKind) bool { return len(b.observers[kind]) > 0 || b.script[kind] != nil }

// Fire runs an event's observers and then its triggers, and returns the Damage as they left it.
func (w *World) Fire(e Event) Damage {
	if !w.Heard(e.Kind) {
		return e.Damage
	}
	if w.depth == len(w.stack) {
		w.stack = append(w.stack, new(Event))
	}
	lent := w.stack[w.depth]
	*lent = e
	w.depth++
	for _, observe := range w.observers[e.Kind] {
		observe(lent)
	}
	if listen := w.script[e.Kind]; listen != nil && w.depth <= MaxNesting {
		listen(lent)
	} else if listen != nil {
		w.Report(ScriptWarning, "triggers fired one another more than 64 deep; the innermost was skipped")
	}
	w.depth--
	return lent.Damage
}

// FireUnit fires an event of a unit and its owner, with the other unit involved, if any.
func (w *World) FireUnit(kind EventKind, u *Unit, other UnitID) {
	if w.Heard(kind) {
		w.Fire(Event{Kind: kind, Unit: u.ID, Player: u.Owner, Other: other})
	}
}
