package world

import "github.com/ow3-project/ow3/pkg/netproto"

// Reason says why something cannot be done. A nil *Reason means that it can.
// Key is the game's name for it, which picks a voice line; each system declares its own.
type Reason = netproto.Refusal

// The reasons that several systems give.
var (
	NoGold        = &Reason{Key: "Nogold", Text: "Not enough gold."}
	NoLumber      = &Reason{Key: "Nolumber", Text: "Not enough lumber."}
	NoFoodLeft    = &Reason{Key: "Nofood", Text: "Not enough food."}
	FoodAtCeiling = &Reason{Key: "Maxsupply", Text: "Your army cannot grow any larger."}
	NoMana        = &Reason{Key: "Nomana", Text: "Not enough mana."}
	NotReady      = &Reason{Key: "Cooldown", Text: "That is not ready yet."}
	NeedsTech     = &Reason{Key: "Requirements", Text: "Its requirements are not met."}
	AtLimit       = &Reason{Key: "Limit", Text: "You cannot have any more of those."}
	BadTarget     = &Reason{Key: "Target", Text: "That is not a valid target."}
	CannotDo      = &Reason{Key: "Unable", Text: "This unit cannot do that."}
)
