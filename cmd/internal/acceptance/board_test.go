package acceptance

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// printedBoard is the coins of one board, read off a page.
type printedBoard []word

func (b printedBoard) state() int {
	state := 0
	for square, coin := range b {
		if coin.text == "H" {
			state ^= square
		}
	}
	return state
}

func (b printedBoard) letters() (letters string) {
	for _, coin := range b {
		letters += coin.text
	}
	return letters
}

// boards finds each run of coins, and numbers them by where they lie on the page.
func boards(pages []page, squares int) []printedBoard { return boardsOf(pages, squares, "H", "T") }

// boardsOf is boards for the coins of any language. It gives them their English letters.
func boardsOf(pages []page, squares int, heads, tails string) (found []printedBoard) {
	for _, p := range pages {
		var run []word
		for _, w := range append(slices.Clone(p.words), word{}) {
			if letter, isCoin := map[string]string{heads: "H", tails: "T"}[w.text]; isCoin {
				run = append(run, word{w.box, letter})
				continue
			}
			if len(run) == squares { // the drawn steps show only parts of a board
				found = append(found, inRows(run))
			}
			run = nil
		}
	}
	return found
}

var problemHeading = regexp.MustCompile(`\d+ (?:The key is on square (\d+)|Where is the key)`)

// solveAsPrinted works every problem of a worksheet from its pages alone.
func solveAsPrinted(m made, squares int) (printed []printedBoard, answers []int) {
	m.Helper()
	printed = boards(m.pages("worksheet.pdf"), squares)
	headings := problemHeading.FindAllStringSubmatch(m.text("worksheet.pdf"), -1)
	if len(printed) != len(headings) {
		m.Fatalf("%d boards, but %d headings", len(printed), len(headings))
	}
	for i, heading := range headings {
		key, _ := strconv.Atoi(heading[1]) // none when decoding, where the answer is the state
		answers = append(answers, printed[i].state()^key)
	}
	return printed, answers
}

func checkAgainstKey(m made, squares, problems int) {
	m.Helper()
	printed, answers := solveAsPrinted(m, squares)
	rows := m.answers()
	if len(rows) != problems || len(answers) != problems {
		m.Fatalf("%d rows and %d printed problems, want %d", len(rows), len(answers), problems)
	}
	for i, row := range rows {
		if row.number("state") != printed[i].state() || row.number("answer") != answers[i] {
			m.Errorf("row %v, but the page gives state %d and answer %d", row, printed[i].state(), answers[i])
		}
	}
}

func TestPrintedBoardsAgreeWithTheKey(t *testing.T) {
	t.Parallel()
	for squares := 2; squares <= 256; squares *= 2 {
		for _, task := range []string{"encode", "decode", "mixed"} {
			t.Run(fmt.Sprint(squares, task), func(t *testing.T) {
				t.Parallel()
				m := makeFiles(t, fmt.Sprintf("worksheet --squares=%d --task=%s", squares, task))
				checkAgainstKey(m, squares, 4)
				sheet, key := boards(m.pages("worksheet.pdf"), squares), boards(m.pages("answers.pdf"), squares)
				if !slices.EqualFunc(sheet, key, func(a, b printedBoard) bool { return a.letters() == b.letters() }) {
					t.Error("the key shows other boards than the sheet")
				}
				for _, row := range m.answers() {
					digits := strings.Split(strconv.FormatInt(int64(row.number("answer")+squares), 2)[1:], "")
					want := map[string]string{"encode": "Flip 1 if they differ", "decode": "Key 1 if odd"}[row["task"]] + " " + strings.Join(
						digits,
						" ",
					) + " " + row["answer"]
					if !strings.Contains(m.text("answers.pdf"), want) {
						t.Errorf("the key lacks the row %q", want)
					}
				}
			})
		}
	}
}

