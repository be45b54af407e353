// Package irc puts the door's conversation on IRC, for those who address the bot or write to it in private.
package irc

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log/slog"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/ergochat/irc-go/ircevent"
	"github.com/ergochat/irc-go/ircmsg"
	"golang.org/x/time/rate"

	"bbs.example/master/door"
)

// Bot is a door on one IRC server.
type Bot struct {
	door    *door.Door
	address address
	login   Login
	log     *slog.Logger
	pace    *rate.Limiter
	roots   *x509.CertPool // nil for the machine's own

	desks    []desk
	outgoing chan message
}

// RFC 1459 lets a client be ten seconds ahead, at two seconds a line.
const linesAtOnce, linePause = 4, 2 * time.Second

// mostWaiting is about a minute of lines. A question past that is not answered, as its answer would be stale.
const mostWaiting = 32

// New checks the address, and does not yet connect.
func New(d *door.Door, written string, login Login, log *slog.Logger) (*Bot, error) {
	conversation, err := d.Begin(door.Caller{})
	if err != nil {
		return nil, err
	}
	parsed, err := parseAddress(written, strings.ReplaceAll(conversation.Name(), " ", ""))
	if err != nil {
		return nil, err
	} else if login.Password != "" && parsed.isExposed() {
		return nil, errors.New("MASTER_IRC_PASSWORD would be sent unencrypted; use ircs://")
	}
	return &Bot{
		door: d, address: parsed, login: login, log: log.With("irc", parsed.server),
		pace:  rate.NewLimiter(rate.Every(linePause), linesAtOnce),
		desks: newDesks(), outgoing: make(chan message, 2*mostWaiting),
	}, nil
}

// Run stays on the server until the context ends. After a failure it waits a second, then two, and up to five minutes.
func (b *Bot) Run(ctx context.Context) {
	var working sync.WaitGroup
	defer working.Wait()
	for i := range b.desks {
		working.Go(func() { b.work(ctx, &b.desks[i]) })
	}
	const shortest, longest = time.Second, 5 * time.Minute
	for pause := shortest; ctx.Err() == nil; pause = min(2*pause, longest) {
		start := time.Now()
		err := b.visit(ctx)
		if time.Since(start) > longest {
			pause = shortest
		}
		if ctx.Err() == nil {
			b.log.Warn("not on IRC, and will try again", "in", pause, "cause", err)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}

// visit is one connection, from its start to its end.
func (b *Bot) visit(ctx context.Context) error {
	visiting, leave := context.WithCancel(ctx)
	defer leave()
	conn := b.newConnection(visiting)
	conn.AddDisconnectCallback(func(ircmsg.Message) { leave() })
	conn.AddCallback("PRIVMSG", func(heard ircmsg.Message) { b.hear(heard, conn.CurrentNick()) })
	conn.AddConnectCallback(func(ircmsg.Message) {
		b.log.Info("on IRC", "nick", conn.CurrentNick())
		if botMode := conn.ISupport()["BOT"]; botMode != "" {
			_ = conn.Send("MODE", conn.CurrentNick(), "+"+botMode) // a line that has failed ends the visit
		}
		if len(b.address.channels) > 0 {
			_ = conn.Join(strings.Join(b.address.channels, ","))
		}
	})
	// The numerics of RFC 2812 for a channel that is full, by invitation, barred or locked, or takes no lines of ours.
	for _, numeric := range []string{"471", "473", "474", "475", "477", "404"} {
		conn.AddCallback(numeric, func(refusal ircmsg.Message) {
			b.log.Warn("a channel refuses the bot", "cause", strings.Join(refusal.Params, " "))
		})
	}
	if err := conn.Connect(); err != nil {
		return err
	}
	b.send(visiting, conn.Privmsg)
	conn.Quit()
	conn.Loop() // once it has quit, this only waits for the connection to end
	return errors.New("the connection ended")
}

func (b *Bot) newConnection(ctx context.Context) *ircevent.Connection {
	conn := &ircevent.Connection{
		Server: b.address.server, UseTLS: b.address.isSecure, TLSConfig: &tls.Config{RootCAs: b.roots},
		Nick: b.address.nick, User: "master", RealName: "A help desk; ask me anything", QuitMessage: "Goodbye!",
		Timeout: 30 * time.Second, KeepAlive: 2 * time.Minute, Version: "master",
		RequestCaps: []string{"message-tags"},
		// The library's own log may quote callers.
		Log: slog.NewLogLogger(slog.DiscardHandler, slog.LevelDebug),
	}
	if b.login.Password != "" {
		conn.SASLLogin, conn.SASLPassword = cmp.Or(b.login.Account, b.address.nick), b.login.Password
	}
	conn.DialContext = func(dialing context.Context, network, address string) (net.Conn, error) {
		dialing, stop := context.WithCancel(dialing)
		defer stop()
		defer context.AfterFunc(ctx, stop)()
		socket, err := (&net.Dialer{}).DialContext(dialing, network, address)
		if err == nil { // it has a moment to say goodbye, however slow the server is
			context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, func() { _ = socket.Close() }) })
		}
		return socket, err
	}
	return conn
}

// send paces the lines of all answers together.
func (b *Bot) send(ctx context.Context, write func(target, text string) error) {
	for {
		select {
		case <-ctx.Done():
			return
		case next := <-b.outgoing:
			if b.pace.Wait(ctx) != nil {
				return
			}
			if err := write(next.target, next.text); err != nil {
				b.log.Warn("a line was not sent", "cause", err)
			}
		}
	}
}
