package check

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim"
)

var races = map[string]netproto.Race{
	"random": netproto.RaceRandom, "human": netproto.RaceHuman, "orc": netproto.RaceOrc, "undead": netproto.RaceUndead,
	"nightelf": netproto.RaceNightElf,
}

// seat fills a map's slots. Its own computer players always play.
func (o *options) seat(layout sim.Layout) ([]sim.Slot, error) {
	if o.computers > len(layout.Slots) {
		return nil, fmt.Errorf("it has %d slots, too few for %d computers", len(layout.Slots), o.computers)
	}
	var slots []sim.Slot
	people := 0
	for i, slot := range layout.Slots {
		if i >= len(layout.Slots)-o.computers {
			slot.Controller = netproto.ControlComputer
		}
		if slot.Controller != netproto.ControlComputer {
			if people == o.players {
				continue
			}
			people++
		}
		if len(slots) < len(o.races) {
			slot.Race = races[o.races[len(slots)]]
		}
		slots = append(slots, slot)
	}
	if people < o.players {
		return nil, fmt.Errorf("it has %d slots left for people, too few for --players %d", people, o.players)
	}
	return slots, nil
}

func (o *options) start(files *assets.FS, name string) (game *sim.Game, err error) {
	setup := sim.Setup{Files: files, Seed: o.seed, Operations: int(o.operations)}
	if setup.Map, err = files.OpenMap(name); err != nil {
		return nil, err
	}
	if o.script != "" {
		setup.Script.Name = filepath.Base(o.script)
		if setup.Script.Source, err = os.ReadFile(o.script); err != nil {
			return nil, fmt.Errorf("--script: %w", err)
		}
	}
	layout, err := sim.Describe(setup)
	if err != nil {
		return nil, err
	}
	if setup.Slots, err = o.seat(layout); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return sim.New(setup)
}

func ticks(seconds float64) netproto.Tick {
	return netproto.Tick(math.Ceil(seconds * netproto.TickRate))
}

func reload(game *sim.Game, files *assets.FS) (*sim.Game, error) {
	var saved bytes.Buffer
	if err := game.Save(&saved); err != nil {
		return nil, err
	}
	return sim.Load(&saved, files)
}

// play runs the match and fills in the result.
func play(ctx context.Context, o *options, name string, r *result) error {
	began := time.Now()
	files, err := assets.Open(assets.Options{Data: o.data.Data, Res: o.data.Res()})
	if err != nil {
		return err
	}
	defer files.Close()
	game, err := o.start(files, name)
	if err != nil {
		return err
	}
	r.LoadSeconds = time.Since(began).Seconds()
	survey := game.Survey()
	// What the script said while it started goes out again with the first step.
	early := len(game.Notices())
	r.hear(game.Notices(), 0)

	var took []time.Duration
	cpu, period := -cpuTime(), ticks(o.reloads)
	for game.Tick() < ticks(o.seconds) && !game.Over() {
		if err := ctx.Err(); err != nil {
			return fmt.Errorf("stopped after %d s of game time: %w", game.Tick()/netproto.TickRate, err)
		}
		began = time.Now()
		game.Step(nil)
		took = append(took, time.Since(began))
		r.hear(game.Notices()[early:], game.Tick())
		if early = 0; period > 0 && game.Tick()%period == 0 {
			cpu += cpuTime()
			if game, err = reload(game, files); err != nil {
				return fmt.Errorf("%s: saving and loading: %w", name, err)
			}
			cpu -= cpuTime()
		}
	}
	r.CPUSeconds = (cpu + cpuTime()).Seconds()
	r.sumUp(game, survey, took)
	return nil
}
