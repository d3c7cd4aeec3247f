package roster

import (
	"slices"
	"strings"

	"printkit/internal/fault"
)

var (
	separatorLine = holding(`^(?i)"?sep=([^\n"])"?[,;\t]*\n`)
	codeFence     = holding("(?m)^```\\w*$") // round a list pasted from a chat
	document      = holding(`^\s*(?i:<\?xml|<!doctype|<html|<table|\{\\rtf|[\[{]\s*[{"])`)
	// chatStamp is the time and the sender that a messenger puts before each message that is copied.
	chatStamp = holding(`(?m)^\x{200E}?(?:\[[^\]\n]*\d:\d\d[^\]\n]*\]|[\d./]{6,10},? \d+:\d\d[^-\n]{0,8}-) [^:\n]{1,40}: `)
	// wrappedRecipient is a line of an e-mail's recipients that breaks off before an address.
	wrappedRecipient = holding(`(>[,;] [^<>\n]*[^<>\n,; ]) ?\n *([^<>\n]*<)`)
	spacedDash       = holding(` +[-–—] +`)
	wideGap          = holding(` {2,}`)
	commaWithoutGap  = holding(`,[^\s,]`)

	softBreaks = strings.NewReplacer("\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
)

const eachLine = "\n" // the separator of a typed list

// textRows finds the separator and splits the text. A typed list gets one cell a row.
func textRows(text string, choice columnChoice) ([]row, error) {
	text = softBreaks.Replace(text)
	if strings.Count(text, "\n") > MaxCells || strings.Count(text, ",") > 2*MaxCells {
		return nil, TooLarge()
	}
	if document.matches(text) {
		return nil, fault.New("roster.web-page")
	}
	text = withoutWrapping(text)
	if match := separatorLine().FindStringSubmatch(text); match != nil {
		return split(text[len(match[0])-1:], match[1])
	}
	sample := sampleOf(text)
	separator := likelySeparator(sample, choice)
	if separator != eachLine {
		return split(text, separator)
	}
	for _, gap := range []pattern{wideGap, spacedDash} {
		if isLaidOut(gap().ReplaceAllString(sample, "\t")) {
			return split(gap().ReplaceAllString(text, "\t"), "\t")
		}
	}
	return split(text, eachLine)
}

// sampleOf is the start of a text, up to the end of a cell.
func sampleOf(text string) string {
	const size = 1 << 14
	if len(text) <= size {
		return text
	}
	return text[:strings.LastIndexAny(text[:size], "\n\t,;|")+1]
}

// withoutWrapping undoes what chats and e-mail do to a list, and keeps the lines' numbers where it can.
func withoutWrapping(text string) string {
	if strings.Contains(text, "```") {
		text = codeFence().ReplaceAllString(text, "")
	}
	if chatStamp.matches(text[:min(len(text), 1<<12)]) {
		text = chatStamp().ReplaceAllString(text, "")
	}
	if strings.Contains(text, ">") {
		text = wrappedRecipient().ReplaceAllString(text, "$1 $2")
	}
	return text
}

// likelySeparator prefers one that uncovers a header, then one on half the lines. The comma comes last, as names hold commas too.
func likelySeparator(sample string, choice columnChoice) string {
	best, bestScore := eachLine, 0
	for _, separator := range []string{"\t", ";", "|", ","} {
		if !strings.Contains(sample, separator) {
			continue
		}
		rows, _ := split(sample, separator) // the sample may end inside quotes
		if score := scoreSeparator(sample, separator, firstOf(rows, sampleRows), choice); score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

func scoreSeparator(sample, separator string, rows []row, choice columnChoice) int {
	at := findHeader(rows, choice)
	if at >= 0 && len(rows[at].filled()) > 1 && knownHeaders(rows[at]) > 0 {
		return 2 + knownHeaders(rows[at])
	}
	if at >= 0 {
		rows = rows[at:]
	}
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) == 1 && isTitle(r.first()) })
	parted := count(rows, func(r row) bool { return len(r.filled()) > 1 })
	switch {
	case parted == 0 && (strings.Contains(sample, separator+"\n") || strings.Contains(sample, "\n"+separator) && separator != "\t"):
		return 1 // a spreadsheet's empty columns
	case parted == 0:
		return 0
	case choice.wantsColumns():
		return 1
	case len(rows) == 1 && at < 0 && len(rows[0].cells) > 2 && splitWhere(rows[0].cells, isWholeName) != nil && separator != "|":
		return 0
	case separator != "\t" && separator != "|" && isRunningText(sample, separator, rows):
		return 0
	case separator == "," && !isTyped(sample, rows), separator != "," && 2*parted >= len(rows):
		return 1
	}
	return 0
}

// isRunningText spots names that follow each other along the line, as in a sentence or among an e-mail's recipients.
func isRunningText(sample, separator string, rows []row) bool {
	if len(addressEnd().FindAllString(sample, len(rows)+1)) > len(rows)/2 {
		return true
	}
	parted := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.filled()) < 2 })
	if len(parted) == 1 {
		line := strings.Join(parted[0].cells, separator+" ")
		_, names := splitNames(line)
		return len(names) > 1 || namesInProse(line) != nil && strings.Contains(sample, separator+" ")
	}
	return most(parted, func(r row) bool {
		label, names := splitNames(strings.Join(r.cells, separator+" "))
		return label != "" || len(names) > 2 && splitWhere(names, isWholeName) != nil && !sharesASurname(names)
	}) && strings.Contains(sample, separator+" ")
}

// sharesASurname spots a pupil beside her parents.
func sharesASurname(names []string) bool {
	last := func(name string) string { return name[strings.LastIndex(name, " ")+1:] }
	return slices.ContainsFunc(names[1:], func(name string) bool { return last(name) == last(names[0]) })
}

// isTyped tells "Last, First" from CSV by the space that people type after a comma.
func isTyped(sample string, rows []row) bool {
	for line := range strings.Lines(sample) {
		bare := bracketed().ReplaceAllString(decimal().ReplaceAllString(line, ""), "")
		if commaWithoutGap.matches(strings.TrimRight(bare, ",\"\n")) && !isTitle(clean(line)) {
			return false
		}
	}
	return !most(rows, func(r row) bool {
		parts := splitOutside(strings.Join(r.cells, ","), ",")
		parts = slices.DeleteFunc(parts, suffixes.has)
		return len(parts) > 2 || len(parts) == 2 && kindOf(parts[1]).isData() && !isLoneCapital(parts[1]) && !hasDigit(parts[0])
	})
}

var decimal = holding(` \d+,\d+`)

// isLaidOut reports whether a typed list is a table, once tabs stand where its gaps or its dashes were.
func isLaidOut(sample string) bool {
	if !strings.Contains(sample, "\t") {
		return false
	}
	rows, _ := split(sample, "\t")
	rows = firstOf(rows, sampleRows)
	if at := findHeader(rows, columnChoice{}); at >= 0 && knownHeaders(rows[at]) > 1 {
		return most(rows[at:], func(r row) bool { return len(r.cells) == len(rows[at].cells) })
	}
	return len(rows) > 2 && most(rows, func(r row) bool {
		return len(r.cells) > 1 && count(r.cells, namesAPupil) > 1 && count(r.cells, isWholeName) > 0
	})
}
