package cardset

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/text"
)

const longestWord = 80

// quotedCell is how a spreadsheet saves an item that has a comma or a quotation mark in it.
var quotedCell = regexp.MustCompile(`^"((?:[^"]|"")*)"$`)

// ParseWords reads the user's items, one a line. The name is for messages.
func ParseWords(fonts *text.Fonts, name, list string, most int) ([]string, error) {
	var items []string
	lineOf, number := map[string]int{}, 0
	for line := range strings.Lines(list) {
		number++
		item, err := parseWord(fonts, line)
		if err != nil {
			return nil, fault.Locate(err, name, number)
		}
		if item == "" {
			continue
		}
		look := cases.Fold().String(norm.NFKC.String(item))
		if first, twice := lineOf[look]; twice {
			return nil, fault.New(
				"cards.item-twice",
				message.Quote("text", item),
				message.Number("first", first),
				message.Number("second", number),
			).At(
				name,
				number,
			)
		}
		lineOf[look], items = number, append(items, item)
		if len(items) > most {
			return nil, fault.New("cards.too-many-items", message.Number("most", most)).At(name, number)
		}
	}
	if isTable(name, list) {
		return nil, fault.New("cards.file-has-columns").At(name, 0)
	}
	if len(items) < 2 {
		return nil, fault.New("cards.too-few-items").At(name, 0)
	}
	return items, nil
}

func parseWord(fonts *text.Fonts, line string) (string, error) {
	line = strings.Map(func(r rune) rune {
		if r == '\u200B' || r == '\u00AD' || unicode.Is(unicode.Bidi_Control, r) { // unseen, they would hide a duplicate
			return -1
		}
		return r
	}, line)
	line = strings.TrimFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	if strings.Contains(line, "\t") {
		return "", fault.New("cards.line-has-columns")
	}
	if match := quotedCell.FindStringSubmatch(line); match != nil {
		line = strings.ReplaceAll(match[1], `""`, `"`)
	}
	item := strings.Join(strings.Fields(line), " ")
	if item == "sep=" {
		return "", nil
	}
	if utf8.RuneCountInString(item) > longestWord {
		return "", fault.New("cards.item-too-long", message.Number("most", longestWord))
	}
	_, err := fonts.Measure(item, 0)
	return item, err
}

// isTable tells a spreadsheet of several columns from a list whose items have commas in them.
func isTable(name, text string) bool {
	for _, separator := range ",;" {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = separator
		rows, err := reader.ReadAll() // fails unless all rows have as many cells
		filled := func(row []string) bool { return len(row) > 1 && row[0] != "" && row[1] != "" }
		if err == nil && slices.ContainsFunc(rows, filled) && (separator == ';' || strings.HasSuffix(strings.ToLower(name), ".csv")) {
			return true
		}
	}
	return false
}
