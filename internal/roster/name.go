package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	suffix = regexp.MustCompile(`,\s*((?i:jr|sr)\.?|II|III|IV)$`)
	code   = regexp.MustCompile(`^(?:[\pL_.#!$-]*\d\S*|[\d ./:()-]+|#[A-Z/]+[!?]?|[-–—_=.:?]+|(?i:n/a|null)|https?://\S+)$`)
	// attached is an address, an id or a class tag that shares the name's cell.
	attached      = regexp.MustCompile(`(?:[-–,;:] )?[^\s,;]+@\S+\.\S+|(?:[-–,;:] )?[(\[]?[#\w-]*\d{3}[\w/.-]*[)\]]?|#\d\w*$`)
	twoWholeNames = regexp.MustCompile(`^\S+ \S+, \S+ \S+$`)
	// remark is a teacher's note after a name. It starts in lower case, unlike a nickname or a second surname.
	remark = regexp.MustCompile(`\s+(?:\(\p{Ll}[^)]*\)|[-–—] \p{Ll}+(?: [^\p{Lu}]*)?)$`)
	login  = regexp.MustCompile(`^[a-z._-]+$`)
)

// clean gives NFC text on one line. Joiners stay inside words of the scripts that spell with them.
func clean(text string) string {
	previous := ' '
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			r = ' '
		case (r == '\u200C' || r == '\u200D') && previous >= '\u0600':
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		previous = r
		return r
	}, text)), " "))
}

// isCode spots ids, dates, addresses and placeholders.
func isCode(text string) bool { return code.MatchString(text) || withoutIDs(text) == "" }

func withoutIDs(text string) string {
	if !strings.ContainsAny(text, "@0123456789") {
		return text
	}
	return strings.Trim(clean(attached.ReplaceAllString(text, "")), " ,;")
}

func isNameLike(text string) bool {
	return len(strings.TrimSpace(text)) > 1 && strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsAny(text, "@0123456789")
}

func looksLikeLogin(text string) bool { return login.MatchString(text) }

// turnAtComma puts "Last, First" and "Last, Jr., First" in speaking order.
func turnAtComma(name string) (string, bool) {
	rest, ending := name, ""
	if m := suffix.FindStringSubmatch(name); m != nil {
		rest, ending = strings.TrimSuffix(name, m[0]), m[1]
	}
	at := strings.LastIndex(rest, ",")
	if at < 0 {
		return name, false
	}
	last, first := rest[:at], rest[at+1:]
	if m := suffix.FindStringSubmatch(last); m != nil {
		last, ending = strings.TrimSuffix(last, m[0]), m[1]
	}
	if strings.Contains(last, ",") {
		return name, false
	}
	return clean(first + " " + last + " " + ending), true
}

// turnAtCapitals puts "SURNAME Given" in speaking order. Initials are no surname.
func turnAtCapitals(name string) (string, bool) {
	words := strings.Fields(name)
	at := slices.IndexFunc(words, func(w string) bool { return strings.ToUpper(w) != w })
	if at < 1 {
		return name, false
	}
	last := strings.Join(words[:at], " ")
	if strings.ToLower(last) == last || len([]rune(last)) < 2 || strings.Contains(last, ".") {
		return name, false
	}
	return strings.Join(words[at:], " ") + " " + last, true
}
