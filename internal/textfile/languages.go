package textfile

import (
	"math"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// language is as much of a language's spelling as tells its text from garbled text.
type language struct {
	rarity   cost
	letter   func(r rune) cost // of a small letter; impossible if the language lacks it
	oddities *regexp.Regexp    // spellings that it seldom has, if any are known
	accents  string            // if every word of two syllables has one, unless it is in capitals
}

// elsewhere is the rarity of a language that Windows-1252 was not made for. It is more than clearLead, so that
// a word that is as good French as it is Polish is French, and less than odd, so that one odd spelling raises a doubt.
const elsewhere cost = 5.5

// costOf judges a word in small letters.
func (l language) costOf(word string, hadSmallLetters bool) cost {
	var total cost
	for _, r := range word {
		total += l.letter(r)
		if total >= impossible {
			return impossible
		}
	}
	if l.oddities != nil {
		total += odd * cost(len(l.oddities.FindAllStringIndex(word, -1)))
	}
	if l.accents != "" && hadSmallLetters && utf8.RuneCountInString(word) > 3 && !strings.ContainsAny(word, l.accents) {
		total += odd
	}
	return total
}

// languages is built on first use. In its patterns, V is a vowel and C is any other letter.
var languages = sync.OnceValue(func() []language {
	greek := alphabet("αοιςτνρηκλεμπυάσίγδόέωήύχθβφώζξψϊΐϋΰ", `ς.|[άέήίόύώ].*[άέήίόύώ]|[βγδζθκλμξπρτφχψ]{4}|[βγδζθκμπτφχψ]$`)
	greek.accents = "άέήίόύώΐΰ"
	return []language{
		// French, German, Spanish, Portuguese, Italian, Catalan, Dutch, Danish and Norwegian, Swedish, Finnish
		latin(0, "éèêëàâîïôûùüÿçœ", `^[ëïùÿ]|[aeoy]è|è(?:V|$|[kjw])|C[ëïü]|ê(?:[^tvmnclpqs]|$)|[^o]ù|à.|ç(?:[^aou]|$)|`+
			`œ(?:[^ui]|$)|[âîôû](?:V|$)|^î[^l]|[^aeo]î[^tnl]|[^oae]û[^tlrn]|[kwz].*[êûîâ]|[êûîâ].*(?:[kwz]|[aiu]s$|a$)|ô[^mntlsp]`),
		latin(0, "äöüßé", `^ß|Cß|[aeo][äöü]|[äöü][aoäöü]|[äö]$`),
		latin(0, "áéíóúñü", `(?:C|^)ñ|ñ(?:C|$)|[^g]ü|[áéíóú].*[áéíóú]|[kw].*ó|ó.*[kw]`),
		latin(0, "ãáéíóúçêôâõàü", `ã[^oe]|[^aeiouhvmnls]ã$|õ(?:[^e]|$)|ç(?:C|[ei]|$)|`+
			`[^gq]ü|ê[^nmsaluiz]|â(?:[^nm]|$)|ô[^nmr]|à.|[kwy]`),
		latin(0, "àèéìòù", `[àèéìòù].|[jkwxy]|^[ìòù]|[aein]è`),
		latin(0, "àèéíïòóúüç", `[àèòéíóú].*[àèòéíóú]|C[ï]|[èò](?:V|$)|[aeou][àèò]|ç[^aou]|[kwyz]`),
		latin(0, "ëïéèöü", `(?:C|^)[ëïöü]|[^ir]è|^è|è(?:V|$|[kjw])`),
		latin(0, "æøåé", `V[æøå]|[æøå][aouæøåé]|.[æø]i.|[æø]e[^n]|æ$|[wz]`),
		latin(0, "åäöé", `V[åäö]|[åäö][aouiåäö]|[wz]`),
		latin(0, "äöå", `[aou][äöå]|[äöå][aou]|[bcfwz]`),
		// Irish, Icelandic and Faroese, Albanian, Estonian
		latin(0, "áéíóú", `[jkqvwxyz]`),
		latin(elsewhere, "áéíóúýðþæöø", `^ð|[^rgfaeiouyáéíóúýæöø]ð|Vþ|þ(?:[^aeiouyáéíóúýæörvj]|$)|V[ýæø]|[cqwz]`),
		latin(elsewhere, "ëç", `Vë|ëV|w`),
		latin(elsewhere, "õäöüšž", `õ$|[aeiou]õ|^C[šž]C|[cqwxyz]`),
		// Polish, Czech, Slovak, Hungarian, Romanian, Croatian and Slovene
		latin(elsewhere, "łóśńżąęćź", `[ńćśź]V|^[ńąę]|[aeouy][ąę]|[ąę]V|[qvx]|^y|^Cź|[^aeiouyąęór]ń`),
		latin(elsewhere, "áíéěýřšžčůúňťďóöü", `[^bdfhkmptvzaeiouyáéíěýůú]ř|ř[^aeiouyáéíěůkčšn]|[^bdfmnptv]ě|^[ěůý]|V[ýů]|`+
			`[ěýů]V|[cjyšžčřg]ý|[^aeiouyáéíěýůúr]ň|ň[ei]|[^aeiouyáéíěýůúrlp][šžč][^aeiouyáéíěýůúkť]|[qwx]`),
		latin(elsewhere+1, "áäčďéíĺľňóôŕšťúýž", `V[ýĺŕ]|[ýĺŕ]V|^[ýĺŕ]|[ĺŕ]$|[^bmpv]ä|[cjyšžčg]ý|[^aeiouyáéíýúrlp][šžč]C|[qwx]`),
		latin(elsewhere, "áéíóöőúüű", `V[őű]|[őű][aou]|[qwx]`),
		latin(elsewhere, "ăâîşţșț", `[aeoă]ă|ă[aeo]|[qwyk]`),
		latin(elsewhere, "čćšžđ", `[^aeiourlnpjvmb][šžčćđ][^aeioukćč]|^[^aeiour]+$|[qwxy]`),
		// Turkish, Lithuanian, Latvian, Vietnamese
		latin(elsewhere, "ıüşçğöâîû", `(?:C|^)ğ|[aeou][ıöü]|[ıöü][aeou]|[eouöü]C+ı$|[qwx]`),
		latin(elsewhere, "ėšžčūįųąę", `[aeouė][ėūąęų]|[ėąęų]V|^C[šž]C|[qwx]`),
		latin(elsewhere, "āēīūšžčņļķģ", `[aeouāēīū][āēīū]|[āēīū][aeo]|^C[šž]C|[qwxy]`),
		latin(elsewhere+1, "ăâđêôơưáàảãạắằẳẵặấầẩẫậéèẻẽẹếềểễệíìỉĩịóòỏõọốồổỗộớờởỡợúùủũụứừửữựýỳỷỹỵ",
			`[^a-zđ][b-df-hj-np-tv-xđ]+V|V[b-df-hj-np-tv-xđ]+[^a-z]|.đ|[bdklqrsvx]$|[fjwz]`),
		// Russian, Ukrainian and Belarusian, Serbian and Macedonian, Greek, Hebrew, Arabic and Persian, Thai
		alphabet("аоеинрвлстмкдуяйьгпбычзшхюжфцэёщъ", `^[ьыъ]|V[ьыъ]|C[й]|ь[ьыъэ]|[^аеиоуыэюяёьъй]{4}|V{3}|^C{2,}$`),
		alphabet("аоинеірвлскмтдуяйьгпбчзшхюжфцєїщыўэёґ", `^[ьиы]|V[ьы]|C[йї]|[^аеиоуіїєюяыэёьй]{4}|V{3}|^C{2,}$`),
		alphabet("аиоеврнлсмткдјћупгбзшчцљњжхђфџѓќѕ", `[^аеиоур]{4}|V{3}|^[^аеиоур]{2,}$`),
		greek,
		alphabet("יוראלהנמבשדתןקסעחגםטזפכצךףץ", `[ךםןףץ].|[כמנ]$`),
		alphabet("اليمرنبودعسهحةفقتجكشصیزأطخىضغکإثذئءآپگظچؤژ", `[ةى].|^[ةىئؤ]|اا`),
		alphabet("รานัิ์วสกมงยทพลชเอดุีตธณศบจปหคแภะ่้ขูโญษำไฐ็ืถึใผฤซฉฟฒฎฏฑฬฝฆฌฮ๊๋ๆฯ",
			`^[\p{Mn}าะำ]|[เแโใไ](?:[^ก-ฮ]|$)|[าะำัิีึืุู][าัิีึืุู]|[ก-ฮ]{7}`),
		// Chinese in both forms, Japanese, Korean
		wide(simplifiedchinese.GBK, frequentSimplified, 0xB0A1, 0xD7F9, 0xF7FE),
		wide(traditionalchinese.Big5, frequentTraditional, 0xA440, 0xC67E, 0xF9D5),
		withKana(wide(japanese.ShiftJIS, frequentKanji, 0x889F, 0x9872, 0xEAA4)),
		wide(korean.EUCKR, frequentHangul, 0xB0A1, 0xC8FE, 0xC8FE),
	}
})

func oddities(pattern string) *regexp.Regexp {
	const vowels = "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýÿœąęěůőűăıėūįųāēīаеиоуыэюяёіїє"
	return regexp.MustCompile(strings.NewReplacer("V", "["+vowels+"]", "C", "[^"+vowels+"]").Replace(pattern))
}

// latin is a language of a to z and some more letters, which seldom stand three in a row.
func latin(rarity cost, letters, pattern string) language {
	return language{rarity: rarity, oddities: oddities(pattern + `|[^a-z]{3}|^[^a-z]{2}$`), letter: func(r rune) cost {
		switch {
		case r < utf8.RuneSelf:
			return 0
		case strings.ContainsRune(letters, r):
			return usual
		}
		return impossible
	}}
}

// alphabet is a language with letters of its own, which are given from the most frequent to the least.
func alphabet(letters, pattern string) language {
	costs := map[rune]cost{}
	ranked := []rune(letters)
	fall := 6 / float64(len(ranked)) // in bits, from one rank to the next
	var sum float64
	for rank := range ranked {
		sum += math.Exp2(-fall * float64(rank))
	}
	for rank, r := range ranked {
		costs[r] = cost(fall*float64(rank) + math.Log2(sum))
	}
	return language{rarity: elsewhere, oddities: oddities(pattern + `|^.$`), letter: func(r rune) cost {
		if known, found := costs[r]; found {
			return known
		}
		return impossible
	}}
}

// firstWideLetter is where the characters start that take two bytes in their code pages.
const firstWideLetter = '\u3000'

// wide is a language of thousands of characters. Its national standard puts the everyday ones first, and the rarer ones after them.
func wide(standard encoding.Encoding, frequent string, first, lastEveryday, lastRarer int) language {
	return language{rarity: elsewhere, oddities: regexp.MustCompile(`[a-z]+`), letter: func(r rune) cost {
		switch {
		case r < utf8.RuneSelf:
			return 2
		case r < firstWideLetter:
			return impossible
		case strings.ContainsRune(frequent, r):
			return 7.5
		}
		pair, err := standard.NewEncoder().String(string(r))
		if err != nil || len(pair) != 2 {
			return impossible
		}
		code := int(pair[0])<<8 | int(pair[1])
		isExtension := first&0xFF > int(pair[1]) && first&0xFF == 0xA1 // GBK and Windows's Korean fill the gaps of the standard
		switch {
		case code < first || code > lastRarer || isExtension:
			return 19
		case code > lastEveryday:
			return 15
		}
		return 12
	}}
}

func withKana(kanji language) language {
	withBoth := kanji
	withBoth.letter = func(r rune) cost {
		switch {
		case r >= 'ｦ' && r <= 'ﾟ': // half-width, as in old office systems
			return 6.5
		case unicode.In(r, unicode.Hiragana, unicode.Katakana) || r == 'ー' || r == '々':
			return 7
		}
		return kanji.letter(r)
	}
	return withBoth
}
