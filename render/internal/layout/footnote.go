package layout

import (
	"maps"
	"slices"
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/look"
	"printkit/internal/text"
)

// footGap parts a page's text from its notes, and holds a short rule.
const footGap = 6 * doc.MM

// footnotes are the notes of a section, on their way to the feet of its pages.
type footnotes struct {
	set    []slab       // from note 1
	placed map[int]bool // the numbers of those on pages that are finished
}

// markBox is a note's raised number.
func (s *setter) markBox(span doc.Span, number int, p pen) *box {
	first := Text{At: doc.Pos(p.size*0.05, -p.size*0.35), Size: max(p.size*text.RaisedScale, s.style.smallest), Ink: doc.Accent, Note: number}
	if p.size > s.style.body { // in a heading, it must not read as an exponent
		first.Size = max(s.style.body*text.RaisedScale, p.size/2, s.style.smallest)
		first.At.Y = text.CapHeight.At(first.Size - p.size*1.1)
	}
	runs, err := s.fonts.Runs(span.Text, doc.Bold)
	s.fail(err)
	set, end := inARow(runs, first, text.Spacing{})
	b := &box{extent: doc.Extent{Width: float64(end / p.size)}}
	for _, run := range set {
		b.items = append(b.items, run)
	}
	return b
}

// prepareFootnotes gives the blocks to flow. If the notes cannot all stand under their marks, those end with a list of them.
func (s *setter) prepareFootnotes(section doc.Section) []doc.Block {
	s.footnotes = nil
	if len(section.Notes) == 0 {
		return section.Blocks
	}
	s.density = 1
	s.footnotes = &footnotes{set: s.setNotes(section.Notes), placed: map[int]bool{}}
	overflows := func(part slab) bool {
		return len(part.notes) > 0 && (part.notesHeight > s.style.frame.H/2 || repeatedHeight(part)+part.taken()+footGap > s.style.frame.H)
	}
	if !s.forgiveCramped() && !slices.ContainsFunc(s.withNotes(s.blocks(section.Blocks, s.style.frame.W)), overflows) {
		return section.Blocks
	}
	s.footnotes = nil
	list := &doc.List{Numbered: true, Start: 1}
	for _, note := range section.Notes {
		list.Items = append(list.Items, note.Blocks)
	}
	return append(slices.Clip(section.Blocks), &doc.Rule{}, list)
}

// setNotes sets each note in small type, beside its number.
func (s *setter) setNotes(notes []*doc.Footnote) []slab {
	small := *s
	small.style.body, small.recent, small.older = s.style.small, map[settingKey][]slab{}, nil
	small.style.scale.ProseLeading = s.style.scale.Leading
	numberPen := small.textPen(small.style.body, doc.Accent)
	numberPen.style = doc.Bold
	_, indent := small.extent(doc.Plain(strconv.Itoa(len(notes))), numberPen)
	indent += small.style.body * 0.7
	set := make([]slab, len(notes))
	for i, note := range notes {
		number := stack(tagged(small.lines(doc.Plain(strconv.Itoa(note.Number)+" "), numberPen, indent), ListLabel))
		body := stack(small.blocks(note.Blocks, s.style.frame.W-indent))
		set[i] = slab{height: max(number.height, body.height) + small.style.body*0.25, items: []Item{
			Open{Role: Footnote}, Group{At: doc.Pos(0, body.sunk), Items: number.items}, Group{At: doc.Pos(indent, 0), Items: body.items}, Close{},
		}}
	}
	s.fail(small.err)
	return set
}

// withNotes hangs each note that is not yet on a page from the first slab that refers to it, even through another note.
func (s *setter) withNotes(slabs []slab) []slab {
	if s.footnotes == nil || s.err != nil {
		return slabs
	}
	hung := maps.Clone(s.footnotes.placed)
	for i := range slabs {
		var hang func(item Item, _ doc.Point, decoration bool)
		hang = func(item Item, _ doc.Point, decoration bool) {
			if mark, is := item.(Text); is && mark.Note > 0 && !decoration && !hung[mark.Note] {
				note := s.footnotes.set[mark.Note-1]
				hung[mark.Note] = true
				slabs[i].notes = append(slabs[i].notes, mark.Note)
				slabs[i].notesHeight += note.height
				Page{Items: note.items}.Walk(hang)
			}
		}
		Page{Items: slabs[i].items}.Walk(hang)
	}
	return slabs
}

// footGapOf is what a page needs between its slabs and their notes.
func footGapOf(page []slab) doc.Length {
	if slices.ContainsFunc(page, func(part slab) bool { return len(part.notes) > 0 }) {
		return footGap
	}
	return 0
}

// foot sets the notes of a finished page at the bottom of its frame.
func (s *setter) foot(page []slab) []Item {
	var numbers []int
	for _, part := range page {
		numbers = append(numbers, part.notes...)
	}
	if len(numbers) == 0 {
		return nil
	}
	slices.Sort(numbers)
	notes := make([]slab, len(numbers))
	for i, number := range numbers {
		notes[i], s.footnotes.placed[number] = s.footnotes.set[number-1], true
	}
	all := stack(notes)
	top := s.style.frame.H - all.height
	return []Item{ruleAt(0, top-footGap/4, s.style.frame.W/5, look.FineLine, doc.Black), Group{At: doc.Pos(0, top), Items: all.items}}
}
