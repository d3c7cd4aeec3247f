package acceptance

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var printedRank = regexp.MustCompile(`Row \d+:((?: \d){6})\.`)

func TestDiceSheetsSolvedFromTheirPagesMatchTheKey(t *testing.T) {
	t.Parallel()
	m := makeFiles(t, "worksheet --topic=dice --squares=36 --task=mixed --problems=6 --level=challenge --format=pdf,html")
	ranks, text := printedRank.FindAllStringSubmatch(m.read("worksheet.html"), -1), m.text("worksheet.pdf")
	headings := problemHeading.FindAllStringSubmatch(text, -1)
	if len(ranks) != 36 || len(headings) != 6 || !strings.Contains(text, "advance one die by one pip") {
		t.Fatalf("%d ranks and %d problems in %s", len(ranks), len(headings), text)
	}
	for i, answer := range m.answers() {
		row, column, faces := 0, 0, ""
		for r, rank := range ranks[6*i : 6*i+6] {
			faces += rank[1]
			for c, face := range strings.Fields(rank[1]) {
				pips, _ := strconv.Atoi(face)
				row, column = (row+pips*r)%6, (column+pips*c)%6
			}
		}
		want := 6*row + column
		if key, err := strconv.Atoi(headings[i][1]); err == nil {
			want = 6*((key/6-row+6)%6) + (key%6-column+6)%6
		}
		if answer.number("state") != 6*row+column || answer.number("answer") != want || !strings.Contains(text, faces) {
			t.Errorf("row %v, but the dice%s give the answer %d", answer, faces, want)
		}
	}
}
