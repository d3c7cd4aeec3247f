package markup

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"printkit/content/internal/tex"
)

// mathNode is a formula. With its delimiters, it is the source from Pos to stop.
type mathNode struct {
	ast.BaseInline
	tex     string
	stop    int
	display bool
	isOpen  bool // it is only an opening delimiter, which tex holds

	barGuess string // what \| was taken for in a table, if that is in doubt
}

var mathKind = ast.NewNodeKind("Math")

func (*mathNode) Kind() ast.NodeKind { return mathKind }

func (m *mathNode) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

// delimiters are what a formula stands between.
type delimiters struct {
	open, close string
	display     bool
}

// openerAt recognises the start of what may be a formula.
func openerAt(line []byte) (d delimiters, is bool) {
	for _, d := range []delimiters{{"$$", "$$", true}, {"$`", "`$", false}, {"$", "$", false}, {`\(`, `\)`, false}, {`\[`, `\]`, true}} {
		if bytes.HasPrefix(line, []byte(d.open)) {
			return d, true
		}
	}
	const longestName = 16
	rest, begins := bytes.CutPrefix(line, []byte(`\begin{`))
	name, _, closed := bytes.Cut(rest[:min(len(rest), longestName)], []byte("}"))
	if !begins || !closed || !tex.IsEnvironment(string(name)) {
		return d, false
	}
	return delimiters{`\begin{` + string(name) + "}", `\end{` + string(name) + "}", true}, true
}

func (d delimiters) isEnvironment() bool { return strings.HasPrefix(d.open, `\begin`) }

// What closerIn gives if it finds none.
const (
	neverClosed  = -1
	notClosedYet = -2 // more text might close it
)

// closerIn finds the closing delimiter in the text after the opening one.
// It stops at the next opening one, so that a page full of them is not read again for each.
func (d delimiters) closerIn(rest []byte) int {
	const mostInner = 40 // dollar signs in \text, or environments of the same name
	braces, inner, open := 0, 0, 0
	for i := 0; i < len(rest); i++ {
		closes, opens := bytes.HasPrefix(rest[i:], []byte(d.close)), bytes.HasPrefix(rest[i:], []byte(d.open))
		switch {
		case inner == mostInner, i >= farthestCloser:
			return neverClosed
		case (closes || opens) && braces > 0 && !d.display && bytes.Contains(rest[:i], []byte(`\text`)):
			inner++
		case closes && open == 0:
			return i
		case closes:
			open--
		case opens && d.isEnvironment():
			open++
			inner++
		case opens, rest[i] == '`' && d.open == "$":
			return neverClosed
		case rest[i] == '{':
			braces++
		case rest[i] == '}':
			braces--
		}
		if rest[i] == '\\' {
			i++
		}
	}
	return notClosedYet
}

var (
	texMarks     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\[a-zA-Z]|(^|[^\\])\^|(^|[^a-zA-Z\\])[a-zA-Z]_\S`) })
	priceInProse = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d[^\\^_=+]* \pL\p{Ll}+ [^\\^_=+]*$`) })
	proseWord    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL\p{Ll}{3}|\p{Ll}{2} \p{Ll}{2}|\\[^ ,;:!{}|\\]`) })
)

// holdsMath tells a formula from prices, shell variables and escaped brackets, by what it holds and the characters on either side.
func (d delimiters) holdsMath(inside string, before rune, after []byte) bool {
	trimmed := strings.TrimSpace(inside)
	if trimmed == "" {
		return false
	}
	switch d.open {
	case "$":
		if trimmed != inside {
			return isPaddedMath(inside, before, after)
		}
		return isBetweenDollars(inside, before, firstRune(after))
	case `\(`:
		return texMarks().MatchString(inside) || !proseWord().MatchString(inside)
	case `\[`:
		onOwnLines := inside[0] == '\n' && strings.HasSuffix(strings.TrimRight(inside, " \t>"), "\n")
		isEquation := strings.ContainsAny(trimmed[1:], "=<>+≤≥≠") && !proseWord().MatchString(inside)
		return onOwnLines || isEquation || texMarks().MatchString(inside)
	}
	return true
}

func isBetweenDollars(inside string, before, after rune) bool {
	last, startsName := inside[len(inside)-1], unicode.IsLetter(after) || after == '{' || after == '('
	switch {
	case unicode.IsDigit(after), priceInProse().MatchString(inside): // $5–$9; $5 or 6$
		return false
	case unicode.IsDigit(before) && !strings.ContainsAny(inside[:1], `^_\`): // 5$, 9$
		return false
	case startsName && len(inside) > 1 && strings.IndexByte(`/:;=,-."`, last) >= 0: // $HOME/$USER
		return false
	case last == '*' || last == '_' || last == '(': // $5 in **$**, but r^*
		return len(inside) == 1 || strings.IndexByte(`^_\`, inside[len(inside)-2]) >= 0
	}
	return true
}

// mathParser takes a formula out of a paragraph before Markdown's marks can change it.
type mathParser struct{}

func (mathParser) Trigger() []byte { return []byte{'$', '\\'} }

func (mathParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	d, is := openerAt(line)
	if !is {
		return nil
	}
	before := reader.PrecendingCharacter()
	rest := textAhead(reader, d)[len(d.open):]
	node := &mathNode{display: d.display}
	node.SetPos(segment.Start)
	end := d.closerIn(rest)
	switch after := rest[min(max(end, 0)+len(d.close), len(rest)):]; {
	case end >= 0 && d.holdsMath(string(rest[:end]), before, after):
		node.tex = string(rest[:end])
		reader.Advance(len(d.open) + end + len(d.close))
	case end < 0 && (d.isEnvironment() || d.open == "$$" && before == '\n'):
		node.tex, node.isOpen = d.open, true
		reader.Advance(len(d.open))
		return node
	case d.open == "$$": // or its second sign would open a formula
		reader.Advance(len(d.open))
		return ast.NewTextSegment(segment.WithStop(segment.Start + len(d.open)))
	default:
		return nil
	}
	_, position := reader.Position()
	node.stop = position.Start
	if d.isEnvironment() {
		node.tex = d.open + node.tex + d.close
	}
	if parent.Kind() == extast.KindTableCell {
		node.tex, node.barGuess = withCellBars(node.tex)
	}
	return node
}

func firstRune(data []byte) rune {
	r, _ := utf8.DecodeRune(data)
	return r
}

// textAhead gives enough of the paragraph to hold a formula that starts here.
func textAhead(reader text.Reader, d delimiters) []byte {
	number, position := reader.Position()
	defer reader.SetPosition(number, position)
	ahead, _ := reader.PeekLine()
	if d.closerIn(ahead[len(d.open):]) != notClosedYet {
		return ahead
	}
	ahead = bytes.Clone(ahead)
	for len(ahead) < farthestCloser {
		reader.AdvanceLine()
		line, _ := reader.PeekLine()
		if line == nil {
			break
		}
		ahead = append(ahead, line[:min(len(line), farthestCloser)]...)
	}
	return ahead
}

// farthestCloser is further than a formula may be long, so that one which is too long is still found, and reported.
const farthestCloser = 2 * tex.MaxLength
