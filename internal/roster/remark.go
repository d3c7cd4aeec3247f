package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// written is a name, parted from what stands beside it.
type written struct {
	name     string
	remark   string // a note, a mark, a date or a tick
	numbered bool   // a number or a bullet stood in front
	// ending is a number or a capital after the name. Only the whole list shows whether it is a mark, or tells two Annas apart.
	ending string
	// longer is the name with a remark that may as well be part of it, as in "Ann Smith - Jones".
	longer string
}

// Beyond these, a text is not searched for a remark.
const (
	longestCell = 10 * maxName
	mostWords   = 16
)

var (
	markup   = holding("^=|^[@+-]\\S*[(|+]|</|<[a-z]+[ =/][^@]*>|^<[^@]*>|\\]\\(|\\{\\{|[\\\\$]|^\\*[^* ]+\\*$|^_[^_]+_$")
	listMark = holding(`^(?:[(#]?\p{Nd}{1,4}(?:[.):、．）ºª°]+-?|-| |\s*[-–]\s)\s*|(?:[a-z]|[ivx]{2,5})[.)] |[A-Z]\) |o |` +
		`(?:[-*+–—] )?\[[ xX]?\]\s*|` +
		`[-*+–—>~@•◦▪·●‣\x{F0B7}\x{F0A7}\p{No}]+\s*)(\PN.*)$`)
	address   = holding(`(?i)[<(\[]?(?:mailto:)?[^\s,;<>()\[\]]+@[^\s,;<>()\[\]]+\.[^\s,;<>()\[\]]+[>)\]]*|https?://\S+`)
	bracketed = holding(`[(\[{（【][^()\[\]{}（）【】]*(?:[)\]}）】]|$)|<[^<>]*>`)
	divider   = holding(`\s[-–—~=>/|]+\s*|[-–—]+\s|[:;：；|=→]|—|--|\.\.\.|…`)
	grade     = oneOf(`[A-Fa-f][+*−-]+,?`)
	// numberedWord is "Ann2": a name that tells two pupils apart.
	numberedWord = oneOf(`\p{Lu}\p{Ll}+[1-9],?`)
	login        = oneOf(`\p{Ll}+(?:[._]\p{Ll}+)+\d*|\p{Ll}{3,}\d+|\p{Lu}\p{Ll}+\p{Lu}\p{Ll}+\d+|\p{Ll}+_\w+`)
	placeholder  = oneOf(`(?i:n/a|#[a-z/0]+[!?]?|tb[acd])|NULL|null|NaN`)
	fileEnding   = holding(`\.(?:docx?|xlsx?|pptx?|od[tsp]|pdf|txt|jpe?g|png|heic)$`)
	tightComma   = holding(`,(\pL)`)
)

// isMarkup spots a formula or a tag. Nothing can be told of it, so it is printed as it stands.
func isMarkup(text string) bool {
	return strings.ContainsAny(text, `=@+-<]{\$*_`) && markup.matches(text)
}

// parseName reads a cell that holds a whole name.
func parseName(text string) written { return parse(text, 2) }

// parsePart reads a cell that holds a given name or a surname.
func parsePart(text string) written { return parse(text, 1) }

// parse finds the name in a cell. After the usual number of words, less evidence is needed that a remark has begun.
func parse(text string, usual int) written {
	switch {
	case isBareName(text):
		return written{name: text}
	case !hasLetter(text) && (!strings.HasPrefix(text, "=") || !hasDigit(text)), placeholder.matches(text):
		return written{}
	case len(text) > longestCell, isMarkup(text), login.matches(text):
		return written{name: text}
	}
	var w written
	text = strings.ReplaceAll(text, "**", "")
	if strings.ContainsAny(text, "@:") {
		text = address().ReplaceAllString(text, " ")
	}
	if at := fileEnding().FindStringIndex(text); at != nil {
		text, w.remark = text[:at[0]], text[at[0]:]
	}
	text = w.dropLead(text)
	text = w.dropBrackets(text)
	text = unquoted(clean(tightComma().ReplaceAllString(text, ", $1")))
	head, tail := text, ""
	if at := divider().FindStringIndex(text); at != nil {
		head, tail = text[:at[0]], strings.TrimSpace(text[at[1]:])
	}
	if remarkWords.has(head) && isWhole(tail) && isProper(tail) { // "EAL - Ed Kim"
		head, tail = tail, head
	}
	w.takeWords(strings.Fields(head), usual)
	if w.name == head && looksLikeMoreName(tail) {
		w.longer = text
	}
	w.addRemark(tail)
	return w
}

