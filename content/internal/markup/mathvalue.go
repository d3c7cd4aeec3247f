package markup

import (
	"errors"
	"regexp"
	"strings"
	"sync"

	"printkit/content/internal/tex"
	"printkit/internal/fault"
)

var mathValue = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{ *([a-z][a-z0-9-]+(?: [\w -]*)?)\}\}`) })

// withValues fills in the values of a formula that starts on a line. Each becomes one group, so 2^{{state}} raises all of it.
// Double braces round anything but a value's name are TeX's own, as in \frac{{a}}{2}.
func (c converter) withValues(source string, line int) (string, error) {
	const shortestTypo = 4 // letters: fewer are more likely a product, such as ab
	var filled strings.Builder
	done := 0
	for _, at := range mathValue().FindAllStringSubmatchIndex(source, -1) {
		words := strings.Fields(source[at[2]:at[3]])
		value, err := c.scope.Value(words[0], words[1:])
		switch {
		case isUnknownValue(err) && (len(words[0]) < shortestTypo || strings.ContainsAny(words[0], "0123456789")):
		case isUnknownValue(err):
			if err := c.warnAt(err, line+strings.Count(source[:at[0]], "\n")); err != nil {
				return "", err
			}
		case err != nil:
			return "", fault.Locate(err, c.template.source.File, line+strings.Count(source[:at[0]], "\n"))
		default:
			quoted := tex.Quote(value.Text.String())
			c.scope.Transcript.stray(words, line+strings.Count(source[:at[0]], "\n"), inFormula(quoted, source[:at[0]]))
			filled.WriteString(source[done:at[0]] + "{" + quoted + "}")
			done = at[1]
		}
	}
	return filled.String() + source[done:], nil
}

func isUnknownValue(err error) bool {
	cause, is := errors.AsType[*fault.Error](err)
	return is && (cause.Cause.ID == UnknownValue || cause.Cause.ID == "templates.no-such-value")
}

// valueNames lists what may be values in a formula.
func (m *mathNode) valueNames() []string {
	var names []string
	for _, match := range mathValue().FindAllStringSubmatch(m.tex, -1) {
		names = append(names, strings.Fields(match[1])[0])
	}
	return names
}
