package admin

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/config"
)

// Command is "ow3-server admin".
func Command() *cobra.Command {
	root := &cobra.Command{
		Use:   "admin COMMAND",
		Short: "Control a running server",
		Long: "Talks to the server that is running in --state-dir, through a socket that only its user and root can open.\n" +
			"WHO is a client's number, name or key, as 'players' lists them.",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return cli.Usagef("give a command, such as status") },
	}
	flags := root.PersistentFlags()
	dir := flags.String("state-dir", "", "the server's state `folder` (default: as for the server)")
	file := flags.String("config", "", "find the state folder in this settings `file`")
	asJSON := flags.Bool("json", false, "print the answer as JSON")
	for _, v := range verbs {
		req := request{Command: v.name()}
		cmd := &cobra.Command{Use: v.use, Short: v.short, Args: cobra.RangeArgs(v.least, v.most)}
		cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
			if *dir == "" {
				if *dir, err = config.StateDir(*file); err != nil {
					return err
				}
			}
			req.Args = args
			out, err := ask(cmd.Context(), *dir, req)
			if err != nil {
				return err
			}
			if *asJSON {
				out.Text = string(out.Data)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.TrimRight(out.Text, "\n"))
			return err
		}
		switch req.Command {
		case "ban":
			cmd.Flags().BoolVar(&req.Address, "address", false, "ban the client's address as well as its key")
		case "drain":
			cmd.Flags().BoolVar(&req.Cancel, "cancel", false, "take new clients again, and do not exit")
		}
		root.AddCommand(cmd)
	}
	return root
}