// isBareName is a short cut for the commonest cell: one or two capitalised words, and nothing else.
func isBareName(text string) bool {
	isCapitalised := func(word string) bool {
		first, size := utf8.DecodeRuneInString(word)
		return unicode.IsUpper(first) && len(word) > size &&
			!strings.ContainsFunc(word[size:], func(r rune) bool { return !unicode.IsLower(r) })
	}
	first, second, isTwo := strings.Cut(text, " ")
	return isCapitalised(first) && (!isTwo || isCapitalised(second) && !remarkWords.has(second))
}

func (w *written) addRemark(text string) { w.remark = strings.TrimSpace(w.remark + " " + text) }

// dropLead takes off a number, a bullet, a tick, an id or a date in front.
func (w *written) dropLead(text string) string {
	if match := listMark().FindStringSubmatch(text); match != nil {
		text, w.numbered = match[1], true
	}
	for {
		text = strings.TrimLeftFunc(text, func(r rune) bool { return isSign(r) || strings.ContainsRune(" -–—:.,;", r) })
		word, rest, _ := strings.Cut(text, " ")
		digits := strings.IndexFunc(word, func(r rune) bool { return !unicode.IsDigit(r) })
		switch {
		case digits > 0 && isUnspaced(word[digits:]) && !hasDigit(word[digits:]):
			text = text[digits:]
		case hasDigit(word) && !strings.ContainsAny(word, "([（") && beforeSign(word) == "":
			text = rest
		default:
			return text
		}
	}
}

// dropBrackets takes out all that is bracketed, but for a nickname inside the name, as in "Robert (Bob) Ray".
func (w *written) dropBrackets(text string) string {
	for pass := 0; pass < 2 && strings.ContainsAny(text, "([{<（【"); pass++ { // twice, for brackets within brackets
		var kept strings.Builder
		from := 0
		for _, at := range bracketed().FindAllStringIndex(text, -1) {
			inside := strings.Trim(text[at[0]:at[1]], "()[]{}<>（）【】")
			if text[at[0]] == '(' && at[0] > 0 && isNickname(inside) && startsWithName(text[at[1]:]) {
				continue
			}
			kept.WriteString(text[from:at[0]] + " ")
			w.addRemark(inside)
			from = at[1]
		}
		text = kept.String() + text[from:]
	}
	return strings.ReplaceAll(clean(text), " ,", ",")
}

func isNickname(text string) bool {
	return wordCount(text) == 1 && isProper(text) && !isUpper(text) && !isRemark(text)
}

func startsWithName(text string) bool {
	words := strings.Fields(text)
	return len(words) > 0 && hasLetter(words[0]) && isProper(words[0]) && !strings.HasPrefix(words[0], "(") && !isRemark(words[0])
}

// unquoted takes off the quotation marks that e-mail puts round a name.
func unquoted(text string) string {
	text = strings.TrimRight(text, " ,;")
	for _, marks := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		inside, opened := strings.CutPrefix(text, marks[0])
		inside, closed := strings.CutSuffix(inside, marks[1])
		if opened && closed && !strings.Contains(inside, `"`) {
			return unquoted(inside)
		}
	}
	return text
}

func isRemark(text string) bool {
	return remarkWords.within(text) || weakRemarkWords.within(text) || plainWords.has(text) || staffRoles.has(text) || pupilRoles.has(text)
}

func looksLikeMoreName(tail string) bool {
	const longestAcronym = 5
	words := strings.Fields(tail)
	return isProper(tail) && !isRemark(tail) && !titles.has(words[0]) && !titleWords.within(tail) &&
		(!isUpper(tail) || len(tail) > longestAcronym)
}

// isSign spots ticks, stars, emoji and the like.
func isSign(r rune) bool {
	return unicode.In(r, unicode.So, unicode.Sm, unicode.No, unicode.Me, unicode.Variation_Selector) && r != '<' ||
		strings.ContainsRune("*†‡#^•%§", r) || r >= 0x1F3FB && r <= 0x1F3FF || r >= 0xF000 && r <= 0xF0FF
}

