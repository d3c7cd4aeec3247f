package roster

import (
	"regexp"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/textfile"
)

var (
	separatorLine = regexp.MustCompile(`^(?i)"?sep=([^\n"])"?[,;\t]*\n`)
	innerSuffix   = regexp.MustCompile(`, *(?:(?i:jr|sr)\.?|II|III|IV),`)
	codeFence     = regexp.MustCompile("(?m)^```\\w*$") // round a list pasted from a chat
	markup        = regexp.MustCompile(`^\s*(?i:<\?xml|<!doctype|<html|<table|\{\\rtf|[\[{]\s*[{"])`)
	listMark      = regexp.MustCompile(`^(?:\(?\d{1,4}[.):]\s*|\d{1,3}\s+(?:- )?|[-*+–—]\s+(?:\[[ x]\] )?|[•◦▪·●‣☐\x{F0B7}]\s*)(\D.*)$`)
)

// textRows finds the separator and splits the text. A typed list gets one cell a row.
func textRows(data []byte, nameColumn string) ([]row, error) {
	decoded, err := textfile.Decode("", data, textfile.Unstated)
	if err != nil {
		return nil, err
	}
	text := decoded.Body
	if strings.Count(text, "\n") > MaxCells {
		return nil, TooLarge()
	}
	if strings.Contains(text, "```") {
		text = codeFence.ReplaceAllString(text, "")
	}
	if markup.MatchString(text) {
		return nil, fault.New("roster.web-page")
	}
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		return split(text[len(m[0])-1:], m[1])
	}
	separator := likelySeparator(text)
	rows, err := split(text, separator)
	if err != nil || separator != "," {
		return rows, err
	}
	at := findHeader(rows, nameColumn)
	if at >= 0 && len(rows[at].cells) > 1 || at < 0 && strings.Trim(nameColumn, "1 ") != "" {
		return rows, nil
	}
	lines, err := split(text, "\n")
	if err == nil && isTyped(lines[min(at+1, len(lines)):]) {
		return lines, nil
	}
	return rows, nil
}

// likelySeparator prefers one that uncovers a header, then one on half the lines.
// The comma comes last because names hold commas too.
func likelySeparator(text string) string {
	sample := text[:min(len(text), 1<<16)]
	best, bestScore := ",", 0
	for _, separator := range []string{"\t", ";", "|", ","} {
		rows, _ := split(sample, separator) // the sample may end inside quotes
		score, parted := 0, 0
		for _, r := range rows {
			if len(r.cells) > 1 {
				parted++
			}
		}
		if parted > 0 && 2*parted >= len(rows) || parted == 0 && strings.Contains(sample, separator+"\n") {
			score = 1
		}
		if at := findHeader(rows, ""); at >= 0 && len(rows[at].cells) > 1 {
			score = 2 + knownHeaders(rows[at])
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// isTyped tells "Last, First" from CSV by the space that people type after a comma.
func isTyped(lines []row) bool {
	for i, line := range lines {
		text := suffix.ReplaceAllString(unmarked(line.cell(0)), "")
		text = innerSuffix.ReplaceAllString(text, ",")
		last, first, found := strings.Cut(text, ",")
		if !found || i == 0 && titleWords.MatchString(Fold(text)) {
			continue
		}
		if !strings.HasPrefix(first, " ") || strings.ContainsAny(first, `,"`) || !isNameLike(last) || !isNameLike(first) {
			return false
		}
	}
	return true
}

func unmarked(text string) string {
	if m := listMark.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return text
}

// split reads CSV leniently. With LazyQuotes, encoding/csv lets a stray quote swallow later pupils.
func split(text, separator string) ([]row, error) {
	if strings.Count(text, separator) > 2*MaxCells {
		return nil, TooLarge()
	}
	var rows []row
	for line := 1; text != ""; line++ {
		start, cells := line, []string(nil)
		for more := true; more; {
			cell, rest, closed := cutCell(text, separator)
			if !closed {
				return rows, fault.New("roster.open-quote").At("", line)
			}
			line += strings.Count(cell, "\n")
			cells = append(cells, cell)
			more = rest != "" && rest[0] != '\n'
			if text = strings.TrimPrefix(rest, "\n"); more {
				text = rest[len(separator):]
			}
		}
		if rows = appendRow(rows, row{number: start, cells: cells}); len(rows) > MaxRows {
			return rows, TooLarge()
		}
	}
	return rows, nil
}

// cutCell takes one cell. The rest is empty, or starts with the separator or a line end.
func cutCell(text, separator string) (cell, rest string, closed bool) {
	if body, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
		end := 0
		for {
			next := strings.IndexByte(body[end:], '"')
			if next < 0 {
				return "", "", false
			}
			if end += next; !strings.HasPrefix(body[end:], `""`) {
				break
			}
			end += 2
		}
		rest = strings.TrimLeft(body[end+1:], " ")
		if rest == "" || rest[0] == '\n' || strings.HasPrefix(rest, separator) {
			return strings.ReplaceAll(body[:end], `""`, `"`), rest, true
		}
		if strings.Contains(body[:end], "\n") {
			return "", "", false
		}
	}
	if end := strings.IndexAny(text, separator+"\n"); end >= 0 {
		return text[:end], text[end:], true
	}
	return text, "", true
}

// appendRow cleans a row and keeps it unless it is blank.
func appendRow(rows []row, r row) []row {
	width := 0
	for i, cell := range r.cells {
		if r.cells[i] = clean(cell); r.cells[i] != "" {
			width = i + 1
		}
	}
	if width == 0 {
		return rows
	}
	r.cells = r.cells[:width]
	return append(rows, r)
}
