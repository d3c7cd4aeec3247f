package layout

import (
	"cmp"
	"slices"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// prose is lines for running text, which is no wider than measure. If it reads from the right, it starts at the right edge.
func (s *setter) prose(paragraph doc.Text, p pen, width, measure doc.Length) []slab {
	if !text.RightToLeft(paragraph) {
		return s.lines(paragraph, p, measure)
	}
	p.align = doc.Right
	return indented(s.lines(paragraph, p, measure), width-measure)
}

// longParagraph is the number of lines past which each is set only when its page is written.
// Values can swell a handout to a million lines.
const longParagraph = 12

// lines sets text in a width, one slab to a line, aligned as the pen says whichever way it reads.
func (s *setter) lines(paragraph doc.Text, p pen, width doc.Length) []slab {
	paragraph, p = s.asPrinted(paragraph, p)
	lines, err := s.fonts.WrapSpaced(s.withBoxes(paragraph, p, width), text.Em(width/p.size), p.spacing)
	s.fail(err)
	slabs := make([]slab, len(lines))
	for i, line := range lines {
		height := p.lineHeight()
		if slices.ContainsFunc(line.Text, isBoxed) {
			height = max(height, (text.BoxHeight + text.BoxMargin).At(p.size))
		}
		start := doc.Pos(p.align.Offset(width-line.Width.At(p.size)), (height+text.CapHeight.At(p.size))/2)
		above, below := growth(line, p, height, start.Y)
		start.Y += above
		slabs[i].height, slabs[i].sunk = above+height+below, above
		if len(lines) > longParagraph {
			slabs[i].items = []Item{Group{Later: func() []Item { return s.line(line, start, p) }}}
		} else {
			slabs[i].items = s.line(line, start, p)
		}
	}
	return keepEnds(slabs, 2)
}

// setPiece is a piece of a line with its runs, from left to right.
type setPiece struct {
	piece text.Piece
	runs  []Text
	frame doc.Rect // of a boxed span; of an inset, only X counts
}

// line sets a line on a baseline, from its left end. The items are in reading order.
func (s *setter) line(line text.Line, at doc.Point, p pen) []Item {
	pieces := line.Pieces()
	set := make([]setPiece, len(pieces))
	right := at.X + line.Width.At(p.size)
	for _, i := range text.LeftToRight(pieces) {
		set[i], at.X = s.piece(pieces[i], at, p)
	}
	var items []Item
	for _, piece := range set {
		if line.RightToLeft { // the spaces that end the line hang on the left
			for i := range piece.runs {
				piece.runs[i].At.X += right - at.X
			}
			piece.frame.X += right - at.X
		}
		items = s.appendPiece(items, piece, at.Y, p)
	}
	return items
}

func isBoxed(span doc.Span) bool {
	return span.Style.Has(doc.Boxed) && strings.Trim(span.Text, " ") != ""
}

// piece sets a piece from its left end, and gives its right end.
func (s *setter) piece(piece text.Piece, at doc.Point, p pen) (set setPiece, end doc.Length) {
	span := piece.Span
	if room := span.Room(); room != nil {
		return setPiece{piece: piece, frame: doc.Rect{X: at.X}}, at.X + text.Em(room.Extent().Width+room.Extent().Gap).At(p.size)
	}
	first := Text{At: at, Size: p.size, Ink: inkOf(span, p.ink), Link: span.Link}
	if span.Style.Has(doc.Raised) {
		first.At.Y -= p.size * 0.35
		first.Size = max(p.size*text.RaisedScale, s.style.smallest)
	}
	if span.Style.Has(doc.Lowered) {
		first.At.Y += p.size * 0.18
		first.Size = max(p.size*text.RaisedScale, s.style.smallest)
	}
	if isBoxed(span) {
		return s.boxed(piece, first, p.spacing)
	}
	runs, err := s.fonts.AppendPiece(make([]text.Run, 0, 1), piece)
	s.fail(err)
	set.piece = piece
	set.runs, end = inARow(runs, first, p.spacing)
	return set, end
}

// boxed centres a piece in its frame. The spaces that end it stay outside.
func (s *setter) boxed(piece text.Piece, first Text, spacing text.Spacing) (set setPiece, end doc.Length) {
	span, size := piece.Span, first.Size
	runs, err := s.fonts.Runs(span.Text, span.Style)
	s.fail(err)
	bare := s.inked(span, spacing)
	room := text.BoxedWidth(bare)
	top := first.At.Y - (text.CapHeight+text.BoxHeight).At(size)/2
	set.piece = piece
	set.frame = doc.Area(first.At.X+text.BoxMargin.At(size), top, (room - 2*text.BoxMargin).At(size), text.BoxHeight.At(size))
	side := (room - bare).At(size) / 2
	first.At.X += side
	set.runs, end = inARow(runs, first, spacing)
	return set, end + side
}

// inARow sets each run like the first, and where the one before it ends.
func inARow(runs []text.Run, first Text, spacing text.Spacing) (set []Text, end doc.Length) {
	next := first
	set = make([]Text, len(runs))
	for i, run := range runs {
		next.Run = run.Spaced(spacing)
		set[i] = next
		next.At.X += next.Run.Width.At(next.Size)
	}
	return set, next.At.X
}

func inkOf(span doc.Span, paragraph doc.Ink) doc.Ink {
	switch {
	case span.Ink != doc.NoInk:
		return span.Ink
	case span.Link != "":
		return doc.Accent
	case span.Style.Has(doc.Solution):
		return doc.Pen
	}
	return paragraph
}

// appendPiece adds a piece's runs in reading order, with its link and the rules under, through or round it.
func (s *setter) appendPiece(items []Item, set setPiece, baseline doc.Length, p pen) []Item {
	span := set.piece.Span
	if b, is := span.Room().(*box); is {
		return appendBox(items, b, span, doc.Pos(set.frame.X, baseline), p)
	}
	if len(set.runs) == 0 {
		return items
	}
	if set.piece.RightToLeft() {
		slices.Reverse(set.runs)
	}
	rule := func(y, thickness doc.Length) Item {
		first := set.runs[0]
		x, width := first.At.X, s.inked(span, p.spacing).At(first.Size)
		if set.piece.RightToLeft() {
			x += first.Run.Width.At(first.Size) - width
		}
		return ruleAt(x, y, width, thickness, first.Ink)
	}
	if span.Link != "" {
		items = append(items, Open{Role: Link, Alt: cmp.Or(spelling(span), span.Link)})
	}
	items = appendRuns(items, set.runs, span)
	if span.Link != "" {
		items = append(items, Close{}, rule(baseline+p.size*0.14, hairline))
	}
	if span.Style.Has(doc.Underlined) {
		items = append(items, rule(baseline+p.size*0.14, hairline*1.5))
	}
	if span.Style.Has(doc.Struck) {
		items = append(items, rule(baseline-p.size*0.28, hairline*1.5))
	}
	if set.frame.W > 0 {
		first := set.runs[0]
		pen := doc.Paint{Stroke: first.Ink, Width: first.Size * 0.11}
		items = append(items, Ornament{doc.Box{Rect: set.frame.Inset(pen.Width / 2), Radius: first.Size * 0.26, Paint: pen}})
	}
	return items
}

// appendRuns tags raised and lowered text with its spelling, or a screen reader would take 2^10 for 210.
// A link's own tag has the spelling, and must hold its text directly.
func appendRuns(items []Item, runs []Text, span doc.Span) []Item {
	isScript := span.Style.Has(doc.Raised|doc.Lowered) && strings.Trim(span.Text, ", ") != "" && span.Link == ""
	if isScript {
		items = append(items, Open{Role: Formula, Alt: spelling(span)})
	}
	for _, run := range runs {
		items = append(items, run)
	}
	if isScript {
		items = append(items, Close{})
	}
	return items
}

func spelling(span doc.Span) string {
	return doc.Styled(strings.TrimSpace(span.Text), span.Style).Words()
}

// inked is a span's width without the spaces that end it.
func (s *setter) inked(span doc.Span, spacing text.Spacing) text.Em {
	width, err := s.fonts.MeasureSpaced(strings.TrimRight(span.Text, " "), span.Style, spacing)
	s.fail(err)
	return width
}

// extent gives the width of the longest word, and of the longest line.
func (s *setter) extent(words doc.Text, p pen) (narrowest, widest doc.Length) {
	words, p = s.asPrinted(words, p)
	word, line, err := s.fonts.ExtentSpaced(s.withBoxes(words, p, unbounded), p.spacing)
	s.fail(err)
	return word.At(p.size), line.At(p.size)
}

// shrunk makes the type smaller, down to a floor, until the text fits on one line.
func (s *setter) shrunk(words doc.Text, p pen, width, floor doc.Length) pen {
	if _, widest := s.extent(words, p); widest > width {
		p.size = max(floor, p.size*width/widest)
	}
	return p
}

// withAddresses spells out where each link leads, since paper cannot be clicked.
func withAddresses(words doc.Text) doc.Text {
	if !slices.ContainsFunc(words, func(span doc.Span) bool { return span.Link != "" }) {
		return words
	}
	var spelt doc.Text
	for i, span := range words {
		_, address, isWeb := strings.Cut(strings.TrimSuffix(span.Link, "/"), "://")
		spelt = append(spelt, span)
		endsLink := i+1 == len(words) || words[i+1].Link != span.Link
		if isWeb && endsLink && !strings.Contains(span.Text, address) {
			spelt = append(spelt, doc.Span{Text: " (" + address + ")"})
		}
	}
	return spelt
}
