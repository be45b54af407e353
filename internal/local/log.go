package local

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"slices"

	"bbs.example/master/internal/text"
)

// FileLog is for processes whose standard error reaches a caller, or nobody.
func (p Place) FileLog() *slog.Logger {
	if p.StateDir() == "" {
		return slog.New(slog.DiscardHandler)
	}
	return slog.New(slog.NewTextHandler(p.StateDir().Log(), nil))
}

// TerminalLog writes each warning as a sentence.
func TerminalLog(stderr io.Writer) *slog.Logger { return slog.New(sentences{out: stderr}) }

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
	Warn(s.out, said)
	return nil
}

// Warn writes warnings to a terminal.
func Warn(stderr io.Writer, warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(stderr, "warning:", text.Line(warning))
	}
}
