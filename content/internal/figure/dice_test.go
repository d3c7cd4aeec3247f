package figure

import (
	"slices"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/puzzle/coins"
	"printkit/internal/puzzle/dice"
	"printkit/internal/text"
)

func TestEveryFaceStaysInsideItsDie(t *testing.T) {
	for _, large := range []bool{false, true} {
		for _, sides := range []int{6, 20, 256} {
			for _, squares := range []int{4, 64, 256} {
				game := dice.Game{Shape: coins.ShapeOf(squares), Sides: sides}
				drawing := (&Artist{LargePrint: large}).Dice(game.Lay(slices.Repeat([]int{sides}, squares)), false, Marks{})
				face, background := drawing.Layers[1].Shapes[0].(doc.Label), drawing.Layers[0].Shapes
				die := background[slices.IndexFunc(background, func(shape doc.Shape) bool {
					box, is := shape.(doc.Box)
					return is && box.Paint.Fill == doc.Panel
				})].(doc.Box)
				if width, err := new(text.Fonts).Measure(face.Text, face.Style); err != nil || width.At(face.Size) > 0.9*die.Rect.W {
					t.Errorf("%+v, large %v: a face of %.1f mm on a die of %.1f mm", game, large, width.At(face.Size), die.Rect.W)
				}
			}
		}
	}
}
