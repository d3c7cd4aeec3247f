package handout

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

// likeAnswer finds an answer that is no setting: on the line of its question, or with other marks than a colon.
var likeAnswer = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^[-*_\s]*(?i:answer|solution)[*_ ]*[:：=]|[.?!]\s+answer:).*[\pL\d]`)
})

// checkRunOn looks for settings that a slip has made a part of the value above them.
// An answer would then be printed with its question.
func (a *author) checkRunOn(body words.Source, given *settings, known []string) {
	lacksAnswer := slices.Contains(known, "answer") && !given.has("answer")
	for i, line := range strings.Split(body.Text, "\n") {
		name, _, hasColon := strings.Cut(line, ":")
		name = strings.TrimSpace(name)
		isIndented := hasColon && !strings.HasPrefix(line, name)
		switch {
		case strings.HasPrefix(line, "#"):
		case lacksAnswer && isIndented && name == "answer" && likeAnswer().MatchString(strings.TrimSpace(line)):
			a.warn(fault.New("markdown.answer-indented").At(body.File, body.Line+i))
		case lacksAnswer && likeAnswer().MatchString(strings.TrimSpace(line)):
			a.warn(fault.New("markdown.answer-as-text").At(body.File, body.Line+i))
		case isIndented && slices.Contains(known, name):
			a.warn(fault.New("markdown.setting-indented", message.Quote("text", name)).At(body.File, body.Line+i))
		}
	}
}
