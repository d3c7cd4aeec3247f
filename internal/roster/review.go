package roster

import (
	"slices"
	"strconv"
	"strings"

	"printkit/internal/message"
)

// These steps judge each name against the rest of the list.

// omitRepeats leaves out a pupil who is listed again, as an attendance report lists each visit. Her id or address shows it.
func omitRepeats(entries []*entry) {
	seen := map[[2]string]bool{}
	pupils := pupilsAmong(entries)
	sharing := countNames(pupils)
	for _, e := range pupils {
		if sharing[e.name] == 1 {
			continue
		}
		key := [2]string{e.name, e.account()}
		if key[1] != "" && seen[key] {
			e.reason = "roster.repeated-pupil"
		}
		seen[key] = true
	}
}

func countNames(pupils []*entry) map[string]int {
	sharing := map[string]int{}
	for _, e := range pupils {
		sharing[e.name]++
	}
	return sharing
}

// account is the pupil's e-mail address, or else all her ids. In a log of visits, her name must do.
func (e *entry) account() string {
	var ids []string
	for column, p := range e.layout.profiles {
		cell := e.row.cell(column)
		switch m := e.layout.meaning(column); {
		case e.isListed || m != account && m != unknown:
		case p.holds(emailKind) && strings.Contains(cell, "@"):
			return cell
		case m == account && p.holdsData() && !p.holdsOnly(func(own string) bool { return own == p.cells[0] }):
			ids = append(ids, cell)
		}
	}
	if len(ids) == 0 && slices.ContainsFunc(firstOf(e.layout.header.cells, headerWidth), visitHeaders.within) {
		return "visitor"
	}
	return strings.Join(ids, "")
}

var visitHeaders = wordsOf(`user-action join-time`)

// settleEndings decides whether a number or a capital after a name is a mark, or belongs to the name as in "Anna 2" and "Priya Rani S".
func settleEndings(pupils []*entry) {
	sharing := countNames(pupils)
	marked := count(pupils, func(e *entry) bool {
		return sharing[e.name] == 1 && (hasDigit(e.ending) || mark.matches(e.remark))
	})
	graded := most(pupils, func(e *entry) bool { return e.ending != "" || mark.matches(e.remark) }) &&
		!slices.ContainsFunc(pupils, func(e *entry) bool { return isLoneCapital(e.ending) && !strings.ContainsAny(e.ending, "ABCDEFMUWX") })
	for _, e := range pupils {
		number, err := strconv.Atoi(e.ending)
		var belongs bool
		switch {
		case e.ending == "":
			continue
		case err != nil:
			belongs = isLoneCapital(e.ending) && e.ending != "X" && (!graded || len(pupils) == 1)
		case sharing[e.name] > 1:
			belongs = sharing[e.name] > 3 || number <= sharing[e.name] && marked < 2
		default:
			belongs = number >= 1 && number <= 3 && marked == 1
		}
		if belongs {
			e.name += " " + e.ending
		} else {
			e.addRemark(e.ending)
		}
	}
}

// mayHoldPairs reports whether lines such as "Ann Lee, Bo Ray" are in doubt: no other line shows that the list is "Last, First".
func mayHoldPairs(pupils []*entry) bool {
	withComma := slices.DeleteFunc(slices.Clone(pupils), func(e *entry) bool {
		_, turns := turnAtComma(e.name)
		return !turns || len(e.columns) > 1
	})
	return len(withComma) > 0 && !slices.ContainsFunc(withComma, func(e *entry) bool {
		return !mayBeTwo(e.name) || e.layout.chosen || e.isListed || len(e.layout.profiles) > 1 || e.layout.meaning(0) == fullName
	})
}

// turnNames puts given names first. Capitals count only when most of the list has them.
func turnNames(pupils []*entry) []message.Message {
	pupils = slices.DeleteFunc(slices.Clone(pupils), func(e *entry) bool {
		return count(e.columns, func(column int) bool { return e.row.cell(column) != "" }) > 1
	})
	capitals := count(pupils, func(e *entry) bool {
		_, turns := turnAtCapitals(e.name)
		return turns && !strings.Contains(e.name, ",")
	})
	byCapitals := capitals > 1 && 3*capitals >= 2*len(pupils)
	byComma := false
	for _, e := range pupils {
		name, turned := turnAtComma(e.name)
		byComma = byComma || turned
		if !turned && byCapitals {
			name, _ = turnAtCapitals(name)
		}
		if name != "" {
			e.name = name
		}
	}
	var notes []message.Message
	if byComma {
		notes = append(notes, message.New("roster.turned-comma"))
	}
	if byCapitals {
		notes = append(notes, message.New("roster.turned-capitals"))
	}
	return notes
}

// labelNamesakes adds to each name that recurs its number in the list.
func labelNamesakes(pupils []Pupil) []message.Message {
	sharing := map[string]int{}
	for _, p := range pupils {
		sharing[strings.ToLower(p.Name)]++
	}
	var rows []int
	for i, p := range pupils {
		pupils[i].Label = p.Name
		if sharing[strings.ToLower(p.Name)] > 1 {
			pupils[i].Label += " (" + strconv.Itoa(i+1) + ")"
			rows = append(rows, p.Row)
		}
	}
	return noteOnRows("roster.namesakes", rows)
}

// noteOnRows gives one note for some rows, or none for none.
func noteOnRows(id message.ID, rows []int) []message.Message {
	if len(rows) == 0 {
		return nil
	}
	rows = slices.Compact(slices.Sorted(slices.Values(rows)))
	return []message.Message{message.New(id, message.Number("count", len(rows)), message.List("rows", ranges(rows, strconv.Itoa)))}
}

func rowsWhere(entries []*entry, test func(*entry) bool) []int {
	var rows []int
	for _, e := range entries {
		if test(e) {
			rows = append(rows, e.row.number)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(rows)))
}
