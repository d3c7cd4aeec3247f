package roster

import (
	"slices"
	"strings"
)

const capitalised = `\p{Lu}[\pL\pM'’-]*`

var (
	// capitalisedRun is "Ann Lee" or "Anna van der Berg".
	capitalisedRun = holding(capitalised + `(?: (?:(?:v[ao]n|de[lnr]?|d[aiou]s?|l[ae]|te[nr]|bin|binti|al) )*` + capitalised + `)*`)
	seriesLink     = oneOf(`[,;] |,? (?:and|und|et|y|e|en|&) `)
)

// namesInProse finds the people that a sentence or a title mentions, as in "The group is Ann Lee, Bo Ray and Cy Fox."
func namesInProse(line string) []string {
	if wordCount(line) < 4 || len(line) > longestCell || isMarkup(line) || strings.Contains(line, "@") {
		return nil
	}
	label, _, _ := strings.Cut(line, ":")
	opening := parseName(line).name
	first, _, _ := strings.Cut(conjunction().ReplaceAllString(opening, ","), ",")
	if staffRoles.within(label) && label != line || isProper(first) && !isTitle(first) && !greetings.within(first) {
		return nil // a line about the staff, or a pupil with a remark
	}
	names := capitalisedNames(line)
	if len(names) > 1 || isSentence(line) && !isTitle(line) && !isLower(opening) {
		return names
	}
	return nil
}

// capitalisedNames lists the whole names in a line. A single word counts only in a series, such as "Ann, Bo and Cy".
func capitalisedNames(line string) []string {
	var names, series []string
	runs := capitalisedRun().FindAllStringIndex(line, -1)
	for i, at := range runs {
		run := line[at[0]:at[1]]
		first, _, _ := strings.Cut(run, " ")
		if !greetings.has(first) && !sentenceWords.has(first) && !isTitle(run) && !hasTitle(run) {
			series = append(series, run)
		}
		if i+1 < len(runs) && seriesLink.matches(line[at[1]:runs[i+1][0]]) {
			continue
		}
		if len(series) < 3 {
			series = slices.DeleteFunc(series, func(name string) bool { return !isWhole(name) })
		}
		names, series = append(names, series...), nil
	}
	return names
}
