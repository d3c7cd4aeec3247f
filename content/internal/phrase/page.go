package phrase

import (
	"printkit/content/internal/markup"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/words"
)

// Page is a filled template.
type Page struct {
	Title, Subtitle, Description string
	Blocks                       []doc.Block
}

// Fill fills the template NAME.md.
func (b *Book) Fill(name string, values Values) (Page, error) {
	return FillPage(b.Page(name), values.Scope())
}

// FillPage fills a page and its front matter.
func FillPage(source words.Source, scope markup.Scope) (Page, error) {
	front, body, err := markup.SplitFront(source)
	if err != nil {
		return Page{}, err
	}
	var page Page
	settings := map[string]*string{"title": &page.Title, "subtitle": &page.Subtitle, "description": &page.Description}
	for _, field := range front {
		setting, known := settings[field.Name]
		if !known {
			return Page{}, fault.New("the front matter has no setting %q", field.Name).
				Choose(field.Name, []string{"title", "subtitle", "description"}).At(field.Value.File, field.Value.Line)
		}
		text, err := markup.ParseLine(field.Value).Text(scope)
		if err != nil {
			return Page{}, err
		}
		*setting = text.String()
	}
	page.Blocks, err = markup.Parse(body).Blocks(scope)
	return page, err
}
