// Package render turns documents into files. It knows no puzzle.
package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"printkit/internal/doc"
	"printkit/render/internal/html"
	"printkit/render/internal/layout"
	"printkit/render/internal/markdown"
	"printkit/render/internal/pdf"
	"printkit/render/internal/svg"
)

var writers = map[doc.Format]func(context.Context, doc.Folder, *doc.Document) ([]doc.File, error){
	doc.PDF:      writePDF,
	doc.Markdown: markdown.Write,
	doc.HTML:     writeHTML,
	doc.Preview:  writePreview,
	doc.SVG:      writeSVG,
}

// Write adds a document to a folder in one format, and lists the files without their data.
// After an error, the folder may hold part of them.
func Write(ctx context.Context, to doc.Folder, document *doc.Document, format doc.Format) ([]doc.File, error) {
	write, known := writers[format]
	if !known {
		return nil, fmt.Errorf("render: no writer for the format %q", format)
	}
	return write(ctx, to, document)
}

// Files is Write into memory.
func Files(ctx context.Context, document *doc.Document, format doc.Format) ([]doc.File, error) {
	folder := doc.Memory{}
	files, err := Write(ctx, folder, document, format)
	return folder.Filled(files), err
}

// Pictures draws a document's pages as SVG in memory, and stops after so many.
func Pictures(ctx context.Context, document *doc.Document, most int) ([]doc.File, error) {
	folder := doc.Memory{}
	files, err := writePictures(ctx, folder, document, most)
	return folder.Filled(files), err
}

func writePDF(ctx context.Context, to doc.Folder, document *doc.Document) ([]doc.File, error) {
	writer, file := pdf.NewWriter(document), doc.File{Name: document.Name + ".pdf"}
	err := layout.Pages(ctx, document, func(page layout.Page) error {
		file.Pages++
		return writer.Add(page)
	})
	if err != nil {
		return nil, err
	}
	return writeOne(to, file, writer.Finish)
}

func writeHTML(ctx context.Context, to doc.Folder, document *doc.Document) ([]doc.File, error) {
	return writeOne(to, doc.File{Name: document.Name + ".html"}, func(out io.Writer) error { return html.Page(ctx, out, document) })
}

func writeOne(to doc.Folder, file doc.File, write func(io.Writer) error) ([]doc.File, error) {
	out, err := to.Create(file.Name)
	if err != nil {
		return nil, err
	}
	if err := write(out); err != nil {
		return nil, err
	}
	return []doc.File{file}, nil
}

func writeSVG(ctx context.Context, to doc.Folder, document *doc.Document) ([]doc.File, error) {
	return writePictures(ctx, to, document, math.MaxInt)
}

func writePreview(ctx context.Context, to doc.Folder, document *doc.Document) ([]doc.File, error) {
	var files []doc.File
	err := firstPages(ctx, document, 1, func(page layout.Page) (err error) {
		file := doc.File{Name: document.Name + "." + string(doc.Preview)}
		files, err = writeOne(to, file, func(out io.Writer) error { return svg.Page(out, page, document.Title) })
		return err
	})
	return files, err
}

func writePictures(ctx context.Context, to doc.Folder, document *doc.Document, most int) ([]doc.File, error) {
	var files []doc.File
	err := firstPages(ctx, document, most, func(page layout.Page) error {
		file := doc.File{Name: fmt.Sprintf("%s-%d.svg", document.Name, len(files)+1), Pages: 1}
		written, err := writeOne(to, file, func(out io.Writer) error { return svg.Page(out, page, document.Title) })
		files = append(files, written...)
		return err
	})
	return files, err
}

var errEnough = errors.New("no more pages are wanted")

// firstPages is layout.Pages that stops after so many.
func firstPages(ctx context.Context, document *doc.Document, most int, emit func(layout.Page) error) error {
	pages := 0
	err := layout.Pages(ctx, document, func(page layout.Page) error {
		pages++
		err := emit(page)
		if err == nil && pages == most {
			return errEnough
		}
		return err
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}
