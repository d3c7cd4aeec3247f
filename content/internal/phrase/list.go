package phrase

import (
	"fmt"
	"math/big"
	"strings"

	"printkit/internal/words"
)

// Strings writes each item as text.
func Strings[T ~int | ~string](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = fmt.Sprint(item)
	}
	return all
}

// Commas lists items as "1, 2, 4".
func Commas[T ~int | ~string](items []T) string { return strings.Join(Strings(items), ", ") }

// Sum lists terms as "32 + 8 + 4"; with none it is "0".
func Sum[T ~int | ~string](terms []T) string {
	if len(terms) == 0 {
		return "0"
	}
	if len(terms) <= 4 { // short enough to stay on one line
		return strings.Join(Strings(terms), "\u00a0+\u00a0")
	}
	return strings.Join(Strings(terms), " + ")
}

// Total is a sum with its result, "32 + 8 = 40", or just the result if there is nothing to add.
func Total[T ~int | ~string](terms []T, result int) string {
	if Sum(terms) == fmt.Sprint(result) {
		return Sum(terms)
	}
	return fmt.Sprintf("%s =\u00a0%d", Sum(terms), result)
}

// andBeforeI is for a language whose "and" changes before the sound i, as Spanish y becomes e. Other languages lack it.
const andBeforeI = "common.and-before-i"

// startsWithI is true of Inés, Hilario and Yvonne, but not of hielo or Yolanda, which start with a glide.
func startsWithI(word string) bool {
	word = strings.ToLower(word)
	for _, start := range []string{"hi", "y"} {
		if rest, found := strings.CutPrefix(word, start); found {
			return strings.IndexAny(rest, "aeiouáéíóú") != 0
		}
	}
	return strings.IndexAny(strings.TrimPrefix(word, "h"), "iíìïî") == 0
}

// hasAndBeforeI is false for a user who has changed only "and": their word then serves everywhere.
func (b *Book) hasAndBeforeI() bool {
	return b.Catalog.Has(andBeforeI) && (b.Catalog.Changed(andBeforeI) || !b.Catalog.Changed("common.and"))
}

// And lists items as "1, 2 and 4".
func (b *Book) And(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	key := words.Key("common.and")
	if startsWithI(items[last]) && b.hasAndBeforeI() {
		key = andBeforeI
	}
	return b.Plain(key, Values{"others": Str(Commas(items[:last])), "last": Str(items[last])})
}

// Grouped writes a large number with the language's mark between thousands.
func (b *Book) Grouped(n *big.Int) string {
	const group = 3
	digits := n.String()
	if len(digits) <= group+1 {
		return digits
	}
	written := digits[:(len(digits)-1)%group+1]
	for at := len(written); at < len(digits); at += group {
		written = b.Plain("common.thousands", Values{"high": Str(written), "low": Str(digits[at : at+group])})
	}
	return written
}
