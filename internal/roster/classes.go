package roster

import (
	"slices"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
)

const mostClassesNamed = 12

// assignHeadings gives each entry the titles above it. A group's heading, such as "Girls", stays within its class.
func assignHeadings(entries []*entry) {
	const mostTitles = 8
	var titles []string
	group, afterPupil := "", false
	for _, e := range entries {
		text := ""
		if e.reason == titleRow {
			text = e.titleText()
		}
		switch {
		case e.reason == titleRow && groupHeading.matches(Fold(text)):
			group = text
		case e.reason == titleRow && afterPupil:
			titles, group, afterPupil = []string{text}, "", false
		case e.reason == titleRow && len(titles) < mostTitles:
			titles = append(titles, text)
		case e.isPupil():
			afterPupil = true
		}
		e.headings = slices.DeleteFunc(slices.Concat(titles, []string{group, e.label}), func(text string) bool { return text == "" })
	}
}

func (e *entry) titleText() string {
	if e.isListed || len(e.layout.groups) > 1 {
		return e.source
	}
	return e.row.text()
}

// classColumns lists the columns that are headed as classes, or else those that might hold one.
func (l *layout) classColumns() []int {
	headed := l.columnsWhere(func(column int, _ profile) bool { return l.meaning(column) == class })
	return firstFound(headed, l.columnsWhere(func(column int, p profile) bool {
		return l.meaning(column) == unknown && most(p.cells, classCode.matches)
	}))
}

var classCode = oneOf(`\d{1,2}[ ./º°-]*\pL{1,3}\d?|\pL{1,2}\d\pL`)

// classesOf gives each pupil's value in each column of classes. Where a class is written only beside its first pupil, it runs on.
func classesOf(pupils []*entry) [][]string {
	classes := make([][]string, len(pupils))
	var columns []int
	for i, e := range pupils {
		continues := i > 0 && pupils[i-1].layout == e.layout
		if !continues {
			columns = e.layout.classColumns()
		}
		for j, column := range columns {
			value := e.row.cell(column)
			if p := e.layout.profiles[column]; value == "" && continues && !p.holdsGroups() && e.layout.body[0].cell(column) != "" {
				value = classes[i-1][j]
			}
			classes[i] = append(classes[i], value)
		}
	}
	return classes
}

// classNames lists the classes in a file: the values of the column that has the most, or else the headings.
func classNames(pupils []*entry, classes [][]string) []string {
	const mostColumns = 4
	var best []string
	for j := range mostColumns + 1 {
		var names []string
		for i, e := range pupils {
			name := row{cells: classes[i]}.cell(j)
			if j == mostColumns {
				name = e.classHeading()
			}
			if name != "" && len(names) <= mostClassesNamed && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if len(names) > len(best) {
			best = names
		}
	}
	return best
}

// classHeading is the title that most likely names the entry's class: the last with a number that is no group's.
func (e *entry) classHeading() string {
	name := ""
	for _, heading := range e.headings {
		label, _, _ := strings.Cut(heading, ":")
		isField := recipientLabels.has(label) || fieldLabels.has(label)
		if !groupHeading.matches(Fold(heading)) && !isField && (hasDigit(heading) || !hasDigit(name)) {
			name = strings.Trim(heading, ":#*= ")
		}
	}
	return name
}

// mentions reports whether some words in a row of a text spell the wanted key, so that "8b" finds "Class 8 B" but not "18B".
func mentions(text, key string) bool {
	words := foldedWords(text)
	for start := range words {
		joined := ""
		for _, word := range words[start:] {
			joined += word
			if joined == key {
				return true
			}
			if len(joined) > len(key) {
				break
			}
		}
	}
	return false
}

// chooseClass leaves out all but the wanted class. Without one, it says if there are several.
func chooseClass(entries []*entry, wanted string, rows []row) ([]message.Message, error) {
	assignHeadings(entries)
	pupils := pupilsAmong(entries)
	classes := classesOf(pupils)
	names := classNames(pupils, classes)
	if wanted == "" {
		if len(names) < 2 || len(names) > mostClassesNamed || len(names) == len(pupils) {
			return nil, nil
		}
		return []message.Message{message.New("roster.several-classes", message.List("classes", names))}, nil
	}
	key := keyOf(wanted)
	isWanted := func(text string) bool { return keyOf(text) == key }
	isMentioned := func(text string) bool { return mentions(text, key) }
	for _, belongs := range []func(i int) bool{
		func(i int) bool {
			return slices.ContainsFunc(splitOutside(strings.Join(classes[i], ";"), ",;"), isWanted)
		},
		func(i int) bool {
			return slices.ContainsFunc(pupils[i].headings, isWanted) || isWanted(pupils[i].classHeading())
		},
		func(i int) bool {
			return slices.ContainsFunc(slices.Concat(classes[i], pupils[i].headings), isMentioned)
		},
		func(i int) bool { return slices.ContainsFunc(pupils[i].beside(), isWanted) },
	} {
		var others []*entry
		for i, e := range pupils {
			if !belongs(i) {
				others = append(others, e)
			}
		}
		if len(others) < len(pupils) {
			for _, e := range others {
				e.reason, e.doubt = "roster.other-class", noDoubt
			}
			return []message.Message{message.New("roster.one-class", message.Quote("class", wanted))}, nil
		}
	}
	if len(names) == 0 {
		return nil, fault.New("roster.no-classes", message.Quote("class", wanted)).For(ClassOption)
	}
	return nil, ask(fault.New("roster.no-such-class", message.Quote("class", wanted)), rows, answersFor(ClassOption, names...))
}
