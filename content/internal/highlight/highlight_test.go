package highlight

import (
	"strings"
	"testing"
	"unicode/utf8"

	"printkit/internal/doc"
)

// marked brackets each part after the first letter of its kind.
func marked(spans doc.Text) string {
	kinds := map[doc.Ink]string{keywordLook.Ink: "k", commentLook.Ink: "c", stringLook.Ink: "s", numberLook.Ink: "n"}
	var out strings.Builder
	for _, span := range spans {
		if kind, has := kinds[span.Ink]; has {
			span.Text = kind + "‹" + span.Text + "›"
		}
		out.WriteString(span.Text)
	}
	return out.String()
}

var examples = []struct{ language, want string }{
	{"Python", "k‹def› iffy(x2): c‹# it's for›\n    k‹return› fs‹'a#\\'b'› + n‹2.5› + x.pass"},
	{"py", "s‹\"\"\"one\nif\"\"\"› n‹0b101›"},
	{"go", "k‹for› c‹/* if\n*/› s‹`a\nb`› s‹'x'›"},
	{"rust", "k‹fn› f<'a>(x: &'a u8) { n‹1›..n‹9› }"},
	{"sh", "echo $# --for it's c‹# done›"},
	{"sql", "k‹SELECT› a k‹from› b c‹-- all›"},
	{"html", `k‹<p› id=s‹"a"›k‹>›"it's 3"k‹</p>›c‹<!-- x -->›`},
	{"latex", `k‹\frac›{1}{2}k‹\%› c‹% half›`},
	{"c", "\"open\nk‹if› c‹/* open›"},
}

func unmarked(text string) string {
	return strings.NewReplacer("k‹", "", "c‹", "", "s‹", "", "n‹", "", "›", "").Replace(text)
}

func TestParts(t *testing.T) {
	for _, example := range examples {
		if got := marked(Spans(example.language, unmarked(example.want))); got != example.want {
			t.Errorf("%s:\n got %s\nwant %s", example.language, got, example.want)
		}
	}
	if Spans("", "if") != nil || Spans("text", "if") != nil {
		t.Error("code of no known language is highlighted")
	}
}

func FuzzCodeIsKept(f *testing.F) {
	for _, example := range examples {
		f.Add(unmarked(example.want))
	}
	f.Fuzz(func(t *testing.T, code string) {
		for _, l := range languages {
			spans := Spans(strings.Fields(l.names)[0], code)
			if spans.String() != code {
				t.Fatalf("%s: became %q", l.names, spans.String())
			}
			for _, span := range spans {
				if span.Text == "" || utf8.ValidString(code) && !utf8.ValidString(span.Text) {
					t.Fatalf("%s: the part %q", l.names, span.Text)
				}
			}
		}
	})
}
