package highlight

import (
	"slices"
	"strings"
)

// language is the rules for one language. Each list is parted by spaces.
type language struct {
	names, keywords    string
	anyCase            bool // of its keywords
	lineComment        string
	spaceBeforeComment bool      // in $# or a#b, the sign starts none
	blockComment       [2]string // start and end
	quotes             string    // the characters that open a string
	longQuotes         string    // the marks round one that may have several lines
	characters         bool      // single quotes hold only one character
	prefixes           bool      // a letter may stand just before a string: f'{x}'
	commands           bool      // \name is a keyword
	tags               bool      // <name and > are keywords
}

func languageNamed(name string) (l language, known bool) {
	for _, l := range languages {
		if slices.Contains(strings.Fields(l.names), name) {
			return l, true
		}
	}
	return language{}, false
}

// Knows reports whether code in a language of this name is highlighted.
func Knows(name string) bool {
	_, known := languageNamed(strings.ToLower(name))
	return known
}

// cWords are keywords in most languages that look like C.
const cWords = "break case const continue default do else enum false for if return static switch true void while "

// objectWords are those that most of them add for classes and exceptions.
const objectWords = "catch class finally new private protected public this throw try "

// numberTypes are C's, which Java and C# keep.
const numberTypes = "char double float int long short "

var languages = [...]language{
	{
		names: "python py python3 sage", lineComment: "#", quotes: `"'`, longQuotes: `""" '''`, prefixes: true,
		keywords: `False None True and as assert async await break class continue def del elif else except finally for from global
			if import in is lambda nonlocal not or pass raise return try while with yield`,
	},
	{
		names: "go golang", lineComment: "//", blockComment: [2]string{"/*", "*/"}, quotes: "\"'`", longQuotes: "`", characters: true,
		keywords: `break case chan const continue default defer else fallthrough false for func go goto if import interface map nil
			package range return select struct switch true type var`,
	},
	{
		names: "c h cpp c++ cc arduino", lineComment: "//", blockComment: [2]string{"/*", "*/"}, quotes: `"'`, characters: true,
		keywords: cWords + objectWords + numberTypes + `auto bool constexpr define delete endif extern goto ifdef ifndef include inline
			namespace nullptr operator signed sizeof struct template typedef typename union unsigned using virtual volatile`,
	},
	{
		names: "java processing", lineComment: "//", blockComment: [2]string{"/*", "*/"}, quotes: `"'`, longQuotes: `"""`, characters: true,
		keywords: cWords + objectWords + numberTypes + `abstract assert boolean byte extends final implements import instanceof
			interface null package record super synchronized throws var`,
	},
	{
		names: "csharp cs c#", lineComment: "//", blockComment: [2]string{"/*", "*/"}, quotes: `"'`, characters: true,
		keywords: cWords + objectWords + numberTypes + `abstract as async await base bool byte foreach in interface internal is
			namespace null out override readonly ref string struct uint ulong using var virtual`,
	},
	{
		names: "javascript js jsx mjs typescript ts tsx", lineComment: "//", blockComment: [2]string{"/*", "*/"},
		quotes: "\"'`", longQuotes: "`",
		keywords: cWords + objectWords + `async await delete export extends from function implements import in instanceof interface
			let null of super typeof undefined var yield`,
	},
	{
		names: "kotlin kt", lineComment: "//", blockComment: [2]string{"/*", "*/"}, quotes: `"'`, longQuotes: `"""`, characters: true,
		keywords: `as break catch class continue do else false finally for fun if import in interface is null object override package
			private return super this throw true try val var when while`,
	},
	{
		names: "swift", lineComment: "//", blockComment: [2]string{"/*", "*/"}, quotes: `"`, longQuotes: `"""`,
		keywords: cWords + "as catch class extension func guard import in init is let nil private protocol repeat self struct throw try var",
	},
	{
		names: "rust rs", lineComment: "//", blockComment: [2]string{"/*", "*/"}, quotes: `"'`, characters: true,
		keywords: `as async await break const continue crate dyn else enum false fn for if impl in let loop match mod move mut pub ref
			return self Self static struct super trait true type unsafe use where while`,
	},
	{
		names: "php", lineComment: "//", blockComment: [2]string{"/*", "*/"}, quotes: `"'`,
		keywords: cWords + objectWords + "and as echo elseif extends fn foreach function match namespace null or use xor",
	},
	{
		names: "ruby rb", lineComment: "#", quotes: `"'`,
		keywords: `and begin break case class def do else elsif end ensure false for if in module next nil not or rescue return self
			then true unless until when while yield`,
	},
	{
		names: "lua", lineComment: "--", blockComment: [2]string{"--[[", "]]"}, quotes: `"'`,
		keywords: "and break do else elseif end false for function goto if in local nil not or repeat return then true until while",
	},
	{
		names: "haskell hs", lineComment: "--", blockComment: [2]string{"{-", "-}"}, quotes: `"'`, characters: true,
		keywords: "case class data deriving do else if import in instance let module newtype of then type where",
	},
	{names: "r", lineComment: "#", quotes: `"'`, keywords: "FALSE NA NULL TRUE break else for function if in next repeat return while"},
	{
		names: "julia jl", lineComment: "#", blockComment: [2]string{"#=", "=#"}, quotes: `"'`, longQuotes: `"""`, characters: true,
		keywords: `begin break catch const continue do else elseif end false for function if import in let module return struct true
			try using while`,
	},
	{
		names: "sql", anyCase: true, lineComment: "--", blockComment: [2]string{"/*", "*/"}, quotes: `'`,
		keywords: `and as asc between by case create delete desc distinct drop else end from group having in inner insert into is join
			key left like limit not null on or order primary select set table then union update values when where with`,
	},
	{
		names: "sh bash shell zsh", lineComment: "#", spaceBeforeComment: true, quotes: `"'`,
		keywords: "case do done elif else esac export fi for function if in local return then until while",
	},
	{
		names: "pseudocode pseudo", anyCase: true, lineComment: "//", quotes: `"`,
		keywords: `and div do each else end endfor endfunction endif endprocedure endwhile false for function if in input mod next not
			or output print procedure repeat return step then to true until while xor`,
	},
	{names: "json jsonc", lineComment: "//", quotes: `"`, keywords: "false null true"},
	{names: "yaml yml toml ini", lineComment: "#", spaceBeforeComment: true, quotes: `"'`, keywords: "false null true"},
	{names: "css", blockComment: [2]string{"/*", "*/"}, quotes: `"'`, keywords: "important import media"},
	{names: "html xml svg", blockComment: [2]string{"<!--", "-->"}, quotes: `"'`, tags: true},
	{names: "tex latex", lineComment: "%", commands: true},
}
