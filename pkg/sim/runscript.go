package sim

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// ScriptRun is a script file to compile and run with no map.
type ScriptRun struct {
	// Name is the file's name, for messages. One that ends in .lua is Lua, and
	// any other JASS.
	Name   string
	Source []byte
	// Call names a function to run, with no arguments. It may be empty.
	Call string
	// Print receives each line that Lua prints, and then Call's result, if any.
	Print func(line string)
	// Warn receives "file:line: message" for what does not stop the run.
	Warn func(message string)
}

// RunScript compiles a script, and runs a Lua file's top level and the function
// to call, with no operation limit. Each line of an error in the script starts
// with "file:line: ".
func RunScript(run ScriptRun) error {
	isLua := strings.EqualFold(path.Ext(run.Name), ".lua")
	program, warnings, err := script.Compile(script.Source{Name: run.Name, Text: string(run.Source), Lua: isLua})
	if err != nil {
		return err
	}
	for _, w := range warnings {
		run.Warn(w)
	}
	if !isLua && run.Call == "" {
		return nil
	}
	host := vm.Host{
		Natives: maplessNatives(),
		Print:   run.Print,
		Missing: func(native string) { run.Warn(native + " needs a map, and returned zero") },
		Fault: func(f vm.Fault) {
			if f.Kind == vm.ArrayIndex {
				run.Warn(f.String())
			} else {
				err = errors.New(f.String())
			}
		},
	}
	m := script.New(program, host, vm.Limits{Operations: vm.Unlimited, LuaOperations: vm.Unlimited})
	if m.Init(); err != nil || run.Call == "" {
		return err
	}
	code, ok := m.Function(run.Call)
	if !ok {
		return fmt.Errorf("%s has no function %s", run.Name, run.Call)
	} else if n := m.Arity(code); n > 0 {
		return fmt.Errorf("%s: %s takes %d arguments; call a function that takes nothing", run.Name, run.Call, n)
	}
	if result, _ := m.Call(code); result != vm.Nil {
		if result.IsFloat() && !isLua { // as many digits as a JASS real has
			run.Print(fmt.Sprint(float32(result.Float())))
		} else {
			run.Print(m.Format(result))
		}
	}
	return err
}

// maplessNatives are those that the built-in constants and Lua's math.random need.
func maplessNatives() []vm.Binding {
	source := rand.NewPCG(0, 0)
	random := rand.New(source)
	bind := func(name string, run func(a []vm.Value) vm.Value) vm.Binding {
		return vm.Binding{Name: name, Run: func(_ *vm.Machine, a []vm.Value) vm.Value { return run(a) }}
	}
	return []vm.Binding{
		bind("GetPlayerNeutralAggressive", func([]vm.Value) vm.Value { return vm.Int(24) }),
		bind("GetPlayerNeutralPassive", func([]vm.Value) vm.Value { return vm.Int(27) }),
		bind("SetRandomSeed", func(a []vm.Value) vm.Value { source.Seed(uint64(a[0].Int()), 0); return vm.Nil }),
		bind("GetRandomInt", func(a []vm.Value) vm.Value {
			low, high := int64(min(a[0].Int(), a[1].Int())), int64(max(a[0].Int(), a[1].Int()))
			return vm.IntResult(low + random.Int64N(high-low+1))
		}),
		bind("GetRandomReal", func(a []vm.Value) vm.Value {
			return vm.Real(a[0].Real() + float32(random.Float32()*(a[1].Real()-a[0].Real())))
		}),
	}
}
