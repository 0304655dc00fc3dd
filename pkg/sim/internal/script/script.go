// Package script joins the front ends, the machine and the natives that need no
// game. The packages below it import no game package.
package script

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/jass"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/pure"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Source is one file of script.
type Source struct {
	Name string // as errors should show it
	Text string
	Lua  bool
}

// Compile compiles the files in order, after the built-in declarations. JASS
// files come before Lua ones. Each line of an error, and each warning, starts
// with "file:line: ".
func Compile(sources ...Source) (program *vm.Program, warnings []string, err error) {
	c := jass.NewCompiler()
	for _, s := range sources {
		if err = c.Compile(s.Name, s.Text); err != nil {
			return nil, nil, err
		}
	}
	for _, w := range c.Warnings {
		warnings = append(warnings, w.Error())
	}
	return c.Program(), warnings, nil
}

// New returns a machine for program. Call its SetViewers and then its Init.
func New(program *vm.Program, host vm.Host, limits vm.Limits) *vm.Machine {
	return vm.New(program, complete(host), limits)
}

// Load returns the machine that state was saved from.
func Load(state vm.State, host vm.Host) (*vm.Machine, error) {
	return vm.Load(state, complete(host))
}

func complete(host vm.Host) vm.Host {
	host.Natives = slices.Concat(pure.Functions{}.Natives(), host.Natives)
	return host
}
