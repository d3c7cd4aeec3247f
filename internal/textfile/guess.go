package textfile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"printkit/internal/message"
)

// sample is the different words of a file that have bytes beyond ASCII. All code pages agree on the rest.
type sample [][]byte

// longestWord is where a word is cut, in bytes. Chinese prose has no spaces.
const longestWord = 200

func sampleOf(data []byte) sample {
	const enough = 8 << 10 // bytes; after that, only a word with a byte not yet seen is taken
	var words sample
	var seenBytes [256]bool
	seen, size := map[string]bool{}, 0
	// No code page uses these ASCII signs as the second half of a character.
	for word := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r < '0' || r > '9' && r < '@' }) {
		word = word[:min(len(word), longestWord)]
		isNew := slices.ContainsFunc(word, func(b byte) bool { return !seenBytes[b] })
		if size > enough && !isNew || isASCII(word) || seen[string(word)] {
			continue
		}
		for _, b := range word {
			seenBytes[b] = true
		}
		seen[string(word)] = true
		size += len(word)
		words = append(words, word)
	}
	return words
}

// in reads the words in one encoding. It gives nil if they hold a byte that the encoding does not have.
func (s sample) in(name Encoding) []string {
	words := make([]string, len(s))
	for i, word := range s {
		words[i] = norm.NFC.String(decoded(name.codec(), word))
		if len(word) == longestWord {
			words[i] = strings.TrimRight(words[i], string(utf8.RuneError)) // half a character
		}
		if strings.ContainsFunc(words[i], func(r rune) bool { return r == utf8.RuneError || r > '\x7f' && unicode.IsControl(r) }) {
			return nil
		}
	}
	return words
}

// highBytes counts the bytes beyond ASCII.
func (s sample) highBytes() cost {
	var count cost
	for _, b := range slices.Concat(s...) {
		count += cost(b >> 7)
	}
	return count
}

// reading is a sample as one or more encodings give it.
type reading struct {
	encodings []Encoding
	words     []string
	cost      cost
	isSound   bool // it could be real text
}

func (r reading) encoding() Encoding { return r.encodings[0] }

func (r reading) isIn(name Encoding) bool { return slices.Contains(r.encodings, name) }

// readings are the different readings of one file, the likeliest first.
type readings []reading

func rank(data []byte) readings {
	words := sampleOf(data)
	isFromOldMac := bytes.Contains(data, []byte("\r")) && !bytes.Contains(data, []byte("\n"))
	var all readings
	for _, page := range codePages {
		if page.name == utf8Name || page.name == utf16Name {
			continue
		}
		read := words.in(page.name)
		if read == nil {
			continue
		}
		if same := slices.IndexFunc(all, func(r reading) bool { return slices.Equal(r.words, read) }); same >= 0 {
			all[same].encodings = append(all[same].encodings, page.name)
			continue
		}
		spelling, rarity := costOfText(read), page.rarity
		if isFromOldMac && page.name == macName {
			rarity = 0
		}
		all = append(all, reading{[]Encoding{page.name}, read, spelling + rarity, spelling <= soundByte*words.highBytes()+2*odd})
	}
	slices.SortStableFunc(all, func(a, b reading) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

// isClear reports whether the first reading is sound, and well ahead of every other.
func (all readings) isClear() bool {
	if len(all) == 0 || !all[0].isSound {
		return false
	}
	return !slices.ContainsFunc(all[1:], func(other reading) bool { return other.cost-all[0].cost < all[0].leadNeededOver(other) })
}

// leadNeededOver grows with the letters in dispute, since each can add to a lead by luck.
func (r reading) leadNeededOver(other reading) cost {
	if r.isIn(westernName) {
		return clearLead
	}
	var disputed cost
	for i, word := range r.words {
		for _, letter := range word {
			if !strings.ContainsRune(other.words[i], letter) {
				disputed++
			}
		}
	}
	return clearLead + min(disputed/2, 2*gross)
}

func (all readings) in(name Encoding) (reading, bool) {
	at := slices.IndexFunc(all, func(r reading) bool { return r.isIn(name) })
	if at < 0 {
		return reading{}, false
	}
	return all[at], true
}

// likeliest keeps the few that are worth showing.
func (all readings) likeliest() readings {
	count := min(2, len(all))
	for count < min(5, len(all)) && all[count].cost < 1.25*all[0].cost+odd {
		count++
	}
	return all[:count]
}

// shown names each reading, with a few words that tell it from the others.
func (all readings) shown() message.Message {
	telling := all.tellingWords()
	var list message.Message
	for i, r := range slices.Backward(all) {
		var words []string
		for _, at := range telling {
			words = append(words, r.words[at])
		}
		one := message.New("file.reading", message.Choice("encoding", r.encoding()), message.Quote("words", strings.Join(words, " ")))
		if i < len(all)-1 {
			one = message.New("file.readings", message.Part("first", one), message.Part("rest", list))
		}
		list = one
	}
	return list
}

// tellingWords picks, for each pair of readings, a word that they differ in.
func (all readings) tellingWords() []int {
	var picked []int
	for i, a := range all {
		for _, b := range all[:i] {
			differs := func(at int) bool { return a.words[at] != b.words[at] }
			for at := 0; !slices.ContainsFunc(picked, differs); at++ {
				if differs(at) {
					picked = append(picked, at)
				}
			}
		}
	}
	for at := 0; at < len(all[0].words) && len(picked) < 3; at++ {
		if !slices.Contains(picked, at) {
			picked = append(picked, at)
		}
	}
	return picked
}

// isUTF8ByChance reports whether valid UTF-8 spells clearly better in the stated code page, as a short list may.
func isUTF8ByChance(data []byte, stated Encoding) bool {
	if stated == Unstated || stated == utf8Name || stated == utf16Name {
		return false
	}
	words := sampleOf(data)
	asStated := words.in(stated)
	return asStated != nil && costOfText(asStated)+clearLead <= costOfText(words.in(utf8Name))
}

// rivalsOfUTF8 gives two readings of a file that may be valid UTF-8 only by chance, or else nil.
// RÓŻA in Windows-1250 is such a file: as UTF-8 it has a Cyrillic letter between two Latin ones.
func rivalsOfUTF8(data []byte) readings {
	const mostByChance = 8                                     // bytes beyond ASCII
	isOdd := func(r rune) bool { return r > 'ɏ' && r < 0x800 } // of two bytes, and not Latin
	if !bytes.ContainsFunc(data, isOdd) || !utf8.Valid(data) || bytes.HasPrefix(data, []byte(byteOrderMark)) {
		return nil
	}
	words := sampleOf(data)
	if words.highBytes() > mostByChance {
		return nil
	}
	all, asUTF8 := rank(data), words.in(utf8Name)
	if len(all) == 0 || asUTF8 == nil || all[0].cost+clearLead > costOfText(asUTF8) {
		return nil
	}
	if costOfSigns([]rune(strings.Join(all[0].words, " "))) > 0 { // only a rival of plain letters is worth a question
		return nil
	}
	return readings{all[0], {encodings: []Encoding{utf8Name}, words: asUTF8}}
}

// isPlainlyUTF8 reports whether lines of valid UTF-8 are meant as that, in a file whose likeliest code page is given.
func isPlainlyUTF8(lines []byte, likeliest Encoding) bool {
	words := sampleOf(lines)
	inCodePage := words.in(likeliest)
	if inCodePage == nil {
		return true
	}
	spelling, asUTF8 := costOfText(inCodePage), costOfText(words.in(utf8Name))
	return spelling > asUTF8+2*gross || spelling > asUTF8 && spelling > soundByte*words.highBytes()
}
