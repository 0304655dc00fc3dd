package world

import "github.com/ow3-project/ow3/pkg/netproto"

// ID names a unit, destructable, item or effect, and is never used twice in a game. Zero is none.
//
// From the low end it holds 2 bits of Kind, 18 of slot and 12 of generation, which makes it a valid
// [netproto.EntityID] as it is.
type ID uint32

// IDs of one kind. Convert to [ID] where any widget will do.
type (
	UnitID   ID
	DestID   ID
	ItemID   ID
	EffectID ID
)

// NoUnit is the UnitID of nobody.
const NoUnit UnitID = 0

const (
	kindBits       = 2
	slotBits       = 18
	lastGeneration = 1<<(32-kindBits-slotBits) - 1

	// MaxSlots is the most things of one kind that can exist at once.
	MaxSlots = 1 << slotBits
)

func makeID(kind netproto.Kind, slot int, generation uint32) ID {
	return ID(generation<<(kindBits+slotBits) | uint32(slot)<<kindBits | uint32(kind))
}

// Kind says which table the ID is in.
func (id ID) Kind() netproto.Kind { return netproto.Kind(id & (1<<kindBits - 1)) }

// Slot is the ID's row in its table.
func (id ID) Slot() int { return int(id >> kindBits & (MaxSlots - 1)) }

func (id ID) generation() uint32 { return uint32(id) >> (kindBits + slotBits) }

// Entity is the ID as clients know it.
func (id ID) Entity() netproto.EntityID { return netproto.EntityID(id) }

// FromEntity converts a client's ID. One that no game could have issued gives zero.
func FromEntity(e netproto.EntityID) ID {
	if netproto.EntityID(ID(e)) != e {
		return 0
	}
	return ID(e)
}

// Slot is the unit's row in every [Table].
func (id UnitID) Slot() int { return ID(id).Slot() }

// Entity is the ID as clients know it.
func (id UnitID) Entity() netproto.EntityID { return netproto.EntityID(id) }

// Slot is the destructable's row.
func (id DestID) Slot() int { return ID(id).Slot() }
