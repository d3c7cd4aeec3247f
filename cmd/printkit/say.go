package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"printkit/internal/puzzle/coins"
)

// say writes lines to standard output.
func say(command *cobra.Command, lines ...string) error {
	_, err := fmt.Fprintln(command.OutOrStdout(), strings.Join(lines, "\n"))
	return err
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
