package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"printkit/internal/option"
	"printkit/internal/puzzle/coins"
)

// say writes lines to standard output.
func say(command *cobra.Command, lines ...string) error {
	_, err := fmt.Fprintln(command.OutOrStdout(), strings.Join(lines, "\n"))
	return err
}

// sayAssumed writes to standard error what was assumed of the files that were read.
func sayAssumed(command *cobra.Command, decoder *option.Decoder) {
	for _, reading := range decoder.Readings() {
		command.PrintErrln(strings.Join(reading.Lines(), "\n"))
	}
}

func squareText(shape coins.Shape, q coins.Square) string {
	return fmt.Sprintf("%d (%s)", q, shape.Name(q))
}

func listText[N ~int](numbers []N) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(int(n))
	}
	return strings.Join(words, ", ")
}
