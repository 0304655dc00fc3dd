// Package serve is the root command: it turns flags into a running host.
package serve

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/host"
	"github.com/ow3-project/ow3/pkg/netproto"
)

// options are everything that the flags set.
type options struct {
	cli.DataFlags
	settings host.Settings

	mapName, script   string
	listen, metrics   string
	stateDir, load    string
	password          string
	child, stateGiven bool
}

// Command hosts matches.
func Command() *cobra.Command {
	o := &options{settings: host.DefaultSettings()}
	cmd := &cobra.Command{
		Use:   "ow3-server",
		Short: "Host Warcraft III maps",
		Long: "Hosts matches for ow3-client. Players meet in a lobby, unless --start-after skips it.\n" +
			"With no --map it hosts the default built-in one.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			o.stateGiven = cmd.Flags().Changed("state-dir")
			if err := o.check(cmd); err != nil {
				return err
			}
			return o.serve(cmd)
		},
	}
	f, s := cmd.Flags(), &o.settings
	o.Register(f)
	f.StringVar(&o.mapName, "map", "", "the map to host: a `name` on the search path, or a file")
	f.StringArrayVar(&s.MapDirs, "maps", nil, "a `folder` of maps for the lobby to choose from (repeatable)")
	f.StringVar(&o.script, "script", "", "run this .j or .lua `file` in place of the map's script")
	f.StringVar(&o.listen, "listen", fmt.Sprintf(":%d", netproto.DefaultPort), "UDP `address` for clients")
	f.StringVar(&o.metrics, "metrics", "127.0.0.1:27121", "HTTP `address` of /metrics, /healthz and /readyz, or 'off'")
	f.StringVar(&o.stateDir, "state-dir", defaultStateDir(), "`folder` for saves, replays and the server's key; empty keeps nothing")
	f.StringVar(&o.load, "load", "", "resume the save of this `name`")
	f.StringVar(&s.Name, "name", defaultName(), "the server's `name` in game lists")
	f.StringVar(&o.password, "password", "", "ask clients for this `password`")
	f.IntVar(&s.StartAfter, "start-after", s.StartAfter, "skip the lobby: start once `N` players have joined; later ones take the open slots")
	f.IntVar(&s.Computers, "computers", 0, "computer players in the last `N` slots")
	f.Uint64Var(&s.Seed, "seed", 0, "random seed `N` (default: a new one for each match)")
	f.BoolVar(&s.Cheats, "cheats", false, "allow cheats")
	f.IntVar(&s.Observers, "observers", s.Observers, "allow up to `N` observers")
	f.DurationVar(&s.ObserverDelay, "observer-delay", 0, "show observers the match this much later, such as 2m")
	f.DurationVar(&s.KeepSlot, "keep-slot", s.KeepSlot, "how long a player who has lost the link keeps their slot")
	f.BoolVar(&s.PauseOnDrop, "pause-on-drop", false, "pause while a player has lost the link, at the cost of one of their pauses")
	f.IntVar(&s.Pauses, "pauses", s.Pauses, "each player may pause `N` times")
	f.IntVar(&s.Rate, "rate", s.Rate, "each client's snapshot budget, in `bytes` a second")
	f.BoolVar(&s.NoReplays, "no-replays", false, "record no replays")
	f.BoolVar(&o.child, "child", false, "serve another program: print 'listening ADDRESS' on stdout, and exit when stdin closes")
	f.Lookup("start-after").DefValue = "0" // so that the help shows none
	return cmd
}

func (o *options) check(cmd *cobra.Command) error {
	s := &o.settings
	counts := map[string]int64{
		"computers": int64(s.Computers), "observers": int64(s.Observers), "pauses": int64(s.Pauses), "rate": int64(s.Rate),
		"observer-delay": int64(s.ObserverDelay), "keep-slot": int64(s.KeepSlot), "start-after": int64(s.StartAfter),
	}
	for name, value := range counts {
		if value < 0 && cmd.Flags().Changed(name) {
			return cli.Usagef("--%s cannot be negative", name)
		}
	}
	if s.StartAfter > netproto.MaxSlots {
		return cli.Usagef("--start-after is at most %d", netproto.MaxSlots)
	}
	s.FixedSeed = cmd.Flags().Changed("seed")
	return nil
}
