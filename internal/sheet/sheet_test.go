package sheet

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"printkit/internal/puzzle/coins"
)

// everySpec gives each topic, task, level and a range of sizes, with so many problems as fit.
func everySpec(problems int) (specs []Spec) {
	for _, topic := range []Topic{Board, XOR, Cards, Dice} {
		for _, task := range tasks {
			for _, level := range levels {
				for _, squares := range []int{2, 4, 8, 64, 256} {
					spec := Spec{Topic: topic, Task: task, Level: level, Squares: squares, Serial: 7919 * len(specs)}
					if topic == Dice {
						spec.Squares, spec.Sides = max(squares*9/16, 2), 6
					}
					spec.Problems = min(problems, spec.capacity())
					specs = append(specs, spec)
				}
			}
		}
	}
	return specs
}

func TestTheLongestSheetsHaveNoProblemTwice(t *testing.T) {
	for _, spec := range everySpec(MaxProblems) {
		for _, sheet := range spec.teamSheets() {
			seen := map[Problem]bool{}
			for _, problem := range sheet.Problems {
				seen[problem] = true
			}
			if len(seen) != spec.Problems {
				t.Errorf("%+v: only %d different problems", sheet.Spec, len(seen))
			}
		}
	}
}

func TestProblemsAreChosen(t *testing.T) {
	for level, heads := range map[Level]int{Guided: 16, Standard: 24, Challenge: 32} {
		for _, count := range []int{4, longSheet, 12} {
			spec := Spec{Topic: Board, Task: Mixed, Level: level, Squares: 64, Problems: count}
			for _, sheet := range spec.Deal(1, make([]string, 30)) {
				zeros := 0
				for _, p := range sheet.Problems {
					if got := len(p.Board.Heads()); got < heads-1 || got > heads+1 {
						t.Fatalf("%s: %d heads", level, got)
					}
					if p.Answer == 0 {
						zeros++
					}
				}
				if want := min(1, count/longSheet); zeros != want {
					t.Fatalf("%d problems: %d on square 0, want %d", count, zeros, want)
				}
			}
		}
	}
}

func TestSheetsDifferAsFarAsTheBoardAllows(t *testing.T) {
	// Two squares have four boards and two keys; four squares have sixteen and four.
	for squares, want := range map[int]int{2: 8, 4: 40} {
		different := map[Problem]bool{}
		for _, sheet := range (Spec{Topic: Board, Task: Encode, Level: Standard, Squares: squares, Problems: 1}).Deal(1, make([]string, 40)) {
			different[sheet.Problems[0]] = true
		}
		if len(different) != want {
			t.Errorf("%d squares: %d different sheets, want %d", squares, len(different), want)
		}
	}
}

func TestCodesSurviveTypingAndCatchSlips(t *testing.T) {
	for _, spec := range everySpec(6) {
		code := strings.ReplaceAll(string(spec.Code()), "-", "")
		if got, err := ParseCode(" " + strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(code))); got != spec || err != nil {
			t.Fatalf("%s gives %+v, %v; want %+v", code, got, err, spec)
		}
		var slips []string
		for i := range code {
			for _, wrong := range alphabet {
				slips = append(slips, code[:i]+string(wrong)+code[i+1:])
			}
			for j := range i {
				slips = append(slips, code[:j]+code[i:i+1]+code[j+1:i]+code[j:j+1]+code[i+1:])
			}
		}
		for _, slip := range slips {
			if _, err := ParseCode(slip); (err == nil) != (slip == code) {
				t.Fatalf("%s typed as %s: %v", code, slip, err)
			}
		}
	}
}

func describe(spec Spec) string {
	line := fmt.Sprintf("%s %s %s %s %d", spec.Code(), spec.Topic, spec.Task, spec.Level, spec.Squares)
	for _, p := range spec.Draw() {
		line += fmt.Sprintf(" | %s heads %v terms %v key %d answer %v", p.Task, p.Board.Heads(), slices.DeleteFunc(p.Terms[:], func(n int) bool { return n == 0 }), p.Key, spec.Answers(p))
		for q := range coins.Square(p.Dice.Shape.Squares()) {
			line += fmt.Sprint(" ", p.Dice.Face(q))
		}
	}
	return line
}

// The lines of this file stand for codes on paper. Add to it, but never change one.
func TestPrintedCodesKeepTheirProblems(t *testing.T) {
	pinned, err := os.ReadFile("testdata/codes.txt")
	if err != nil || len(pinned) == 0 {
		t.Fatal("no pinned codes: ", err)
	}
	for line := range strings.Lines(string(pinned)) {
		spec, err := ParseCode(strings.Fields(line)[0])
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(spec); got != strings.TrimSpace(line) {
			t.Errorf("got  %s\nwant %s", got, line)
		}
	}
}
