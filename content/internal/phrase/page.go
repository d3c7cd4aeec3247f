package phrase

import (
	"maps"
	"slices"

	"golang.org/x/text/language"

	"printkit/content/internal/markup"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

// Page is a filled template.
type Page struct {
	Title, Subtitle, Description string
	Author, Date                 string
	Kicker                       string      // the small line above the title
	Picture                      *doc.Figure // stands above the title
	Heading                      doc.Text    // that the title was taken from, if any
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
	if err != nil {
		return Page{}, err
	}
	var page Page
	settings := map[string]*string{
		"title": &page.Title, "subtitle": &page.Subtitle, "description": &page.Description,
		"author": &page.Author, "date": &page.Date, "lang": new(string), "language": new(string), // see StatedLanguage
	}
	var picture markup.Image
	if scope.Picture != nil {
		settings["kicker"], settings["picture"], settings["picture-description"] = &page.Kicker, &picture.Address, &picture.Alt
	}
	for _, field := range front {
		setting, known := settings[field.Name]
		if !known {
			return Page{}, fault.New("markdown.no-such-front-setting", message.Quote("text", field.Name)).
				Choose(field.Name, slices.Sorted(maps.Keys(settings))).At(field.Value.File, field.Value.Line)
		}
		if setting == &picture.Address { // the name of a file, and not Markdown
			picture.Address, picture.Line = field.Value.Text, field.Value.Line
			continue
		}
		text, err := markup.ParseLine(field.Value).Text(scope)
		if err != nil {
			return Page{}, err
		}
		*setting = text.String()
	}
	if picture.Address != "" {
		page.Picture, err = scope.Picture(picture)
		if err != nil {
			return Page{}, fault.Locate(err, source.File, picture.Line)
		}
	}
	page.Blocks, err = markup.Parse(body).Blocks(scope)
	return page, err
}

// StatedLanguage is the language tag in a page's front matter, if it has one.
func StatedLanguage(source words.Source) (string, error) {
	front, _, err := markup.SplitFront(source)
	for _, field := range front {
		if field.Name != "lang" && field.Name != "language" {
			continue
		}
		tag, err := language.Parse(field.Value.Text)
		if err != nil || tag.IsRoot() {
			return "", fault.New("markdown.not-a-language", message.Quote("text", field.Value.Text), message.Text("codes", Commas(words.Languages()))).At(field.Value.File, field.Value.Line)
		}
		return tag.String(), nil
	}
	return "", err
}