func TestThePupilsCopyHoldsNoAnswer(t *testing.T) {
	t.Parallel()
	m := makeFiles(t, "worksheet --task=mixed --format=pdf,html,md,svg")
	filledIn := regexp.MustCompile(`(if odd|in binary|if they differ) [01] [01] |[HT] (\d ){16}`)
	if filled := filledIn.FindString(m.text("worksheet.pdf")); filled != "" || len(filledIn.FindAllString(m.text("answers.pdf"), -1)) != 12 {
		t.Errorf("the sheet has %q filled in, or the key has not", filled)
	}
	const solutionInk = "#a81c3c"
	if !strings.Contains(m.read("answers-2.svg"), solutionInk) || strings.Contains(m.read("worksheet-2.svg"), solutionInk) {
		t.Error("the ink of solutions must be on the key, and only there")
	}
	for _, name := range []string{"worksheet.html", "worksheet.md"} {
		text := m.read(name)
		if keys := len(regexp.MustCompile(`The key is on square \d`).FindAllString(text, -1)); keys != 2 || strings.Contains(text, "is ringed") ||
			strings.Contains(text, `class="solution"`) {
			t.Errorf("%s names %d keys, or shows a solution; only the two encoding problems may name theirs", name, keys)
		}
	}
}

func TestTheExampleIsARealBoard(t *testing.T) {
	t.Parallel()
	for line, want := range map[string][3]int{
		"example":                               {43, 7, 44},
		"example --heads=3,5,12,14,57 --key=e3": {61, 44, 17},
		"example --state=9 --key=9":             {9, 9, 0},
	} {
		m := makeFiles(t, line)
		printed := boards(m.pages("example.pdf"), 64)
		before, after := printed[0], printed[len(printed)-1]
		var changed []int
		for square := range before {
			if before[square].text != after[square].text {
				changed = append(changed, square)
			}
		}
		if before.state() != want[0] || after.state() != want[1] || !slices.Equal(changed, want[2:]) {
			t.Errorf("%s: state %d becomes %d by flipping %v; want %v", line, before.state(), after.state(), changed, want)
		}
		text := m.text("example.pdf")
		if !strings.Contains(text, fmt.Sprint("Flip the coin on square ", want[2])) ||
			strings.Contains(text, "names the key already") != (want[2] == 0) {
			t.Errorf("%s: the text does not explain flip %d", line, want[2])
		}
	}
}

// numberedBoards finds each run of the numbers from 0 to squares-1.
func numberedBoards(p page, squares int) (found [][]word) {
	for start := range max(0, len(p.words)-squares+1) {
		run := p.words[start : start+squares]
		counts := true
		for i := 0; counts && i < squares; i++ {
			counts = run[i].text == strconv.Itoa(i)
		}
		if counts {
			found = append(found, run)
		}
	}
	return found
}

func TestPhotocopiedOutlinesAreTheRegions(t *testing.T) {
	t.Parallel()
	for _, squares := range []int{4, 16, 32, 64, 256} {
		m := makeFiles(t, fmt.Sprint("regions --squares=", squares))
		pictures, place := m.pictures("regions.pdf", 200), squares/2
		for i, p := range m.pages("regions.pdf") {
			for _, board := range numberedBoards(p, squares) {
				if !slices.Equal(board, inRows(slices.Clone(board))) {
					t.Errorf("%d squares: the numbers do not run row by row", squares)
				}
				cell := board[1].x() - board[0].x()
				for square, w := range board {
					// A heavy line parts two neighbours just where one is in the region, and the other is not.
					for _, next := range board[square+1:] {
						other, _ := strconv.Atoi(next.text)
						if math.Hypot(next.x()-w.x(), next.y()-w.y()) > 1.1*cell {
							continue
						}
						between := box{(w.x() + next.x()) / 2, (w.y() + next.y()) / 2, (w.x() + next.x()) / 2, (w.y() + next.y()) / 2}.inset(-0.7, -0.7)
						if outlined := pictures[i].copied(between) > 0.28; outlined != ((square^other)&place != 0) {
							t.Errorf("%d squares, region %d: outline between %d and %d = %v", squares, place, square, other, outlined)
						}
					}
				}
				place /= 2
			}
		}
		if place != 0 {
			t.Errorf("%d squares: region %d is missing", squares, place)
		}
	}
	text := makeFiles(t, "regions").text("regions.pdf")
	for _, caption := range []string{
		"1: files b, d, f, h", "2: files c, d, g, h", "4: files e, f, g, h", "8: ranks 1, 3, 5, 7", "16: ranks 1, 2, 5, 6",
		"32: ranks 1, 2, 3, 4",
	} {
		place, lines, _ := strings.Cut(caption, ": ")
		if !regexp.MustCompile(`Region ` + place + `: \w+ [+\d, ]+ \D*` + lines).MatchString(text) {
			t.Errorf("no caption %q", caption)
		}
	}
}
