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

// blankFonts have only blank glyphs. A shaped word is drawn as an outline, and its characters
// are set over it in these fonts, as invisible text that can be searched, copied and read aloud.
type blankFonts struct {
	codes map[rune]int
	runes []rune
}

const (
	blanksPerFont = 128 // veraPDF takes a higher code for a negative one
	blankWidth    = 500 // thousandths of an em
)

func blankFontName(index int) fontName { return fontName("G" + strconv.Itoa(index)) }

func (b *blankFonts) code(r rune) int {
	code, known := b.codes[r]
	if !known {
		if b.codes == nil {
			b.codes = map[rune]int{}
		}
		code = len(b.runes)
		b.codes[r] = code
		b.runes = append(b.runes, r)
	}
	return code
}

func (c *canvas) shapedText(text layout.Text) {
	c.outline(text)
	if text.Run.Text != "" {
		c.invisibleText(text)
	}
}

func (c *canvas) invisibleText(text layout.Text) {
	runes := []rune(text.Run.Text)
	if text.Run.RightToLeft { // readers expect text as it lies on the page, and turn it back
		slices.Reverse(runes)
	}
	c.moveText(text.At, text.Turn)
	c.op(" ").ratio(max(1, 100*float64(text.Run.Width)/float64(len(runes))*1000/blankWidth)).op("Tz")
	for _, r := range runes {
		code := c.fonts.blanks.code(r)
		c.setFont(blankFontName(code/blanksPerFont), text.Size)
		c.op("(").stringByte(byte(code % blanksPerFont))
		c.op(")Tj")
	}
	c.op(" 100 Tz\n")
	if text.Turn != doc.Upright {
		c.endText()
	}
}

// write embeds the fonts, and adds their objects to the others.
func (b *blankFonts) write(out *file, objects map[fontName]objectID) {
	for index, runes := range slices.Collect(slices.Chunk(b.runes, blanksPerFont)) {
		pairs := make([]string, len(runes))
		for code, r := range runes {
			pairs[code] = fmt.Sprintf("<%02X><", code)
			for _, unit := range utf16.AppendRune(nil, r) {
				pairs[code] += fmt.Sprintf("%04X", unit)
			}
			pairs[code] += ">"
		}
		glyph, toUnicode := out.reserve(1), out.reserve(1)
		out.putStream(glyph, "", fmt.Appendf(nil, "%d 0 0 0 0 0 d1", blankWidth))
		out.putStream(toUnicode, "", unicodeMap("<00><FF>", pairs))
		glyphs, widths := strings.Repeat("/g", len(runes)), strings.Repeat(strconv.Itoa(blankWidth)+" ", len(runes))
		objects[blankFontName(index)] = out.add(
			fmt.Sprintf("<</Type/Font/Subtype/Type3/Name/%s/FontBBox[0 -200 %d 900]/FontMatrix[.001 0 0 .001 0 0]"+
				"/Resources<<>>/CharProcs<</g %s>>/Encoding<</Differences[0%s]>>/FirstChar 0/LastChar %d/Widths[%s]/ToUnicode %s>>",
				blankFontName(index), blankWidth, glyph, glyphs, len(runes)-1, widths, toUnicode),
		)
	}
}
