// Package node runs a door on one node of a board: one process, one caller, and the line that the board hands over.
package node

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"time"

	"bbs.example/master/door"
	"bbs.example/master/internal/line/dropfile"
	"bbs.example/master/internal/line/link"
	"bbs.example/master/internal/line/telnet"
	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/internal/local"
	"bbs.example/master/settings"
)

// Config says how the board has started the door. With no drop file, socket or port, it runs on this terminal.
type Config struct {
	Place    local.Place
	Override func(*settings.Board)

	DropFile      string
	Socket, Port  int
	Stdio         bool // whatever the drop file says
	Telnet        bool // the line carries telnet's commands
	BareLF        bool
	Charset       door.Charset // whatever the drop file says
	Columns, Rows int

	// Terminal gets warnings, and HasColour says whether it shows colours, if the door runs on it.
	Terminal  io.Writer
	HasColour bool
}

// ErrClosed says that the board could not be opened. The caller has been told so, and the log why.
var ErrClosed = errors.New("the help desk is closed")

// linger keeps a door's last words up, as some boards clear the screen when it ends.
const linger = 1500 * time.Millisecond

func (c Config) isLocal() bool { return c.DropFile == "" && c.Socket == 0 && c.Port == 0 }

// Run talks with the caller until the call ends.
func Run(ctx context.Context, c Config) error {
	log := c.Place.FileLog()
	dropped := c.readDropFile(log)
	board, boardErr := c.Place.Open(local.Use{
		Log: log, Records: true, TakesNotes: true, LastGood: true, Override: c.Override,
	})
	if boardErr == nil {
		defer board.Close() // after the line is given back
	} else if c.isLocal() {
		return boardErr
	}
	if boardErr == nil && board.Slip != nil && c.isLocal() { // at the end, as the call clears the screen
		defer local.TerminalLog(c.Terminal).Warn("the last good copy answered in place of", "cause", board.Slip)
	}
	line, err := c.openLine(ctx, dropped)
	if err != nil {
		log.Error("there is no line to the caller", "cause", err)
		return err
	}
	defer line.Close()
	if boardErr != nil {
		log.Error("the board cannot be opened", "cause", boardErr)
		c.sayClosed(line)
		return ErrClosed
	}
	board.GetReady()
	call := c.call(line, dropped, board.Settings())
	if c.Telnet {
		line.Reader = &telnet.Reader{Source: line.Reader}
	}
	if err := board.Door.Talk(ctx, line, call); err != nil && !errors.Is(err, door.ErrHungUp) {
		log.Info("a call ended", "cause", err)
	}
	return nil
}

func (c Config) readDropFile(log *slog.Logger) dropfile.Caller {
	if c.DropFile == "" {
		return dropfile.Caller{}
	}
	dropped, err := dropfile.Read(c.DropFile, time.Now())
	if err != nil {
		log.Warn("the caller is taken for a guest", "cause", err)
	}
	return dropped
}

// sayClosed keeps the cause for the log, unless a wrong folder leaves no log either.
func (c Config) sayClosed(line io.Writer) {
	cause, ending := "its files cannot be read", "\r\n"
	if c.Place.Dir != "" && c.Place.StateDir() == "" {
		cause = "its --board folder was not found"
	}
	if c.BareLF {
		ending = "\n"
	}
	if _, err := io.WriteString(line, "The help desk is closed: "+cause+". Please tell the sysop."+ending); err == nil {
		time.Sleep(linger)
	}
}

// openLine believes a drop file's socket only if it is one: boards describe plain standard I/O in four different ways.
func (c Config) openLine(ctx context.Context, dropped dropfile.Caller) (*link.Link, error) {
	const lastStandardStream = 2
	switch {
	case c.Port != 0:
		return link.Dial(ctx, c.Port)
	case c.Socket > 0:
		return link.Socket(c.Socket)
	case !c.Stdio && dropped.Socket > lastStandardStream:
		if line, err := link.Socket(dropped.Socket); err == nil {
			return line, nil
		}
	}
	return link.Stdio()
}

func (c Config) call(line *link.Link, dropped dropfile.Caller, board *settings.Board) door.Call {
	usual := door.CP437
	if c.isLocal() {
		usual = door.UTF8
	}
	stated, err := terminal.ParseCharset(dropped.Charset)
	if err != nil && dropped.Charset != "" {
		stated = door.ASCII // the part that every other set has
	}
	call := door.Call{
		Caller:  door.Caller{ID: dropped.ID, Handle: dropped.Handle, Level: dropped.Level},
		Charset: cmp.Or(c.Charset, stated, door.Charset(board.Callers.Charset), usual),
		Plain:   dropped.Plain || c.isLocal() && !c.HasColour,
		BareLF:  c.BareLF, Window: &door.Window{}, TimeLeft: dropped.TimeLeft, Linger: linger,
	}
	call.Window.Set(cmp.Or(c.Columns, dropped.Columns, line.Columns), cmp.Or(c.Rows, dropped.Rows, line.Rows))
	return call
}
