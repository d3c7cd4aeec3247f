package markup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/words"
)

// Image is a reference to a picture.
type Image struct {
	Address, Alt, Title string
	Line                int
	caption             doc.Text   // the title, if it holds a formula
	Width, Height       doc.Length // zero leaves it to the picture
}

// tallestInLine is the height past which a picture interrupts its paragraph, and does not stand in a line of it.
const tallestInLine = 40 * doc.MM

func (c converter) imageLink(node *ast.Image) (Image, error) {
	alt, err := c.inlines(node)
	if err != nil {
		return Image{}, err
	}
	link := Image{Address: decode(node.Destination), Alt: alt.Words(), Title: decode(node.Title), Line: c.template.line(node)}
	link.caption, err = c.formulaCaption(string(node.Title), link.Line)
	if err != nil {
		return Image{}, err
	}
	return c.withAttributes(link, node)
}

// formulaCaption reads a title as Markdown only if it holds a formula. Any other is plain text, as CommonMark says.
func (c converter) formulaCaption(title string, line int) (doc.Text, error) {
	if !strings.Contains(title, "$") && !strings.Contains(title, `\(`) {
		return nil, nil
	}
	scope := c.scope
	scope.Transcript = nil // the title stays as typed in the Markdown
	text, err := ParseLine(words.Source{Text: title, File: c.template.source.File, Line: line}).Text(scope)
	if err == nil && !slices.ContainsFunc(text, func(span doc.Span) bool { return span.Inset != nil }) {
		return nil, nil
	}
	return text, err
}

func (s *spans) imageNode(node *ast.Image) error {
	link, err := s.imageLink(node)
	if err != nil {
		return err
	}
	return s.image(link)
}

// image sets a picture in the line.
func (s *spans) image(link Image) error {
	_, err := s.imageOr(link, func(*doc.Image) bool { return false })
	return err
}

// imageBlocks sets a picture by itself.
func (c converter) imageBlocks(link Image) ([]doc.Block, error) {
	run := spans{converter: c}
	image, err := run.imageOr(link, func(*doc.Image) bool { return true })
	if image == nil {
		return []doc.Block{&doc.Paragraph{Text: run.text}}, err
	}
	return []doc.Block{image}, nil
}

// imageInParagraph sets a small picture among words in the line, and gives back any other.
func (s *spans) imageInParagraph(node *ast.Image) (*doc.Image, error) {
	link, err := s.imageLink(node)
	if err != nil {
		return nil, err
	}
	return s.imageOr(link, func(image *doc.Image) bool {
		return s.hasOwnLine(node) || len(image.Caption) > 0 || image.Size.H > tallestInLine
	})
}

// imageOr gives back a picture that stands apart. Any other, or the words that stand in for it, it sets in the line.
func (s *spans) imageOr(link Image, standsApart func(*doc.Image) bool) (*doc.Image, error) {
	if s.scope.Image == nil {
		return nil, fault.New("markdown.misplaced-image")
	}
	image, standIn, err := s.scope.Image(link)
	switch {
	case err != nil:
		return nil, fault.Locate(err, s.template.source.File, link.Line)
	case image == nil:
		return nil, s.writeOwn(standIn, 0)
	}
	image.Size = sized(image.Size, link)
	if link.caption != nil {
		image.Caption = link.caption
	}
	if standsApart(image) {
		return image, nil
	}
	image.Caption = nil
	span := doc.InsetSpan(image, cmp.Or(image.Alt, "*"))
	span.Style, span.Link = s.style&(doc.Solution|doc.Struck), s.link
	s.text = append(s.text, span)
	return nil, nil
}

// sized fits a picture into the width and height that are asked for. It keeps its shape.
func sized(own doc.Size, link Image) doc.Size {
	const least, most = 1 * doc.MM, 1000 * doc.MM
	var scale doc.Length
	for _, side := range [][2]doc.Length{{link.Width, own.W}, {link.Height, own.H}} {
		if side[0] > 0 {
			wanted := min(max(side[0], least), most) / side[1]
			scale = min(wanted, cmp.Or(scale, wanted))
		}
	}
	scale = cmp.Or(scale, 1)
	return doc.Size{W: own.W * scale, H: own.H * scale}
}

// hasOwnLine reports whether nothing else is typed on a node's line.
func (c converter) hasOwnLine(node ast.Node) bool {
	endsLine := func(text *ast.Text) bool { return text.SoftLineBreak() || text.HardLineBreak() }
	before, textBefore := node.PreviousSibling().(*ast.Text)
	after, textAfter := node.NextSibling().(*ast.Text)
	return (node.PreviousSibling() == nil || textBefore && endsLine(before)) &&
		(node.NextSibling() == nil || textAfter && endsLine(after) && after.Segment.IsEmpty())
}
