package main

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/charmap"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"printkit": main}) }

func TestScripts(t *testing.T) {
	if signal.Ignored(os.Interrupt) { // as in a shell's background job, whose children would ignore Ctrl-C too
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("LC_ALL", "en_GB.UTF-8")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails, "asWindows": asWindows},
	})
}

// fails STATUS ARGUMENT... runs printkit, and wants that exit status.
func fails(script *testscript.TestScript, _ bool, arguments []string) {
	err := script.Exec("printkit", arguments[1:]...)
	if exit, is := errors.AsType[*exec.ExitError](err); !is || strconv.Itoa(exit.ExitCode()) != arguments[0] {
		script.Fatalf("got %v, want exit status %s", err, arguments[0])
	}
}

// asWindows FILE [CODEPAGE] saves a file as an old Notepad would: in 1252, or else in 1250.
func asWindows(script *testscript.TestScript, _ bool, arguments []string) {
	page := charmap.Windows1252
	if arguments[len(arguments)-1] == "1250" {
		page = charmap.Windows1250
	}
	text, err := page.NewEncoder().String(strings.ReplaceAll(script.ReadFile(arguments[0]), "\n", "\r\n"))
	script.Check(err)
	script.Check(os.WriteFile(script.MkAbs(arguments[0]), []byte(text), 0o644))
}
