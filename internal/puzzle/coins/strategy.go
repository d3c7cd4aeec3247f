package coins

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// maxRegions is far more than any strategy can use.
const maxRegions = 64

// OwnRegion is any set of squares that someone proposes as a region.
type OwnRegion struct {
	Label   string
	Squares []Square // rising
}

// Strategy is a set of regions on a board of coins.
type Strategy struct {
	Shape
	Regions []OwnRegion
}

// ParseStrategy reads one region a line: a label and a colon if wanted, then squares and ranges.
// The name is for messages.
func ParseStrategy(name, text string, shape Shape) (Strategy, error) {
	strategy := Strategy{Shape: shape}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimFunc(line, isSeparator)
		if line == "" || isRemark(line) {
			continue
		}
		region, err := shape.parseRegion(line)
		if err == nil && len(strategy.Regions) == maxRegions {
			err = fault.New("board.too-many-regions", message.Number("most", maxRegions))
		}
		if err != nil {
			return Strategy{}, fault.Locate(err, name, i+1)
		}
		strategy.Regions = append(strategy.Regions, region)
	}
	if len(strategy.Regions) == 0 {
		return Strategy{}, fault.New("board.no-regions").At(name, 0)
	}
	return strategy, nil
}

var rangeSign = regexp.MustCompile(`[\s\p{Zs}]*(?:[-‐‑–—−]|\.\.+|…)[\s\p{Zs}]*`)

func (s Shape) parseRegion(line string) (OwnRegion, error) {
	colon := strings.LastIndexByte(line, ':')
	region := OwnRegion{Label: strings.TrimFunc(line[:max(colon, 0)], isSeparator)}
	var held [MaxSquares]bool
	for _, word := range strings.FieldsFunc(rangeSign.ReplaceAllString(line[colon+1:], "-"), isSeparator) {
		squares, err := s.parseRange(word)
		if err != nil {
			return OwnRegion{}, err
		}
		for _, q := range squares {
			held[q] = true
		}
	}
	region.Squares = s.where(func(q Square) bool { return held[q] })
	if region.Squares == nil {
		return OwnRegion{}, fault.New("board.empty-region")
	}
	return region, nil
}

// parseRange reads a square, a run of numbers, or the block between two chess names.
func (s Shape) parseRange(word string) ([]Square, error) {
	left, right, isRange := strings.Cut(word, "-")
	if !isRange || left == "" || right == "" {
		q, err := s.ParseSquare(word)
		return []Square{q}, err
	}
	from, err := s.ParseSquare(left)
	if err != nil {
		return nil, err
	}
	to, err := s.ParseSquare(right)
	if err != nil {
		return nil, err
	}
	leftIsName, rightIsName := unicode.IsLetter(rune(left[0])), unicode.IsLetter(rune(right[0]))
	between := func(n, a, b int) bool { return min(a, b) <= n && n <= max(a, b) }
	switch {
	case leftIsName && rightIsName:
		return s.where(func(q Square) bool {
			return between(s.Row(q), s.Row(from), s.Row(to)) && between(s.Column(q), s.Column(from), s.Column(to))
		}), nil
	case leftIsName || rightIsName || from > to:
		return nil, fault.New("board.not-a-range", message.Quote("text", word))
	}
	return s.where(func(q Square) bool { return from <= q && q <= to }), nil
}

// Groups sorts the squares into those that look alike: they lie in the very same regions.
func (s Strategy) Groups() [][]Square {
	var groups [][]Square
	var patterns []uint64
	for q := range Square(s.Squares()) {
		var pattern uint64
		for i, region := range s.Regions {
			if slices.Contains(region.Squares, q) {
				pattern |= 1 << i
			}
		}
		if at := slices.Index(patterns, pattern); at >= 0 {
			groups[at] = append(groups[at], q)
		} else {
			groups, patterns = append(groups, []Square{q}), append(patterns, pattern)
		}
	}
	return groups
}

// LargestGroup is the first of the largest groups of look-alikes.
func (s Strategy) LargestGroup() []Square {
	return slices.MaxFunc(s.Groups(), func(a, b []Square) int { return len(a) - len(b) })
}

// Missing is how many more regions the board takes. It is negative if there are too many.
func (s Strategy) Missing() int { return len(s.Places()) - len(s.Regions) }

// Works reports whether there is exactly one square for every set of regions.
func (s Strategy) Works() bool { return s.Missing() == 0 && len(s.Groups()) == s.Squares() }

// Completion gives missing regions that make the strategy work, or nil if none can.
// They split each group of look-alikes as the usual regions split a small board.
func (s Strategy) Completion() [][]Square {
	if s.Missing() <= 0 {
		return nil
	}
	regions := make([][]Square, s.Missing())
	for _, group := range s.Groups() {
		if len(group) != 1<<s.Missing() {
			return nil
		}
		for index, q := range group {
			for i := range regions {
				if index>>i&1 == 1 {
					regions[i] = append(regions[i], q)
				}
			}
		}
	}
	for _, region := range regions {
		slices.Sort(region)
	}
	return regions
}