// beforeSign is the part of a word that may belong to a name: all that comes before a digit or a sign.
func beforeSign(word string) string {
	at := strings.IndexFunc(word, func(r rune) bool { return isSign(r) || unicode.IsDigit(r) })
	switch {
	case at < 0 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsPunct(r) || r == '&' }):
		return ""
	case at < 0 || numberedWord.matches(word):
		return word
	case !hasLetter(word[:at]), hasDigit(word) && !isUnspaced(word[:at]) && (isUpper(word[:at]) || isLower(word[:at])) && at < 5:
		return "" // an id, such as S1234
	}
	return word[:at]
}

// takeWords keeps the words up to the first that starts a remark.
func (w *written) takeWords(words []string, usual int) {
	var name, rest []string
	for i, word := range words {
		if i > 0 && i < mostWords && startsRemark(firstOf(words, 2*mostWords), i, usual) {
			rest = words[i:]
			break
		}
		kept := beforeJoinedRemark(beforeSign(word))
		if kept != "" {
			name = append(name, kept)
		}
		if kept != word {
			rest = append([]string{word[len(kept):]}, words[i+1:]...)
			break
		}
	}
	if len(name) > 2 && isLoneCapital(name[len(name)-1]) && !strings.Contains(strings.Join(name, ""), ",") && rest == nil {
		name, rest = name[:len(name)-1], name[len(name)-1:]
	}
	w.name = withoutFullStop(strings.Join(name, " "))
	switch remark := strings.Join(rest, " "); {
	case len(rest) == 1 && len(name)+1 == len(words) && (isLoneCapital(remark) || strings.Trim(remark, "0123456789") == ""):
		w.ending = remark
	case len(rest) == 1 && isPlainWord(remark) && isProper(strings.ToUpper(remark)) && !isRemark(remark) && !grade.matches(remark):
		w.longer = strings.Join(words, " ")
		w.addRemark(remark)
	default:
		w.addRemark(remark)
	}
}

func isLoneCapital(word string) bool { return len(word) == 1 && isUpper(word) }

// beforeJoinedRemark cuts "Kim-ADHD" and "Kim/EAL".
func beforeJoinedRemark(word string) string {
	if at := strings.LastIndexAny(word, "-/_"); at > 0 && remarkWords.has(word[at+1:]) {
		return word[:at]
	}
	return word
}

func withoutFullStop(name string) string {
	name = strings.TrimRight(name, " ,;!?-–/，、。")
	last := name[strings.LastIndex(name, " ")+1:]
	if len([]rune(last)) > 3 && strings.Count(last, ".") == 1 && !suffixes.has(last) {
		return strings.TrimSuffix(name, ".")
	}
	return name
}

// startsRemark judges a word after the first.
func startsRemark(words []string, at, usual int) bool {
	word, before, rest := words[at], strings.Join(words[:at], " "), words[at:]
	if grade.matches(word) || remarkWords.has(word) || len(rest) > 1 && remarkWords.has(word+" "+rest[1]) {
		return true
	}
	if usual > 1 && !isWhole(before) || isLower(before) && word != "x" && !isUpper(word) {
		return false
	}
	afterComma := strings.HasSuffix(before, ",")
	opensNote := at > 1 && len(rest) > 1 && weakRemarkWords.has(word) && len(word) > 2 && remarkWords.has(rest[1]) // "Nut Allergy"
	if opensNote || strings.Contains(word, "/") && isRemark(word) {
		return true
	}
	standsOut := isLower(word) || isUpper(word) && !isUpper(words[at-1]) && !isUpper(words[0]) && !afterComma
	switch {
	case weakRemarkWords.has(word) && len(word) > 1 && afterComma && !isNickname(word) && !particles.has(word) && word != "Ed":
		return !strings.Contains(strings.TrimSuffix(before, ","), ",") && !isUpper(before) || standsOut
	case weakRemarkWords.has(word) && standsOut:
		return word != "X" || len(rest) > 1
	case len(rest) > 1 && hasDigit(rest[1]) && (months.has(word) && len(words[at+1]) <= 4 && at > 1 || titleWords.has(word)):
		return true
	case len(rest) > 1 && hasDigit(rest[1]) && weakTitleWords.has(word):
		return at > 1
	case !isLower(word) || suffixes.has(word):
		return false
	}
	plain := 0
	for _, later := range rest {
		if isPlainWord(later) {
			plain++
		} else if !isLower(later) && plain == 0 {
			return false // "de la Cruz"
		}
	}
	return plain > 1 || plain == 1 && usual > 1 && !slices.ContainsFunc(rest, isProper)
}
