// Package cardset writes a deck of magic cards, and its guide.
package cardset

import (
	"encoding/json"
	"strconv"
	"strings"

	"printkit/content/internal/explain"
	"printkit/content/internal/figure"
	"printkit/content/internal/phrase"
	"printkit/internal/deck"
	"printkit/internal/doc"
	"printkit/internal/typeface"
)

// Order says what deck to make.
type Order struct {
	Deck deck.Deck
	JSON bool
}

// Build makes the cards and the guide.
func Build(t explain.Teacher, order Order) (doc.Bundle, error) {
	area := t.Setup.CardArea()
	var faces []*doc.Figure
	var size doc.Size
	var err error
	for _, split := range [][2]doc.Length{{2, 4}, {2, 3}, {2, 2}, {1, 2}, {1, 1}} {
		size = doc.Size{W: area.W / split[0], H: area.H / split[1]}
		if faces, err = Faces(t, order.Deck, size); err == nil {
			break
		}
	}
	if err != nil {
		return doc.Bundle{}, err
	}
	page := t.Titled(phrase.Page{Title: t.Plain("cards.title", nil)})
	stationery, err := figure.NewStationery(size, page.Title, t.Setup.SmallestType())
	if err != nil {
		return doc.Bundle{}, err
	}
	layer, steps := stationery.Draw(), t.Plain("cards.instructions", phrase.Values{"max": phrase.Num(order.Deck.Max)})
	if err := figure.Prose(layer, stationery.Body.Inset(2*figure.Unit(size)), strings.Split(steps, "\n"), 5.2*figure.Unit(size), t.Setup.SmallestType()); err != nil {
		return doc.Bundle{}, err
	}
	printed := &doc.Deck{Size: size, RulerLabel: func(mm int) string { return t.Plain("cards.ruler", phrase.Values{"length": phrase.Num(mm)}) }}
	for _, face := range append(faces, &doc.Figure{Drawing: doc.Drawing{Size: size, Layers: []*doc.Layer{layer}}, Alt: steps}) {
		printed.Cards = append(printed.Cards, doc.Card{Face: face})
	}
	guide, err := guide(t, order.Deck)
	bundle := doc.Bundle{Documents: []doc.Document{t.Frame("cards", doc.EachGroup, page).Holding(doc.Section{Deck: printed}), t.Document("cards-guide", doc.Private, guide)}}
	bundle.Documents[0].PrintOneSided = true
	if order.JSON && err == nil {
		type card struct {
			Numbers []int `json:"numbers"`
		}
		var file struct {
			Cards []card `json:"cards"`
		}
		for _, c := range order.Deck.Cards {
			file.Cards = append(file.Cards, card{c.Numbers})
		}
		var data []byte
		data, err = json.Marshal(file)
		bundle.Files = []doc.File{{Name: "cards.json", Data: data}}
	}
	return bundle, err
}

// Faces draws the cards that ask a question.
func Faces(t explain.Teacher, d deck.Deck, size doc.Size) ([]*doc.Figure, error) {
	stationery, err := figure.NewStationery(size, t.Plain("cards.question", nil), t.Setup.SmallestType())
	if err != nil {
		return nil, err
	}
	body := stationery.Body
	lattice := figure.FitLattice(doc.Size{W: body.W, H: body.H}, len(d.Cards[0].Numbers), typeface.Em(len(strconv.Itoa(d.Max)))*0.556)
	if lattice.Type < max(10*doc.Pt, t.Setup.SmallestType()) {
		return nil, &doc.TooSmallError{What: "the numbers on a card"}
	}
	var faces []*doc.Figure
	for _, card := range d.Cards {
		layer := stationery.Draw()
		for i, n := range card.Numbers {
			layer.Add(doc.Label{At: lattice.Cell(body, i).Centre(), Text: strconv.Itoa(n), Size: lattice.Type, Align: doc.Centre, Ink: doc.Black})
		}
		faces = append(faces, &doc.Figure{Drawing: doc.Drawing{Size: size, Layers: []*doc.Layer{layer}}, Alt: t.Plain("cards.question", nil) + " " + phrase.Commas(card.Numbers)})
	}
	return faces, nil
}

func guide(t explain.Teacher, d deck.Deck) (phrase.Page, error) {
	sample := max(1, d.Max*51/128)
	var keys, yes []int
	for _, card := range d.Cards {
		if keys = append(keys, card.Key); sample&card.Key != 0 {
			yes = append(yes, card.Key)
		}
	}
	values := phrase.Values{"max": phrase.Num(d.Max), "keys": phrase.Str(phrase.Commas(keys)), "number": phrase.Num(sample), "sum": phrase.Str(phrase.Total(yes, sample))}
	none := t.Blocks("cards.none-is-slip", values)
	if d.Max&(d.Max-1) == 0 {
		none = t.Blocks("cards.none-is-max", values)
	}
	values["none"] = phrase.Slot(none...)
	table := &doc.Table{RowHeaders: true, Columns: []doc.Column{{}}, Head: []doc.Text{t.Text("cards.key", nil)}, Rows: []doc.Row{{Cells: []doc.Text{t.Text("cards.answer", nil)}}}}
	for _, key := range keys {
		answer := t.Text("cards.no", nil)
		if sample&key != 0 {
			answer = t.Text("cards.yes", nil).With(doc.Bold)
		}
		table.Columns, table.Head = append(table.Columns, doc.Column{Align: doc.Centre}), append(table.Head, explain.Number(key, 0))
		table.Rows[0].Cells = append(table.Rows[0].Cells, answer)
	}
	values["example"] = phrase.Slot(table)
	return t.Fill("guide-binary", values)
}
