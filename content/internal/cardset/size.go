package cardset

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
	"printkit/internal/puzzle/cards"
)

// Size is a card size: by name, or else measured.
type Size struct {
	Name     SizeName
	Measured doc.Size // zero where the paper decides
}

// SizeName is a size that has a name.
type SizeName string

// The sizes that the paper decides.
const (
	classroomSize SizeName = "classroom"
	stageSize     SizeName = "stage"
)

// namedSizes are in the order in which a refusal tries them.
var namedSizes = []Size{
	{"poker", doc.Size{W: 63.5, H: 88.9}}, {"bridge", doc.Size{W: 57.15, H: 88.9}}, {Name: classroomSize}, {Name: stageSize},
}

// SizeNames lists the names.
func SizeNames() []string {
	names := make([]string, len(namedSizes))
	for i, size := range namedSizes {
		names[i] = string(size.Name)
	}
	return names
}

// ParseSize reads a name, or a width and a height such as 70x120mm.
func ParseSize(text string) (Size, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if at := slices.Index(SizeNames(), name); at >= 0 {
		return namedSizes[at], nil
	}
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return Size{}, fault.NoSuchChoice(text, append(SizeNames(), "70x120mm"))
	}
	w, h, err := option.ParsePair(text, "x", "70x120mm, 2.5x3.5in", 20*doc.MM, 420*doc.MM)
	return Size{Measured: doc.Size{W: w, H: h}}, err
}

// The smallest type for entries, beyond the limit of all print.
const (
	classroomType = 10 * doc.Pt
	stageType     = 20 * doc.Pt
)

func isCramped(err error) bool {
	_, is := errors.AsType[*doc.TooSmallError](err)
	return is
}

// drawAt draws the deck at a size. Classroom cards are as many to a sheet as stay easy to read.
func (m *maker) drawAt(size Size) (set faces, err error) {
	area := m.Pages.Setup.CardArea()
	switch size.Name {
	case stageSize:
		if m.Deck.Kind == cards.Window { // it is read close to, through its windows
			return m.draw(area, classroomType)
		}
		return m.draw(area, stageType)
	case classroomSize:
		for _, split := range []doc.Size{{W: 2, H: 4}, {W: 2, H: 3}, {W: 2, H: 2}, {W: 1, H: 2}, {W: 1, H: 1}} {
			set, err = m.draw(doc.Size{W: area.W / split.W, H: area.H / split.H}, classroomType)
			if !isCramped(err) {
				break
			}
		}
		return set, err
	}
	return m.draw(size.Measured, 0)
}

// chooseSize draws the deck as ordered, or refuses and names a size that works.
func (m *maker) chooseSize() (faces, error) {
	largest := doc.Setup{Paper: doc.A3, LargePrint: m.Pages.Setup.LargePrint, Spaced: m.Pages.Setup.Spaced}
	if m.Size.Name == "" && m.Bleed == 0 && largest.Impose(m.Size.Measured).PerSheet() == 0 {
		return faces{}, fault.New("cards.fits-no-paper").For("card-size")
	}
	set, err := m.drawAt(m.Size)
	if !isCramped(err) {
		return set, err
	}
	refusal := fault.New("cards.too-small").For("card-size")
	for _, paper := range append([]doc.Paper{m.Pages.Setup.Paper}, doc.Papers()...) {
		trial := *m
		trial.Pages.Setup.Paper = paper
		for _, size := range namedSizes {
			switch _, err := trial.drawAt(size); {
			case err != nil:
			case paper == m.Pages.Setup.Paper:
				return set, refusal.Hint("cards.use-size", message.Choice("card-size", size.Name))
			default:
				return set, refusal.Hint("cards.use-size-and-paper", message.Choice("card-size", size.Name), message.Choice("paper", paper))
			}
		}
	}
	return set, refusal
}
