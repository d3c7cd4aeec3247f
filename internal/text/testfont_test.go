package text

import (
	"bytes"
	"encoding/binary"
	"iter"
	"maps"
	"slices"
	"testing"
	"unicode/utf16"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// die is the one character of a test font. No embedded font has it.
const die = "🎲"

// fontTables are the tables of a font file, by tag.
type fontTables map[string][]byte

func shorts(values ...int) []byte {
	var data []byte
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

func square(from, to int) []byte {
	side := to - from
	return shorts(1, from, from, to, to, 3, 0, 0x0101, 0x0101, from, 0, side, 0, from, side, 0, -side)
}

// testFont has 1000 units to the em. Glyph 1 is the die, drawn as given; glyphs 2 and 3 are a large and a small square.
func testFont(t *testing.T, dieGlyph []byte, more fontTables) *font.Font {
	t.Helper()
	large, small := square(0, 800), square(300, 500)
	family := shorts()
	for _, unit := range utf16.Encode([]rune("Test Dice")) {
		family = append(family, shorts(int(unit))...)
	}
	dieLeft := 0
	if dieGlyph != nil {
		dieLeft = int(binary.BigEndian.Uint16(dieGlyph[2:]))
	}
	all := fontTables{
		"head": shorts(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 800, 800, 0, 8, 2, 0, 0),
		"maxp": shorts(0, 0x5000, 4),
		"hhea": shorts(1, 0, 800, -200, 0, 1000, 0, 0, 800, 1, 0, 0, 0, 0, 0, 0, 0, 4),
		"hmtx": shorts(1000, 0, 1000, dieLeft, 1000, 0, 1000, 300),
		"cmap": shorts(0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 1, 0xF3B2, 1, 0xF3B2, 0, 1),
		"name": append(shorts(0, 1, 18, 3, 1, 0x409, 1, len(family), 0), family...),
		"loca": shorts(0, 0, len(dieGlyph)/2, (len(dieGlyph)+len(large))/2, (len(dieGlyph)+len(large)+len(small))/2),
		"glyf": slices.Concat(dieGlyph, large, small),
	}
	maps.Copy(all, more)
	var tables []opentype.Table
	for _, tag := range slices.Sorted(maps.Keys(all)) {
		tables = append(tables, opentype.Table{Tag: opentype.MustNewTag(tag), Content: all[tag]})
	}
	face, err := font.ParseTTF(bytes.NewReader(opentype.WriteTTF(tables)))
	if err != nil {
		t.Fatal(err)
	}
	return face.Font
}

// shelf offers its fonts for every character.
type shelf []*font.Font

func (s shelf) Find(Need) iter.Seq[*font.Font] { return slices.Values(s) }

// inkAt reports whether the nonzero rule fills a point, given in font units. A curve counts as its chord.
func inkAt(run Run, x, y Em) bool {
	x, y = x/1000, -y/1000
	winding := 0
	var pen Point
	for stroke := range run.Outline() {
		to := stroke.Points[len(stroke.Points)-1]
		if !stroke.Move && (pen.Y <= y) != (to.Y <= y) && x < pen.X+(y-pen.Y)/(to.Y-pen.Y)*(to.X-pen.X) {
			if to.Y > pen.Y {
				winding++
			} else {
				winding--
			}
		}
		pen = to
	}
	return winding != 0
}
