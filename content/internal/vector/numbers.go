package vector

import (
	"math"
	"strconv"
	"strings"

	"printkit/internal/doc"
)

// scanner reads SVG's lists of numbers, where "1.5.5-2" is three.
type scanner struct {
	rest   string
	failed bool
}

func (s *scanner) skip() { s.rest = strings.TrimLeft(s.rest, " \t\r\n,") }

func (s *scanner) ended() bool {
	s.skip()
	return s.rest == ""
}

func (s *scanner) number() float64 {
	s.skip()
	end := 0
	take := func(set string) bool {
		if end == len(s.rest) || strings.IndexByte(set, s.rest[end]) < 0 {
			return false
		}
		end++
		return true
	}
	digits := func() bool {
		start := end
		for end < len(s.rest) && '0' <= s.rest[end] && s.rest[end] <= '9' {
			end++
		}
		return end > start
	}
	take("+-")
	digits()
	take(".")
	digits()
	if mantissa := end; take("eE") {
		take("+-")
		if !digits() { // the e of "em"
			end = mantissa
		}
	}
	value, err := strconv.ParseFloat(s.rest[:end], 64)
	s.rest, s.failed = s.rest[end:], s.failed || err != nil
	return value
}

func (s *scanner) point() doc.Point { return doc.Pos(doc.Length(s.number()), doc.Length(s.number())) }

// flag reads an arc's 0 or 1, which needs nothing to part it from what follows.
func (s *scanner) flag() bool {
	if s.ended() || s.rest[0] != '0' && s.rest[0] != '1' {
		s.failed = true
		return false
	}
	set := s.rest[0] == '1'
	s.rest = s.rest[1:]
	return set
}

func numbers(list string) (values []float64, ok bool) {
	s := scanner{rest: list}
	for !s.ended() && !s.failed {
		values = append(values, s.number())
	}
	return values, !s.failed
}

// pixel is SVG's unit, until a viewBox scales it.
const pixel = doc.Inch / 96

var units = map[string]doc.Length{"": pixel, "px": pixel, "pt": doc.Pt, "pc": 12 * doc.Pt, "mm": doc.MM, "cm": 10 * doc.MM, "in": doc.Inch}

// parseLength gives user units. A percentage is of whole.
func parseLength(value string, whole, em doc.Length) (length doc.Length, ok bool) {
	s := scanner{rest: strings.TrimSpace(value)}
	length = doc.Length(s.number())
	switch s.rest {
	case "%":
		return length * whole / 100, !s.failed
	case "em":
		return length * em, !s.failed
	}
	unit, known := units[s.rest]
	return length * (unit / pixel), known && !s.failed
}

// parseShare reads a number out of whole, or a percentage, as a share from 0 to 1.
func parseShare(value string, whole float64) (share float64, ok bool) {
	s := scanner{rest: value}
	share = s.number()
	if s.rest == "%" {
		s.rest, whole = "", 100
	}
	return min(max(share/whole, 0), 1), !s.failed && s.ended()
}

// parseTransform gives the product of a list. Flat says that it leaves nothing to see.
func parseTransform(list string) (m doc.Matrix, flat, ok bool) {
	for list = strings.TrimSpace(list); list != "" && list != "none"; list = strings.TrimLeft(list, " \t\r\n,") {
		call, rest, closed := strings.Cut(list, ")")
		name, arguments, _ := strings.Cut(call, "(")
		values, readable := numbers(strings.NewReplacer("px", "", "deg", "").Replace(arguments))
		step, known := transformStep(strings.TrimSpace(name), values)
		if !closed || !readable || !known {
			return doc.Matrix{}, false, false
		}
		flat = flat || step.A*step.D == step.B*step.C
		m, list = step.Then(m), rest
	}
	return m, flat, true
}

func transformStep(name string, values []float64) (m doc.Matrix, known bool) {
	count := len(values)
	var v [6]float64 // zero where none is given
	copy(v[:], values)
	switch {
	case name == "matrix" && count == 6:
		return doc.Matrix{A: v[0], B: v[1], C: v[2], D: v[3], E: doc.Length(v[4]), F: doc.Length(v[5])}, true
	case name == "translate" && (count == 1 || count == 2):
		return doc.Translation(doc.Pos(doc.Length(v[0]), doc.Length(v[1]))), true
	case name == "scale" && (count == 1 || count == 2):
		return doc.Scaling(v[0], v[count-1]), true
	case name == "rotate" && (count == 1 || count == 3):
		x, y := doc.Length(v[1]), doc.Length(v[2])
		return doc.Translation(doc.Pos(-x, -y)).Then(doc.Rotation(v[0])).Then(doc.Translation(doc.Pos(x, y))), true
	case name == "skewX" && count == 1:
		return doc.Matrix{A: 1, C: math.Tan(v[0] * math.Pi / 180), D: 1}, true
	case name == "skewY" && count == 1:
		return doc.Matrix{A: 1, B: math.Tan(v[0] * math.Pi / 180), D: 1}, true
	}
	return doc.Matrix{}, false
}
