package doc

import "slices"

// Inset stands in a line of text as one box. The line grows to hold it, and never breaks inside it.
// The Text of its span says the same in words, and is shown wherever the inset cannot be: in a bookmark, in a drawing.
type Inset struct {
	Content InsetContent
	Room    Room // layout sets it on a copy; without it, the span is measured as its Text
}

// InsetContent is one of a closed set of things that a line can hold beside text.
//
//sumtype:decl
type InsetContent interface{ insetContent() }

func (*Image) insetContent()       {}
func (*Footnote) insetContent()    {}
func (*WritingLine) insetContent() {}

// WritingLine is a blank to fill in, as long as the underscores that are the Text of its span.
type WritingLine struct{}

// Room is the place that an inset takes in its line.
type Room interface{ Extent() Extent }

// Extent is the size of a Room, in multiples of the type size.
type Extent struct {
	Width           float64
	Ascent, Descent float64 // above and below the baseline
	Gap             float64 // after it, unless it ends a line
	BreakAfter      bool    // the line may end here, although no space follows
}

// InsetSpan makes the span for an inset. Words must not be empty.
func InsetSpan(content InsetContent, words string) Span {
	return Span{Text: words, Inset: &Inset{Content: content}}
}

// Room is nil unless the span is an inset that layout has measured.
func (s Span) Room() Room {
	if s.Inset == nil {
		return nil
	}
	return s.Inset.Room
}

func (r rewriter) spans(text Text) Text { return r.insets(r.text(text)) }

func (r rewriter) insets(text Text) Text {
	if !slices.ContainsFunc(text, func(span Span) bool { return span.Inset != nil }) {
		return text
	}
	return mapped(text, r.inset)
}

// inset passes what a span holds through the function for its kind.
func (r rewriter) inset(span Span) Span {
	if span.Inset == nil {
		return span
	}
	switch content := span.Inset.Content.(type) {
	case *Image:
		span.Inset = &Inset{Content: r.picture(content)}
	case *Footnote:
		span.Inset = &Inset{Content: r.footnote(content)}
	case *WritingLine:
	case *Formula: // it holds no solution or link, and only the palette's inks
	}
	return span
}
