package handout

import (
	"slices"
	"strings"

	"printkit/content/internal/markup"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
	"printkit/internal/puzzle/coins"
	"printkit/internal/words"
)

// settings are the lines of one directive. The first fault sticks, and readers then give
// harmless values, so that a directive can read all it needs and be checked once.
type settings struct {
	values map[string]words.Source
	err    error
}

func readSettings(directive string, fence markup.Fence, known []string) (*settings, error) {
	if _, rest, found := strings.Cut(strings.TrimSpace(fence.Info), " "); found {
		return nil, fault.New("handout.text-after-directive", message.Quote("text", rest))
	}
	fields, err := markup.ParseFields(fence.Body)
	given := &settings{values: map[string]words.Source{}}
	for _, field := range fields {
		if !slices.Contains(known, field.Name) {
			cause, at := []message.Arg{message.Text("directive", directive), message.Quote("text", field.Name)}, field.Value
			if len(known) == 0 {
				return nil, fault.New("handout.no-such-setting", cause...).Hint("handout.leave-empty").At(at.File, at.Line)
			}
			return nil, fault.New("handout.no-such-setting", cause...).Choose(field.Name, known).At(at.File, at.Line)
		}
		given.values[field.Name] = field.Value
	}
	return given, err
}

func (s *settings) has(name string) bool {
	_, given := s.values[name]
	return given
}

// check records a fault, on the line of a setting if that was given.
func (s *settings) check(name string, err error) {
	if source, given := s.values[name]; given {
		err = fault.Locate(err, source.File, source.Line)
	}
	if s.err == nil {
		s.err = err
	}
}

// need refuses a directive that lacks a setting.
func (s *settings) need(name, sample string) {
	if strings.TrimSpace(s.values[name].Text) == "" {
		s.check(name, fault.New("handout.setting-missing", message.Quote("text", name), message.Text("name", name),
			message.Text("sample", sample)))
	}
}

func (s *settings) word(name string) string { return strings.ToLower(s.values[name].Text) }

func (s *settings) choice(name string, choices ...string) string {
	if s.has(name) && !slices.Contains(choices, s.word(name)) {
		s.check(name, fault.NoSuchChoice(s.word(name), choices))
	}
	return s.word(name)
}

func (s *settings) yes(name string) bool {
	return s.word(name) == "true" || s.word(name) != "false" && s.choice(name, "yes", "no") == "yes"
}

// unlessNo is for a setting that is on if it is not given.
func (s *settings) unlessNo(name string) bool { return !s.has(name) || s.yes(name) }

func (s *settings) number(name string, fallback, least, most int) int {
	if !s.has(name) {
		return fallback
	}
	number, err := parseNumber(s.word(name), least, most)
	s.check(name, err)
	if err != nil {
		return fallback
	}
	return number
}

// numbers reads a list, which must be given.
func (s *settings) numbers(name, sample string, least, most int) []int {
	const longest = 64
	s.need(name, sample)
	var numbers []int
	for _, word := range strings.Fields(strings.ReplaceAll(s.word(name), ",", " ")) {
		n, err := parseNumber(word, least, most)
		s.check(name, err)
		if len(numbers) == longest {
			s.check(name, fault.New("handout.too-many-numbers"))
		}
		if s.err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func parseNumber(text string, least, most int) (int, error) {
	number, err := option.ParseWhole(text)
	if err != nil || number < int64(least) || number > int64(most) {
		return 0, fault.New("handout.number-out-of-range", message.Quote("text", text), message.Number("least", least),
			message.Number("most", most))
	}
	return int(number), nil
}

// square is nil if the setting was not given.
func (s *settings) square(name string, shape coins.Shape) *coins.Square {
	if !s.has(name) {
		return nil
	}
	q, err := shape.ParseSquare(s.word(name))
	s.check(name, err)
	return &q
}

// text reads a setting as Markdown, with values.
func (a *author) text(s *settings, name string) doc.Text {
	text, err := a.definitions.ParseLine(s.values[name]).Text(a.scope())
	s.check(name, err)
	return text
}
