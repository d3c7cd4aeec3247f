package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

const privateMark = "%%"

// stretch is part of a source, by offsets.
type stretch struct{ start, stop int }

// cutPrivateComments reports whether there were any. The text must then be parsed again: the first tree only showed where its code is.
func (t *Template) cutPrivateComments() bool {
	if !strings.Contains(t.source.Text, privateMark) {
		return false
	}
	comments, open := privateComments(t.source.Text, t.root)
	if open >= 0 {
		t.openComment = t.lineAt(open)
	}
	t.cut(comments)
	return len(comments) > 0
}

// privateComments finds what stands between pairs of %% outside code. It also gives the offset of one that is left open, or -1.
func privateComments(source string, root ast.Node) (comments []stretch, open int) {
	inBlock, inSpan := codeOf(root, len(source))
	find := func(from int, accept func(at int) bool) int {
		for {
			next := strings.Index(source[from:], privateMark)
			if next < 0 {
				return -1
			}
			if accept(from + next) {
				return from + next
			}
			from += next + 1
		}
	}
	opens := func(at int) bool { // not in "50%%" either
		return !inBlock[at] && !inSpan[at] && (at == 0 || !strings.ContainsRune(`\0123456789`, rune(source[at-1])))
	}
	for from := 0; ; {
		start := find(from, opens)
		if start < 0 {
			return comments, -1
		}
		// A comment may hold a stray backtick or an indented line, which only look like code.
		end := find(start+len(privateMark), func(at int) bool { return !inBlock[at] })
		if end < 0 {
			end = find(start+len(privateMark), func(int) bool { return true })
		}
		if end < 0 {
			return comments, start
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
