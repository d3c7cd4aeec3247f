package text

import (
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	bidiclass "golang.org/x/text/unicode/bidi"

	"printkit/internal/doc"
)

// Invisible characters that give their direction to a text that starts with them.
const (
	RightToLeftMark = "\u200f"
	leftToRightMark = "\u200e"
)

// RightToLeft reports whether a paragraph reads from the right. Its first letter outside code decides.
func RightToLeft(paragraph doc.Text) bool {
	isolates := 0
	for _, span := range paragraph {
		if span.Style.Has(doc.Mono) || span.Inset != nil {
			continue
		}
		for _, r := range span.Text {
			switch class := classOf(r); {
			case class == bidiclass.LRI, class == bidiclass.RLI, class == bidiclass.FSI:
				isolates++
			case class == bidiclass.PDI:
				isolates = max(0, isolates-1)
			case isolates == 0 && (class == bidiclass.L || class == bidiclass.R || class == bidiclass.AL):
				return class != bidiclass.L
			}
		}
	}
	return false
}

// StartsRightToLeft reports whether blocks, such as a list's item, start with text that reads from the right.
func StartsRightToLeft(blocks []doc.Block) bool {
	if len(blocks) == 0 {
		return false
	}
	if heading, is := blocks[0].(*doc.Heading); is {
		return RightToLeft(heading.Text)
	}
	paragraph, is := blocks[0].(*doc.Paragraph)
	return is && RightToLeft(paragraph.Text)
}

// Isolated keeps a name that reads from the right from turning the text round it, such as the halves of a sheet's code.
func Isolated(name string) string {
	if !strings.ContainsFunc(name, turnsText) {
		return name
	}
	return "\u2068" + name + "\u2069"
}

func classOf(r rune) bidiclass.Class {
	properties, _ := bidiclass.LookupRune(r)
	return properties.Class()
}

func turnsText(r rune) bool {
	const firstHebrew = 0x590
	if r < firstHebrew {
		return false
	}
	class := classOf(r)
	return class == bidiclass.R || class == bidiclass.AL || class == bidiclass.RLE || class == bidiclass.RLO || class == bidiclass.RLI
}

// levelsOf gives each byte of a paragraph its level of nesting (UAX 9): odd levels read from the right.
// It gives nil if everything reads from the left.
func levelsOf(paragraph string, rightToLeft bool) []bidi.Level {
	if !rightToLeft && !strings.ContainsFunc(paragraph, turnsText) {
		return nil
	}
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}
	levels := make([]bidi.Level, 0, len(paragraph))
	var resolver bidi.Paragraph
	for paragraph != "" {
		stretch := paragraph[:stretchLength(paragraph)]
		paragraph = paragraph[len(stretch):]
		runes := []rune(stretch)
		if last := len(runes) - 1; classOf(runes[last]) == bidiclass.B {
			runes[last] = ' ' // go-text would give it no level
		}
		// go-text's runs merge levels 0 and 2, which puts the text after "אב 12" on the wrong side of it.
		// The true levels are in a field that it does not export.
		resolved := reflect.ValueOf(resolver.Segment(runes, direction)).FieldByName("levels")
		for i := range runes {
			_, size := utf8.DecodeRuneInString(stretch)
			stretch = stretch[size:]
			for range size {
				levels = append(levels, bidi.Level(resolved.Index(i).Int()))
			}
		}
	}
	return levels
}

// stretchLength is how much text to resolve at once: up to a forced break. go-text's time grows with the square
// of the number of brackets, so a long paragraph is also cut, between two letters outside brackets, where that changes nothing.
func stretchLength(text string) int {
	const long, tooLong = 2 << 10, 8 << 10
	depth, afterLetter := 0, false
	for i, r := range text {
		if i >= tooLong || i >= long && depth == 0 && afterLetter && unicode.IsLetter(r) {
			return i
		}
		afterLetter = unicode.IsLetter(r)
		switch class := classOf(r); {
		case class == bidiclass.B:
			return i + utf8.RuneLen(r)
		case class == bidiclass.PDF, class == bidiclass.PDI, unicode.Is(unicode.Pe, r):
			depth = max(0, depth-1)
		case class > bidiclass.Control, unicode.Is(unicode.Ps, r):
			depth++
		}
	}
	return len(text)
}

// Piece is the part of a line's span that reads in one direction.
type Piece struct {
	Span     doc.Span
	level    bidi.Level
	japanese bool
}

// RightToLeft reports whether the piece reads from the right.
func (p Piece) RightToLeft() bool { return p.level%2 == 1 }

// Pieces cuts a line wherever its style or direction changes, in reading order.
// A boxed span stays whole, whatever it holds.
func (l Line) Pieces() []Piece {
	pieces := make([]Piece, 0, len(l.Text))
	if l.levels == nil {
		for _, span := range l.Text {
			pieces = append(pieces, Piece{Span: span, japanese: l.japanese})
		}
		return pieces
	}
	// The spaces that end a line hang at the paragraph's far edge, whatever they follow.
	levels := slices.Clone(l.levels)
	for i := len(strings.TrimRight(l.Text.String(), " ")); i < len(levels); i++ {
		levels[i] = 0
		if l.RightToLeft {
			levels[i] = 1
		}
	}
	for _, span := range l.Text {
		for rest := span.Text; rest != ""; {
			length := 1
			for length < len(rest) && (levels[length] == levels[0] || span.Style.Has(doc.Boxed)) {
				length++
			}
			span.Text = rest[:length]
			pieces = append(pieces, Piece{span, levels[0], l.japanese})
			rest, levels = rest[length:], levels[length:]
		}
	}
	return pieces
}

// LeftToRight gives the indices of a line's pieces in the order in which they stand on the page.
func LeftToRight(pieces []Piece) []int {
	order := make([]int, len(pieces))
	var deepest bidi.Level
	for i, piece := range pieces {
		order[i] = i
		deepest = max(deepest, piece.level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(order); start++ {
			end := start
			for end < len(order) && pieces[order[end]].level >= level {
				end++
			}
			slices.Reverse(order[start:end])
			start = end
		}
	}
	return order
}

// Label is a line's text for a drawing, where it stands alone.
// An invisible mark leads it if it would otherwise read from another side than its paragraph does.
func (l Line) Label() string {
	label := strings.TrimSpace(l.Text.String())
	switch {
	case label == "", RightToLeft(doc.Plain(label)) == l.RightToLeft:
		return label
	case l.RightToLeft:
		return RightToLeftMark + label
	}
	return leftToRightMark + label
}
