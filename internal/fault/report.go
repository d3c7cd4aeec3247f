package fault

import (
	"errors"
	"slices"
	"strings"
)

// Report gathers all that is wrong with an input, so that one run can name it. The zero value is empty.
// As an error it stands for its first one.
type Report struct {
	Errors   []*Error // any of these stops the run
	Warnings []*Error
	Warned   int // how often, counting repeats
	said     map[string]bool
}

// Warn notes a fault that does not stop the run.
func (r *Report) Warn(warning *Error) {
	r.Warned++
	r.Warnings = r.with(r.Warnings, warning)
}

// Fail notes a fault, or those of another report. It gives back any error that is not the user's to mend.
func (r *Report) Fail(err error) error {
	if other, is := errors.AsType[*Report](err); is {
		for _, mistake := range other.Errors {
			r.Errors = r.with(r.Errors, mistake)
		}
		for _, warning := range other.Warnings {
			r.Warn(warning)
		}
		return nil
	}
	if mistake, is := errors.AsType[*Error](err); is {
		r.Errors = r.with(r.Errors, mistake)
		return nil
	}
	return err
}

// with adds a fault, unless the same has been said of the same line. A file's faults stay in the order of their lines.
func (r *Report) with(faults []*Error, added *Error) []*Error {
	text := added.Error()
	if r.said[text] {
		return faults
	}
	if r.said == nil {
		r.said = map[string]bool{}
	}
	r.said[text] = true
	at := len(faults)
	for at > 0 && faults[at-1].File == added.File && added.Line < faults[at-1].Line {
		at--
	}
	return slices.Insert(faults, at, added)
}

// Err is nil if there are only warnings.
func (r *Report) Err() error {
	if len(r.Errors) == 0 {
		return nil
	}
	return r
}

// Error words the errors for the terminal, and then the warnings.
func (r *Report) Error() string {
	var lines []string
	for _, mistake := range r.Errors {
		lines = append(lines, mistake.Error())
	}
	for _, warning := range r.Warnings {
		lines = append(lines, "warning: "+warning.Error())
	}
	return strings.Join(lines, "\n")
}

// Unwrap gives the errors.
func (r *Report) Unwrap() []error {
	all := make([]error, len(r.Errors))
	for i, mistake := range r.Errors {
		all[i] = mistake
	}
	return all
}
