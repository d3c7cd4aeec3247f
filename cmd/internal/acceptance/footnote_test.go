package acceptance

import (
	"regexp"
	"strings"
	"testing"

	"printkit/internal/testtool"
)

func TestAFootnoteIsTaggedAfterTheListThatRunsOverleaf(t *testing.T) {
	t.Parallel()
	source := "- First.[^a]\n" + strings.Repeat(
		"- More.\n",
		70,
	) + "\n```problem\nask: Why?\nanswer: So.[^b]\n```\n\n[^a]: Open.\n[^b]: Secret.\n"
	m := makeWith(t, "handout own.md", inputs{"own.md": source})
	if !strings.Contains(m.text("own-answers.pdf"), "2 Secret.") || strings.Contains(m.text("own.pdf"), "Secret") {
		t.Error("a solution's note is not in the key alone")
	}
	class := makeWith(t, "handout own.md --copies=2", inputs{"own.md": source})
	if !strings.Contains(class.text("own-answers.pdf"), "1 Secret.") || strings.Contains(class.text("own.pdf"), "Secret") {
		t.Error("a solution's note is not in a class's key alone")
	}
	tags := string(testtool.Run(t, "pdfinfo", "-struct-text", m.path("own.pdf")))
	list, note := regexp.MustCompile(`(?m)^( *)L `).FindStringSubmatch(tags), regexp.MustCompile(`(?m)^( *)Note <`).FindStringSubmatch(tags)
	if list == nil || note == nil || list[1] != note[1] || strings.Index(tags, "Open.") < strings.LastIndex(tags, "More.") {
		t.Errorf("the note has no id, or stands inside the list:\n%s", tags)
	}
}
