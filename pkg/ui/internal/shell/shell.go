// Package shell is what the parts of the interface need from the console.
package shell

import (
	"fmt"
	"strconv"

	"github.com/ow3-project/ow3/pkg/ui/input"
)

// Console is the part of [ui.Console] that screens use.
type Console interface {
	Command(name, help string, run func(args []string) error)
	DeclareText(name, initial, help string)
	DeclareNumber(name string, initial, lo, hi float64, help string)
	DeclareChoice(name, help string, choices ...string)
	DeclareBinding(chord input.Chord, command string)

	Run(line string)
	Call(words ...string)
	Text(name string) string
	Number(name string) float64
	Binding(chord input.Chord) string
	Chords() []input.Chord
	Complete(prefix string) []string
	Help(command string) string
	Lines() []string
	Printf(format string, args ...any)
}

// On reports whether a switch is set.
func On(c Console, name string) bool { return c.Number(name) != 0 }

// Word returns argument i, or "" if there are fewer.
func Word(args []string, i int) string {
	if i < 0 || i >= len(args) {
		return ""
	}
	return args[i]
}

// Int reads argument i as a whole number from lo to hi.
func Int(args []string, i, lo, hi int) (int, error) {
	n, err := strconv.Atoi(Word(args, i))
	if err != nil || n < lo || n > hi {
		return 0, fmt.Errorf("expected a number from %d to %d, not %q", lo, hi, Word(args, i))
	}
	return n, nil
}

// Clock writes seconds as 4:05 or 1:04:05.
func Clock(seconds float64) string {
	s := int(max(seconds, 0))
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
