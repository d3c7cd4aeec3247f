package main

import (
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"printkit/content"
	"printkit/internal/fault"
)

// version is set by the release script.
var version string

func versionText() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "0.1.0-dev"
}

// Groups of commands, in help.
const (
	startGroup = "start"
	makeGroup  = "make"
	toolGroup  = "tools"
)

func newRoot() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "printkit",
		Short: "Printable lessons for two binary puzzles",
		Long: "printkit makes worksheets, handouts and cards for two binary puzzles: the prisoners'\n" +
			"chessboard and the magic cards. Start with \"printkit kit\".",
		Example:       indented("printkit kit\nprintkit worksheet --roster class.csv\nprintkit solve --state 43 --key 7"),
		Version:       versionText(),
		SilenceErrors: true, SilenceUsage: true,
		Args: cobra.ArbitraryArgs,
		RunE: unknownCommand,
	}
	root.SetFlagErrorFunc(flagFault)
	root.AddGroup(&cobra.Group{ID: startGroup, Title: "In a browser:"}, &cobra.Group{ID: makeGroup, Title: "Make pages:"}, &cobra.Group{ID: toolGroup, Title: "Work things out:"})
	for _, printable := range content.Printables() {
		root.AddCommand(newPrintable(printable))
	}
	root.AddCommand(newServe(), newSolve(), newStrategy(), newMark(), newRoster(), newTemplates())
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Args, completion.RunE = cobra.ArbitraryArgs, unknownCommand
	}
	return root
}

// unknownCommand runs when no subcommand matched.
func unknownCommand(command *cobra.Command, arguments []string) error {
	if len(arguments) == 0 {
		return command.Help()
	}
	var names []string
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return fault.New("there is no command %q", arguments[0]).Choose(arguments[0], names).AsUsage()
}

func indented(lines string) string { return "  " + strings.ReplaceAll(lines, "\n", "\n  ") }

// takes checks the number of a command's arguments; most is negative for no limit.
func takes(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, arguments []string) error {
		var cause *fault.Error
		switch {
		case len(arguments) < least:
			cause = fault.New("%s needs more after its name", command.Name())
		case most >= 0 && len(arguments) > most:
			cause = fault.New("%s does not take %q", command.Name(), arguments[most])
		default:
			return nil
		}
		return cause.Hint("write it like one of these:\n%s", command.Example).AsUsage()
	}
}
