package markup

import (
	"regexp"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

var (
	frontStart = regexp.MustCompile(`\A\s*---[ \t]*\n(\s*#.*\n)*\s*[\pL_-]+[ \t]*:`)
	frontEnd   = regexp.MustCompile(`(?m)^(---|\.\.\.)[ \t]*(\n|\z)`)
)

// SplitFront parts a page's front matter, which goldmark does not know, from its body.
func SplitFront(page words.Source) (front []Field, body words.Source, err error) {
	if !frontStart.MatchString(page.Text) {
		return nil, page, nil
	}
	opening := strings.Index(page.Text, "---")
	start := opening + strings.IndexByte(page.Text[opening:], '\n') + 1
	end := frontEnd.FindStringIndex(page.Text[start:])
	if end == nil {
		return nil, page, fault.New("markdown.open-front-matter").At(page.File, page.Line)
	}
	part := func(from, to int) words.Source {
		return words.Source{Text: page.Text[from:to], File: page.File, Line: page.Line + strings.Count(page.Text[:from], "\n")}
	}
	front, err = ParseFields(part(start, start+end[0]))
	return front, part(start+end[1], len(page.Text)), err
}

// Field is a "name: value" line of front matter or of a directive.
type Field struct {
	Name  string
	Value words.Source
}

var fieldLine = regexp.MustCompile(`^([\pL_-]+)[ \t]*:(.*)$`)

// ParseFields reads "name: value" lines. A line that names nothing continues the value above it.
// This is looser than YAML on purpose: a title may hold a colon.
func ParseFields(source words.Source) ([]Field, error) {
	var fields []Field
	seen := map[string]bool{}
	for i, line := range strings.Split(source.Text, "\n") {
		match := fieldLine.FindStringSubmatch(line)
		switch {
		case strings.TrimSpace(line) == "" || strings.HasPrefix(line, "#"):
		case strings.HasPrefix(strings.TrimSpace(line), "```"):
			return nil, fault.New("markdown.fence-in-fence").At(source.File, source.Line+i)
		case match != nil:
			name := strings.ToLower(match[1])
			if seen[name] {
				return nil, fault.New("markdown.given-twice", message.Quote("text", name)).At(source.File, source.Line+i)
			}
			seen[name] = true
			fields = append(fields, Field{name, words.Source{Text: unquoted(match[2]), File: source.File, Line: source.Line + i}})
		case len(fields) > 0:
			fields[len(fields)-1].Value.Text += "\n" + strings.TrimSpace(line)
		default:
			return nil, fault.New("markdown.not-a-setting", message.Quote("text", line)).At(source.File, source.Line+i)
		}
	}
	return fields, nil
}

func unquoted(value string) string {
	value = strings.TrimSpace(value)
	for _, quote := range []string{`"`, `'`} {
		if len(value) > 1 && strings.HasPrefix(value, quote) && strings.Index(value[1:], quote) == len(value)-2 {
			return value[1 : len(value)-1]
		}
	}
	return value
}
