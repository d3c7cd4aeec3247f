package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"printkit/internal/message"
)

// These steps judge each name against the rest of the list.

// dropTitledAdults leaves out a "Mrs Patel", unless the whole list is written that way.
func (list *List) dropTitledAdults() {
	titled := func(p Pupil) bool { return staffTitle.MatchString(Fold(p.Name)) }
	pupils := slices.DeleteFunc(slices.Clone(list.Pupils), titled)
	if 2*len(pupils) <= len(list.Pupils) {
		return
	}
	for _, p := range list.Pupils {
		if titled(p) {
			list.Omitted = append(list.Omitted, Omission{p.Row, "roster.staff"})
		}
	}
	list.Pupils = pupils
	slices.SortFunc(list.Omitted, func(a, b Omission) int { return cmp.Compare(a.Row, b.Row) })
}

// noteDigits points out what may be a heading or a mark, but may as well be "Anna 2".
func (list *List) noteDigits() {
	if at := slices.IndexFunc(list.Pupils, func(p Pupil) bool { return strings.ContainsFunc(p.Name, unicode.IsDigit) }); at >= 0 {
		list.Notes = append(list.Notes, message.New("roster.digits", message.Number("row", list.Pupils[at].Row)))
	}
}

// turnNames puts given names first. Capitals count only when most of the list has them.
func (list *List) turnNames() {
	commas, capitals := 0, 0
	for _, p := range list.Pupils {
		if turned, ok := turnAtCapitals(p.Name); ok && turned != p.Name && !strings.Contains(p.Name, ",") {
			capitals++
		}
	}
	byCapitals := capitals > 1 && 3*capitals >= 2*len(list.Pupils)
	for i, p := range list.Pupils {
		name, turned := turnAtComma(p.Name)
		if turned {
			commas++
		} else if byCapitals {
			name, _ = turnAtCapitals(name)
		}
		if name != "" {
			list.Pupils[i].Name = name
		}
	}
	if commas > 0 {
		list.Notes = append(list.Notes, message.New("roster.turned-comma"))
	}
	if byCapitals {
		list.Notes = append(list.Notes, message.New("roster.turned-capitals"))
	}
}

func (list *List) noteNamesakes() {
	first := map[string]int{}
	for _, p := range list.Pupils {
		key := strings.ToLower(p.Name)
		if earlier, seen := first[key]; seen {
			list.Notes = append(list.Notes, message.New("roster.namesakes", message.Number("first", earlier), message.Number("second", p.Row)))
		} else {
			first[key] = p.Row
		}
	}
}
