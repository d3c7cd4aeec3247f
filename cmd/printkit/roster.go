package main

import (
	"github.com/spf13/cobra"

	"printkit/internal/roster"
)

func newRoster() *cobra.Command {
	command := &cobra.Command{
		Use: "roster FILE", Short: "Show the names that a class list gives", GroupID: toolGroup, Args: takes(1, 1),
		Long:    "Prints the names as they will stand on the sheets, one a line. Standard error says which\nrows were left out.",
		Example: indented("printkit roster class.xlsx\nprintkit roster export.csv --name-column 3,2"),
	}
	columns := command.Flags().String("name-column", "", "a `LIST` of the headers or numbers of the columns that hold the names, such as 3,2")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		file, err := (&inputs{command: command}).file(arguments[0], roster.MaxBytes)
		if err != nil {
			return err
		}
		list, err := roster.Read(file.Name, file.Data, *columns)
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
