package roster

import (
	"slices"
	"strconv"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// reader holds the user's answers, in the form in which a table needs them.
type reader struct {
	columns       columnChoice
	skipped, kept rowSet
	class         string
}

func newReader(options Options) (reader, error) {
	skipped, err := parseRows(options.SkipRows, SkipRowsOption)
	if err != nil {
		return reader{}, err
	}
	kept, err := parseRows(options.KeepRows, KeepRowsOption)
	return reader{columnChoice{clean(options.NameColumn)}, skipped, kept, clean(options.Class)}, err
}

// read sorts a table's cells into headers, names and what is left out.
func (rd reader) read(t table) (List, error) {
	var list List
	rows := slices.Clone(t.rows)
	markGaps(rows, rd.skipped)
	rows = slices.DeleteFunc(rows, func(r row) bool {
		if rd.skipped.has(r.number) {
			list.Omitted = append(list.Omitted, Omission{r.number, "roster.skipped"})
		}
		return rd.skipped.has(r.number)
	})
	sections := findSections(rows, rd.columns, rd.kept)
	entries, err := rd.entriesOf(sections, t.hiddenColumns)
	if err != nil {
		return List{}, err
	}
	omitRepeats(entries)
	for _, e := range entries {
		rd.applyAnswers(e)
	}
	classNotes, err := chooseClass(entries, rd.class, rows)
	if err != nil {
		return List{}, err
	}
	doubtBlocks(entries, rd.kept)
	pupils := pupilsAmong(entries)
	doubtRepeats(pupils, rd.kept)
	if err := checkPupils(pupils); err != nil {
		return List{}, err
	}
	if err := rd.askAboutRows(entries, rows); err != nil {
		return List{}, err
	}
	if len(pupils) == 0 {
		return List{}, noPupils()
	}
	settleEndings(pupils)
	turns := turnNames(pupils)
	list.fill(sections, entries)
	list.Notes = slices.Concat(sourceNotes(pupils), classNotes, nameNotes(pupils), turns, labelNamesakes(list.Pupils))
	return list, list.account(t.rows)
}

// entriesOf finds each section's names. A section that holds none is made of titles.
func (rd reader) entriesOf(sections []section, hidden []int) ([]*entry, error) {
	var all []*entry
	for i, s := range sections {
		if s.aboveHeader && !slices.ContainsFunc(s.body, func(r row) bool { return rd.kept.has(r.number) }) {
			all = append(all, titlesAbove(s, sections[i+1])...)
			continue
		}
		hasNames := slices.ContainsFunc(s.body, func(r row) bool { return slices.ContainsFunc(r.cells, isName) })
		if len(s.body) == 0 || !hasNames && len(sections) > 2 {
			all = append(all, titlesOf(s)...)
			continue
		}
		entries, err := rd.sectionEntries(s, hidden)
		if err != nil {
			return nil, err
		}
		all = append(all, entries...)
	}
	return all, nil
}

func (rd reader) sectionEntries(s section, hidden []int) ([]*entry, error) {
	l, err := findLayout(s, hidden, rd.columns)
	if err != nil && s.aboveHeader {
		l, err = findLayout(s, hidden, columnChoice{}) // the choice names a header that these rows lack
	}
	if err != nil {
		return nil, err
	}
	if l.groups == nil {
		return titlesOf(s), nil
	}
	entries, err := l.entries()
	judge(entries)
	return entries, err
}

func titlesOf(s section) []*entry {
	var entries []*entry
	for _, r := range s.body {
		entries = append(entries, &entry{row: r, layout: &layout{section: s}, source: r.first(), reason: titleRow})
	}
	return entries
}

// titlesAbove takes the rows above the first header for titles, and doubts it where they look like the pupils below.
func titlesAbove(s, below section) []*entry {
	entries := titlesOf(s)
	for _, e := range entries {
		if _, listed := splitNames(e.source); len(namesInProse(e.source)) > 1 || len(listed) > 2 && most(listed, isPupilsName) {
			e.doubt = mayBePupil
		}
	}
	if len(below.body) == 0 || slices.ContainsFunc(s.body, func(r row) bool { return isStaffHeading(r.text()) }) {
		return entries
	}
	named := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool {
		return !slices.ContainsFunc(e.row.cells, namesAPupil) || isTitle(e.source) || meaningOf(e.source) != unknown
	})
	model := below.body[0]
	alike := count(named, func(e *entry) bool {
		return slices.EqualFunc(e.row.cells, model.cells, func(a, b string) bool { return kindOf(a) == kindOf(b) })
	})
	if len(named) > 2 || alike > 1 || alike == 1 && len(model.filled()) > 1 && len(s.body) == 1 {
		for _, e := range named {
			e.doubt = mayBePupil
		}
	}
	return entries
}

// applyAnswers ends the doubts that the user has settled. To name the only column there is says that its lines are names.
func (rd reader) applyAnswers(e *entry) {
	switch {
	case rd.kept.has(e.row.number):
		if stray := e.strayName(); e.name == "" && stray != "" {
			e.written, e.columns = parseName(stray), []int{slices.Index(e.row.cells, stray)}
		}
		if e.longer != "" {
			e.name, e.remark = e.longer, ""
		}
		if e.name != "" {
			e.reason = ""
		}
		e.doubt = noDoubt
	case e.layout.chosen && (e.doubt == mayBeLonger || e.doubt == mayBeTitle && len(e.layout.profiles) == 1):
		e.doubt = noDoubt
	}
}

func checkPupils(pupils []*entry) error {
	if len(pupils) > MaxPupils {
		return tooMany()
	}
	for _, e := range pupils {
		if err := e.check(); err != nil {
			return err
		}
	}
	return checkDirection(pupils)
}

// rowQuestions word the doubts, in the order in which they are asked.
var rowQuestions = []struct {
	doubt doubt
	cause message.ID
}{
	{mayBeMentioned, "roster.may-be-mentioned"},
	{mayBePupil, "roster.may-be-pupil"},
	{mayBeTitle, "roster.may-be-title"},
	{mayBeApart, "roster.may-be-apart"},
	{mayBeMarked, "roster.may-be-marked"},
	{mayBeRepeated, "roster.may-be-repeated"},
	{mayBeLonger, "roster.may-be-longer"},
}

// askAboutRows asks about the first kind of doubt that remains.
func (rd reader) askAboutRows(entries []*entry, rows []row) error {
	for _, question := range rowQuestions {
		hasDoubt := func(e *entry) bool { return e.doubt == question.doubt }
		numbers := rowsWhere(entries, hasDoubt)
		if numbers == nil {
			continue
		}
		spans := ranges(numbers, strconv.Itoa)
		value := strings.Join(spans, ",")
		answers := answersFor(SkipRowsOption, value)
		if question.doubt == mayBeLonger {
			answers = answersFor(NameColumnOption, entries[slices.IndexFunc(entries, hasDoubt)].layout.choice())
		}
		cause := fault.New(question.cause, message.Number("count", len(numbers)), message.List("rows", spans))
		return ask(cause.At("", numbers[0]), rows, append(answers, answersFor(KeepRowsOption, value)...), numbers...)
	}
	if mayHoldPairs(pupilsAmong(entries)) {
		numbers := rowsWhere(entries, func(e *entry) bool { return e.isPupil() && mayBeTwo(e.name) })
		return ask(fault.New("roster.one-or-two").At("", numbers[0]), rows, answersFor(NameColumnOption, "A", "A/B"), numbers...)
	}
	return nil
}
