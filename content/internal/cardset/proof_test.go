package cardset

import (
	"slices"
	"testing"

	"printkit/content/internal/explain"
	"printkit/content/internal/phrase"
	"printkit/internal/doc"
	"printkit/internal/puzzle/cards"
	"printkit/internal/words"
)

func TestTheProofCatchesASpoiltCard(t *testing.T) {
	explainer := explain.New(phrase.PageMaker{Book: phrase.New(words.Open(words.English), nil), Setup: doc.Setup{Paper: doc.A4}})
	spoilers := map[string]func(faces){
		"a lost entry": func(set faces) {
			layer := set.questions[1].Drawing.Layers[1]
			layer.Shapes = layer.Shapes[:len(layer.Shapes)-1]
		},
		"a lost corner, box or window": func(set faces) {
			layer := set.questions[0].Drawing.Layers[1]
			layer.Shapes = layer.Shapes[1:]
		},
		"cards out of order": func(set faces) { slices.Reverse(set.questions) },
	}
	for _, kind := range cards.Kinds() {
		for name, spoil := range spoilers {
			deck, _ := cards.New(kind, 30)
			m, _ := newMaker(explainer, Order{Deck: deck, Size: Size{Name: classroomSize}})
			set, err := m.chooseSize()
			if _, unproved := m.prove(set); err != nil || unproved != nil {
				t.Fatalf("%s: %v, %v", kind, err, unproved)
			}
			spoil(set)
			if _, err := m.prove(set); err == nil {
				t.Errorf("%s passed its proof with %s", kind, name)
			}
		}
	}
}
