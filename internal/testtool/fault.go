package testtool

import (
	"errors"
	"testing"

	"printkit/internal/fault"
)

// Refused reports whether there is an error, and fails the test unless it names a cause and a way out.
func Refused(t testing.TB, err error) bool {
	t.Helper()
	if mistake, is := errors.AsType[*fault.Error](err); err != nil && (!is || mistake.Cause.Format == "" || mistake.WayOut.Format == "") {
		t.Fatalf("the error gives no cause and way out: %v", err)
	}
	return err != nil
}
