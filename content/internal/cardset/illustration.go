package cardset

import (
	"math"

	"printkit/content/internal/explain"
	"printkit/internal/deck"
	"printkit/internal/doc"
)

// Illustrations draws the binary cards for a handout, at a size that suits their numbers.
func Illustrations(t explain.Teacher, highest int) ([]*doc.Figure, error) {
	side := doc.Length(26 + 5.2*math.Sqrt(float64(highest)/2))
	size := doc.Size{W: side * 1.12, H: side * 0.9}
	if highest <= 16 { // four to a row
		size = doc.Size{W: 35, H: 40}
	}
	if t.Setup.LargePrint {
		size = doc.Size{W: size.W * 1.9, H: size.H * 1.9}
	}
	return Faces(t, deck.NewBinary(highest), size)
}
