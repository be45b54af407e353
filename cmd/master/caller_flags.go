package main

import (
	"cmp"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bbs.example/master/door"
	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/settings"
)

// callerFlags override the callers section of board.yml.
type callerFlags struct {
	given   settings.Callers
	charset door.Charset
	set     *pflag.FlagSet
}

func (f *callerFlags) add(command *cobra.Command) {
	f.set = command.Flags()
	f.set.DurationVar(
		&f.given.Patience, "patience", 0, "how long the model has before the fact comes as written (default 5s)",
	)
	f.set.DurationVar(&f.given.Idle, "idle-timeout", 0, "how long a caller may be silent (default 5m)")
	f.set.IntVar(&f.given.Rate, "rate", 0, "questions a minute for each caller, or 0 for no limit (default 30)")
	f.set.Var(
		parsed(&f.charset, terminal.ParseCharset), "charset",
		"the callers' character `set`: cp437, utf-8, ascii, petscii, atascii, or ask for one key",
	)
	f.set.BoolVar(&f.given.Plain, "no-ansi", false, "send no colours or other ANSI codes")
}

func (f *callerFlags) apply(board *settings.Board) {
	c := &board.Callers
	c.Patience = cmp.Or(max(f.given.Patience, 0), c.Patience)
	c.Idle = cmp.Or(max(f.given.Idle, 0), c.Idle)
	c.Charset = cmp.Or(string(f.charset), c.Charset)
	c.Plain = c.Plain || f.given.Plain
	if f.set.Changed("rate") {
		c.Rate = cmp.Or(max(f.given.Rate, 0), settings.Off)
	}
}
