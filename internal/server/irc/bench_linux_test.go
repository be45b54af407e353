package irc

import (
	"fmt"
	"log/slog"
	"testing"

	"github.com/ergochat/irc-go/ircmsg"
	"github.com/stretchr/testify/require"
)

// BenchmarkOwnShare times all that the bot does between the bytes that come and those that go, the answer included.
// Through a server, the flood limit's two seconds would hide it.
func BenchmarkOwnShare(b *testing.B) {
	bot, err := New(openDoor(b), "irc://Master@localhost/help", Login{}, slog.New(slog.DiscardHandler))
	require.NoError(b, err)
	callers := 0
	for b.Loop() {
		callers++
		message, err := ircmsg.ParseLine(fmt.Sprintf(":zed!z@host%d PRIVMSG #help :Master: how do I sign up?", callers))
		require.NoError(b, err)
		line, _ := addressedTo("Master", message)
		bot.answer(b.Context(), &bot.desks[0], line)
		require.Len(b, bot.outgoing, 1)
		<-bot.outgoing
	}
}
