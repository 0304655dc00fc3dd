package console

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/ui/input"
)

// DeclareBinding gives a chord its default command.
func (c *Console) DeclareBinding(chord input.Chord, command string) { c.bindings[chord] = command }

// Binding returns the command bound to exactly this chord.
func (c *Console) Binding(chord input.Chord) string { return c.bindings[chord] }

// Chords lists the bound chords, ordered by key.
func (c *Console) Chords() []input.Chord {
	return slices.SortedFunc(maps.Keys(c.bindings), func(a, b input.Chord) int {
		return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Mods, b.Mods))
	})
}

func (c *Console) bindCommand(args []string) error {
	chord, err := input.ParseChord(args[0])
	if err != nil {
		return err
	}
	if len(args) == 1 {
		c.Printf("%s runs %s", chord, quote(c.bindings[chord]))
		return nil
	}
	key := "bind " + chord.String()
	if command := strings.Join(args[1:], " "); command == "" {
		delete(c.bindings, chord)
		c.remember(key, "un"+key)
	} else {
		c.bindings[chord] = command
		c.remember(key, key+" "+quote(command))
	}
	return nil
}

// Press runs the binding of a chord. With no exact binding it takes the one
// that needs the most of the held modifiers, so SHIFT+MOUSE2 still orders.
func (c *Console) Press(chord input.Chord) {
	c.Release(chord.Key)
	for mods := chord.Mods; ; mods = (mods - 1) & chord.Mods {
		if line, ok := c.bindings[input.Chord{Mods: mods, Key: chord.Key}]; ok {
			if rest, isHeld := strings.CutPrefix(line, "+"); isHeld {
				first, _, _ := strings.Cut(rest, ";")
				c.held[chord.Key] = "-" + first
			}
			c.Run(line)
			return
		}
		if mods == 0 {
			return
		}
	}
}

// Release ends the "+" command that a key started, whatever the modifiers are by now.
func (c *Console) Release(key input.Key) {
	if line, ok := c.held[key]; ok {
		delete(c.held, key)
		c.Run(line)
	}
}
