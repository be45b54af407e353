package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress shows a bar on standard error, if that is a terminal, and returns the function that moves it on.
func progress(stage string, steps int64) (advance func(steps int)) {
	if !isTerminal(os.Stderr) || steps == 0 {
		return func(int) {}
	}
	bar := progressbar.NewOptions64(steps, progressbar.OptionSetDescription(stage), progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetWidth(30))
	return func(steps int) { _ = bar.Add(steps) } // it fails only when overrun, which the caller reports in its own way
}
