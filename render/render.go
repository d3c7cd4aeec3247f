// Package render turns documents into files. It knows no puzzle.
package render

import (
	"context"
	"errors"
	"fmt"
	"math"

	"printkit/internal/doc"
	"printkit/render/internal/html"
	"printkit/render/internal/layout"
	"printkit/render/internal/markdown"
	"printkit/render/internal/pdf"
	"printkit/render/internal/svg"
)

var writers = map[doc.Format]func(context.Context, *doc.Document) ([]doc.File, error){
	doc.PDF:      pdfFile,
	doc.Markdown: markdown.Files,
	doc.HTML:     htmlFile,
	doc.Preview:  previewFile,
	doc.SVG:      svgFiles,
}

// Files writes a document in one format.
func Files(ctx context.Context, document *doc.Document, format doc.Format) ([]doc.File, error) {
	write, known := writers[format]
	if !known {
		return nil, fmt.Errorf("render: no writer for the format %q", format)
	}
	return write(ctx, document)
}

func pdfFile(ctx context.Context, document *doc.Document) ([]doc.File, error) {
	writer, pages := pdf.NewWriter(document), 0
	err := layout.Pages(ctx, document, func(page layout.Page) error {
		pages++
		return writer.Add(page)
	})
	if err != nil {
		return nil, err
	}
	data, err := writer.Bytes()
	return []doc.File{{Name: document.Name + ".pdf", Data: data, Pages: pages}}, err
}

func htmlFile(ctx context.Context, document *doc.Document) ([]doc.File, error) {
	data, err := html.Page(ctx, document)
	return []doc.File{{Name: document.Name + ".html", Data: data}}, err
}

func svgFiles(ctx context.Context, document *doc.Document) ([]doc.File, error) {
	return Pictures(ctx, document, math.MaxInt)
}

func previewFile(ctx context.Context, document *doc.Document) ([]doc.File, error) {
	first, err := Pictures(ctx, document, 1)
	if err != nil {
		return nil, err
	}
	return []doc.File{{Name: document.Name + "." + string(doc.Preview), Data: first[0].Data}}, nil
}

var errEnough = errors.New("no more pages are wanted")

// Pictures draws a document's pages as SVG, and stops after so many.
func Pictures(ctx context.Context, document *doc.Document, most int) ([]doc.File, error) {
	var files []doc.File
	err := layout.Pages(ctx, document, func(page layout.Page) error {
		name := fmt.Sprintf("%s-%d.svg", document.Name, len(files)+1)
		if files = append(files, doc.File{Name: name, Data: svg.Page(page, document.Title), Pages: 1}); len(files) == most {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return files, nil
	}
	return files, err
}
