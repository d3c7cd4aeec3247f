package markup

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// privateMarks finds the %% of a source, and tells by their neighbours what else they could be.
type privateMarks struct {
	source          string
	inBlock, inSpan []bool // from codeOf
}

func (m privateMarks) find(from int, accept func(at int) bool) int {
	for {
		next := strings.Index(m.source[from:], privateMark)
		if next < 0 {
			return -1
		}
		if accept(from + next) {
			return from + next
		}
		from += next + 1
	}
}

// opening is the next mark that can start a comment, or -1.
func (m privateMarks) opening(from int) int {
	return m.find(from, func(at int) bool {
		return !m.inBlock[at] && !m.inSpan[at] && !isEscaped(m.source, at) && !m.isQuoted(at)
	})
}

// isQuoted holds for a mark that is spoken of, as in: type “%%” here.
func (m privateMarks) isQuoted(at int) bool {
	before, after := m.neighbours(at, "")
	left, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(m.source[:at], string(before)))
	pairs := []string{`""`, `''`, "“”", "‘’", "„“", "«»"}
	return (unicode.IsSpace(left) || left == '(') && slices.Contains(pairs, string([]rune{before, after}))
}

// closing is the mark after another, or -1. A comment may hold a stray backtick or an indented line, which only look like code.
func (m privateMarks) closing(after int) int {
	if end := m.find(after+len(privateMark), func(at int) bool { return !m.inBlock[at] }); end >= 0 {
		return end
	}
	return m.find(after+len(privateMark), func(int) bool { return true })
}

// partner is the mark that ends a comment, or -1. It passes over one that may start another comment, whose text would be printed.
func (m privateMarks) partner(start int) (end int, isDoubtful bool) {
	end = m.closing(start)
	if end < 0 {
		return -1, false
	}
	isSign := m.isSign(start)
	isDoubtful = m.isPercent(start) || isSign && (m.isSign(end) || m.inSpan[end] || m.inBlock[end] || m.startsLine(end))
	isDoubtful = isDoubtful || isSign && strings.Contains(m.source[start:end], "\n\n")
	for m.opensWord(end) || isSign && m.startsLine(end) {
		next := m.opening(end + len(privateMark))
		if next < 0 {
			break
		}
		end, isDoubtful = next, true
	}
	return end, isDoubtful
}

// neighbours are the characters on either side of a mark, past some spaces. The ends of the source count as those of a line.
func (m privateMarks) neighbours(at int, spaces string) (before, after rune) {
	before, after = '\n', '\n'
	if head := strings.TrimRight(m.source[:at], spaces); head != "" {
		before, _ = utf8.DecodeLastRuneInString(head)
	}
	if tail := strings.TrimLeft(m.source[at+len(privateMark):], spaces); tail != "" {
		after, _ = utf8.DecodeRuneInString(tail)
	}
	return before, after
}

// isPercent holds for the mark in "50%% of them".
func (m privateMarks) isPercent(at int) bool {
	before, after := m.neighbours(at, "")
	return unicode.IsDigit(before) && !isAlphanumeric(after)
}

// isSign holds for that, and for the operator in "a %% b" and "a%%b".
func (m privateMarks) isSign(at int) bool {
	before, after := m.neighbours(at, "")
	left, right := m.neighbours(at, " ")
	hasOperands := (isAlphanumeric(left) || strings.ContainsRune(")]}$*_`", left)) &&
		(isAlphanumeric(right) || strings.ContainsRune("([{$*_`-", right))
	return m.isPercent(at) || hasOperands && (before == ' ') == (after == ' ')
}

func (m privateMarks) startsLine(at int) bool {
	before, _ := m.neighbours(at, " \t>")
	return before == '\n'
}

// opensWord holds for the first mark in "a %%remark%%".
func (m privateMarks) opensWord(at int) bool {
	before, after := m.neighbours(at, "")
	return unicode.IsSpace(before) && isAlphanumeric(after)
}

// mayEndAtOpening reports whether a comment's own end may have been forgotten, so that it ends at the start of the next.
func (m privateMarks) mayEndAtOpening(start, end int) bool {
	before, _ := m.neighbours(end, "")
	_, right := m.neighbours(end, " ")
	staysOnItsLine := !strings.Contains(m.source[start:end], "\n")
	return m.inSpan[end] || unicode.IsSpace(before) && (!staysOnItsLine || right != '\n')
}
