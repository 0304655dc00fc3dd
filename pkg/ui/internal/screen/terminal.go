package screen

import (
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/ui/input"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
	"github.com/ow3-project/ow3/pkg/ui/internal/markup"
	"github.com/ow3-project/ow3/pkg/ui/internal/shell"
)

// shownLines is how much of the scrollback the console lays out.
const shownLines = 400

// Terminal is the drop-down console.
type Terminal struct {
	console shell.Console
	frames  *frame.System
	root    *frame.Frame
	lines   []string
	history []string
	recall  int // index into history; its length for the line being typed
}

// NewTerminal returns a closed console.
func NewTerminal(console shell.Console, frames *frame.System, source *frame.Source) *Terminal {
	t := &Terminal{console: console, frames: frames, root: source.Create("Terminal", frames.Screen)}
	t.root.Hidden = true
	t.root.SetLevel(10)
	t.root.Part("Input").On(frame.Submitted, t.submit)
	return t
}

// Toggle opens or closes the console.
func (t *Terminal) Toggle() {
	t.root.Hidden = !t.root.Hidden
	t.frames.Focus(nil)
	t.Update()
}

// Update shows new output, and keeps the keyboard while the console is open.
func (t *Terminal) Update() {
	if t.root.Hidden {
		return
	}
	t.frames.Focus(t.root.Part("Input"))
	lines := t.console.Lines()
	if lines = lines[max(0, len(lines)-shownLines):]; !slices.Equal(lines, t.lines) {
		t.lines = lines
		var text strings.Builder
		for _, line := range lines {
			text.WriteString("\n" + markup.Escape(line))
		}
		t.root.Part("Output").Text = text.String()
	}
}

func (t *Terminal) submit() {
	box := t.root.Part("Input")
	line := box.Text
	box.SetText("")
	if strings.TrimSpace(line) != "" {
		t.history = slices.Compact(append(t.history, line))
	}
	t.recall = len(t.history)
	t.console.Printf("] %s", line)
	t.console.Run(line)
}

// Handle takes the keys that the console gives a meaning of its own, and reports whether e is one.
func (t *Terminal) Handle(e input.Event) bool {
	if t.root.Hidden || e.Kind != input.Press && e.Kind != input.Repeat {
		return false
	}
	switch e.Key {
	case input.Escape:
		t.Toggle()
	case input.Up, input.Down:
		t.recall = min(max(t.recall+map[input.Key]int{input.Up: -1, input.Down: 1}[e.Key], 0), len(t.history))
		t.root.Part("Input").SetText(shell.Word(t.history, t.recall))
	case input.PageUp:
		t.root.Part("Output").ScrollBy(4)
	case input.PageDown:
		t.root.Part("Output").ScrollBy(-4)
	case input.Tab:
		t.complete()
	default:
		return false
	}
	return true
}

func (t *Terminal) complete() {
	box := t.root.Part("Input")
	start := strings.LastIndexAny(box.Text, ` ;"`) + 1
	names := t.console.Complete(box.Text[start:])
	if len(names) == 0 {
		return
	}
	common := names[0] + " "
	for _, name := range names[1:] {
		for !strings.HasPrefix(name, common) {
			common = common[:len(common)-1]
		}
	}
	if box.SetText(box.Text[:start] + common); len(names) > 1 {
		t.console.Printf("%s", strings.Join(names, "  "))
	}
}
