package markup

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"printkit/internal/doc"
)

// letteredItem starts with a marker such as "a.", "(b)" or "iv)". Neighbours make one list, and each keeps its marker as typed.
type letteredItem struct {
	ast.BaseBlock
	marker string
	indent int // of its content
}

var letteredKind = ast.NewNodeKind("LetteredItem")

func (*letteredItem) Kind() ast.NodeKind { return letteredKind }

func (n *letteredItem) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var (
	letterMarker = lazyPattern(`^ {0,3}(\((?:[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})\)|(?:[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})[.)])[ \t\xa0]+(\S)`)
	abbreviation = lazyPattern(`^\pL\.`) // the rest of "i. e."
)

type letteredParser struct{}

func (letteredParser) Trigger() []byte {
	return []byte("(abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
}

func (letteredParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if !bytes.ContainsAny(line[:min(len(line), 11)], ".)") || isTooDeep(context) {
		return nil, parser.NoChildren
	}
	match := letterMarker().FindSubmatchIndex(line)
	if match == nil {
		return nil, parser.NoChildren
	}
	marker, end := string(line[match[2]:match[3]]), match[3]
	_, goesOn := parent.LastChild().(*letteredItem)
	isAbbreviated := strings.HasSuffix(marker, ".") && abbreviation().Match(line[match[4]:])
	if isAbbreviated || !goesOn && !startsList(marker, parent, reader.Source()[segment.Stop:]) {
		return nil, parser.NoChildren
	}
	gap, _ := util.IndentWidth(line[end:], reader.LineOffset()+end)
	reader.Advance(match[4])
	if gap == 0 || gap > 4 { // none if it is a no-break space, as word processors leave them
		gap = 1
	}
	return &letteredItem{marker: marker, indent: end + gap}, parser.HasChildren
}

// startsList tells a list's first marker from an initial, as in "A. Turing", or from a word that ends a sentence.
func startsList(marker string, parent ast.Node, after []byte) bool {
	const nearBlocks, nearBytes = 8, 4000
	letters := strings.Trim(marker, "().")
	switch letters {
	case "a", "i":
		return true
	case "A", "I":
		second := map[string]string{"A": "B", "I": "II"}[letters]
		next := `(?m)^[ \t>]*` + regexp.QuoteMeta(strings.Replace(marker, letters, second, 1)) + `[ \t]`
		return regexp.MustCompile(next).Match(after[:min(len(after), nearBytes)])
	}
	earlier := parent.LastChild() // a figure may have come between two parts
	for i := 0; i < nearBlocks && earlier != nil; i++ {
		if item, is := earlier.(*letteredItem); is {
			return strings.Trim(item.marker, "().") < letters && strings.HasSuffix(marker, item.marker[len(item.marker)-1:])
		}
		earlier = earlier.PreviousSibling()
	}
	return false
}

func (letteredParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, _ := reader.PeekLine()
	if util.IsBlank(line) {
		reader.AdvanceToEOL()
		return parser.Continue | parser.HasChildren
	}
	position, padding := util.IndentPosition(line, reader.LineOffset(), node.(*letteredItem).indent)
	if position < 0 {
		return parser.Close
	}
	reader.AdvanceAndSetPadding(position, padding)
	return parser.Continue | parser.HasChildren
}

func (letteredParser) Close(ast.Node, text.Reader, parser.Context) {}

func (letteredParser) CanInterruptParagraph() bool { return true }

func (letteredParser) CanAcceptIndentedLine() bool { return false }

// lettered adds an item to the list that its neighbour began, or begins one.
func (c converter) lettered(node *letteredItem, before []doc.Block) ([]doc.Block, error) {
	blocks, err := c.blocks(node)
	if _, goesOn := node.PreviousSibling().(*letteredItem); goesOn && len(before) > 0 {
		if list, is := before[len(before)-1].(*doc.List); is && len(list.Markers) > 0 {
			list.Items, list.Markers = append(list.Items, blocks), append(list.Markers, node.marker)
			return before, err
		}
	}
	return append(before, &doc.List{Numbered: true, Start: 1, Items: [][]doc.Block{blocks}, Markers: []string{node.marker}}), err
}
