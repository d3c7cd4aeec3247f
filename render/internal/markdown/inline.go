package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"printkit/internal/doc"
)

// escaper keeps text literal, also against GitHub's mathematics and its automatic links.
var escaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", "&lt;", ">", "&gt;", "&", "&amp;",
	"|", `\|`, "~", `\~`, "#", `\#`, "$", `\$`, "{{", `\{\{`, "://", `\://`, "www.", `www\.`, "@", `\@`, "\n", "<br>",
)

func escape(text string) string { return escaper.Replace(text) }

var blockMarker = regexp.MustCompile(`^(\d*)([-+=]|\b[.)](?: |$))`)

// paragraph also escapes what would start a list or a rule at the head of a line.
func (w *writer) paragraph(text doc.Text) string {
	if block, is := displayedFormula(text); is {
		return block
	}
	return blockMarker.ReplaceAllString(strings.TrimLeft(w.inline(text), " "), `$1\$2`)
}

// cell escapes bars in code too: a table is split before its code is read.
func (w *writer) cell(text doc.Text) string { return w.spans(text, `\|`) }

func (w *writer) inline(text doc.Text) string { return w.spans(text, "|") }

var addressEscaper = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "|", "%7C", `\`, "%5C")

func (w *writer) spans(text doc.Text, barInCode string) string {
	var out strings.Builder
	for i, span := range text {
		core := strings.TrimSpace(span.Text)
		if core == "" || span.Style&^doc.Solution == 0 && span.Link == "" {
			out.WriteString(w.bare(span, span.Text))
			continue
		}
		lead, trail, _ := strings.Cut(span.Text, core)
		part := w.bare(span, core)
		if span.Style.Has(doc.Mono) {
			part = codeSpan(strings.ReplaceAll(core, "|", barInCode))
		}
		before, after := out.String()+lead, trail
		if after == "" && i+1 < len(text) {
			after = text[i+1].Text
			if text[i+1].Style != 0 && !strings.HasPrefix(after, " ") {
				after = "*"
			}
		}
		part = emphasised(part, span.Style, standsFree(before, after))
		if span.Link != "" {
			part = "[" + part + "](" + addressEscaper.Replace(span.Link) + ")"
			if strings.HasSuffix(before, "!") {
				part = "&#8203;" + part // or the link would become an image
			}
		}
		out.WriteString(escape(lead) + part + escape(trail))
	}
	return out.String()
}

// bare writes a span without its style and its link.
func (w *writer) bare(span doc.Span, text string) string {
	if span.Inset != nil {
		if image, is := span.Inset.Content.(*doc.Image); is {
			return w.image(image)
		}
	}
	if formula := span.Formula(); formula != nil {
		return w.inlineFormula(formula)
	}
	if mark := span.Footnote(); mark != nil {
		return w.mark(mark)
	}
	return escape(text)
}

// standsFree reports whether stars would be read as emphasis between these neighbours.
func standsFree(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	free := func(r rune) bool { return r != '*' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return free(last) && free(next)
}

var marks = []struct {
	style     doc.Style
	mark, tag string
}{
	{doc.Lowered, "", "sub"}, {doc.Underlined, "", "ins"},
	{doc.Raised, "", "sup"}, {doc.Boxed, "", "kbd"}, // GitHub draws a frame round a key
	{doc.Struck, "~~", "s"}, {doc.Italic, "*", "em"}, {doc.Medium | doc.Bold | doc.Heavy, "**", "strong"},
}

func emphasised(text string, style doc.Style, free bool) string {
	for _, m := range marks {
		switch {
		case !style.Has(m.style):
		case free && m.mark != "":
			text = m.mark + text + m.mark
		default:
			text = "<" + m.tag + ">" + text + "</" + m.tag + ">"
		}
	}
	return text
}

func codeSpan(code string) string {
	fence := fenceFor(code)
	if len(fence) > 1 {
		code = " " + code + " "
	}
	return fence + code + fence
}

// fenceFor is a run of backticks longer than any in the code.
func fenceFor(code string) string {
	fence := "`"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence
}
