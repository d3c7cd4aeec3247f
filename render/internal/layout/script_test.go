package layout

import (
	"testing"

	"printkit/internal/doc"
)

func TestScriptsAreTaggedWithTheirSpelling(t *testing.T) {
	for span, want := range map[doc.Span]string{
		{Text: "10 ", Style: doc.Raised}:           "^10",
		{Text: "i+1", Style: doc.Lowered}:          "_(i+1)",
		{Text: ",", Style: doc.Raised}:             "", // between the marks of footnotes
		{Text: "2", Style: doc.Raised, Link: "#a"}: "",
		{Text: "10"}: "",
	} {
		if tag, _ := appendRuns(nil, []Text{{}}, span)[0].(Open); tag.Alt != want {
			t.Errorf("%q is tagged %q, not %q", span.Text, tag.Alt, want)
		}
	}
}
