// Package fault describes bad input: where it is, what is wrong, and the way out.
package fault

import (
	"errors"
	"fmt"
	"strconv"
)

// Sentence keeps its format apart from its values, so that it can be translated.
type Sentence struct {
	Format string
	Values []any
}

func (s Sentence) String() string { return fmt.Sprintf(s.Format, s.Values...) }

// Error is a fault that the user can mend.
type Error struct {
	Option string // the flag at fault, without its dashes
	File   string
	Line   int // from 1; 0 when the whole file is meant
	Cause  Sentence
	WayOut Sentence
	Usage  bool // the command line itself is malformed
}

// New states a cause.
func New(format string, values ...any) *Error {
	return &Error{Cause: Sentence{format, values}}
}

// Hint adds the way out.
func (e *Error) Hint(format string, values ...any) *Error {
	e.WayOut = Sentence{format, values}
	return e
}

// At names the file and line.
func (e *Error) At(file string, line int) *Error {
	e.File, e.Line = file, line
	return e
}

// For names the option.
func (e *Error) For(option string) *Error {
	e.Option = option
	return e
}

// AsUsage marks a malformed command line.
func (e *Error) AsUsage() *Error {
	e.Usage = true
	return e
}

// place is "file:line", "file", "--flag" or empty, whichever says most.
func (e *Error) place() string {
	switch {
	case e.File != "" && e.Line > 0:
		return e.File + ":" + strconv.Itoa(e.Line)
	case e.File != "":
		return e.File
	case e.Option != "":
		return "--" + e.Option
	}
	return ""
}

func (e *Error) Error() string {
	message := e.Cause.String()
	if place := e.place(); place != "" {
		message = place + ": " + message
	}
	if e.WayOut.Format != "" {
		message += "\nhint: " + e.WayOut.String()
	}
	return message
}

// Blame attributes err to an option, unless it names one already.
func Blame(err error, option string) error {
	if e, ok := errors.AsType[*Error](err); ok && e.Option == "" {
		e.Option = option
	}
	return err
}

// Locate places err in a file, unless it names one already.
func Locate(err error, file string, line int) error {
	if e, ok := errors.AsType[*Error](err); ok && e.File == "" {
		e.File, e.Line = file, line
	}
	return err
}
