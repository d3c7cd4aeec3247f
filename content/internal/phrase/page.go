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
	Author, Date, Licence        string
	Kicker                       string      // the small line above the title
	Picture                      *doc.Figure // stands above the title
	Heading                      doc.Text    // that the title was taken from, if any
	lead                         doc.Text    // the subtitle, if it is more than words
	Blocks                       []doc.Block
}

// Blank is doc.Blank for the whole page, since its title may have footnotes.
func (p Page) Blank() Page {
	blocks := doc.Blank(append([]doc.Block{&doc.Paragraph{Text: p.Heading}}, p.Blocks...))
	p.Heading, p.Blocks = blocks[0].(*doc.Paragraph).Text, blocks[1:]
	return p
}

// Fill fills the template NAME.md.
func (b *Book) Fill(name string, values Values) (Page, error) {
	return FillPage(b.Catalog.Page(name), b.scope(values))
}

// FillPage fills a page and its front matter.
func FillPage(source words.Source, scope markup.Scope) (Page, error) {
	front, body, err := markup.SplitFront(source)
	if err := tolerate(scope, err); err != nil {
		return Page{}, err
	}
	var page Page
	picture, err := page.fillFront(front, scope)
	if err != nil {
		return Page{}, err
	}
	if picture.Address != "" {
		page.Picture, err = scope.Picture(picture)
		if err := tolerate(scope, fault.Locate(err, source.File, picture.Line)); err != nil {
			return Page{}, err
		}
	}
	page.Blocks, err = markup.Parse(body).Blocks(scope)
	return page, err
}
