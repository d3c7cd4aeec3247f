package doc

import (
	"slices"
	"strconv"
)

// Footnote is an inset: a mark that holds its note. So whatever takes a text out of a tree takes its notes too.
// The marks of one note share one Footnote.
//
// In a settled section, a mark has only Number, ID and Repeated, and the notes are in Section.Notes.
type Footnote struct {
	Label    string // its author's name for it, if any
	Blocks   []Block
	Number   int    // from 1 in each section
	ID       string // no other note of the document has it
	Repeated bool   // an earlier mark has the same number
}

// FootnotesOf lists the notes that blocks refer to, in the order of their first marks, and then those that only notes refer to.
func FootnotesOf(blocks []Block) []*Footnote {
	var n numberer
	n.section(Section{Blocks: blocks})
	return n.found
}

// numberer takes the notes out of one section's marks.
type numberer struct {
	prefix string // of each ID
	found  []*Footnote
}

// withFootnotes numbers the notes of the section at an index. That is left until now, so that no number hints at a note that was removed.
func withFootnotes(section Section, index int) Section {
	var n numberer
	if index > 0 {
		n.prefix = strconv.Itoa(index+1) + "-"
	}
	return n.section(section)
}

func (n *numberer) section(section Section) Section {
	r := rewriter{text: n.marks, answer: n.marks, address: same[string], image: same[*Image], layers: same[[]*Layer]}
	blocks := r.blocks(section.Blocks)
	for i := 0; i < len(n.found); i++ { // a note may add more
		note := n.numbered(i)
		note.Blocks = r.blocks(n.found[i].Blocks)
		section.Blocks, section.Notes = blocks, append(section.Notes, note)
	}
	return section
}

func (n *numberer) numbered(index int) *Footnote {
	return &Footnote{Number: index + 1, ID: n.prefix + strconv.Itoa(index+1)}
}

func (n *numberer) marks(text Text) Text {
	return mapped(text, func(span Span) Span {
		note := span.Footnote()
		if note == nil || note.Number > 0 {
			return span
		}
		repeated := slices.Contains(n.found, note)
		if !repeated {
			n.found = append(n.found, note)
		}
		mark := n.numbered(slices.Index(n.found, note))
		mark.Repeated = repeated
		span.Text, span.Inset = strconv.Itoa(mark.Number), &Inset{Content: mark}
		return span
	})
}

// Footnote is nil unless the span is a mark.
func (s Span) Footnote() *Footnote {
	if s.Inset == nil {
		return nil
	}
	note, _ := s.Inset.Content.(*Footnote)
	return note
}

// footnote copies each note once, since notes may refer to one another.
func (r rewriter) footnote(note *Footnote) *Footnote {
	if r.notes[note] == nil {
		r.notes[note] = new(*note)
		r.notes[note].Blocks = r.blocks(note.Blocks)
	}
	return r.notes[note]
}
