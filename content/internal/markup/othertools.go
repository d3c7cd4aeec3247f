package markup

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

const (
	longestForeign = 400      // bytes of a wiki link, of an image's braces, or of a reference
	bracesKey      = "braces" // the attribute in which an image's node keeps them
)

var otherToolsInlines = parser.WithInlineParsers(util.Prioritized(wikiParser{}, 120), util.Prioritized(imageBracesParser{}, 56))

var (
	wikiLink    = lazyPattern("^(!?)\\[\\[ *([^][|\\\\\n{$`*<]+?) *(?:\\\\?\\| *([^][\n{$`*<]+?) *)?\\]\\]")
	imageName   = lazyPattern(`(?i)\.(?:png|jpe?g|gif|webp|svg)$`)
	embedSize   = lazyPattern(`(?:^|\\?\|) *(\d+)(?:x(\d+))?$`)
	imageBraces = lazyPattern(`^\{:? *(?:[#.]\pL|[\w-]+=)[^{}\n]*\}`)
	imageLength = lazyPattern(`^(\d{1,5}(?:\.\d{1,5})?|\.\d{1,5})([a-z%]*)$`)
)

// wikiParser reads Obsidian's ![[picture.png|300]] as an image, and its [[Note]] and [[Note|text]] as their text.
type wikiParser struct{}

func (wikiParser) Trigger() []byte { return []byte("![") }

func (wikiParser) Parse(_ ast.Node, reader text.Reader, context parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	if !bytes.HasPrefix(bytes.TrimPrefix(line, []byte("!")), []byte("[[")) {
		return nil
	}
	match := wikiLink().FindSubmatchIndex(line[:min(len(line), longestForeign)])
	if match == nil {
		return nil
	}
	part := func(group int) text.Segment {
		return text.NewSegment(segment.Start-segment.Padding+match[2*group], segment.Start-segment.Padding+match[2*group+1])
	}
	target, shown, hasText := line[match[4]:match[5]], part(2), match[6] >= 0
	if hasText {
		shown = part(3)
	}
	before, rest := reader.PrecendingCharacter(), line[match[1]:]
	_, isDefined := context.Reference(util.ToLinkReference(target))
	isLink := isDefined || bytes.HasPrefix(rest, []byte("(")) || before == '\n' && bytes.HasPrefix(rest, []byte(":"))
	var node ast.Node
	switch isEmbed := line[0] == '!'; {
	case isEmbed && imageName().Match(target):
		node = embeddedImage(target, shown, hasText, reader.Source())
	case isEmbed || isLink || before == '!' || before == '[' || isIndexed(before) || !holdsWord(line[:match[1]]):
		return nil
	default:
		node = ast.NewTextSegment(shown)
	}
	node.SetPos(segment.Start)
	reader.Advance(match[1])
	return node
}

// isIndexed holds for the character before the brackets of a[[name]].
func isIndexed(before rune) bool { return isAlphanumeric(before) || before == ']' || before == ')' }

// embeddedImage makes an image. What follows its name is a description, a size in pixels, or both.
func embeddedImage(name []byte, details text.Segment, hasDetails bool, source []byte) *ast.Image {
	image := ast.NewImage(ast.NewLink())
	image.Destination = name
	if !hasDetails {
		return image
	}
	if size := embedSize().FindSubmatch(details.Value(source)); size != nil {
		image.SetAttributeString(bracesKey, "width="+string(size[1])+" height="+cmp.Or(string(size[2]), "auto"))
		details.Stop -= len(size[0])
	}
	image.AppendChild(image, ast.NewTextSegment(details))
	return image
}

// imageBracesParser gives an image the braces that follow it, as Pandoc and Quarto write them: {width=30%}.
type imageBracesParser struct{}

func (imageBracesParser) Trigger() []byte { return []byte{'{'} }

func (imageBracesParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	image, follows := parent.LastChild().(*ast.Image)
	if !follows || image.Attributes() != nil {
		return nil
	}
	line, _ := reader.PeekLine()
	braces := imageBraces().Find(line[:min(len(line), longestForeign)])
	if braces == nil {
		return nil
	}
	image.SetAttributeString(bracesKey, strings.TrimPrefix(string(braces), "{:"))
	reader.Advance(len(braces))
	parent.RemoveChild(parent, image) // goldmark puts it back
	return image
}

// withAttributes gives an image the size in its braces, and warns of anything else there.
func (c converter) withAttributes(link Image, node *ast.Image) (Image, error) {
	value, has := node.AttributeString(bracesKey)
	if !has {
		return link, nil
	}
	braces, _ := value.(string)
	for _, match := range attribute().FindAllStringSubmatch(braces, -1) {
		name, given := match[1], match[2]+match[3]+match[4]
		switch length := lengthOf(given); {
		case given == "auto":
		case name == "width" && length > 0:
			link.Width = length
		case name == "height" && length > 0 && !strings.HasSuffix(given, "%"):
			link.Height = length
		default:
			if err := c.warn(fault.New("markdown.image-attribute", message.Quote("text", match[0])), node); err != nil {
				return link, err
			}
		}
	}
	return link, nil
}

// lengthOf is zero for what is no length.
func lengthOf(typed string) doc.Length {
	const pixel, lineOnA4 = doc.Inch / 96, 182 * doc.MM
	match := imageLength().FindStringSubmatch(typed)
	if match == nil {
		return 0
	}
	number, _ := strconv.ParseFloat(match[1], 64) // the pattern lets only numbers through
	units := map[string]doc.Length{"": pixel, "px": pixel, "mm": doc.MM, "cm": 10 * doc.MM, "in": doc.Inch, "pt": doc.Pt, "%": lineOnA4 / 100}
	return doc.Length(number) * units[match[2]]
}

// foreignSyntax is what other tools resolve: LaTeX's commands, Quarto's references, citations and labels, and unread wiki links.
var foreignSyntax = lazyPattern(`\\[a-zA-Z]{2,}\*?(?:\[[^][\n]*\])?\{[^{}\n]*\}?|\\@ref\([^()\n]*\)` +
	`|@(?i:fig|tbl|eq|sec|lst|thm|lem|cor|prp|cnj|def|exm|exr|sol|rem|alg|nte|tip|imp|wrn|cau)[-:][\pL\d_-]+|\[-?@\pL[^][\n]*\]` +
	`|\{(?:#\pL[\pL\d_:-]|(?:width|height)=)[^{}\n]*\}|!\[\[[^][\n]+\]\]|\[\[[^][\n]*(?:\pL{3}|\|)[^][\n]*\]\]`)

// checkForeign warns of such syntax that starts in a text. It may end in a later one, since goldmark cuts text at every bracket.
func (s *spans) checkForeign(node *ast.Text) error {
	source, start, stop := s.template.source.Text, node.Segment.Start, node.Segment.Stop
	if s.scope.Report == nil || node.IsRaw() || !strings.ContainsAny(source[start:stop], `\@{[`) {
		return nil
	}
	for _, match := range foreignSyntax().FindAllStringIndex(source[start:min(stop+longestForeign, len(source))], -1) {
		at := start + match[0]
		typed := source[at : start+match[1]]
		before, _ := utf8.DecodeLastRuneInString(source[:at])
		isPartOfWord := typed[0] == '@' && (isAlphanumeric(before) || before == '/') || typed[0] == '[' && (isIndexed(before) || before == '!')
		if at >= stop || isPartOfWord || isEscaped(source, at) {
			continue
		}
		if err := s.warn(fault.New("markdown.shortcode", message.Text("text", message.Clip(typed))), node); err != nil {
			return err
		}
	}
	return nil
}
