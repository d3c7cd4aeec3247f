package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

// terminal is standard error if someone is watching it. A log gets no progress.
func terminal() io.Writer {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		return os.Stderr
	}
	return io.Discard
}

// showProgress keeps one line up to date from the first second on, and wipes it when stopped.
func showProgress(to io.Writer, percent func() int) (stop func()) {
	const patience, beat, line = time.Second, 200 * time.Millisecond, "Making pages: %3d%%"
	ended := make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for wait := patience; ; wait = beat {
			select {
			case <-time.After(wait):
				_, _ = fmt.Fprintf(to, "\r"+line, min(99, percent())) // the work matters more than its display
			case <-ended:
				if wait == beat {
					_, _ = fmt.Fprint(to, "\r"+strings.Repeat(" ", len(line))+"\r")
				}
				return
			}
		}
	})
	return func() {
		close(ended)
		watcher.Wait()
	}
}
