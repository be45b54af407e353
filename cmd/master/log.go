package main

import (
	"io"
	"log/slog"
)

// fileLog is for processes whose standard error reaches a caller, or nobody.
func (f *boardFlags) fileLog() *slog.Logger {
	if f.stateDir() == "" {
		return slog.New(slog.DiscardHandler)
	}
	return slog.New(slog.NewTextHandler(f.stateDir().Log(), nil))
}

// terminalLog writes warnings without the time.
func terminalLog(stderr io.Writer) *slog.Logger {
	return slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{
		ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
			if attr.Key == slog.TimeKey {
				return slog.Attr{}
			}
			return attr
		},
	}))
}
