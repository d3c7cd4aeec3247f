package doc

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
)

// Anchors names the headings of one web page, in their order. It counts how often each name has been used.
type Anchors map[string]int

// Name names a heading as GitHub does, so that a handout's links to its own parts work in both.
func (a Anchors) Name(heading *Heading) string {
	name := cmp.Or(heading.ID, strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Digit):
			return unicode.ToLower(r)
		}
		return -1
	}, heading.Text.withoutMarks().String()))
	a[name]++
	if a[name] > 1 || name == "" {
		return fmt.Sprintf("%s-%d", name, a[name]-1)
	}
	return name
}

// Names names all the headings among some blocks, at any depth.
func (a Anchors) Names(blocks []Block) (names []string) {
	for _, block := range blocks {
		if heading, is := block.(*Heading); is {
			names = append(names, a.Name(heading))
		}
		if masthead, is := block.(*Masthead); is {
			names = append(names, a.Name(&Heading{Text: masthead.Title}))
		}
		for _, inner := range inside(block) {
			names = append(names, a.Names(inner)...)
		}
	}
	return names
}
