package pdf

import (
	"fmt"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"printkit/internal/typeface"
)

// fontName is a font's name among a page's resources.
type fontName string

var faceNames = [typeface.Faces]fontName{"R", "B", "I", "J", "M", "N", "S"}

func faceName(face typeface.Face) fontName { return faceNames[face] }

// family is the name that fpdf knows a face by, and shows in the file after "utf8".
func family(face typeface.Face) string {
	return [typeface.Faces]string{
		"liberationsans", "liberationsans-bold", "liberationsans-italic", "liberationsans-bolditalic",
		"liberationmono", "liberationmono-bold", "dejavusans",
	}[face]
}

// fonts records which characters each face must embed.
type fonts struct {
	seen   [typeface.Faces][1 << 16 / 64]uint64
	used   [typeface.Faces][]rune
	ghosts ghosts
}

func (f *fonts) note(face typeface.Face, r rune) {
	if word, bit := &f.seen[face][r/64], uint64(1)<<(r%64); *word&bit == 0 {
		*word |= bit
		f.used[face] = append(f.used[face], r)
	}
}

// embed has fpdf subset the faces in use. fpdf keeps the glyphs that it has drawn itself,
// so they are drawn once on a template that no page shows.
func (f *fonts) embed(into *fpdf.Fpdf) {
	for face := range typeface.Faces {
		if len(f.used[face]) == 0 {
			continue
		}
		// fpdf writes into the font's bytes while it subsets them.
		into.AddUTF8FontFromBytes(family(face), "", slices.Clone(face.TTF()))
		into.CreateTemplate(func(scratch *fpdf.Tpl) {
			scratch.SetFont(family(face), "", 1)
			scratch.Text(0, 0, string(f.used[face]))
		})
	}
}

// write lists the fonts for the resource dictionary, and replaces fpdf's maps to Unicode,
// which are invalid beyond Latin-1.
func (f *fonts) write(out *file) string {
	var list strings.Builder
	for face := range typeface.Faces {
		if len(f.used[face]) == 0 {
			continue
		}
		font := out.find("<</Type /Font\n/Subtype /Type0\n/BaseFont /utf8" + family(face) + "\n")
		fmt.Fprintf(&list, "/%s %s", faceName(face), font)
		var pairs []string
		for _, r := range slices.Sorted(slices.Values(f.used[face])) {
			pairs = append(pairs, fmt.Sprintf("<%04X><%04X>", r, r))
		}
		const mapFollowsBy = 2
		out.putStream(font+mapFollowsBy, "", unicodeMap("<0000><FFFF>", pairs))
	}
	return list.String() + f.ghosts.write(out)
}

func unicodeMap(codeSpace string, pairs []string) []byte {
	out := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n" +
		"1 begincodespacerange\n" + codeSpace + "\nendcodespacerange\n")
	const mostInABlock = 100
	for block := range slices.Chunk(pairs, mostInABlock) {
		out = fmt.Appendf(out, "%d beginbfchar\n%s\nendbfchar\n", len(block), strings.Join(block, "\n"))
	}
	return append(out, "endcmap CMapName currentdict/CMap defineresource pop end end\n"...)
}
