package markup

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/text"
)

// hideFormulaBars overwrites the bars that belong to formulas, so that they part no cells. It gives their offsets.
func hideFormulaBars(source []byte, rows []text.Segment, columns int) (hidden []int) {
	for _, row := range rows {
		line := source[row.Start:row.Stop]
		isOverfull, isSpaced := cellsIn(line) > columns, bytes.Contains(line, []byte("| "))
		for _, formula := range formulasIn(line) {
			inside := line[formula.start:formula.stop]
			// In a row that has no cell too many, two dollar signs may well be in different cells.
			if !isOverfull && (!isSpaced || bytes.Contains(inside, []byte("| ")) || bytes.Contains(inside, []byte(" |"))) {
				continue
			}
			for i, character := range inside {
				if character == '|' && inside[i-1] != '\\' {
					inside[i] = '!'
					hidden = append(hidden, row.Start+formula.start+i)
				}
			}
		}
	}
	return hidden
}

func cellsIn(row []byte) int {
	inner := bytes.TrimSuffix(bytes.TrimPrefix(bytes.TrimSpace(row), []byte("|")), []byte("|"))
	return 1 + bytes.Count(inner, []byte("|")) - bytes.Count(inner, []byte(`\|`))
}

// formulasIn finds those of one line, with their delimiters.
func formulasIn(line []byte) (found []stretch) {
	for at := 0; at < len(line); at++ {
		if d, opens := openerAt(line[at:]); opens {
			rest := line[at+len(d.open):]
			before, _ := utf8.DecodeLastRune(line[:at])
			if end := d.closerIn(rest); end >= 0 && d.holdsMath(string(rest[:end]), before, rest[end+len(d.close):]) {
				found = append(found, stretch{at, at + len(d.open) + end + len(d.close)})
				at = found[len(found)-1].stop - 1
				continue
			}
		}
		switch line[at] {
		case '`':
			at += bytes.IndexByte(line[at+1:], '`') + 1
		case '\\':
			at++
		}
	}
	return found
}

// withCellBars reads the \| of a formula in a table. To TeX it is a double bar, and to GitHub a single one.
// It names the sign that it chose, unless a plain bar shows that the writer had TeX in mind.
func withCellBars(formula string) (read, guess string) {
	escaped := strings.Count(formula, `\|`)
	switch {
	case escaped == 0 || strings.Count(formula, "|") > escaped:
		return formula, ""
	case escaped%2 == 1: // as in P(A\|B)
		return strings.ReplaceAll(formula, `\|`, "|"), "|"
	}
	return formula, "‖"
}
