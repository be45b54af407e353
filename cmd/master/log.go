package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"sync"

	"bbs.example/master/internal/text"
)

// fileLog is for processes whose standard error reaches a caller, or nobody.
func (f *boardFlags) fileLog() *slog.Logger {
	if f.stateDir() == "" {
		return slog.New(slog.DiscardHandler)
	}
	return slog.New(slog.NewTextHandler(f.stateDir().Log(), nil))
}

// terminalLog writes each warning as a sentence.
func terminalLog(stderr io.Writer) *slog.Logger { return slog.New(sentences{out: stderr}) }

type sentences struct {
	out    io.Writer
	always []slog.Attr
}

func (sentences) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }
func (s sentences) WithGroup(string) slog.Handler                  { return s }

func (s sentences) WithAttrs(more []slog.Attr) slog.Handler {
	return sentences{s.out, slices.Concat(s.always, more)}
}

func (s sentences) Handle(_ context.Context, record slog.Record) error {
	said := record.Message
	record.AddAttrs(s.always...)
	record.Attrs(func(attr slog.Attr) bool {
		said += ": " + attr.Value.String()
		return true
	})
	warn(s.out, []string{said})
	return nil
}

func warn(stderr io.Writer, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(stderr, "warning:", text.Line(warning))
	}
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
