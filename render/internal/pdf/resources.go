package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"printkit/internal/doc"
	"printkit/render/internal/layout"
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
	if page.err == nil {
		page.err = c.err
	}
	if f.names == nil {
		f.names = map[*doc.Layer]string{}
	}
	f.names[layer] = formName(len(f.all))
	f.all = append(f.all, form{size, c.endText().out})
	return f.names[layer]
}

func imageName(index int) string { return "P" + strconv.Itoa(index) }

func (w *Writer) drawPicture(picture layout.Picture, offset doc.Point) {
	index := slices.IndexFunc(w.images, func(known *doc.Image) bool { return bytes.Equal(known.Data, picture.Image.Data) })
	if index < 0 {
		index, w.images = len(w.images), append(w.images, picture.Image)
	}
	c, r := &w.canvas, picture.Rect
	saved := c.save()
	c.length(r.W).op("0 0 ").length(r.H).point(offset.Add(doc.Pos(r.X, r.Bottom()))).op("cm\n")
	c.use(imageName(index))
	c.restore(saved)
}

func (w *Writer) embedImages() {
	for i, image := range w.images {
		w.file.RegisterImageOptionsReader(imageName(i), fpdf.ImageOptions{ImageType: string(image.Kind)}, bytes.NewReader(image.Data))
	}
}

// writeResources replaces fpdf's resource dictionary with one that has the canvas's short names.
func (w *Writer) writeResources(u *update) {
	fontList := u.add("<<" + w.fonts.write(u) + ">>")
	var objects strings.Builder
	for i, f := range w.forms.all {
		const overhang = 20 // points; strokes and bleed reach past a drawing's edge
		id := u.reserve(1)
		u.putStream(id, fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[%d %.2f %.2f %d]/Resources<</Font %s>>",
			-overhang, -f.size.H.Points()-overhang, f.size.W.Points()+overhang, overhang, fontList), f.content)
		fmt.Fprintf(&objects, "/%s %s", formName(i), id)
	}
	u.put(resourcesID, fmt.Sprintf("<</Font %s/XObject<<%s>>>>", fontList, objects.String()))
}
