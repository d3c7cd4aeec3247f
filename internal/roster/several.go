package roster

import (
	"slices"
	"strings"
)

var (
	addressEnd  = holding(`(@[^\s,;<>]+>+)\s*[,;]?`)
	innerNumber = holding(`\s(\d{1,2}[.)]\s*\pL)`)
	conjunction = holding(`,?\s+(?:and|und|et|&|\+)\s+|\s*/\s*|\s+•\s+`)
	// lastLink also knows the "y" and "e" that stand inside Spanish and Portuguese surnames.
	lastLink = holding(`^(?:and|und|et|y|e|&)\s+|\s+(?:and|und|et|y|e|en|&)\s+`)
)

// splitNames parts a cell that holds several names. A label in front, as in "Table 1: Ann, Bo, Cy", is given too.
func splitNames(cell string) (label string, names []string) {
	if isMarkup(cell) || !strings.ContainsAny(cell, " ,;/、，") {
		return "", []string{cell}
	}
	if before, after, found := strings.Cut(strings.Replace(cell, "：", ":", 1), ":"); found && !strings.ContainsAny(before, "(<[@") {
		after = strings.TrimSpace(after)
		names = splitList(after)
		isGroup := groupHeading.matches(Fold(before)) || recipientLabels.has(before) || remarkWords.has(before)
		if isGroup && len(names) == 1 {
			names = splitWhere(splitOutside(after, ","), isName)
		}
		switch {
		case isGroup && after != "" && names == nil:
			return before, []string{after}
		case isGroup && after != "", len(names) > 1 && !staffRoles.within(before) && !fieldLabels.has(before) && !isPupilsName(before):
			return before, names
		}
		return "", []string{cell}
	}
	return "", splitList(cell)
}

func isPupilsName(text string) bool { return isWholeName(text) && !hasDigit(text) && !isTitle(text) }

func splitList(text string) []string {
	if strings.Count(text, "@") > 1 && addressEnd.matches(text) {
		return splitRecipients(text)
	}
	if listMark.matches(text) && len(innerNumber().FindAllString(text, 2)) == 2 {
		return splitOutside(innerNumber().ReplaceAllString(text, "\n$1"), "\n")
	}
	parts := splitOutside(text, ";；、")
	if len(parts) > 2 && splitWhere(parts, isName) != nil || splitWhere(parts, isWholeName) != nil {
		return parts
	}
	if names := splitAtCommas(text); names != nil {
		return names
	}
	names := splitWhere(conjunction().Split(text, -1), isWholeName)
	if names != nil && !strings.ContainsAny(text, "([") && capitalisedNames(parseName(names[0]).remark) == nil {
		return names
	}
	return []string{text}
}

// splitRecipients cuts after each address. Some recipients have an address and no name.
func splitRecipients(text string) []string {
	var names []string
	for _, part := range splitOutside(addressEnd().ReplaceAllString(text, "$1;"), ";") {
		for {
			first, rest, found := strings.Cut(part, ",")
			if !found || !strings.Contains(first, "@") {
				break
			}
			names, part = append(names, first), strings.TrimSpace(rest)
		}
		names = append(names, part)
	}
	return names
}

// splitAtCommas needs three names, since one comma is more often that of "Last, First".
func splitAtCommas(text string) []string {
	var names []string
	for _, part := range splitOutside(text, ",，،") {
		if names != nil && (suffixes.has(part) || remarkWords.has(part)) {
			names[len(names)-1] += ", " + part
		} else {
			names = append(names, part)
		}
	}
	if len(names) < 2 {
		return nil
	}
	last := splitOutside(lastLink().ReplaceAllString(names[len(names)-1], "\n"), "\n")
	if len(last) == 1 || len(last) == 2 && isWholeName(last[0]) == isWholeName(last[1]) && isWholeName(last[0]) == isWholeName(names[0]) {
		names = append(names[:len(names)-1], last...)
	}
	if len(names) == 2 && (!isUnspaced(text) || !strings.Contains(text, "，")) {
		return nil
	}
	return splitWhere(names, isName)
}

// splitWhere gives the parts back if there are several, and all of them pass the test.
func splitWhere(parts []string, test func(string) bool) []string {
	if len(parts) < 2 || slices.ContainsFunc(parts, func(part string) bool { return !test(part) }) {
		return nil
	}
	return parts
}

// splitOutside cuts at the separators that stand outside brackets and quotation marks. It drops empty parts.
func splitOutside(text, separators string) []string {
	depth, quoted := 0, false
	marked := strings.Map(func(r rune) rune {
		switch {
		case r == '"':
			quoted = !quoted
		case strings.ContainsRune("([（", r):
			depth++
		case strings.ContainsRune(")]）", r):
			depth = max(0, depth-1)
		case depth == 0 && !quoted && strings.ContainsRune(separators, r):
			return 0
		}
		return r
	}, text)
	var parts []string
	for part := range strings.SplitSeq(marked, "\x00") {
		if strings.TrimSpace(part) != "" {
			parts = append(parts, strings.TrimSpace(part))
		}
	}
	return parts
}

// mayBeTwo spots "Ann Lee, Bo Ray", which has the shape of "Gil Ruiz, Ana Paz".
func mayBeTwo(name string) bool {
	first, second, found := strings.Cut(name, ",")
	rest, _ := cutSuffix(strings.TrimSpace(second))
	return found && wordCount(first) > 1 && wordCount(rest) > 1 && isWhole(first) && isWhole(rest) &&
		!particles.has(strings.Fields(first)[0]) && !strings.HasSuffix(rest, ".")
}
