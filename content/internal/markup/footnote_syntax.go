package markup

import (
	"bytes"
	"unicode"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const (
	longestFootnoteLabel = 100
	longestNoteInLine    = 2000 // bytes
)

// footnoteMark is [^label]. Unlike goldmark's, it need not have its definition in the same text.
type footnoteMark struct {
	ast.BaseInline
	label string
}

// noteInLine is ^[the note itself]. It has no children until it is closed.
type noteInLine struct {
	ast.BaseInline
	delimiter *parser.Delimiter // the last before it
}

var (
	footnoteMarkKind = ast.NewNodeKind("FootnoteMark")
	noteInLineKind   = ast.NewNodeKind("NoteInLine")
	openNotesKey     = parser.NewContextKey() // of a map from the offset of each closing bracket to its note
)

func (*footnoteMark) Kind() ast.NodeKind { return footnoteMarkKind }
func (*noteInLine) Kind() ast.NodeKind   { return noteInLineKind }

func (m *footnoteMark) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }
func (n *noteInLine) Dump(source []byte, level int)   { ast.DumpHelper(n, source, level, nil, nil) }

// definitionParser reads [^label]: text. It takes none inside another, where goldmark would lose both.
type definitionParser struct{ parser.BlockParser }

func (p definitionParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	for outer := parent; outer != nil; outer = outer.Parent() {
		if outer.Kind() == extast.KindFootnote {
			return nil, parser.NoChildren
		}
	}
	return p.BlockParser.Open(parent, reader, context)
}

type footnoteParser struct{}

func (footnoteParser) Trigger() []byte { return []byte("![^]") }

func (footnoteParser) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	switch line[0] {
	case '^':
		return openNote(reader, context)
	case ']':
		return closeNote(parent, reader, context)
	case '!': // ends a sentence, and starts no image
		if labelAt(line[1:]) == "" {
			return nil
		}
		reader.Advance(1)
		return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
	}
	mark := &footnoteMark{label: labelAt(line)}
	if mark.label == "" {
		return nil
	}
	mark.SetPos(segment.Start)
	reader.Advance(len("[^]") + len(mark.label))
	return mark
}

// labelAt is empty unless the line starts with a mark.
func labelAt(line []byte) string {
	rest, opens := bytes.CutPrefix(line[:min(len(line), longestFootnoteLabel+len("[^]"))], []byte("[^"))
	if !opens {
		return ""
	}
	label, after, closes := bytes.Cut(rest, []byte("]"))
	if isLink := bytes.HasPrefix(after, []byte("(")); !closes || isLink || bytes.ContainsAny(label, "[\n") {
		return ""
	}
	return string(label)
}

func openNote(reader text.Reader, context parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	if !bytes.HasPrefix(line, []byte("^[")) {
		return nil
	}
	rest := reader.Source()[segment.Start+2:]
	length := closingBracket(rest[:min(len(rest), longestNoteInLine+1)])
	if length < 0 || !holdsWord(rest[:length]) || rest[0] == '^' || bytes.HasPrefix(rest[length:], []byte("](")) {
		return nil
	}
	note := &noteInLine{delimiter: context.LastDelimiter()}
	note.SetPos(segment.Start)
	openNotes(context)[segment.Start+2+length] = note
	reader.Advance(2)
	return note
}

func closeNote(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	_, segment := reader.Position()
	note := openNotes(context)[segment.Start]
	if note == nil || note.Parent() != parent {
		return nil
	}
	parser.ProcessDelimiters(note.delimiter, context)
	for note.NextSibling() != nil {
		note.AppendChild(note, note.NextSibling())
	}
	parent.RemoveChild(parent, note) // goldmark puts it back
	reader.Advance(1)
	return note
}

func openNotes(context parser.Context) map[int]*noteInLine {
	return context.ComputeIfAbsent(openNotesKey, func() any { return map[int]*noteInLine{} }).(map[int]*noteInLine)
}

// closingBracket finds the one that has no partner, or gives -1.
func closingBracket(text []byte) int {
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '[':
			depth++
		case ']':
			if depth == 0 {
				return i
			}
			depth--
		}
	}
	return -1
}

// holdsWord tells a note from the exponent in 2^[n + 1].
func holdsWord(text []byte) bool {
	const shortestWord = 3
	letters := 0
	return bytes.ContainsFunc(text, func(r rune) bool {
		letters++
		if !unicode.IsLetter(r) {
			letters = 0
		}
		return letters == shortestWord
	})
}
