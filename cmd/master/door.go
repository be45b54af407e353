package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/desk"
	"bbs.example/master/internal/door"
	"bbs.example/master/internal/dropfile"
	"bbs.example/master/internal/link"
	"bbs.example/master/internal/store"
	"bbs.example/master/internal/telnet"
	"bbs.example/master/internal/terminal"
)

type doorFlags struct {
	board                       boardFlags
	callers                     callerFlags
	dropfile                    string
	socket, port, columns, rows int
	stdio, telnet, bareLF       bool
}

func doorCommand() *cobra.Command {
	var f doorFlags
	command := &cobra.Command{
		Use:   "door",
		Short: "Talk with one caller, as a door of a board",
		Long: "Talks with the caller that a drop file describes. With no drop file it runs on this terminal, for you to try.\n" +
			"Problems go to master.log in the state folder, never to the caller.",
		Example: "  master door --board myboard\n  master door --board /bbs/help --dropfile /bbs/node1/DOOR32.SYS",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return f.run(command.Context()) },
	}
	f.board.add(command)
	f.board.addCharacter(command)
	f.callers.add(command)
	flags := command.Flags()
	flags.StringVarP(&f.dropfile, "dropfile", "d", "", "the drop file, or its folder, as a `path` (default $BBSDEV_DRP)")
	flags.IntVar(&f.socket, "socket", 0, "talk on this inherited socket `handle`")
	flags.IntVar(&f.port, "connect", 0, "talk by connecting to this `port` of 127.0.0.1")
	flags.BoolVar(&f.stdio, "stdio", false, "talk on standard input and output, even if the drop file names a socket")
	flags.BoolVar(&f.telnet, "telnet", false, "the line carries telnet commands, which are to be dropped")
	flags.BoolVar(&f.bareLF, "lf", false, "end lines with LF alone, for a board that adds the CR")
	flags.IntVar(&f.columns, "columns", 0, "the screen's width; text is laid out for no less than 40 and no more than 132")
	flags.IntVar(&f.rows, "rows", 0, "the screen's height")
	command.MarkFlagsMutuallyExclusive("socket", "connect", "stdio")
	return command
}

func (f *doorFlags) run(ctx context.Context) error {
	signal.Ignore(syscall.SIGPIPE) // a broken line is an error that ends the call in order
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT)
	defer stop()
	f.dropfile = cmp.Or(f.dropfile, os.Getenv("BBSDEV_DRP"))
	log := f.board.fileLog()
	var dropped dropfile.Caller
	if f.dropfile != "" {
		var err error
		if dropped, err = dropfile.Read(f.dropfile, time.Now()); err != nil {
			log.Warn("the caller is taken for a guest", "cause", err)
		}
	}
	board, boardErr := f.board.openDesk(log, f.callers.apply)
	if boardErr == nil {
		defer board.Close() // after the line is given back
	} else if f.isLocal() {
		return boardErr
	}
	line, err := f.openLine(ctx, dropped)
	if err != nil {
		log.Error("there is no line to the caller", "cause", err)
		return err
	}
	defer line.Close()
	if boardErr != nil {
		log.Error("the board cannot be opened", "cause", boardErr)
		f.sayClosed(line)
		return errReported
	}
	board.GetReady()
	caller := desk.Caller{Caller: store.Caller{ID: dropped.ID, Handle: dropped.Handle}, Via: "door", Level: dropped.Level}
	if err := board.Talk(ctx, caller, f.call(line, dropped, board)); err != nil && !errors.Is(err, door.ErrHungUp) {
		log.Info("a call ended", "cause", err)
	}
	return nil
}

// linger keeps a door's last words up, as some boards clear the screen when it ends.
const linger = 1500 * time.Millisecond

// sayClosed keeps the cause for the log, unless a wrong folder leaves no log either.
func (f *doorFlags) sayClosed(line io.Writer) {
	cause, ending := "its files cannot be read", "\r\n"
	if f.board.dir != "" && f.board.stateDir() == "" {
		cause = "its --board folder was not found"
	}
	if f.bareLF {
		ending = "\n"
	}
	if _, err := io.WriteString(line, "The help desk is closed: "+cause+". Please tell the sysop."+ending); err == nil {
		time.Sleep(linger)
	}
}

func (f *doorFlags) isLocal() bool { return f.dropfile == "" && f.socket == 0 && f.port == 0 }

// openLine believes a drop file's socket only if it is one: boards describe plain standard I/O in four different ways.
func (f *doorFlags) openLine(ctx context.Context, dropped dropfile.Caller) (*link.Link, error) {
	const lastStandardStream = 2
	switch {
	case f.port != 0:
		return link.Dial(ctx, f.port)
	case f.socket > 0:
		return link.Socket(f.socket)
	case !f.stdio && dropped.Socket > lastStandardStream:
		if line, err := link.Socket(dropped.Socket); err == nil {
			return line, nil
		}
	}
	return link.Stdio()
}

func (f *doorFlags) call(line *link.Link, dropped dropfile.Caller, board *desk.Desk) door.Call {
	usual, plain := terminal.CP437, board.Settings.Callers.Plain || dropped.Plain
	if f.isLocal() {
		usual, plain = terminal.UTF8, plain || !wantsColour(os.Stdout)
	}
	stated, err := terminal.ParseCharset(dropped.Charset)
	if err != nil && dropped.Charset != "" {
		stated = terminal.ASCII // the part that every other set has
	}
	profile := terminal.Profile{
		Charset: cmp.Or(f.callers.given.Charset, stated, board.Settings.Callers.Charset, usual), ANSI: !plain, BareLF: f.bareLF, Size: &terminal.Size{},
	}
	profile.Size.Set(cmp.Or(f.columns, dropped.Columns, line.Columns), cmp.Or(f.rows, dropped.Rows, line.Rows))
	call := door.Call{In: line, Out: line, Terminal: profile, Handle: dropped.Handle, TimeLeft: dropped.TimeLeft, Linger: linger}
	if f.telnet {
		call.In = &telnet.Reader{Source: line}
	}
	return call
}
