package pdf

import (
	"fmt"
	"strconv"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/text"
	"printkit/render/internal/layout"
)

// glyphForms stores each outline of shaped text once. Drawn anew at each use, a page of Japanese would take a megabyte.
type glyphForms struct {
	indices map[*text.Glyph]int
	all     []*text.Glyph
}

// glyphEm is the type size at which outlines are stored.
const glyphEm = 100 * doc.Pt

func glyphName(index int) string { return "O" + strconv.Itoa(index) }

func (g *glyphForms) name(glyph *text.Glyph) string {
	index, known := g.indices[glyph]
	if !known {
		if g.indices == nil {
			g.indices = map[*text.Glyph]int{}
		}
		index = len(g.all)
		g.indices[glyph] = index
		g.all = append(g.all, glyph)
	}
	return glyphName(index)
}

func (c *canvas) outline(word layout.Text) {
	c.endText().setFill(word.Ink)
	for at, glyph := range word.Run.Glyphs() {
		saved := c.save()
		c.transform(word.At.Add(word.Turn.Apply(at.At(word.Size))), float64(word.Size/glyphEm), word.Turn)
		c.use(c.fonts.glyphs.name(glyph))
		c.restore(saved)
	}
}

// write lists the forms for the resource dictionary.
func (g *glyphForms) write(out *file) string {
	var list strings.Builder
	for index, glyph := range g.all {
		var c canvas
		var reach doc.Length // from the origin, in any direction
		for _, stroke := range glyph.Strokes {
			for _, p := range stroke.Points {
				at := p.At(glyphEm)
				reach = max(reach, at.X, -at.X, at.Y, -at.Y)
				c.point(at)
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
		id := out.reserve(1)
		edge := int((reach + glyphEm/4).Points()) // with room for smoothed edges
		out.putStream(id, fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[-%d -%[1]d %[1]d %[1]d]/Resources<<>>", edge), c.op("f\n").out)
		fmt.Fprintf(&list, "/%s %s", glyphName(index), id)
	}
	return list.String()
}
