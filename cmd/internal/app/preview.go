package app

import (
	"context"
	"slices"

	"printkit/content"
	"printkit/internal/doc"
	"printkit/internal/option"
	"printkit/render"
)

// Preview is the first pages of one of a request's documents.
type Preview struct {
	Documents []string // the names of all that have pages
	Name      string
	Pages     []doc.File // as SVG
	Seeded    bool       // another seed would give other pages
}

// DrawPreview draws at most so many pages of the named document, or else of the first.
func DrawPreview(ctx context.Context, printable content.Printable, values option.Values, name string, pages int) (Preview, error) {
	bundle, err := printable.Build(values)
	if err != nil {
		return Preview{}, err
	}
	documents := slices.DeleteFunc(bundle.Documents, func(d doc.Document) bool { return bundle.IsSite && !slices.Contains(d.Formats, doc.Preview) })
	preview := Preview{Seeded: bundle.Seeded}
	for _, document := range documents {
		preview.Documents = append(preview.Documents, document.Name)
	}
	shown := documents[max(0, slices.Index(preview.Documents, name))]
	preview.Name = shown.Name
	preview.Pages, err = render.Pictures(ctx, &shown, pages)
	return preview, withPaperThatFits(ctx, printable, values, err)
}
