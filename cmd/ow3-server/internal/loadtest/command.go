// Package loadtest plays many headless clients against a server, and reports what they were sent.
package loadtest

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/pkg/netproto"
)

// Command is the loadtest subcommand.
func Command() *cobra.Command {
	var plan Plan
	var seconds float64
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "loadtest",
		Short: "Connect headless clients to a server, and measure what they get",
		Long: "Connects real headless clients, which say that they are ready if the server has a lobby.\n" +
			"The seconds count from entering the world. Bytes are UDP payload from the server.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if plan.Clients < 1 || plan.Clients > netproto.MaxMembers {
				return cli.Usagef("--clients is from 1 to %d", netproto.MaxMembers)
			}
			if !(seconds > 0 && seconds < 1e6) {
				return cli.Usagef("--seconds is above 0 and below a million")
			}
			plan.Duration = time.Duration(seconds * float64(time.Second))
			report, err := Run(cmd.Context(), plan)
			switch {
			case report.ClientsInWorld == 0:
			case asJSON:
				if err := json.NewEncoder(cmd.OutOrStdout()).Encode(report); err != nil {
					return err
				}
			default:
				fmt.Fprint(cmd.OutOrStdout(), report)
			}
			return err
		},
	}
	f := cmd.Flags()
	f.StringVar(&plan.Options.Address, "connect", "127.0.0.1", "the server's `address`, as HOST or HOST:PORT")
	f.StringVar(&plan.Options.Password, "password", "", "the server's `password`")
	f.IntVar(&plan.Clients, "clients", 1, "connect `N` clients")
	f.Float64Var(&seconds, "seconds", 10, "stay for `N` seconds")
	f.BoolVar(&plan.Orders, "orders", false, "order units about, and time from each order to the first motion")
	f.BoolVar(&asJSON, "json", false, "print one JSON object")
	return cmd
}
