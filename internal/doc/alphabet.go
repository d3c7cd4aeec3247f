package doc

import (
	"slices"
	"strings"
)

// Alphabet is a form of letters that has a meaning of its own in mathematics.
type Alphabet uint8

// The alphabets.
const (
	UsualLetters Alphabet = iota // italic, but for digits and Greek capitals
	UprightLetters
	ItalicLetters
	BoldLetters
	BoldItalicLetters
	ScriptLetters
	FrakturLetters
	DoubleLetters
	SansLetters
	MonoLetters
)

// alphabetStarts says where Unicode has each alphabet's A, Alpha and 0, if it does.
var alphabetStarts = [...]struct{ latin, greek, digits rune }{
	UsualLetters:      {0x1D434, 0x1D6E2, 0},
	UprightLetters:    {},
	ItalicLetters:     {0x1D434, 0x1D6E2, 0},
	BoldLetters:       {0x1D400, 0x1D6A8, 0x1D7CE},
	BoldItalicLetters: {0x1D468, 0x1D71C, 0x1D7CE},
	ScriptLetters:     {0x1D49C, 0, 0},
	FrakturLetters:    {0x1D504, 0, 0},
	DoubleLetters:     {0x1D538, 0, 0x1D7D8},
	SansLetters:       {0x1D5A0, 0, 0x1D7E2},
	MonoLetters:       {0x1D670, 0, 0x1D7F6},
}

// earlierLetters were in Unicode before their alphabets, which have gaps for them. Each follows its plain letter.
var earlierLetters = [len(alphabetStarts)]string{
	UsualLetters:   "hℎ",
	ItalicLetters:  "hℎ",
	ScriptLetters:  "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ",
	FrakturLetters: "CℭHℌIℑRℜZℨ",
	DoubleLetters:  "CℂHℍNℕPℙQℚRℝZℤ",
}

// Spell gives text in the characters that Unicode has for this alphabet.
func (a Alphabet) Spell(text string) string { return strings.Map(a.letter, text) }

func (a Alphabet) letter(r rune) rune {
	const latinLetters, greekCapitals, greekLetters = 26, 26, 51
	start := alphabetStarts[a]
	earlier := []rune(earlierLetters[a])
	if at := slices.Index(earlier, r); at >= 0 && at%2 == 0 {
		return earlier[at+1]
	}
	variant := slices.Index([]rune("∂ϵϑϰϕϱϖ"), r)
	switch {
	case start.latin != 0 && 'A' <= r && r <= 'Z':
		return start.latin + r - 'A'
	case start.latin != 0 && 'a' <= r && r <= 'z':
		return start.latin + latinLetters + r - 'a'
	case start.digits != 0 && '0' <= r && r <= '9':
		return start.digits + r - '0'
	case start.greek != 0 && 'Α' <= r && r <= 'Ω' && a != UsualLetters:
		return start.greek + r - 'Α'
	case start.greek != 0 && 'α' <= r && r <= 'ω':
		return start.greek + greekCapitals + r - 'α'
	case start.greek != 0 && variant >= 0:
		return start.greek + greekLetters + rune(variant)
	}
	return r
}

// plain is the sign as one would search for it: in plain letters, unless they would stand for something else, as R does for ℝ.
func (s MathSign) plain() string {
	if s.Alphabet == ScriptLetters || s.Alphabet == FrakturLetters || s.Alphabet == DoubleLetters {
		return s.Alphabet.Spell(s.Text)
	}
	return s.Text
}
