// Package serve is the root command: it turns settings into a running host, and ties that to the system around it.
package serve

import (
	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/config"
)

// Command hosts matches.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ow3-server",
		Short: "Host Warcraft III maps",
		Long: "Hosts matches for ow3-client. Players meet in a lobby, unless --start-after skips it.\n" +
			"With no --map it hosts the default built-in one.\n\n" +
			"Each flag is also a variable, such as OW3_KEEP_SLOT, and a key of the --config file. SIGHUP reads that again.\n" +
			"After SIGTERM or a crash, the next start resumes the match; Ctrl-C sets it aside as a save.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := config.Load(cmd.Flags())
			if err != nil {
				return err
			}
			d := &daemon{cmd: cmd, settings: c}
			defer d.close()
			return d.serve()
		},
	}
	config.Register(cmd.Flags())
	return cmd
}
