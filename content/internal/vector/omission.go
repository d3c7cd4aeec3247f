package vector

import (
	"printkit/internal/fault"
	"printkit/internal/message"
)

// Omission is something in a file that the drawing lacks. Each is listed once, at its first line.
type Omission struct {
	Kind OmissionKind
	Name string // of the element or property
	Line int
}

// OmissionKind says why something was left out.
type OmissionKind uint8

// The kinds.
const (
	Unsupported OmissionKind = iota // a gradient, filter, mask, marker and the like
	Active                          // a script, handler, link or animation
	Outside                         // an address of anything beyond the file
	Unreadable                      // a value that makes no sense, or names what the file lacks
)

// Warning words the omission for the user.
func (o Omission) Warning() *fault.Error {
	id := [...]message.ID{
		Unsupported: "vector.unsupported", Active: "vector.active", Outside: "vector.outside", Unreadable: "vector.bad-value",
	}
	return fault.New(id[o.Kind], message.Quote("name", o.Name)).At("", o.Line)
}

type omissionKey struct {
	kind OmissionKind
	name string
}

func (r *reader) omit(at *element, kind OmissionKind, name string) {
	if key := (omissionKey{kind, name}); !r.omitted[key] {
		r.omitted[key] = true
		r.omissions = append(r.omissions, Omission{kind, name, at.line})
	}
}
