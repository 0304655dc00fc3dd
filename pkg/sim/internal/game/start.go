package game

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/library"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// program is the script to run: the host's, or else the map's.
func (g *Game) program() w3x.Script {
	if g.Source.ScriptName == "" {
		return g.Map.Script
	}
	s := w3x.Script{File: g.Source.ScriptName, Source: g.Source.Script}
	if strings.EqualFold(path.Ext(s.File), ".lua") {
		s.Language = w3x.Lua
	}
	return s
}

// boot compiles the script, sets its globals, and has it set up the slots and start locations.
func (g *Game) boot(limits vm.Limits, viewers world.PlayerSet) error {
	program, err := g.Script.Compile(library.Sources(), g.program())
	if err != nil {
		return fmt.Errorf("%s: %w", g.Source.Map.Name(), err)
	}
	g.Script.Boot(program, limits, viewers)
	config, ok := g.Script.VM.Function("config")
	if !ok {
		g.configureFromInfo()
		return nil
	}
	for _, from := range g.Map.Info.Players {
		if from.Slot >= 0 && from.Slot < netproto.MaxSlots {
			data := &g.World.Players[from.Slot]
			data.Name = cmp.Or(from.Name, data.Name)
		}
	}
	g.Script.VM.Call(config)
	return nil
}

// start seats the players between the script's config and its main.
func (g *Game) start(options Options) error {
	if options.Bare {
		g.configureFromInfo()
		return g.seat(options.Slots)
	}
	// Whoever may turn out to be a person is a viewer from the first line of script on.
	var viewers world.PlayerSet
	for _, slot := range options.Slots {
		if slot.Controller != netproto.ControlComputer && slot.Player < netproto.MaxSlots {
			viewers |= slot.Player.Set()
		}
	}
	g.Script.Storage = options.Storage
	if err := g.Stores.Receive(options.Carry); err != nil {
		return err
	}
	if err := g.boot(vm.Limits{Operations: int64(max(options.Operations, 0))}, viewers); err != nil {
		return err
	}
	if err := g.seat(options.Slots); err != nil {
		return err
	}
	g.players.Place()
	for p := range viewers.All() {
		if g.World.Players[p].Controller != world.User {
			viewers &^= p.Set()
		}
	}
	g.Script.VM.SetViewers(vm.Viewers(viewers))

	main, ok := g.Script.VM.Function("main")
	if !ok {
		return fmt.Errorf("%s: the script %s has no function main%s", g.Source.Map.Name(), g.program().File, g.firstFault())
	}
	if g.Script.Start(main) == vm.Failed {
		g.World.Report(world.ScriptError, "main did not run to its end")
	}
	return nil
}

// firstFault is the likely cause of a Lua script's lack of a function.
func (g *Game) firstFault() string {
	for _, p := range g.World.Problems {
		if p.Kind == world.ScriptError {
			return ", after this error: " + p.Text
		}
	}
	return ""
}
