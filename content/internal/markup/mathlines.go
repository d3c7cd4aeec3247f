package markup

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// mathLines are the lines of a displayed formula after its first. They stand in the tree only while they are read.
type mathLines struct {
	ast.BaseBlock
	end int // of the formula, in the source
}

var mathLinesKind = ast.NewNodeKind("MathLines")

func (*mathLines) Kind() ast.NodeKind { return mathLinesKind }

func (m *mathLines) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

// mathLinesParser keeps a formula's lines in the paragraph that opened it, where "+ b" would start a list and "=" make a heading.
type mathLinesParser struct{}

// Trigger is every character, since a parser without one is asked last.
func (mathLinesParser) Trigger() []byte {
	all := make([]byte, 256)
	for i := range all {
		all[i] = byte(i)
	}
	return all
}

func (mathLinesParser) CanInterruptParagraph() bool { return true }

func (mathLinesParser) CanAcceptIndentedLine() bool { return true }

func (mathLinesParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	paragraph := context.LastOpenedBlock().Node
	if !ast.IsParagraph(paragraph) || paragraph.Parent() != parent || paragraph.Lines().Len() == 0 {
		return nil, parser.NoChildren
	}
	end := endOfOpenFormula(reader.Source(), paragraph.Lines().At(paragraph.Lines().Len()-1))
	if end < 0 {
		return nil, parser.NoChildren
	}
	node := &mathLines{end: end}
	node.take(reader)
	return node, parser.NoChildren
}

func (m *mathLines) take(reader text.Reader) {
	_, segment := reader.PeekLine()
	segment.Padding = 0
	m.Lines().Append(segment)
	if segment.Stop > m.end { // another formula may open where this one ends
		m.end = max(m.end, endOfOpenFormula(reader.Source(), segment.WithStart(m.end)))
	}
	reader.AdvanceToEOL()
}

func (mathLinesParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	lines, _ := node.(*mathLines)
	if _, segment := reader.PeekLine(); segment.Start >= lines.end {
		return parser.Close
	}
	lines.take(reader)
	return parser.Continue | parser.NoChildren
}

func (mathLinesParser) Close(node ast.Node, reader text.Reader, _ parser.Context) {
	parent, paragraph := node.Parent(), node.PreviousSibling()
	lines := node.Lines()
	last := lines.At(lines.Len() - 1)
	lines.Set(lines.Len()-1, last.TrimRightSpace(reader.Source()))
	if ast.IsParagraph(paragraph) && paragraph.Lines().Len() > 0 {
		opening := paragraph.Lines().At(paragraph.Lines().Len() - 1)
		opening.Stop += bytes.IndexByte(reader.Source()[opening.Stop:], '\n') + 1 // it lost its line end when the paragraph was closed
		paragraph.Lines().Set(paragraph.Lines().Len()-1, opening)
	} else { // it has become a table
		paragraph = ast.NewParagraph()
		parent.InsertBefore(parent, node, paragraph)
	}
	paragraph.Lines().AppendAll(lines.Sliced(0, lines.Len()))
	parent.RemoveChild(parent, node)
}

// endOfOpenFormula gives where a displayed formula ends that a line opens and does not close, or -1.
func endOfOpenFormula(source []byte, line text.Segment) int {
	for at := line.Start; at < line.Stop; at++ {
		d, opens := openerAt(source[at:line.Stop])
		switch {
		case source[at] == '`': // code, in which nothing opens
			at += bytes.IndexByte(source[at+1:line.Stop], '`') + 1
		case opens && d.display:
			start := at + len(d.open)
			rest := source[start:min(len(source), start+farthestCloser)]
			end := d.closerIn(rest)
			switch {
			case end < 0:
				at = start - 1
			case start+end < line.Stop:
				at = start + end + len(d.close) - 1
			case d.holdsMath(string(rest[:end]), 0, nil) && staysOneFormula(rest[:end], rest[end+len(d.close):]):
				return start + end + len(d.close)
			default:
				return -1
			}
		case source[at] == '\\':
			at++
		}
	}
	return -1
}

// staysOneFormula guards against a delimiter that was left open, and would pair with that of the next formula.
// Blank lines may lie between the two only if the second ends its paragraph.
func staysOneFormula(inside, after []byte) bool {
	hasBlankLine := false
	for line := range bytes.Lines(inside[bytes.IndexByte(inside, '\n')+1:]) {
		if bytes.HasPrefix(line, []byte("```")) || bytes.HasPrefix(line, []byte("#")) {
			return false
		}
		hasBlankLine = hasBlankLine || util.IsBlank(line) && bytes.HasSuffix(line, []byte("\n"))
	}
	ownLine, following, _ := bytes.Cut(after, []byte("\n"))
	nextLine, _, _ := bytes.Cut(following, []byte("\n"))
	return !hasBlankLine || util.IsBlank(ownLine) && util.IsBlank(nextLine)
}
