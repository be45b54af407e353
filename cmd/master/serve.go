package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/desk"
	"bbs.example/master/internal/server"
	"bbs.example/master/internal/settings"
)

func serveCommand() *cobra.Command {
	var (
		flags     = boardFlags{longLived: true}
		callers   callerFlags
		addresses = map[string]*string{}
	)
	command := &cobra.Command{
		Use:   "serve",
		Short: "Answer callers over telnet, SSH, RLogin and HTTP",
		Long: "An address is PORT, :PORT (both on loopback) or HOST:PORT. With none given, telnet is on 2323 and HTTP on 8323.\n" +
			"HTTP beyond loopback needs a token in MASTER_HTTP_TOKEN. SIGHUP reads the facts and persona again.",
		Example: "  master serve --board myboard --telnet 2323 --ssh 2222 --http 8323",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), syscall.SIGINT, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second signal ends the process at once
			log := slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil))
			if flags.isDemo() {
				log.Info(demoRemark)
			}
			board, err := flags.openDesk(log, callers.apply)
			if err != nil {
				return err
			}
			defer board.Close()
			config := server.Config{
				Serve: board.Settings.Serve, Desk: board, State: flags.stateDir(), Log: log, Token: strings.TrimSpace(os.Getenv("MASTER_HTTP_TOKEN")),
			}
			config.Addresses = chooseAddresses(addresses, config.Addresses)
			board.GetReady()
			return serve(ctx, config)
		},
	}
	flags.add(command)
	flags.addCharacter(command)
	callers.add(command)
	for _, protocol := range settings.Protocols {
		addresses[protocol] = command.Flags().String(protocol, "", "serve "+protocol+" on this `address`")
	}
	return command
}

// chooseAddresses takes the flags' addresses, or else the board's, or else the defaults.
func chooseAddresses(flags map[string]*string, board map[string]string) map[string]string {
	given := map[string]string{}
	for protocol, address := range flags {
		if *address != "" {
			given[protocol] = *address
		}
	}
	switch {
	case len(given) > 0:
		return given
	case len(board) > 0:
		return board
	}
	return map[string]string{server.Telnet: "2323", server.HTTP: "8323"}
}

func serve(ctx context.Context, config server.Config) error {
	listening, err := server.Listen(config)
	if err != nil {
		return err
	}
	reloads := make(chan os.Signal, 1)
	signal.Notify(reloads, syscall.SIGHUP)
	go reloadOn(reloads, config.Desk, config.Log)
	for _, protocol := range settings.Protocols {
		if address := listening.Addr(protocol); address != nil {
			config.Log.Info("listening", protocol, address.String())
		}
	}
	listening.Serve(ctx)
	return nil
}

func reloadOn(signals <-chan os.Signal, board *desk.Desk, log *slog.Logger) {
	for range signals {
		if err := board.Reload(); err != nil {
			log.Error("not reloaded; the last good files still answer", "cause", err)
		} else {
			log.Info("reloaded")
		}
	}
}
