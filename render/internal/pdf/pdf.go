// Package pdf writes laid-out pages as a tagged PDF. It is the only importer of fpdf.
//
// fpdf writes the pages, embeds the fonts, and finishes the file. It has no
// API for tags, so those follow in an incremental update (see update.go).
package pdf

import (
	"bytes"
	"fmt"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"printkit/internal/doc"
	"printkit/render/internal/layout"
)

// Writer collects one document's pages.
type Writer struct {
	document  *doc.Document
	file      *fpdf.Fpdf
	canvas    canvas
	fonts     fonts
	forms     forms
	images    []*doc.Image
	structure structure
	pages     []pageRecord
}

// pageRecord is what the update needs to know of a page.
type pageRecord struct {
	size  doc.Size
	trim  doc.Rect
	bleed doc.Length
	links []link
}

// NewWriter starts a document.
func NewWriter(document *doc.Document) *Writer {
	w := &Writer{document: document, file: fpdf.New("P", "pt", "A4", "")}
	w.canvas.fonts = &w.fonts
	w.structure.start()
	// Fixed dates and sorted catalogues make the same input give the same bytes.
	epoch := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	w.file.SetCreationDate(epoch)
	w.file.SetModificationDate(epoch)
	w.file.SetCatalogSort(true)
	w.file.SetAutoPageBreak(false, 0)
	w.file.SetTitle(document.Title, true)
	w.file.SetProducer("printkit", false)
	return w
}

// Add appends a page.
func (w *Writer) Add(page layout.Page) error {
	w.file.AddPageFormat("P", fpdf.SizeType{Wd: page.Size.W.Points(), Ht: page.Size.H.Points()})
	w.pages = append(w.pages, pageRecord{size: page.Size, trim: page.Trim, bleed: page.Bleed})
	if page.Bookmark != "" {
		w.file.Bookmark(utf16Text(page.Bookmark), 0, 0)
	}
	w.canvas.startPage(page.Size)
	w.structure.startPage()
	page.Walk(w.draw)
	w.structure.endMark(&w.canvas)
	w.file.RawWriteStr(string(w.canvas.out))
	if w.canvas.err != nil {
		return w.canvas.err
	}
	return w.file.Error()
}

func (w *Writer) draw(item layout.Item, offset doc.Point, decoration bool) {
	c := &w.canvas
	switch it := item.(type) {
	case layout.Open:
		if !decoration {
			w.structure.open(c, it)
		}
	case layout.Close:
		if !decoration {
			w.structure.close(c)
		}
	case layout.Ornament:
		w.structure.mark(c, true)
		c.shape(it.Shape, offset)
	case layout.Text:
		w.structure.mark(c, decoration)
		it.At = it.At.Add(offset)
		c.text(it)
		if it.Link != "" && !decoration {
			w.addLink(it)
		}
	case layout.Art:
		w.structure.mark(c, decoration)
		w.drawArt(it, offset)
	case layout.Picture:
		w.structure.mark(c, decoration)
		w.drawPicture(it, offset)
	}
}

func (w *Writer) drawArt(art layout.Art, offset doc.Point) {
	c := &w.canvas
	saved := c.save()
	c.transform(art.At.Add(offset), art.Scale, art.Turn)
	for _, layer := range art.Drawing.Layers {
		if layer.Shared {
			c.use(w.forms.name(layer, art.Drawing.Size, c))
		} else {
			c.layer(layer)
		}
	}
	c.restore(saved)
}

// Bytes finishes the file.
func (w *Writer) Bytes() ([]byte, error) {
	w.fonts.embed(w.file)
	var base bytes.Buffer
	if err := w.file.Output(&base); err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	update, err := newUpdate(base.Bytes())
	if err != nil {
		return nil, err
	}
	if err := w.writeResources(update); err != nil {
		return nil, err
	}
	tree := w.structure.write(update, w.writePages(update))
	return update.finish(w.writeCatalog(update, tree)), nil
}
