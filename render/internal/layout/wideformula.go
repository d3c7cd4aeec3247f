package layout

import (
	"errors"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/fault"
)

// wideFormulas are those that fit nowhere, and are printed as they were typed.
// One that does not fit its column may yet get a wider one, so it is given up only when its whole section has failed.
type wideFormulas struct {
	warn  func(*fault.Error)
	typed map[formulaKey]bool
}

// formulaKey is the same in each pupil's copy.
type formulaKey struct {
	tex  string
	line int
}

// wideFormulaError names the formula that wanted room.
type wideFormulaError struct {
	formula *doc.Formula
	cause   error
}

func (e *wideFormulaError) Error() string { return e.cause.Error() }

func (e *wideFormulaError) Unwrap() error { return e.cause }

// giveUpOn reports whether an error is a formula's that will now be printed as typed.
func (w *wideFormulas) giveUpOn(err error) bool {
	wide, is := errors.AsType[*wideFormulaError](err)
	if !is || w.warn == nil || w.has(wide.formula) {
		return false
	}
	w.typed[formulaKey{wide.formula.TeX, wide.formula.Line}] = true
	w.warn(fault.New("math.too-wide").At(wide.formula.File, wide.formula.Line))
	return true
}

func (w *wideFormulas) has(f *doc.Formula) bool { return w.typed[formulaKey{f.TeX, f.Line}] }

// formulaBoxes sets a formula, or its source if it has been given up.
func (s *setter) formulaBoxes(span doc.Span, f *doc.Formula, p pen, width doc.Length) []*box {
	const mostRetries = 8 // each sets the section anew; after that, a formula is given up at once
	if s.wide.has(f) {
		return s.typesetBoxes(span, asTyped(f), p, width)
	}
	before := s.err
	boxes := s.typesetBoxes(span, f, p, width)
	if _, cramped := errors.AsType[*doc.TooSmallError](s.err); before != nil || !cramped {
		return boxes
	}
	s.err = &wideFormulaError{f, s.err}
	if len(s.wide.typed) >= mostRetries && s.wide.giveUpOn(s.err) {
		s.err = nil
		return s.typesetBoxes(span, asTyped(f), p, width)
	}
	return boxes
}

// asTyped is a formula's source as code, in pieces between which a line may end.
func asTyped(f *doc.Formula) *doc.Formula {
	const longest = 12
	typed := &doc.Formula{Display: f.Display}
	for rest := []rune(strings.Join(strings.Fields(f.TeX), " ")); len(rest) > 0; {
		length := 1
		for length < min(longest, len(rest)) && !strings.ContainsRune(`\+-=&`, rest[length]) {
			length++
		}
		typed.Body = append(typed.Body, doc.MathText{Text: string(rest[:length]), Style: doc.Mono})
		rest = rest[length:]
	}
	return typed
}
