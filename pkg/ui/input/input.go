// Package input describes keyboard and mouse events independently of any window system.
package input

import (
	"fmt"
	"slices"
	"strings"
)

// Key names a key, mouse button or wheel direction as bindings spell it: a
// capital letter, a digit, a punctuation mark, F1 to F12, KP_0 to KP_9, or one
// of the constants.
type Key string

// Keys whose name is a word.
const (
	Escape      Key = "ESCAPE"
	Enter       Key = "ENTER"
	Tab         Key = "TAB"
	Space       Key = "SPACE"
	Backspace   Key = "BACKSPACE"
	Insert      Key = "INSERT"
	Delete      Key = "DELETE"
	Home        Key = "HOME"
	End         Key = "END"
	PageUp      Key = "PAGEUP"
	PageDown    Key = "PAGEDOWN"
	Up          Key = "UP"
	Down        Key = "DOWN"
	Left        Key = "LEFT"
	Right       Key = "RIGHT"
	Pause       Key = "PAUSE"
	Print       Key = "PRINT"
	Tilde       Key = "TILDE"
	Semicolon   Key = "SEMICOLON"
	ShiftKey    Key = "SHIFT"
	CtrlKey     Key = "CTRL"
	AltKey      Key = "ALT"
	MouseLeft   Key = "MOUSE1"
	MouseRight  Key = "MOUSE2"
	MouseMiddle Key = "MOUSE3"
	MouseBack   Key = "MOUSE4"
	MouseNext   Key = "MOUSE5"
	WheelUp     Key = "MWHEELUP"
	WheelDown   Key = "MWHEELDOWN"
)

var wordKeys = []Key{
	Escape, Enter, Tab, Space, Backspace, Insert, Delete, Home, End, PageUp, PageDown, Up, Down, Left, Right,
	Pause, Print, Tilde, Semicolon, ShiftKey, CtrlKey, AltKey,
	MouseLeft, MouseRight, MouseMiddle, MouseBack, MouseNext, WheelUp, WheelDown,
	"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
	"KP_0", "KP_1", "KP_2", "KP_3", "KP_4", "KP_5", "KP_6", "KP_7", "KP_8", "KP_9", "KP_PLUS", "KP_MINUS",
}

var otherSpellings = map[Key]Key{
	"ESC": Escape, "RETURN": Enter, "INS": Insert, "DEL": Delete, "PGUP": PageUp, "PGDN": PageDown,
	"UPARROW": Up, "DOWNARROW": Down, "LEFTARROW": Left, "RIGHTARROW": Right, "`": Tilde, "~": Tilde, ";": Semicolon,
}

// Pointer reports whether k belongs to the mouse.
func (k Key) Pointer() bool {
	return strings.HasPrefix(string(k), "MOUSE") || k == WheelUp || k == WheelDown
}

// Mods is a set of held modifier keys.
type Mods uint8

// The modifiers.
const (
	Ctrl Mods = 1 << iota
	Alt
	Shift
)

var modNames = []string{"CTRL", "ALT", "SHIFT"}

// Chord is a key with the modifiers held while it is pressed.
type Chord struct {
	Mods Mods
	Key  Key
}

// ParseChord reads a chord such as "SHIFT+1", in any case.
func ParseChord(text string) (Chord, error) {
	var c Chord
	parts := strings.Split(strings.ToUpper(text), "+")
	for _, name := range parts[:len(parts)-1] {
		i := slices.Index(modNames, strings.TrimSpace(name))
		if i < 0 {
			return c, fmt.Errorf("%q is not a modifier: use CTRL, ALT or SHIFT", name)
		}
		c.Mods |= 1 << i
	}
	c.Key = Key(strings.TrimSpace(parts[len(parts)-1]))
	if k, ok := otherSpellings[c.Key]; ok {
		c.Key = k
	}
	printable := len(c.Key) == 1 && strings.Contains(`ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[]\',./`, string(c.Key))
	if !printable && !slices.Contains(wordKeys, c.Key) {
		return c, fmt.Errorf("no key is called %q", c.Key)
	}
	return c, nil
}

// String gives the spelling that ParseChord reads.
func (c Chord) String() string {
	var b strings.Builder
	for i, name := range modNames {
		if c.Mods&(1<<i) != 0 {
			b.WriteString(name + "+")
		}
	}
	return b.String() + string(c.Key)
}

// Kind says what an Event reports.
type Kind uint8

// The kinds of event. A wheel step is a Press followed by a Release.
const (
	Press   Kind = iota + 1
	Repeat       // the held key repeats
	Release      // also sent for each held key when the window loses focus
	Text         // a character was typed or pasted
	Move         // the pointer moved
	Leave        // the pointer left the window, or the window lost focus
)

// Event is one thing that the player did.
type Event struct {
	Kind Kind
	Key  Key
	Mods Mods // as they are after this event
	Rune rune
	X, Y float32 // the pointer, in drawable pixels from the top left
}
