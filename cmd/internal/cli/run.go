// Package cli is what the two programs share on the command line: the version,
// exit codes and the flags that name game data.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// Version is set by the Makefile at link time.
var Version = "dev"

// Exit codes.
const (
	exitFailed = 1
	exitUsage  = 2
)

type usageError struct{ error }

// Usagef returns an error that blames the command line, so Run exits with 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// ErrReported makes Run exit with 1 and add nothing to what the command printed.
var ErrReported = errors.New("already reported")

// Run executes root and returns the exit code: 0, 1 when the job failed, 2 for
// wrong usage. A failure or panic becomes one line on stderr. The first SIGINT
// or SIGTERM cancels the command's context; a second ends the process.
func Run(root *cobra.Command) (code int) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	root.Version = Version
	root.SilenceErrors, root.SilenceUsage = true, true
	started := false
	markStart(root, &started)
	if os.Getenv("OW3_TRACEBACK") == "" {
		defer func() {
			if r := recover(); r != nil {
				root.PrintErrf("%s: internal error: %v; please report it (OW3_TRACEBACK=1 shows where)\n", root.Name(), r)
				code = exitFailed
			}
		}()
	}

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, ErrReported):
		return exitFailed
	case !started || errors.As(err, new(usageError)):
		root.PrintErrf("%s: %v; see '%s --help'\n", root.Name(), err, cmd.CommandPath())
		return exitUsage
	}
	root.PrintErrf("%s: %v\n", root.Name(), err)
	return exitFailed
}

// markStart tells cobra's own errors, which are all about usage, from a job's.
func markStart(cmd *cobra.Command, started *bool) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, sub := range cmd.Commands() {
		markStart(sub, started)
	}
}
