package testtool

import (
	"errors"
	"testing"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// Refused reports whether there is an error, and fails the test unless it names a cause and a way out.
func Refused(t testing.TB, err error) bool {
	t.Helper()
	if mistake, is := errors.AsType[*fault.Error](err); err != nil &&
		(!is || !message.Exists(mistake.Cause.ID) || !message.Exists(mistake.WayOut.ID)) {
		t.Fatalf("the error gives no cause and way out: %v", err)
	}
	return err != nil
}
