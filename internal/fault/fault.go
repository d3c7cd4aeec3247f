// Package fault describes bad input: where it is, what is wrong, and the way out.
package fault

import (
	"errors"
	"strconv"

	"printkit/internal/message"
)

// Error is a fault that the user can mend. One that does not stop the run is given as a warning.
type Error struct {
	Option string // the flag at fault, without its dashes
	File   string
	Line   int // from 1; 0 when the whole file is meant
	Cause  message.Message
	WayOut message.Message
	Usage  bool // the command line itself is malformed
}

// New states a cause. The way out is the message ID-hint, with the same arguments, unless Hint names another.
func New(id message.ID, args ...message.Arg) *Error {
	return &Error{Cause: message.New(id, args...), WayOut: message.New(id+"-hint", args...)}
}

// Hint names the way out, for a cause that has several or shares one.
func (e *Error) Hint(id message.ID, args ...message.Arg) *Error {
	e.WayOut = message.New(id, args...)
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

// Error words the fault for the terminal.
func (e *Error) Error() string {
	text := e.Cause.String() + "\nhint: " + e.WayOut.String()
	if place := e.place(); place != "" {
		return place + ": " + text
	}
	return text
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
