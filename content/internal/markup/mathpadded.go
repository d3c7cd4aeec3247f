package markup

import (
	"strings"
	"unicode"
)

var (
	texCommand   = lazyPattern(`\\(text[a-z]*|math[a-z]+|operatorname|begin|end)\{[^{}]*\}|\\[a-zA-Z]+|\\.`)
	openEnded    = lazyPattern(`^[+*/=<>,.;:)–]|[-+*/=<>,;:(–]$`)
	onlyAmount   = lazyPattern(`^[-−]? ?[\d.,– -]+[kKMB]?$`)
	termsApart   = lazyPattern(`[\pL\d).] +[\pL\d(]`)
	twoLetters   = lazyPattern(`\pL\pL`)
	calculation  = lazyPattern(`[\pL\d)|!'] *[+*=<>≤≥≠×·]`)
	startsAmount = lazyPattern(`^ ?\d`)
)

// isPaddedMath decides on dollar signs with a space inside either. Prices and shell variables look like that too,
// so it wants TeX, or else a whole expression that stands clear of its neighbours.
func isPaddedMath(inside string, before rune, after []byte) bool {
	next, trimmed := firstRune(after), strings.Trim(inside, " ")
	switch {
	case trimmed != strings.TrimSpace(inside), unicode.IsDigit(before), unicode.IsDigit(next):
		return false
	case inside[0] == ' ' && inside[len(inside)-1] == ' ' && texMarks().MatchString(inside):
		return true
	case unicode.IsLetter(before), unicode.IsLetter(next), strings.ContainsRune(`{(_\`, next): // it opens the next one
		return false
	case startsAmount().MatchString(inside) && startsAmount().Match(after): // $ 5 + 1 $ 6
		return false
	}
	bare := texCommand().ReplaceAllString(trimmed, "#")
	hasProse := proseWord().MatchString(bare)
	switch {
	case bare != trimmed || texMarks().MatchString(trimmed):
		return !hasProse
	case openEnded().MatchString(bare), onlyAmount().MatchString(bare), !strings.ContainsFunc(bare, isAlphanumeric):
		return false
	case calculation().MatchString(bare):
		return !hasProse || !termsApart().MatchString(bare)
	}
	return !termsApart().MatchString(bare) && !twoLetters().MatchString(bare)
}
