package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// wantsColour follows https://no-color.org.
func wantsColour(file *os.File) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(file)
}

// jsonLines returns an encoder that leaves the > of a menu path readable.
func jsonLines(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}

// progress shows a bar on standard error, if that is a terminal, and returns the function that moves it on.
func progress(stage string, steps int64) (advance func(steps int)) {
	if !isTerminal(os.Stderr) || steps == 0 {
		return func(int) {}
	}
	bar := progressbar.NewOptions64(
		steps,
		progressbar.OptionSetDescription(stage),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionThrottle(
			100*time.Millisecond,
		),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionSetWidth(30),
	)
	return func(steps int) { _ = bar.Add(steps) } // it fails only when overrun, which the caller reports in its own way
}

// stepper is progress in steps of one.
func stepper(stage string, steps int) (step func()) {
	advance := progress(stage, int64(steps))
	return func() { advance(1) }
}

// heldWriter keeps what is written until it is released.
type heldWriter struct {
	out  io.Writer
	mu   sync.Mutex
	held bytes.Buffer
}

func (w *heldWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.held.Write(p)
}

func (w *heldWriter) release() {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, _ = w.held.WriteTo(w.out) // there is nowhere else to report it
}
