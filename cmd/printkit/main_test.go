package main

import (
	"errors"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"printkit": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("LC_ALL", "en_GB.UTF-8")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails},
	})
}

// fails STATUS ARGUMENT... runs printkit, and wants that exit status.
func fails(script *testscript.TestScript, _ bool, arguments []string) {
	err := script.Exec("printkit", arguments[1:]...)
	if exit, is := errors.AsType[*exec.ExitError](err); !is || strconv.Itoa(exit.ExitCode()) != arguments[0] {
		script.Fatalf("got %v, want exit status %s", err, arguments[0])
	}
}
