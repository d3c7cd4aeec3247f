package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"printkit/internal/fault"
	"printkit/internal/message"
)

const privateMark = "%%"

// stretch is part of a source, by offsets.
type stretch struct{ start, stop int }

// cutPrivateComments reports whether there were any. The text must then be parsed again: the first tree only showed where its code is.
func (t *Template) cutPrivateComments() bool {
	if !strings.Contains(t.source.Text, privateMark) {
		return false
	}
	comments, doubts := privateComments(t.source.Text, t.root)
	for _, d := range doubts {
		last := message.Number("last", t.lineAt(d.stop))
		t.doubts = append(t.doubts, fault.New(d.id, last).At(t.source.File, t.lineAt(d.start)))
	}
	t.cut(comments)
	return len(comments) > 0
}

// doubt is a stretch whose marks can be read in two ways.
type doubt struct {
	stretch
	id message.ID
}

// privateComments finds what stands between pairs of %% outside code. Of two readings, it takes the one that hides more.
func privateComments(source string, root ast.Node) (comments []stretch, doubts []doubt) {
	marks := privateMarks{source: source}
	marks.inBlock, marks.inSpan = codeOf(root, len(source))
	unsure := -1 // the first comment whose marks may not belong together
	for from := 0; ; {
		start := marks.opening(from)
		if start < 0 {
			return comments, doubts
		}
		end, isDoubtful := marks.partner(start)
		switch {
		case end >= 0:
		case unsure >= 0: // the stray mark may be that one's, and then every comment since is inside out
			rest := stretch{comments[unsure].start, len(source)}
			doubts = append(doubts, doubt{rest, "markdown.stray-private"}, doubt{stretch{start, len(source)}, "markdown.open-private"})
			return append(comments[:unsure], rest), doubts
		case marks.isPercent(start):
			return comments, append(doubts, doubt{stretch{start, start}, "markdown.private-as-percent"})
		default:
			rest := stretch{start, len(source)}
			return append(comments, rest), append(doubts, doubt{rest, "markdown.open-private"})
		}
		if isDoubtful {
			doubts = append(doubts, doubt{stretch{start, end}, "markdown.doubtful-private"})
		}
		if unsure < 0 && (isDoubtful || marks.isSign(start) || marks.mayEndAtOpening(start, end)) {
			unsure = len(comments)
		}
		comment := withItsSpace(source, stretch{start, end + len(privateMark)}, from)
		comments, from = append(comments, comment), comment.stop
	}
}

// codeOf marks the bytes of fenced blocks, and those of other code.
func codeOf(root ast.Node, length int) (inBlock, inSpan []bool) {
	inBlock, inSpan = make([]bool, length), make([]bool, length)
	mark := func(marks []bool, start, stop int) {
		for i := start; i < min(stop, length); i++ {
			marks[i] = true
		}
	}
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor never fails
		switch text, isText := node.(*ast.Text); {
		case !entering:
		case isText && text.IsRaw():
			mark(inSpan, text.Segment.Start, text.Segment.Stop)
		case node.Type() == ast.TypeBlock && node.IsRaw() &&
			node.Kind() != ast.KindHTMLBlock && node.Kind() != ast.KindLinkReferenceDefinition:
			marks := inSpan
			if node.Kind() == ast.KindFencedCodeBlock {
				marks = inBlock
			}
			for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
				mark(marks, line.Start, line.Stop)
			}
		}
		return ast.WalkContinue, nil
	})
	return inBlock, inSpan
}

// withItsSpace widens a comment, though not to before floor, so that it leaves no empty line and no double space.
func withItsSpace(source string, comment stretch, floor int) stretch {
	before := strings.TrimRight(source[floor:comment.start], " \t>")
	after := strings.TrimLeft(source[comment.stop:], " \t")
	lineStart, spaceEnd := floor+len(before), len(source)-len(after)
	startsLine, endsLine := lineStart == 0 || source[lineStart-1] == '\n', after == "" || after[0] == '\n'
	switch {
	case startsLine && endsLine:
		return stretch{lineStart, min(spaceEnd+1, len(source))}
	case startsLine || source[comment.start-1] == ' ':
		return stretch{comment.start, spaceEnd}
	}
	return comment
}

// cut takes stretches out of the text. What is left keeps the numbers of its lines.
func (t *Template) cut(stretches []stretch) {
	var kept []byte
	from, ends := 0, slices.Clone(t.lineEnds)
	for _, gone := range append(stretches, stretch{len(t.bytes), len(t.bytes)}) {
		first, _ := slices.BinarySearch(ends, from)
		for i := first; i < len(ends) && ends[i] < gone.stop; i++ {
			t.lineEnds[i] = len(kept) + ends[i] - from
			if ends[i] >= gone.start {
				t.lineEnds[i] = len(kept) + gone.start - from - 1
			}
		}
		kept, from = append(kept, t.bytes[from:gone.start]...), gone.stop
	}
	t.bytes, t.source.Text = kept, string(kept)
}
