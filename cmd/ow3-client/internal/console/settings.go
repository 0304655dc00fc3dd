package console

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ow3-project/ow3/pkg/ui/input"
)

const (
	configFile   = "config.cfg"
	autoexecFile = "autoexec.cfg"
)

// Load layers config.cfg and autoexec.cfg from dir, then the command line, over
// the defaults. A bad line in a file is printed and skipped; a bad statement on
// the command line is returned. Commands that act on the game wait for Start.
func (c *Console) Load(dir string, commandLine [][]string) error {
	c.dir, c.starting = dir, true
	defer func() { c.from = origin{} }()
	for _, name := range []string{configFile, autoexecFile} {
		if err := c.runFile(filepath.Join(dir, name)); !errors.Is(err, fs.ErrNotExist) {
			c.report(err)
		}
	}
	c.from = origin{where: "command line"}
	for _, words := range commandLine {
		if err := c.execute(words); err != nil {
			return err
		}
	}
	return nil
}

// Start runs the commands that Load put off.
func (c *Console) Start() {
	c.starting = false
	for _, s := range c.deferred {
		c.from = s.from
		c.report(c.execute(s.words))
	}
	c.from, c.deferred = origin{}, nil
}

// execCommand looks for a file beside the one that names it; a typed name is
// looked up in the settings folder and then in the working directory.
func (c *Console) execCommand(name string) error {
	if filepath.IsAbs(name) {
		return c.runFile(name)
	}
	if c.from.dir != "" {
		return c.runFile(filepath.Join(c.from.dir, name))
	}
	if err := c.runFile(filepath.Join(c.dir, name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return c.runFile(name)
}

func (c *Console) runFile(path string) error {
	outer := c.from
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if slices.Contains(c.running, path) {
		return fmt.Errorf("%s runs itself", path)
	}
	lines, err := readLines(path)
	if err != nil {
		return err
	}
	c.running = append(c.running, path)
	for i, line := range lines {
		c.from = origin{where: fmt.Sprintf("%s:%d", path, i+1), dir: filepath.Dir(path)}
		c.Run(line)
	}
	c.from, c.running = outer, c.running[:len(c.running)-1]
	return nil
}

func readLines(path string) ([]string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n"), nil
}

// remember notes an entry for Save, if the player set it: what a file or the
// command line sets stays in its own layer.
func (c *Console) remember(key, line string) {
	if c.from.where == "" {
		c.changed[key] = line
	}
}

// Save writes what the player changed into config.cfg, atomically. Every other
// line stays as it is, whether or not this version understands it.
func (c *Console) Save() error {
	if len(c.changed) == 0 {
		return nil
	}
	path := filepath.Join(c.dir, configFile)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	lines, err := readLines(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var out strings.Builder
	comments := map[string]string{}
	for _, line := range lines {
		key, comment := entryOf(line)
		if _, replaced := c.changed[key]; !replaced {
			out.WriteString(line + "\n")
		} else if comment != "" {
			comments[key] += " " + comment
		}
	}
	// Changes go last, so that they win over anything that an earlier line runs.
	for _, key := range slices.Sorted(maps.Keys(c.changed)) {
		out.WriteString(c.changed[key] + comments[key] + "\n")
	}
	if err := replaceFile(path, out.String()); err != nil {
		return fmt.Errorf("saving the settings: %w", err)
	}
	clear(c.changed)
	return nil
}

// entryOf names the variable or binding that a line sets, if that is all it does.
func entryOf(line string) (key, comment string) {
	statements, comment, _ := split(line) // a bad line has no statements
	if len(statements) != 1 || len(statements[0]) < 2 {
		return "", ""
	}
	words := statements[0]
	switch first := strings.ToLower(words[0]); first {
	case "set", "seta":
		return strings.ToLower(words[1]), comment
	case "bind", "unbind":
		if chord, err := input.ParseChord(words[1]); err == nil {
			return "bind " + chord.String(), comment
		}
		return "", ""
	default:
		return first, comment
	}
}

func replaceFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".config-*")
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	if err = errors.Join(err, f.Sync(), f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return nil
}

// SplitArguments separates "+name words..." statements from a program's flags.
// takesValue reports whether a flag, such as "--name", consumes the next argument.
func SplitArguments(args []string, takesValue func(flag string) bool) (flags []string, statements [][]string) {
	var open *[]string
	for i := 0; i < len(args); i++ {
		arg := args[i]
		bindsHeldCommand := open != nil && len(*open) == 2 && (*open)[0] == "bind"
		switch {
		case len(arg) > 1 && arg[0] == '+' && !bindsHeldCommand:
			statements = append(statements, []string{arg[1:]})
			open = &statements[len(statements)-1]
		case open != nil && !strings.HasPrefix(arg, "--"):
			*open = append(*open, arg)
		default:
			flags, open = append(flags, arg), nil
			if takesValue(arg) && i+1 < len(args) {
				i++
				flags = append(flags, args[i])
			}
		}
	}
	return flags, statements
}
