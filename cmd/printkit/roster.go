package main

import (
	"github.com/spf13/cobra"

	"printkit/cmd/internal/host"
	"printkit/content"
	"printkit/internal/roster"
)

func newRoster() *cobra.Command {
	command := &cobra.Command{
		Use: "roster FILE", Short: "Show the names that a class list gives", GroupID: toolGroup, Args: takes(1, 1),
		Long:    "Prints the names as they will stand on the sheets, one a line. Standard error says which\nrows were left out.",
		Example: indented("printkit roster class.xlsx\nprintkit roster export.csv --name-column 3,2"),
	}
	declare(command, content.ClassListOptions())
	command.RunE = func(command *cobra.Command, arguments []string) error {
		in := &inputs{command: command}
		values, err := in.gather(content.ClassListOptions(), nil)
		if err != nil {
			return err
		}
		file, err := in.file(arguments[0], roster.MaxBytes)
		if err != nil {
			return err
		}
		list, err := host.World().ReadClassList(file, values)
		if err != nil {
			return err
		}
		for _, line := range list.Reading(file.Name).Lines() {
			command.PrintErrln(line)
		}
		return say(command, list.Names()...)
	}
	return command
}
