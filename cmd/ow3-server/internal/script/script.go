// Package script is the command that compiles and runs one script file.
package script

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/pkg/sim"
)

// Command returns "script".
func Command() *cobra.Command {
	var call string
	cmd := &cobra.Command{
		Use:   "script FILE",
		Short: "Compile a JASS or Lua file, and run a function of it",
		Long: `Compiles a JASS file, or a Lua file if its name ends in .lua, against the built-in
declarations and the standard library, and reports mistakes as file:line. A Lua
file's top level runs. What the script prints or shows goes to stdout. Natives act
on an empty map where time stands still, and there is no operation limit.`,
		Example: "  ow3-server script war3map.j\n  ow3-server script fib.j --call bench",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			source, err := os.ReadFile(args[0])
			if err != nil {
				return err
			}
			// A script may loop for ever; the goroutine then ends with the process.
			done := make(chan error, 1)
			go func() {
				done <- sim.RunScript(sim.ScriptRun{
					Name: args[0], Source: source, Call: call,
					Print: func(line string) { fmt.Fprintln(cmd.OutOrStdout(), line) },
					Warn:  func(message string) { fmt.Fprintln(cmd.ErrOrStderr(), "warning:", message) },
				})
			}()
			select {
			case err = <-done:
				return err
			case <-cmd.Context().Done():
				return fmt.Errorf("%s: interrupted", args[0])
			}
		},
	}
	cmd.Flags().StringVar(&call, "call", "", "run the function `NAME` and print its result")
	return cmd
}
