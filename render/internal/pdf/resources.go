package pdf

import (
	"fmt"
	"strconv"
	"strings"

	"printkit/internal/doc"
)

// forms stores each shared layer once. fpdf's templates would serve, but it hashes
// one on every use, and clips strokes at its edge.
type forms struct {
	names map[*doc.Layer]string
	all   []form
}

type form struct {
	size    doc.Size
	content []byte
}

func formName(index int) string { return "X" + strconv.Itoa(index) }

func (f *forms) name(layer *doc.Layer, size doc.Size, page *canvas) string {
	if name, found := f.names[layer]; found {
		return name
	}
	c := canvas{fonts: page.fonts}
	c.layer(layer)
	page.fail(c.err)
	if f.names == nil {
		f.names = map[*doc.Layer]string{}
	}
	f.names[layer] = formName(len(f.all))
	f.all = append(f.all, form{size, c.endText().out})
	return f.names[layer]
}

// writeResources replaces fpdf's resource dictionary with one that has the canvas's short names.
func (w *Writer) writeResources(out *file) error {
	fonts, err := w.fonts.write(out)
	if err != nil {
		return err
	}
	fontList := out.add("<<" + fonts + ">>")
	var objects strings.Builder
	ofForms := fmt.Sprintf("/Font %s", fontList)
	if glyphs := w.fonts.glyphs.write(out); glyphs != "" {
		objects.WriteString(glyphs)
		ofForms += fmt.Sprintf("/XObject %s", out.add("<<"+glyphs+">>"))
	}
	for i, f := range w.forms.all {
		const overhang = 20 // points; strokes and bleed reach past a drawing's edge
		id := out.reserve(1)
		out.putStream(id, fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[%d %.2f %.2f %d]/Resources<<%s>>",
			-overhang, -f.size.H.Points()-overhang, f.size.W.Points()+overhang, overhang, ofForms), f.content)
		fmt.Fprintf(&objects, "/%s %s", formName(i), id)
	}
	for i, stored := range w.images {
		id, err := writeImage(out, stored.image)
		if err != nil {
			return err
		}
		fmt.Fprintf(&objects, "/%s %s", imageName(i), id)
	}
	out.put(resourcesID, fmt.Sprintf("<</Font %s/XObject<<%s>>>>", fontList, objects.String()))
	return nil
}
