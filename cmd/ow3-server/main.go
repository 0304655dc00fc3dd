// Command ow3-server is the headless daemon that owns a match, and the tools that go with it.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/internal/cli"
)

func main() {
	root := &cobra.Command{Use: "ow3-server", Short: "Host Warcraft III maps", Args: cobra.NoArgs}
	for _, command := range subcommands {
		root.AddCommand(command())
	}
	os.Exit(cli.Run(root))
}
