package markup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"printkit/internal/doc"
)

// calloutHead is the first line of a quotation in GitHub's or Obsidian's manner: [!kind] and perhaps a title, which is its children.
type calloutHead struct {
	ast.BaseBlock
	kind   string
	folded bool
}

var calloutHeadKind = ast.NewNodeKind("CalloutHead")

func (*calloutHead) Kind() ast.NodeKind { return calloutHeadKind }

func (n *calloutHead) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var calloutMark = lazyPattern(`^ *\[!(\pL[\pL\d_-]{0,30})\]([+-]?)(?:\s+|$)`)

type calloutParser struct{}

func (calloutParser) Trigger() []byte { return []byte{'['} }

func (calloutParser) Open(parent ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	if parent.Kind() != ast.KindBlockquote || parent.HasChildren() {
		return nil, parser.NoChildren
	}
	line, segment := reader.PeekLine()
	match := calloutMark().FindSubmatch(line)
	if match == nil {
		return nil, parser.NoChildren
	}
	head := &calloutHead{kind: string(match[1]), folded: string(match[2]) == "-"}
	title := text.NewSegment(segment.Stop-len(line)+len(match[0]), segment.Stop)
	if !title.IsEmpty() {
		head.Lines().Append(title.TrimRightSpace(reader.Source()))
	}
	reader.AdvanceToEOL()
	return head, parser.NoChildren
}

func (calloutParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

func (calloutParser) Close(ast.Node, text.Reader, parser.Context) {}

func (calloutParser) CanInterruptParagraph() bool { return false }

func (calloutParser) CanAcceptIndentedLine() bool { return false }

// quotation is a panel, with a label if it is a callout.
func (c converter) quotation(node *ast.Blockquote) (*doc.Note, error) {
	head, isCallout := node.FirstChild().(*calloutHead)
	if !isCallout {
		inner, err := c.blocks(node)
		return &doc.Note{Blocks: inner}, err
	}
	title, err := c.inlines(head)
	if err != nil {
		return nil, err
	}
	inner, err := c.blocksFrom(head.NextSibling())
	return c.panel(head.kind, title, head.folded, inner), err
}

// panel is labelled with its title. One that is long, or more than words, opens the text instead, under the name of the kind.
func (c converter) panel(kind string, title doc.Text, folded bool, inner []doc.Block) *doc.Note {
	const longestLabel = 60
	label := strings.Join(strings.Fields(title.String()), " ")
	isRich := slices.ContainsFunc(title, func(span doc.Span) bool {
		return span != doc.Span{Text: span.Text, Style: span.Style & (doc.Bold | doc.Italic | doc.Mono)}
	})
	if isRich || utf8.RuneCountInString(label) > longestLabel {
		label, inner = "", append([]doc.Block{&doc.Paragraph{Text: title.With(doc.Bold)}}, inner...)
	}
	return &doc.Note{Label: cmp.Or(label, c.kindName(kind)), Blocks: inner, Folded: folded}
}

// kindName is in the page's language if printkit has a word for the kind, and else as the author typed it.
func (c converter) kindName(kind string) string {
	kind = strings.ToLower(kind)
	if c.scope.PanelName != nil {
		if name := c.scope.PanelName(kind); name != "" {
			return name
		}
	}
	first, size := utf8.DecodeRuneInString(kind)
	return string(unicode.ToTitle(first)) + kind[size:]
}
