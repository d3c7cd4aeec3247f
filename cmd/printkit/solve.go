package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"printkit/internal/fault"
	"printkit/internal/position"
	"printkit/internal/solver"
)

// solution is the output of --json.
type solution struct {
	Squares int            `json:"squares"`
	State   solver.Square  `json:"state"`
	Key     *solver.Square `json:"key,omitempty"`
	Flip    *solver.Square `json:"flip,omitempty"`
}

func newSolve() *cobra.Command {
	command := &cobra.Command{
		Use: "solve", Short: "Explain the state of a board, and the coin to flip", GroupID: toolGroup, Args: takes(0, 0),
		Long:    "Works out the square that a board names. With --key it also finds the coin to flip.",
		Example: indented("printkit solve --heads 3,5,12,14,57\nprintkit solve --board board.txt --key e3\nprintkit solve --state 43 --key 7 --json"),
	}
	declare(command, position.Options)
	asJSON := command.Flags().Bool("json", false, "give the result as JSON")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		values, _, err := gather(command, position.Options, arguments)
		if err != nil {
			return err
		}
		given, err := position.Read(values)
		if err != nil {
			return err
		}
		if given.State == nil {
			return fault.New("solve needs a board").Hint("give --board FILE, --heads 3,7,e3 or --state 43").AsUsage()
		}
		result := solution{Squares: given.Shape.Squares(), State: *given.State, Key: given.Key}
		if given.Key != nil {
			result.Flip = new(*given.State ^ *given.Key)
		}
		if *asJSON {
			return json.NewEncoder(command.OutOrStdout()).Encode(result)
		}
		return say(command, explainCoins(given, result)...)
	}
	return command
}

func squareText(shape solver.Shape, q solver.Square) string {
	return fmt.Sprintf("%d (%s)", q, shape.Name(q))
}

func explainCoins(given position.Position, result solution) []string {
	shape := given.Shape
	var lines []string
	if board := given.Board; board != nil {
		lines = append(lines, "Count the heads in each region: odd gives 1, even gives 0.")
		for _, place := range shape.Places() {
			kind := map[bool]string{true: "files", false: "ranks"}[shape.ByFiles(place)]
			lines = append(lines, fmt.Sprintf("  region %3d  heads %3d  gives %d   %s %s",
				place, board.Count(place), board.Count(place)%2, kind, strings.Join(shape.Lines(place), " ")))
		}
		lines = append(lines, fmt.Sprintf("The XOR of all the squares that show heads gives the same: %d.", board.NimSum()))
	}
	lines = append(lines, fmt.Sprintf("The state is %s in binary, so the board names square %s.", shape.Binary(result.State), squareText(shape, result.State)))
	if result.Key == nil {
		return lines
	}
	row := func(name string, q solver.Square) string {
		return fmt.Sprintf("  %-5s  %s  = %d", name, shape.Binary(q), q)
	}
	lines = append(lines, "", "XOR the state with the key: write 1 where they differ.",
		row("state", result.State), row("key", *result.Key), row("flip", *result.Flip), "")
	if *result.Flip == 0 {
		lines = append(lines, "The board names the key already. Square 0 lies in no region, so flipping it changes nothing.")
	}
	return append(lines, fmt.Sprintf("Flip square %s. The board then names the key, square %s.", squareText(shape, *result.Flip), squareText(shape, *result.Key)))
}
