package fault

import (
	"errors"

	"printkit/internal/message"
)

// Reason is the operating system's reason for a failure, as the argument "reason", without the path that it repeats.
func Reason(err error) message.Arg {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return message.Text("reason", err.Error())
}
