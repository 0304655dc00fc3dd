// Package check is "ow3-server check", which plays a map without a network to see whether it runs.
package check

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/printable"
	"github.com/spf13/cobra"
)

type options struct {
	data               cli.DataFlags
	script             string
	seed               uint64
	computers, players int // players is negative for all that are left
	operations         uint32
	races              []string
	seconds, reloads   float64
	asJSON             bool
}

// maxSeconds keeps a run's ticks within their type.
const maxSeconds = 1e7

// Command returns the check command.
func Command() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:     "check MAP",
		Short:   "Play a map without a network, as fast as it goes, and report whether it runs",
		Example: "  ow3-server check MyMap.w3x --seconds 120\n  ow3-server check duel --computers 2 --races orc,undead --json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := o.validate(cmd.Flags().Changed("players")); err != nil {
				return err
			}
			return run(cmd, &o, args[0])
		},
	}
	f := cmd.Flags()
	o.data.Register(f)
	f.StringVar(&o.script, "script", "", "run this .j or .lua `file` in place of the map's script")
	f.Uint64Var(&o.seed, "seed", 0, "the random seed")
	f.IntVar(&o.computers, "computers", 0, "computer players in the last `N` slots")
	f.IntVar(&o.players, "players", 0, "idle people in the first `N` slots (default: all that are left)")
	f.StringSliceVar(&o.races, "races", nil, "the players' races in slot order: human, orc, undead, nightelf or random")
	f.Float64Var(&o.seconds, "seconds", 60, "game time to play; a match that is decided stops earlier")
	f.Float64Var(&o.reloads, "reload-every", 0, "save and load every `N` seconds of game time")
	f.Uint32Var(&o.operations, "op-limit", 3_000_000, "end a JASS thread after `N` instructions without a wait")
	f.BoolVar(&o.asJSON, "json", false, "print a JSON object")
	return cmd
}

func (o *options) validate(playersGiven bool) error {
	for _, figure := range []float64{o.seconds, o.reloads, float64(o.computers), float64(o.players)} {
		if !(figure >= 0 && figure <= maxSeconds) {
			return cli.Usagef("--seconds, --reload-every, --computers and --players take a number from 0 to %d", int(maxSeconds))
		}
	}
	for i, name := range o.races {
		o.races[i] = strings.ToLower(strings.TrimSpace(name))
		if _, ok := races[o.races[i]]; !ok {
			return cli.Usagef("--races: %q is not human, orc, undead, nightelf or random", name)
		}
	}
	if !playersGiven {
		o.players = -1
	}
	return nil
}

func run(cmd *cobra.Command, o *options, name string) error {
	r := newResult()
	err := play(cmd.Context(), o, name, r)
	if err != nil {
		r.OK, r.ScriptErrors = false, append(r.ScriptErrors, err.Error())
	}
	if o.asJSON {
		err = errors.Join(err, json.NewEncoder(cmd.OutOrStdout()).Encode(r))
	} else if err == nil {
		err = r.write(cmd.OutOrStdout(), name)
	}
	if err != nil {
		return errors.New(printable.Text(err.Error()))
	}
	if !r.OK {
		return fmt.Errorf("%s does not run cleanly: %s", name, printable.Text(r.cause()))
	}
	return nil
}
