// Printkit makes printable teaching material for two binary puzzles:
// the prisoners' chessboard and the magic cards.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"printkit/internal/fault"
)

// Exit statuses.
const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	tuneCollector()
	os.Exit(run())
}

func run() int {
	root := newRoot()
	cobra.MousetrapHelpText = ""
	if mousetrap.StartedByExplorer() && len(os.Args) == 1 { // a double click on Windows
		root.SetArgs([]string{"serve"})
	}
	err := root.Execute()
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "printkit: stopped; no file was changed")
		return exitFailure
	}
	fmt.Fprintln(os.Stderr, "printkit:", err)
	if mistake, is := errors.AsType[*fault.Error](err); is && mistake.Usage {
		return exitUsage
	}
	return exitFailure
}

// untilInterrupted is for work that must tidy up after Ctrl-C. Any other just ends there and then.
func untilInterrupted(command *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
}
