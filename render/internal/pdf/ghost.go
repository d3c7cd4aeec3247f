package pdf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"printkit/internal/doc"
	"printkit/render/internal/layout"
)

// ghosts are fonts of blank glyphs. Shaped words are drawn as outlines, and their characters
// are set over them in these fonts, so that they can be searched, copied and read aloud.
type ghosts struct {
	codes map[rune]int
	runes []rune
}

const (
	ghostsPerFont = 256
	ghostWidth    = 500 // thousandths of an em
)

func ghostName(index int) fontName { return fontName("G" + strconv.Itoa(index)) }

func (g *ghosts) code(r rune) int {
	code, known := g.codes[r]
	if !known {
		if g.codes == nil {
			g.codes = map[rune]int{}
		}
		code, g.codes[r], g.runes = len(g.runes), len(g.runes), append(g.runes, r)
	}
	return code
}

func (c *canvas) shapedText(text layout.Text) {
	c.endText().setFill(text.Ink)
	for _, stroke := range text.Run.Outline {
		for _, p := range stroke.Points {
			c.point(text.At.Add(text.Turn.Apply(p.At(text.Size))))
		}
		switch {
		case stroke.Move:
			c.op("m\n")
		case len(stroke.Points) == 1:
			c.op("l\n")
		default:
			c.op("c\n")
		}
	}
	if len(text.Run.Outline) > 0 {
		c.op("f\n")
	}

	runes := []rune(text.Run.Text)
	if text.Run.RightToLeft { // readers expect text as it lies on the page, and turn it back
		slices.Reverse(runes)
	}
	c.moveText(text.At, text.Turn)
	c.op(" ").ratio(max(1, 100*float64(text.Run.Width)/float64(len(runes))*1000/ghostWidth)).op("Tz")
	for _, r := range runes {
		code := c.fonts.ghosts.code(r)
		c.setFont(ghostName(code/ghostsPerFont), text.Size)
		c.op("(").stringByte(byte(code % ghostsPerFont))
		c.op(")Tj")
	}
	if c.op(" 100 Tz\n"); text.Turn != doc.Upright {
		c.endText()
	}
}

// write lists the fonts for the resource dictionary.
func (g *ghosts) write(out *file) string {
	var list strings.Builder
	for index, runes := range slices.Collect(slices.Chunk(g.runes, ghostsPerFont)) {
		pairs := make([]string, len(runes))
		for code, r := range runes {
			pairs[code] = fmt.Sprintf("<%02X><", code)
			for _, unit := range utf16.AppendRune(nil, r) {
				pairs[code] += fmt.Sprintf("%04X", unit)
			}
			pairs[code] += ">"
		}
		glyph, toUnicode := out.reserve(1), out.reserve(1)
		out.putStream(glyph, "", fmt.Appendf(nil, "%d 0 0 0 0 0 d1", ghostWidth))
		out.putStream(toUnicode, "", unicodeMap("<00><FF>", pairs))
		font := out.add(fmt.Sprintf("<</Type/Font/Subtype/Type3/Name/%s/FontBBox[0 -200 %d 900]/FontMatrix[.001 0 0 .001 0 0]/Resources<<>>/CharProcs<</g %s>>"+
			"/Encoding<</Differences[0%s]>>/FirstChar 0/LastChar %d/Widths[%s]/ToUnicode %s>>",
			ghostName(index), ghostWidth, glyph, strings.Repeat("/g", len(runes)), len(runes)-1, strings.Repeat(strconv.Itoa(ghostWidth)+" ", len(runes)), toUnicode))
		fmt.Fprintf(&list, "/%s %s", ghostName(index), font)
	}
	return list.String()
}
