package textfile

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// cost says how unlikely a spelling is, roughly in bits. Costs add up.
type cost float64

const (
	usual      cost = 4  // a letter with an accent, or a sign where it belongs
	odd        cost = 6  // more, for a spelling that the language seldom has
	gross      cost = 12 // more, for what no language has: a sign inside a word, a capital after a small letter
	foreign    cost = 2  // more, for a word in another language than the rest
	clearLead  cost = 3  // what a reading must be ahead by
	soundByte  cost = 8  // the most that real text costs for each byte beyond ASCII
	impossible cost = 1 << 20
)

// costOfText takes the text to be in the language that suits it best, with any number of foreign words.
func costOfText(pieces []string) cost {
	all := languages()
	totals, inEach := make([]cost, len(all)), make([]cost, len(all))
	var shared cost  // whatever the language
	var western cost // as a mixture of Western languages, which many a class is
	hasWords := false
	for _, piece := range pieces {
		shared += costOfSigns([]rune(piece))
		for word := range strings.FieldsFuncSeq(piece, func(r rune) bool { return !isLetter(r) }) {
			if isASCII([]byte(word)) {
				continue
			}
			hasWords = true
			shared += costOfCapitals([]rune(word))
			small := strings.ToLower(strings.ReplaceAll(word, "İ", "ı")) // which would become a plain i
			asForeign := costInNoLanguage(small)
			asWestern := impossible
			for i, lang := range all {
				inEach[i] = lang.costOf(small, word != strings.ToUpper(word))
				asForeign = min(asForeign, inEach[i]+lang.rarity+foreign)
				if lang.rarity < elsewhere {
					asWestern = min(asWestern, inEach[i])
				}
			}
			western += min(asWestern, asForeign)
			for i := range all {
				totals[i] += min(inEach[i], asForeign)
			}
		}
	}
	if !hasWords {
		return shared
	}
	for i, lang := range all {
		totals[i] += lang.rarity
	}
	return shared + min(western, slices.Min(totals))
}

// isLetter leaves out the letters that serve as signs.
func isLetter(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsMark(r)) && !strings.ContainsRune("ªºµƒˆˇ", r)
}

func costInNoLanguage(word string) cost {
	total := gross
	for _, r := range word {
		switch {
		case r >= firstWideLetter:
			total += 2 * soundByte
		case r >= utf8.RuneSelf:
			total += soundByte
		}
	}
	return total
}

// costOfCapitals expects Name, and allows name and NAME.
func costOfCapitals(word []rune) cost {
	var total cost
	isSmall := func(r rune) bool { return unicode.IsLower(r) && r != 'ß' }
	for i := 1; i < len(word); i++ {
		if word[i-1] < utf8.RuneSelf && word[i] < utf8.RuneSelf {
			continue
		}
		startsLate := unicode.IsUpper(word[i]) && unicode.IsUpper(word[i-1]) && i+1 < len(word) && isSmall(word[i+1])
		if isSmall(word[i-1]) && unicode.IsUpper(word[i]) || startsLate {
			total += gross
		}
	}
	ascii := strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf {
			return -1
		}
		return r
	}, string(word))
	isShouted := len(ascii) > 1 && ascii == strings.ToUpper(ascii)
	switch {
	case isShouted && slices.ContainsFunc(word, isSmall): // JOSé, from a program that knows only ASCII capitals
		return min(total, 1) + 2
	case isSmall(word[0]):
		total += 2
	case ascii == "" && len(word) > 1 && unicode.IsUpper(word[1]):
		total += 2
	}
	return total
}

// wellPlaced matches a sign where writers put it. It is tried on the letters before the sign, the sign, and the letters after it.
var wellPlaced = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join([]string{
		`[«»‹›“”„‚‘’•·–—…€£§°×÷±½©®™\x{a0}]`, // standing alone
		`[«»“„‚‘•–—\x{a0}]\pL+|[¿¡]\p{Lu}\pL*`,
		`\pL+[«»”“…™®\x{a0}]|\pL+s’`,
		`(?i:(?:[cdjlmnst]|\pL*(?:ll|qu))[’´][aeiouyhàâéèêîô])\pL*|\pL+[’´](?:s|t|d|m|ll|re|ve|clock|\p{Lu}\pL*)`, // l’eau, O’Neil, don’t
		`\pL+[–—\x{a0}]\p{Lu}\p{Ll}*|\pL–\pL|\pL*l·l\pL*`,
		`(?:\pL|cm|km)?[²³ºª°][CF]?`,
		`[^A-Za-z]*[\x{3000}、。，・：；！？（）「」《》][^A-Za-z]*|\p{Han}+·\p{Han}+`,
		`\p{Arabic}+[،؛؟]\p{Arabic}*|\p{Hebrew}+[־׳״]\p{Hebrew}*`,
	}, "|") + `)$`)
})

func costOfSigns(piece []rune) cost {
	var total cost
	for i, r := range piece {
		if r < utf8.RuneSelf || isLetter(r) {
			continue
		}
		from, to := i, i+1
		for from > 0 && isLetter(piece[from-1]) {
			from--
		}
		for to < len(piece) && isLetter(piece[to]) {
			to++
		}
		total += usual
		if r >= firstWideLetter {
			total += usual
		}
		if i > 0 && from == i && piece[i-1] > '\u00a0' && r != '\u00a0' { // two signs in a row
			total += odd
		}
		switch {
		case wellPlaced().MatchString(string(piece[from:to])):
		case strings.ContainsRune("‘’´–—…\u00a0\u00ad", r), to-from == 1 && len(piece) == 1:
			total += odd
		default:
			total += gross
		}
	}
	return total
}
