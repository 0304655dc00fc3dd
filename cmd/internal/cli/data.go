package cli

import (
	"strings"

	"github.com/spf13/pflag"
)

// DataFlags are --data and --res, which say where game files come from.
type DataFlags struct {
	Data string
	res  []string
}

// Register adds the flags to a command.
func (f *DataFlags) Register(flags *pflag.FlagSet) {
	flags.StringVar(&f.Data, "data", "", "a Warcraft III install or extracted `folder`; without it the built-in data is used")
	flags.StringArrayVar(&f.res, "res", nil, "a `folder` of overriding files (repeatable, or separated by ';')")
}

// Res returns the override folders, highest priority first.
func (f *DataFlags) Res() []string {
	var dirs []string
	for _, list := range f.res {
		for dir := range strings.SplitSeq(list, ";") {
			if dir = strings.TrimSpace(dir); dir != "" {
				dirs = append(dirs, dir)
			}
		}
	}
	return dirs
}
