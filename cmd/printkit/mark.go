package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/sheet"
)

func newMark() *cobra.Command {
	return &cobra.Command{
		Use: "mark CODE ANSWER...", Short: "Mark one sheet, and find the miscounted regions", GroupID: toolGroup, Args: takes(2, -1),
		Long: "Give the sheet's code and the pupil's answers in order: numbers or chess names, a list\n" +
			"with commas where a problem asks for several, and - for one left blank.",
		Example:           indented("printkit mark 1M221-PXT47 12 e3 - 26"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, arguments []string) error {
			spec, err := sheet.ParseCode(arguments[0])
			if err != nil {
				return err
			}
			answers := arguments[1:]
			if len(answers) > spec.Problems {
				return fault.New("marking.too-many-answers", message.Number("problems", spec.Problems), message.Number("answers", len(answers)))
			}
			var lines []string
			score := 0
			for i, problem := range spec.Draw() {
				given := "-"
				if i < len(answers) {
					given = answers[i]
				}
				verdict, right := judge(spec, problem, given)
				lines = append(lines, fmt.Sprintf("%d. %s", i+1, verdict))
				if right {
					score++
				}
			}
			return say(command, append(lines, fmt.Sprintf("%d of %d right.", score, spec.Problems))...)
		},
	}
}
