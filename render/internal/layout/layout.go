package layout

import (
	"context"

	"printkit/internal/doc"
)

// Pages sets a document, and hands each page to emit as soon as it is ready.
func Pages(ctx context.Context, document *doc.Document, emit func(Page) error) error {
	s := &setter{style: styleFor(document), document: document, stopped: ctx.Err, density: 1, recipes: map[recipeKey]recipe{}, cells: map[cellKey]cell{}}
	header := s.header()
	for section := range document.Sections {
		s.recent, s.older = map[settingKey][]slab{}, s.recent
		var pages []Page
		if section.Deck != nil {
			pages = s.cardSheets(section.Deck)
		} else {
			pages = s.textPages(section, header)
		}
		if s.err != nil {
			return s.err
		}
		pages[0].Bookmark = section.Bookmark
		for _, page := range pages {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := emit(page); err != nil {
				return err
			}
		}
	}
	return nil
}

// header sets the user's line, and makes room for it above the frame.
func (s *setter) header() []Item {
	if s.document.Header == "" {
		return nil
	}
	line := stack(s.lines(doc.Plain(s.document.Header), pen{size: s.small, ink: doc.Soft}, s.frame.W))
	bottom := s.frame.Bottom()
	s.frame.Y = max(s.frame.Y, edge+line.height+s.small*0.7)
	s.frame.H = bottom - s.frame.Y
	return []Item{Group{At: doc.Pos(s.frame.X, edge), Items: line.items}}
}

func (s *setter) textPages(section doc.Section, header []Item) []Page {
	bodies := s.flow(section.Blocks)
	pages := make([]Page, len(bodies), len(bodies)+1)
	for i, body := range bodies {
		pages[i] = Page{Size: s.document.Setup.Paper.Size(), Items: []Item{
			Group{Items: header, Decoration: true},
			Group{At: doc.Pos(s.frame.X, s.frame.Y), Items: body.items},
			s.footer(section, s.document.PageLabel(i+1, len(bodies))),
		}}
	}
	if s.document.Duplex != doc.OneSided && len(pages)%2 == 1 {
		pages = append(pages, Page{Size: pages[0].Size})
	}
	return pages
}

func (s *setter) footer(section doc.Section, pageLabel string) Item {
	left, right := pen{size: s.furniture, ink: doc.Soft}, pen{size: s.furniture, ink: doc.Soft, align: doc.Right}
	number := stack(s.lines(doc.Plain(pageLabel), right, s.frame.W))
	_, taken := s.extent(doc.Plain(pageLabel), right)
	text := section.Footer
	if text == "" {
		text = s.document.Title
	}
	items := stack(s.lines(doc.Plain(s.fitted(text, left, s.frame.W-taken-2*s.furniture)), left, s.frame.W)).items
	return Group{At: doc.Pos(s.frame.X, s.footY), Items: append(items, number.items...), Decoration: true}
}

// fitted is as much of a text as fits on one line, with the cut marked.
// It is for running lines, which repeat what stands whole elsewhere.
func (s *setter) fitted(text string, p pen, width doc.Length) string {
	fits := func(part string) bool {
		_, widest := s.extent(doc.Plain(part), p)
		return widest <= width
	}
	if fits(text) {
		return text
	}
	best := "…"
	for end := range text {
		if !fits(text[:end] + "…") {
			break
		}
		best = text[:end] + "…"
	}
	return best
}
