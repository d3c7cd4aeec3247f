package roster

import (
	"slices"
	"strings"
)

var unspacedTitle = holding(`名单|名單|名簿|名册|명단|[\d一二三四五六七八九十][)）]?\s*(?:班|年|組|학년|반)`)

// isTitle reports whether a line is, by its words, a title or a heading.
func isTitle(line string) bool {
	if isMarkup(line) && !strings.HasPrefix(line, "==") {
		return false
	}
	name := parseName(line).name
	label, _, labelled := strings.Cut(line, ":")
	switch {
	case labelled && (fieldLabels.has(label) || staffRoles.within(label) || meaningOf(label) != unknown && !isWhole(name)):
		return true
	case strings.HasSuffix(line, ":") && !isWhole(name), strings.HasPrefix(line, "# "), strings.HasPrefix(line, "## "):
		return true
	case strings.HasPrefix(line, "NB "), strings.HasPrefix(line, "PS "), strings.HasPrefix(line, "N.B."):
		return true
	case groupHeading.matches(Fold(line)), titleWords.within(name), isMarkup(line) && titleWords.within(line):
		return true
	case isUnspaced(line):
		return unspacedTitle.matches(name) || unspacedTitle.matches(line) && !strings.ContainsAny(line, " (（")
	}
	words := foldedWords(name)
	onlyWeak := !slices.ContainsFunc(words, func(word string) bool { return !weakTitleWords.hasKey(word) && len(word) > 1 })
	return onlyWeak && slices.ContainsFunc(words, weakTitleWords.hasKey) && (len(words) > 1 || hasDigit(line))
}

// isSummary spots a total, a page number or a date of printing.
func isSummary(line string) bool { return len(line) <= maxName && summaryLine.matches(Fold(line)) }

// isStaffHeading spots "Teachers" above some names.
func isStaffHeading(line string) bool {
	return staffRoles.has(line) && (strings.HasSuffix(line, ":") || titleWords.has(line) || keyOf(line) == "staff")
}

// namesAPupil reports whether a cell looks like somebody's name, and like nothing else.
func namesAPupil(cell string) bool {
	return kindOf(cell) == nameKind && !isTitle(cell) && !isSummary(cell) && meaningOf(cell) == unknown && !hasTitle(cell)
}

var titleAtEnd = holding(`.(?:先生|老师|老師|선생님)$`)

// hasTitle spots "Mrs Patel" and "田中先生".
func hasTitle(name string) bool {
	first, _, more := strings.Cut(name, " ")
	return titleAtEnd.matches(name) || more && titles.has(first) && (!isUpper(first) || isUpper(name))
}
