package markup

import "strings"

// Between double quotation marks, YAML and TOML read the \t of \times as a tab. Its writer meant TeX.

var yamlEscape = lazyPattern(`\\(u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|x[[:xdigit:]]{2}|.)`)

// withTeXEscaped doubles the backslashes of a double-quoted value, if any of them is not meant as YAML's escape.
func withTeXEscaped(quoted string) string {
	for _, at := range yamlEscape().FindAllStringIndex(quoted, -1) {
		escape := quoted[at[0]+1 : at[1]]
		isCode := len(escape) > 2 && strings.ContainsAny(escape[:1], "uUx")
		isSpace := strings.ContainsAny(escape, "nt") && strings.Count(quoted[:at[0]], "$")%2 == 0
		if !isCode && !isSpace && !strings.ContainsAny(escape, `\"/`) {
			return strings.NewReplacer(`\"`, `\"`, `\`, `\\`).Replace(quoted)
		}
	}
	return quoted
}

var (
	betweenDollars = lazyPattern(`\$[^$]+\$`)
	eatenCommand   = lazyPattern(`[\t\f\r\x08\x1b][a-z]|\n(eq?|u|abla|ot|otin|eg|mid)\b`)
)

// withTeXRestored gives a formula back the commands whose start TOML has read as an escape.
func withTeXRestored(text string) string {
	escapes := map[byte]string{'\t': `\t`, '\f': `\f`, '\r': `\r`, '\b': `\b`, '\x1b': `\e`, '\n': `\n`}
	return betweenDollars().ReplaceAllStringFunc(text, func(formula string) string {
		return eatenCommand().ReplaceAllStringFunc(formula, func(eaten string) string { return escapes[eaten[0]] + eaten[1:] })
	})
}
