package layout

import (
	"math"
	"testing"

	"printkit/internal/doc"
)

func TestALineGrowsToHoldAnInset(t *testing.T) {
	s := &setter{style: style{frame: doc.Area(0, 0, 100, 200)}}
	p := pen{size: 4, ink: doc.Black}
	picture := doc.InsetSpan(&doc.Image{Size: doc.Size{W: 30, H: 20}, Alt: "a long description"}, "a long description")
	lines := s.lines(doc.Text{{Text: "one two three ("}, picture, {Text: "), four"}}, p, 45)
	if s.err != nil || len(lines) != 2 || lines[0].height != p.lineHeight() || lines[1].height < 20 {
		t.Fatalf("got %+v, %v", lines, s.err)
	}
	var area doc.Rect
	var texts []Text
	Page{Items: lines[1].items}.Walk(func(item Item, offset doc.Point, _ bool) {
		if it, is := item.(Picture); is {
			area = doc.Area(offset.X+it.Rect.X, offset.Y+it.Rect.Y, it.Rect.W, it.Rect.H)
		}
		if it, is := item.(Text); is {
			texts = append(texts, it)
		}
	})
	near := func(a, b doc.Length) bool { return math.Abs(float64(a-b)) < 0.001 }
	if len(texts) != 2 || texts[0].Run.Text != "(" || !near(texts[1].At.X, area.Right()) ||
		!near(texts[0].At.Y, area.Bottom()) || area.Y < 0 {
		t.Errorf("the picture at %v does not stand between the brackets %+v", area, texts)
	}
}
