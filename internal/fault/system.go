package fault

import "errors"

// FromSystem states what failed and the system's reason, without the path that it repeats.
func FromSystem(what string, err error) *Error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return New("%s: %s", what, err.Error())
}
