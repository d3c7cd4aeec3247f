package roster

import (
	"slices"
	"strings"
)

// This file doubts people by where they stand: under a heading that names no class, or apart from the bulk of the list.

// block is a run of pupils with no gap and no heading among them.
type block struct {
	headings []string // the lines that were left out just above it, and its label
	pupils   []*entry
}

// markGaps notes the rows that stand below a blank one. A skipped row counts as blank, unless it is a pupil's.
func markGaps(rows []row, skipped rowSet) {
	for i := 1; i < len(rows); i++ {
		above := rows[i-1]
		isBlank := skipped.has(above.number) && (above.isSetOff || !slices.ContainsFunc(above.cells, isPupilsName))
		rows[i].isSetOff = above.number+1 < rows[i].number || isBlank || len(above.cells) == 1 && rule.matches(above.first())
	}
}

var rule = oneOf(`[-_=*–—~ ]{2,}`)

func blocksOf(entries []*entry) []block {
	lines := map[string]int{}
	for _, e := range entries {
		lines[e.source]++
	}
	var blocks []block
	var next block
	var last *entry
	isSetOff := false
	for _, e := range entries {
		isSetOff = isSetOff || e.row.isSetOff && (last == nil || last.row.number != e.row.number)
		if e.isHeading() && lines[e.source] == 1 { // a line that recurs is a page's head or a role
			next.headings = append(next.headings, e.row.text())
		}
		if !e.isPupil() {
			continue
		}
		if e.label != "" && (last == nil || e.label != last.label) {
			next.headings = append(next.headings, e.label)
		}
		if last == nil || isSetOff || next.headings != nil {
			blocks, next = append(blocks, next), block{}
		}
		current := &blocks[len(blocks)-1]
		current.pupils, last, isSetOff = append(current.pupils, e), e, false
	}
	return blocks
}

// isHeading reports whether a row that is left out may say something of the people below it.
func (e *entry) isHeading() bool {
	switch {
	case e.isListed || e.doubt != noDoubt || pageNumber.matches(Fold(e.source)):
		return false
	case e.reason == noName:
		return len(e.row.filled()) == 1 && isProper(e.row.first())
	}
	return e.reason == titleRow || e.reason == notAPupil && !isUpperPair(e.source)
}

// doubtBlocks doubts the blocks that may not belong to the class.
func doubtBlocks(entries []*entry, kept rowSet) {
	blocks := blocksOf(entries)
	if len(blocks) < 2 || len(blocks[0].pupils[0].layout.groups) > 1 {
		return
	}
	largest := slices.MaxFunc(blocks, func(a, b block) int { return len(a.pupils) - len(b.pupils) })
	hasBulk := len(largest.pupils) > 3 && 3*len(largest.pupils) >= 2*count(entries, (*entry).isPupil)
	allLabelled := !slices.ContainsFunc(blocks, func(b block) bool { return b.label() == "" })
	for i, b := range blocks {
		size := len(b.pupils)
		isShort := hasBulk && (3*size <= len(largest.pupils) || size <= 3) && !b.pupils[0].hasIdentity()
		var isApart bool
		switch {
		case b.isOfOthers():
			isApart = true
		case allLabelled && !recipientLabels.has(b.label()):
		case i == 0 && isShort && size <= 3 && !slices.ContainsFunc(blocks[1].headings, namesAClass):
			isApart = true // a title or an address
		case slices.ContainsFunc(b.headings, namesAClass):
		case i == 0:
			isApart = b.label() != "" && !allLabelled
		default:
			isApart = isShort || b.headings != nil && (size < len(largest.pupils) || len(blocks[0].pupils) > 3 || b.label() != "")
		}
		for _, e := range b.pupils {
			if isApart && e.doubt == noDoubt && !kept.has(e.row.number) {
				e.doubt = mayBeApart
			}
		}
	}
}

func (b block) label() string { return b.pupils[0].label }

// isOfOthers reports whether the nearest heading speaks of leavers or of staff.
func (b block) isOfOthers() bool {
	if b.headings == nil {
		return false
	}
	heading := b.headings[len(b.headings)-1]
	label, value, _ := strings.Cut(heading, ":") // "Teacher: Jo Patel" is about Jo alone
	return value == "" && (leftWords.within(label) || staffRoles.within(label) && meaningOf(label) != class && !hasDigit(label))
}

// namesAClass reports whether a heading is plainly that of a class or a group: "8B", "Year 4 Robins", "Oak Class", "Girls".
func namesAClass(heading string) bool {
	words := foldedWords(heading)
	if len(words) == 0 || isSummary(heading) {
		return false
	}
	isClassWord := func(word string) bool {
		return meaningOf(word) == class || groupWords.hasKey(word) || classCode.matches(word)
	}
	isWordy := count(strings.Fields(heading), isPlainWord) > 1 || isSentence(heading)
	return groupHeading.matches(Fold(heading)) || pupilHeader.matches(Fold(heading)) || unspacedTitle.matches(heading) ||
		isClassWord(words[0]) || !isWordy && slices.ContainsFunc(words, isClassWord) && !slices.ContainsFunc(words, movedWords.hasKey)
}

// omitRecipients leaves out the "To:" and "Cc:" of an e-mail whose body holds the list.
func omitRecipients(entries []*entry) {
	pupils := pupilsAmong(entries)
	body := slices.IndexFunc(pupils, func(e *entry) bool { return !recipientLabels.has(e.label) })
	if body < 1 || len(pupils) <= 2*body || pupils[body].row.number == pupils[body-1].row.number+1 {
		return
	}
	for _, e := range pupils[:body] {
		e.reason = notAPupil
	}
}
