// Package console holds the client's variables, commands and key bindings, and
// the settings files and command line that set them.
package console

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/ow3-project/ow3/pkg/ui/input"
)

const scrollbackLines = 1000

type command struct {
	help string
	run  func(args []string) error
	// early commands need nothing but the console, so they run while settings load.
	early bool
}

// origin is where a statement came from.
type origin struct {
	where string // "file:line", or empty for the player's own doing
	dir   string // what relative paths are relative to
}

type statement struct {
	words []string
	from  origin
}

// Console is used from the frame loop only, except for Write.
type Console struct {
	variables map[string]*variable
	commands  map[string]command
	bindings  map[input.Chord]string
	held      map[input.Key]string // the command that each pressed key runs on release

	dir      string            // of the settings files
	changed  map[string]string // entry key to the line that Save will write
	from     origin
	running  []string // the files being executed
	starting bool
	deferred []statement

	mu    sync.Mutex
	log   io.Writer
	lines []string
}

// New returns a console that copies what it prints to log.
func New(log io.Writer) *Console {
	c := &Console{
		variables: map[string]*variable{},
		commands:  map[string]command{},
		bindings:  map[input.Chord]string{},
		held:      map[input.Key]string{},
		changed:   map[string]string{},
		log:       log,
	}
	c.addBuiltins()
	return c
}

// Command adds a command. Its help starts with the arguments, if it takes any.
func (c *Console) Command(name, help string, run func(args []string) error) {
	c.commands[name] = command{help: help, run: run}
}

// Help returns a command's help, or "".
func (c *Console) Help(command string) string { return c.commands[command].help }

// Run executes a line of statements and prints what goes wrong.
func (c *Console) Run(line string) {
	statements, _, err := split(line)
	c.report(err)
	for _, words := range statements {
		c.report(c.execute(words))
	}
}

// Call executes one statement whose words are taken as they are, so that text
// from another player can never become a command.
func (c *Console) Call(words ...string) { c.report(c.execute(words)) }

func (c *Console) execute(words []string) error {
	name := strings.ToLower(words[0])
	if v := c.variables[name]; v != nil {
		if len(words) == 1 {
			c.Printf("%s is %s (default %s): %s", name, quote(v.text), quote(v.initial), v.help)
			return nil
		}
		return c.assign(v, words[1:])
	}
	cmd, ok := c.commands[name]
	switch {
	case !ok:
		return fmt.Errorf("no command or variable is called %q", words[0])
	case c.starting && !cmd.early:
		c.deferred = append(c.deferred, statement{words, c.from})
		return nil
	}
	err := cmd.run(words[1:])
	if errors.Is(err, errUsage) {
		return fmt.Errorf("usage: %s %s", name, cmd.help)
	} else if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (c *Console) report(err error) {
	switch {
	case err == nil:
	case c.from.where != "":
		c.Printf("%s: %v", c.from.where, err)
	default:
		c.Printf("%v", err)
	}
}

// Printf adds a line to the scrollback and the log.
func (c *Console) Printf(format string, args ...any) {
	_, _ = fmt.Fprintf(c, format+"\n", args...) // a closed log must not stop the game
}

// Write adds whole lines to the scrollback and the log. Any goroutine may call it.
func (c *Console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lines = append(c.lines, strings.Split(strings.TrimSuffix(string(p), "\n"), "\n")...)
	c.lines = c.lines[max(0, len(c.lines)-scrollbackLines):]
	return c.log.Write(p)
}

// Lines returns the scrollback, oldest first.
func (c *Console) Lines() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.lines
}

// Complete lists the commands and variables that start with prefix, in order.
func (c *Console) Complete(prefix string) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(c.commands)), maps.Keys(c.variables))
	slices.Sort(names)
	prefix = strings.ToLower(prefix)
	return slices.DeleteFunc(names, func(n string) bool { return !strings.HasPrefix(n, prefix) })
}
