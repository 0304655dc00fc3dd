package defs

// Common is what every definition has.
type Common struct {
	ID ID
	// Base is the stock type that a map derived this one from, or ID itself.
	Base ID
	// StandIn is set if nobody defines Base, so that its figures are a guess.
	StandIn bool

	record *record
}

// Button is a command-card button. Texts hold the game's colour codes and
// figure references such as <AHtb,DataA1>: show them through Set.Expand.
type Button struct {
	Icon    string
	X, Y    int // column 0 to 3 and row 0 to 2; maps hide a button with Y = -11
	Hotkey  Hotkey
	Tip     string
	Ubertip string
}

// Hotkey is an upper-case letter or digit, Escape, or zero for none.
type Hotkey rune

// Escape is the hotkey of the buttons that cancel.
const Escape Hotkey = 27

// Tint multiplies a model's colours; 255 leaves a channel as it is.
type Tint struct{ R, G, B uint8 }

// Dice is Base plus Count rolls from 1 to Sides.
type Dice struct{ Base, Count, Sides int }

// Cost is a price.
type Cost struct{ Gold, Lumber int }

// Stock is how a shop offers a unit or item.
type Stock struct {
	Max     int
	Regen   float32 // time to gain one
	Start   float32 // game time of the first
	Initial int     // how many arrive then; 0 in tables that predate the field
}

// Missile is a projectile.
type Missile struct {
	Model  string
	Speed  float32
	Arc    float32 // peak height as a share of the distance
	Homing bool
}

// Requirement asks for Count units of a type (see Set.Equivalents), or for an
// upgrade at level Count.
type Requirement struct {
	ID    ID
	Count int
}

// Art is a model and where it attaches, such as "hand,left".
type Art struct {
	Models []string
	Attach string
}
