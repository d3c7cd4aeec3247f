package sheet

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"printkit/internal/chance"
	"printkit/internal/puzzle/coins"
)

// Sheet is one pupil's problems.
type Sheet struct {
	Spec     Spec
	Problems []Problem
	Partners []int // the other sheets of its pair or trio, by index
}

// Sheet draws the spec's problems.
func (s Spec) Sheet() Sheet { return Sheet{Spec: s, Problems: s.Draw()} }

// team is the pupils who share one draw: one, a pair, or the trio that ends an odd class.
type team struct {
	members []int
	label   string // what its draw depends on, besides the seed
	nth     int    // among teams with this label
}

// Deal gives a sheet for each name; names may be empty. A pupil's problems depend on the seed
// and the name alone, unless another pupil has drawn the very same, as happens on tiny boards.
func (s Spec) Deal(seed chance.Seed, names []string) []Sheet {
	const attempts = 400
	sheets := make([]Sheet, len(names))
	taken := map[fingerprint]bool{}
	for _, t := range s.teams(names) {
		source := chance.New(seed, "deal", t.label, strconv.Itoa(t.nth))
		var drawn []Sheet
		for attempt := 0; ; attempt++ {
			if attempt == attempts { // every sheet that there is has been dealt, so go round again
				clear(taken)
			}
			s.Serial = source.Below(serials)
			drawn = s.teamSheets()
			if !slices.ContainsFunc(drawn, func(sheet Sheet) bool { return taken[fingerprintOf(sheet)] }) {
				break
			}
		}
		for place, member := range t.members {
			sheets[member] = drawn[min(place, len(drawn)-1)]
			sheets[member].Partners = slices.Delete(slices.Clone(t.members), place, place+1)
			taken[fingerprintOf(sheets[member])] = true
		}
	}
	return sheets
}

func (s Spec) teamSheets() []Sheet {
	sheets := []Sheet{s.Sheet()}
	if s.Task == Pairs {
		s.Decoder = true
		sheets = append(sheets, s.Sheet())
	}
	return sheets
}

// teams come in an order that the class list's own order does not affect.
func (s Spec) teams(names []string) []team {
	size := 1
	if s.Task == Pairs {
		size = 2
	}
	var teams []team
	seen := map[string]int{}
	for first := 0; first < len(names); first += size {
		if first+size > len(names) && len(teams) > 0 {
			teams[len(teams)-1].members = append(teams[len(teams)-1].members, first)
			break
		}
		members := []int{first, first + 1}[:min(size, len(names))]
		label := strings.Join(names[first:first+len(members)], "\n")
		teams = append(teams, team{members, label, seen[label]})
		seen[label]++
	}
	slices.SortFunc(teams, func(a, b team) int { return cmp.Or(cmp.Compare(a.label, b.label), cmp.Compare(a.nth, b.nth)) })
	return teams
}

type fingerprint [sha256.Size]byte

func fingerprintOf(sheet Sheet) fingerprint {
	var data []byte
	for _, p := range sheet.Problems {
		data = append(data, p.Task...)
		for _, n := range []int{int(p.Key), p.Terms[0], p.Terms[1], p.Terms[2]} {
			data = binary.AppendUvarint(data, uint64(n))
		}
		for q := range coins.Square(p.Dice.Shape.Squares()) {
			data = append(data, byte(p.Dice.Face(q)))
		}
		for _, q := range p.Board.Heads() {
			data = append(data, byte(q))
		}
	}
	return sha256.Sum256(data)
}
