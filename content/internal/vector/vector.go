// Package vector reads SVG into a drawing: shapes, flat paint, text and embedded pictures.
//
// It copies nothing but those out of a file, so no script, handler or address can reach a page.
// What it cannot draw is listed as an [Omission].
package vector

import (
	"cmp"

	"printkit/content/internal/bitmap"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/text"
)

// The limits of one file. What use and clipPath repeat counts each time.
const (
	MaxBytes    = 8 << 20
	maxDepth    = 64
	maxElements = 100_000
	maxPoints   = 500_000 // a character of text counts as one
	maxPictures = 16
	maxRules    = 1000          // of its style sheets
	maxReread   = 20 * MaxBytes // of attributes
	maxReach    = 10_000 * doc.MM
)

// Options say what to take from a file. The zero value takes all of it, at its own size.
type Options struct {
	// ID picks one element, which may be in defs. It keeps its place in the file, and is not cut off at the file's edge.
	ID     string
	Words  map[string]string // if set, each {{name}} in the file's text is replaced, and must be here
	Width  doc.Length        // if set, the drawing is scaled to it
	Colour doc.Ink           // of currentColor, where the file sets none; doc.Black if zero
	Fonts  *text.Fonts       // to measure text with; nil has the embedded fonts alone
}

// Read gives a drawing of one shared layer. A unit is 1/96 inch unless the file's width or height says otherwise.
// Its errors are faults that name a line, but no file.
func Read(svg []byte, options Options) (doc.Drawing, []Omission, error) {
	made := draw(svg, options)
	return made.drawing, made.omissions, made.err
}

func draw(svg []byte, options Options) stored {
	if len(svg) > MaxBytes {
		return stored{err: fault.New("vector.too-large", message.Number("most", MaxBytes>>20))}
	}
	file, err := parse(svg)
	if err != nil {
		return stored{err: err}
	}
	r := reader{file: file, options: options, omitted: map[omissionKey]bool{}, images: map[*element]*doc.Image{}}
	r.applyStyles()
	size, shapes := r.root()
	if r.err != nil {
		return stored{err: r.err}
	}
	drawing := doc.Drawing{Size: size, Layers: []*doc.Layer{{Shapes: shapes, Shared: true}}}
	return stored{drawing: drawing, omissions: r.omissions, cost: r.spent}
}

// reader draws one file. Its first error sticks, and ends the work at the next element.
type reader struct {
	file      *file
	options   Options
	depth     int // of the element being drawn
	spent     cost
	reread    int // bytes of attributes
	pictures  bitmap.Store
	images    map[*element]*doc.Image // nil for one that cannot be read
	omissions []Omission
	omitted   map[omissionKey]bool
	err       error
}

// cost is what has been drawn, against the limits.
type cost struct{ elements, points, pictures int }

func (c cost) plus(more cost) cost {
	return cost{c.elements + more.elements, c.points + more.points, c.pictures + more.pictures}
}

func (c cost) isTooMuch() bool {
	return c.elements > maxElements || c.points > maxPoints || c.pictures > maxPictures
}

func (r *reader) fail(at *element, problem *fault.Error) {
	r.err = cmp.Or(r.err, error(problem.At("", at.line)))
}

func (r *reader) spend(at *element, more cost) {
	r.spent = r.spent.plus(more)
	if r.spent.isTooMuch() {
		r.fail(at, tooDetailed())
	}
}

func tooDetailed() *fault.Error {
	return fault.New("vector.too-detailed", message.Number("elements", maxElements), message.Number("points", maxPoints),
		message.Number("pictures", maxPictures), message.Number("rules", maxRules))
}

func tooDeep() *fault.Error { return fault.New("vector.too-deep", message.Number("most", maxDepth)) }

// checkReach refuses lengths that no format could hold, among them those that are not numbers.
func (r *reader) checkReach(at *element, lengths ...doc.Length) {
	for _, length := range lengths {
		if within := -maxReach <= length && length <= maxReach; !within {
			r.fail(at, fault.New("vector.too-far", message.Number("metres", int(maxReach/1000))))
		}
	}
}
