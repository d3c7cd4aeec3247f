package content

import (
	"fmt"
	"strings"

	"printkit/content/internal/cardset"
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
)

var mat = Printable{
	Name:    "mat",
	Summary: "Make playing mats for real coins",
	About:   "Writes a mat of 4x4 squares on one sheet, and one of 8x8: whole on A3, or else in four pieces to tape together.",
	Example: "printkit mat\nprintkit mat --paper a3",
	build:   buildMats,
}

// A square is large enough for any coin, and small enough for a table.
const smallestMatCell, largestMatCell = 28 * doc.MM, 45 * doc.MM

func buildMats(r *request) (doc.Bundle, error) {
	var bundle doc.Bundle
	for _, squares := range []int{16, 64} {
		document, err := playingMat(r, coins.ShapeOf(squares))
		if err != nil {
			return doc.Bundle{}, err
		}
		bundle.Documents = append(bundle.Documents, document)
	}
	return bundle, nil
}

// playingMat makes each sheet as one large card, which is printed at its exact size.
func playingMat(r *request, shape coins.Shape) (doc.Document, error) {
	setup := r.Pages.Setup
	area := setup.CardArea()
	m := figure.Mat{Shape: shape, Side: shape.Columns, Smallest: setup.FinePrint(), Binary: setup.LargePrint}
	if area.W/doc.Length(m.Side) < smallestMatCell {
		m.Side /= 2
	}
	m.Cell = min(largestMatCell, (area.W-1)/doc.Length(m.Side))
	title := r.Book.Plain("board.mat-title", phrase.Values{"side": phrase.Num(shape.Columns)})
	page := r.Pages.Titled(phrase.Page{Title: title})

	// The squares give way to the words, as far as they may.
	sheets, err := matSheets(r, m, page)
	for err != nil && m.Cell > smallestMatCell {
		m.Cell = max(smallestMatCell, m.Cell-2)
		sheets, err = matSheets(r, m, page)
	}
	deck := &doc.Deck{Size: area, Cards: sheets, Copies: 1, Uncut: true, RulerLabel: cardset.RulerLabel(r.Book)}
	name := fmt.Sprintf("mat-%dx%d", shape.Rows, shape.Columns)
	document := r.Pages.Frame(name, doc.EachGroup, page).Holding(doc.Section{Deck: deck})
	document.PrintOneSided = true
	return document, err
}

func matSheets(r *request, m figure.Mat, page phrase.Page) ([]doc.Card, error) {
	sheets := make([]doc.Card, m.Across()*m.Across())
	for piece := range sheets {
		face, err := matSheet(r, m, piece, page)
		if err != nil {
			return nil, err
		}
		sheets[piece].Face = face
	}
	return sheets, nil
}

// matSheet has the title above one piece, and below it what to do.
func matSheet(r *request, m figure.Mat, piece int, page phrase.Page) (*doc.Figure, error) {
	const gap, largestJoin = 4 * doc.MM, 38 * doc.MM
	area, layer := r.Pages.Setup.CardArea(), &doc.Layer{}
	width := max(m.Width(), min(area.W-1, 4*largestMatCell))
	spare := area.H - m.Width() - 2*gap
	room := doc.Area((area.W-width)/2, 0, width, spare*0.5)
	if !r.Pages.Setup.LargePrint {
		room.Y = min(spare*0.05, 8*doc.MM)
	}
	head, err := sheetHead(r, page).Draw(r.Book.Fonts, layer, room, m.Smallest)
	if err != nil {
		return nil, err
	}
	top := room.Y + head + gap
	m.DrawPiece(layer, piece, doc.Pos((area.W-m.Width())/2, top))
	room.Y = top + m.Width() + max(gap, spare*0.07)
	room.H = min(area.H-room.Y, max(largestJoin, 8*m.Smallest))

	values := phrase.Values{
		"first": phrase.Num(m.Square(piece, 0, 0)), "last": phrase.Num(m.Square(piece, m.Side-1, m.Side-1)),
		"piece": phrase.Num(piece + 1), "pieces": phrase.Num(m.Across() * m.Across()), "across": phrase.Num(m.Across()),
	}
	alt := []string{page.Title + ".", r.Book.Plain("board.alt-mat", values)}
	if m.Across() > 1 {
		side := min(room.H, largestJoin)
		m.DrawJoin(layer, piece, doc.Area(room.X+0.4, room.Y, side, side))
		room.X, room.W, room.H = room.X+side+1.5*gap, room.W-side-1.5*gap, max(side, min(room.H, 8*m.Smallest))
		alt = append(alt, r.Book.Plain("mat.alt-join", values))
	}
	notes := figure.Passage{Paragraphs: matNotes(r, m, values), Smallest: m.Smallest, Ink: doc.Black}
	notes.Largest = 11.5 * doc.Pt * max(1, width/(4*largestMatCell))
	if r.Pages.Setup.Spaced {
		notes.Largest = max(notes.Largest, 13*doc.Pt)
	}
	height, err := notes.Write(r.Book.Fonts, layer, room)
	alt = append(alt, notes.Paragraphs...)
	if m.Across() == 1 {
		rules, top := strings.Split(r.Book.Plain("mat.rules", nil), "\n"), room.Y+height+gap
		rest := doc.Area(room.X, top, room.W, area.H-top)
		// The rules are a bonus, and are left out where they do not fit.
		if figure.Steps(r.Book.Fonts, layer, rest, rules, notes.Largest, max(m.Smallest, 9*doc.Pt)) == nil {
			alt = append(alt, rules...)
		}
	}
	return &doc.Figure{Drawing: doc.Drawing{Size: area, Layers: []*doc.Layer{layer}}, Alt: strings.Join(alt, " ")}, err
}

// matNotes are short in large print, where the squares need the room.
func matNotes(r *request, m figure.Mat, values phrase.Values) (notes []string) {
	if m.Across() > 1 {
		notes = append(notes, r.Book.Plain("mat.piece", values))
	}
	if m.Binary {
		return append(notes, r.Book.Plain("mat.binary", nil))
	}
	if m.Across() > 1 {
		notes[0] += " " + r.Book.Plain("mat.join", nil)
	}
	return append(notes, r.Book.Plain("mat.regions", nil))
}

// sheetHead has the page's own title above the user's, if there is one.
func sheetHead(r *request, page phrase.Page) figure.SheetHead {
	head := figure.SheetHead{Kicker: page.Subtitle, Title: page.Title}
	if head.Kicker == "" {
		head.Kicker = r.Book.Plain("masthead.series", nil)
	}
	if r.Pages.Emblem != nil && !r.Pages.Setup.LargePrint {
		head.Emblem = r.Pages.Emblem()
	}
	return head
}
