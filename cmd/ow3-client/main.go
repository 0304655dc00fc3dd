// Command ow3-client is the window onto a match: it draws what a server lets it see, and sends commands.
package main

import (
	"errors"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/cmd/ow3-client/internal/app"
	"github.com/ow3-project/ow3/cmd/ow3-client/internal/console"
)

func main() { os.Exit(cli.Run(command(os.Args[1:]))) }

func command(args []string) *cobra.Command {
	var (
		options   app.Options
		data      cli.DataFlags
		name      string
		computers int
	)
	root := &cobra.Command{
		Use:   "ow3-client [flags] [+variable value] [+command]",
		Short: "Play Warcraft III maps",
		Long: "With no argument, ow3-client opens its menu.\n" +
			"Words that start with + set variables and run commands; +help +quit lists them all.",
		Example: "  ow3-client --map duel --computers 1\n  ow3-client --connect example.org --name Ann\n" +
			"  ow3-client +r_module stdout +com_frame_limit 1",
		Args: cobra.NoArgs,
	}
	flags := root.Flags()
	flags.StringVar(&options.Connect, "connect", "", "join the server at `HOST[:PORT]`")
	flags.StringVar(&options.Map, "map", "", "play the map with this `name or file`, on a server of your own")
	flags.IntVar(&computers, "computers", 0, "with --map, put computer players in the last `N` slots")
	flags.StringVar(&options.Replay, "replay", "", "watch the recording in this `file`")
	flags.StringVar(&options.View, "view", "", "show the `model` with this file name, or this name in the search path")
	flags.StringVar(&name, "name", "", "your `name` in the game")
	flags.StringVar(&options.ConfigDir, "config-dir", "", "the `folder` of settings, keys, maps, saves and replays (default: ow3 in your configuration folder)")
	flags.StringVar(&options.Screenshot, "screenshot", "", "save a PNG `file` two seconds after loading, and exit")
	data.Register(flags)
	root.MarkFlagsMutuallyExclusive("connect", "map", "replay", "view")

	args, statements := console.SplitArguments(args, func(arg string) bool {
		flag := flags.Lookup(strings.TrimPrefix(arg, "--"))
		return flag != nil && flag.NoOptDefVal == ""
	})
	root.SetArgs(append([]string{}, args...)) // cobra reads os.Args in place of nil
	root.RunE = func(cmd *cobra.Command, _ []string) error {
		for _, f := range [][3]string{
			{"name", "name", name}, {"computers", "sv_computers", strconv.Itoa(computers)},
			{"data", "fs_data", data.Data}, {"res", "fs_res", strings.Join(data.Res(), ";")},
		} {
			if flags.Changed(f[0]) {
				options.Statements = append(options.Statements, []string{"set", f[1], f[2]})
			}
		}
		options.Statements = append(options.Statements, statements...)
		options.Stdout, options.Stderr = cmd.OutOrStdout(), cmd.ErrOrStderr()
		err := app.Run(cmd.Context(), options)
		if usage, ok := errors.AsType[app.UsageError](err); ok {
			return cli.Usagef("%w", usage.Err)
		}
		return err
	}
	return root
}
