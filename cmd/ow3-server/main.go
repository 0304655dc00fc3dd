// Command ow3-server is the headless daemon that owns a match, and the tools that go with it.
package main

import (
	"os"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/serve"
)

func main() {
	root := serve.Command()
	for _, command := range subcommands {
		root.AddCommand(command())
	}
	os.Exit(cli.Run(root))
}
