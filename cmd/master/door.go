package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/server/node"
)

type doorFlags struct {
	board   boardFlags
	callers callerFlags
	node    node.Config
}

func doorCommand() *cobra.Command {
	var f doorFlags
	command := &cobra.Command{
		Use:   "door",
		Short: "Talk with one caller, as a door of a board",
		Long: "Talks with the caller that a drop file describes. With no drop file it runs on this terminal, " +
			"for you to try.\n" +
			"Problems go to master.log in the state folder, never to the caller.",
		Example: "  master door --board myboard\n  master door --board /bbs/help --dropfile /bbs/node1/DOOR32.SYS",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return f.run(command.Context()) },
	}
	f.board.add(command)
	f.board.addCharacter(command)
	f.callers.add(command)
	flags := command.Flags()
	flags.StringVarP(
		&f.node.DropFile, "dropfile", "d", "", "the drop file, or its folder, as a `path` (default $BBSDEV_DRP)",
	)
	flags.IntVar(&f.node.Socket, "socket", 0, "talk on this inherited socket `handle`")
	flags.IntVar(&f.node.Port, "connect", 0, "talk by connecting to this `port` of 127.0.0.1")
	flags.BoolVar(
		&f.node.Stdio, "stdio", false, "talk on standard input and output, even if the drop file names a socket",
	)
	flags.BoolVar(&f.node.Telnet, "telnet", false, "the line carries telnet commands, which are to be dropped")
	flags.BoolVar(&f.node.BareLF, "lf", false, "end lines with LF alone, for a board that adds the CR")
	flags.IntVar(
		&f.node.Columns, "columns", 0,
		"the screen's width; text is laid out for no less than 40 and no more than 132",
	)
	flags.IntVar(&f.node.Rows, "rows", 0, "the screen's height")
	command.MarkFlagsMutuallyExclusive("socket", "connect", "stdio")
	return command
}

func (f *doorFlags) run(ctx context.Context) error {
	signal.Ignore(syscall.SIGPIPE) // a broken line is an error that ends the call in order
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT)
	defer stop()
	config := f.node
	config.Place, config.Override = f.board.place(), f.callers.apply
	config.DropFile = cmp.Or(config.DropFile, os.Getenv("BBSDEV_DRP"))
	config.Charset = f.callers.charset
	config.Terminal, config.HasColour = os.Stderr, wantsColour(os.Stdout)
	err := node.Run(ctx, config)
	if errors.Is(err, node.ErrClosed) {
		return errReported
	}
	return err
}
