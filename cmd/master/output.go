package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// wantsColour follows https://no-color.org.
func wantsColour(file *os.File) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(file)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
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
	bar := progressbar.NewOptions64(steps, progressbar.OptionSetDescription(stage), progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetWidth(30))
	return func(steps int) { _ = bar.Add(steps) } // it fails only when overrun, which the caller reports in its own way
}

// asArgument is a path as it goes in a command that the user is told to type.
func asArgument(path string) string {
	if strings.ContainsAny(path, " '&()") {
		return `"` + path + `"`
	}
	return path
}
