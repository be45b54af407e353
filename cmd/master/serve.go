package main

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/local"
	"bbs.example/master/internal/server"
	"bbs.example/master/internal/server/irc"
	"bbs.example/master/settings"
)

var serveUsage = map[string]string{
	server.PETSCII: "serve telnet in PETSCII, for Commodores, on this `address`",
	server.ATASCII: "serve telnet in ATASCII, for Ataris, on this `address`",
	server.HTTP:    "serve the HTTP API on this `address`",
	server.Web:     "serve the public help page on this `address`",
	server.IRC:     "join the IRC server at this `address`, such as ircs://Master@irc.example.org/help,lobby",
}

func serveCommand() *cobra.Command {
	var (
		flags     boardFlags
		callers   callerFlags
		addresses = map[string]string{}
	)
	command := &cobra.Command{
		Use:   "serve",
		Short: "Answer callers over telnet, SSH, RLogin, HTTP and IRC, and on a web page",
		Long: "An address is PORT, :PORT (both on loopback) or HOST:PORT. With none given, " +
			"telnet is on 2323 and HTTP on 8323.\n" +
			"HTTP beyond loopback needs a token in MASTER_HTTP_TOKEN. SIGHUP reads the board's files again.",
		Example: "  master serve --board myboard --telnet 2323 --ssh 2222 --http 8323",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			reloads := make(chan os.Signal, 1)
			signal.Notify(reloads, syscall.SIGHUP) // first, so that one during start-up is a reload and no death
			ctx, stop := signal.NotifyContext(command.Context(), syscall.SIGINT, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second signal ends the process at once
			log := slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil))
			if flags.given.IsDemo() {
				log.Info(local.DemoRemark)
			}
			use := local.Use{
				Log: log, Records: true, TakesNotes: true, LastGood: true, Refreshing: local.InProcess,
				Override: callers.apply,
			}
			board, err := flags.place().Open(use)
			if err != nil {
				return err
			}
			defer board.Close()
			config := server.Config{
				Addresses:    addresses,
				Log:          log,
				Token:        strings.TrimSpace(os.Getenv("MASTER_HTTP_TOKEN")),
				RLoginSecret: strings.TrimSpace(os.Getenv("MASTER_RLOGIN_SECRET")),
				IRCLogin: irc.Login{
					Account:  os.Getenv("MASTER_IRC_ACCOUNT"),
					Password: os.Getenv("MASTER_IRC_PASSWORD"),
				},
			}
			return server.Run(ctx, board, config, reloads)
		},
	}
	flags.add(command)
	flags.addCharacter(command)
	callers.add(command)
	for _, protocol := range settings.Protocols() {
		usage := cmp.Or(serveUsage[protocol], "serve "+protocol+" on this `address`")
		command.Flags().Func(protocol, usage, func(address string) error {
			if address != "" {
				addresses[protocol] = address
			}
			return nil
		})
	}
	return command
}
