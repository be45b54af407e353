package irc

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/ergochat/irc-go/ircmsg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/door"
	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/irctest"
	"bbs.example/master/store"
)

const hostile = "Fine.\r\nQUIT :gone\n\x01DCC SEND x\x01 \x02bold"

func openDoor(t testing.TB) *door.Door {
	t.Helper()
	contents, err := master.Read(data.Starter(), master.Config{})
	require.NoError(t, err)
	contents.Facts = append(contents.Facts, facts.Fact{Keys: []string{"hostile"}, Text: hostile})
	board, err := master.New(contents, master.Config{})
	require.NoError(t, err)
	records := store.New(t.TempDir(), slog.New(slog.DiscardHandler))
	d, err := door.New(board, door.Config{Records: records})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, errors.Join(d.Close(), board.Close(), records.Close())) })
	return d
}

func runBot(n *irctest.Network, address string, login Login) {
	bot, err := New(openDoor(n.TB), address, login, slog.New(slog.NewTextHandler(n.Output(), nil)))
	require.NoError(n, err)
	bot.roots = n.Roots
	var running sync.WaitGroup
	n.Cleanup(running.Wait)
	running.Go(func() { bot.Run(n.Context()) })
}

func TestOnARealNetwork(t *testing.T) {
	t.Parallel()
	n := irctest.New(t)
	n.Start()
	ann := n.Join("ann")
	runBot(n, "irc://127.0.0.1:"+n.Ports["PLAIN"]+"/help", Login{})
	ann.Expect(" JOIN :#help")

	ann.Say("PRIVMSG #help :how do I log off?\r\nPRIVMSG #help :Polly is a bot\r\nNOTICE Polly :log off")
	ann.Say("PRIVMSG #help :polly: how do I upload?")
	ann.Expect("PRIVMSG #help :ann: Main > Files > Upload")
	assert.NotContains(t, ann.Text(), "Press G")
	ann.Say("PRIVMSG #help :Polly, what about downloading?")
	ann.Expect("PRIVMSG #help :ann: Main > Files > Browse")

	ann.Say("PRIVMSG Polly :hostile")
	ann.Expect("PRIVMSG ann :Fine. QUIT :gone DCC SEND x bold")
	ann.Say("PRIVMSG #help :Polly: NOTE hello there")
	ann.Expect("PRIVMSG #help :ann: I have answered you in private.")
	ann.Expect("PRIVMSG ann :I have left that for the sysop. Write this down")

	n.Stop()
	n.Start()
	bob := n.Join("bob")
	bob.Await(t, "WHOIS Polly", " 319 ")
	bob.Say("PRIVMSG Polly :log off")
	bob.Expect("PRIVMSG bob :Press G")
}

func TestOverTLSWithSASL(t *testing.T) {
	t.Parallel()
	n := irctest.New(t)
	n.Start()
	owner := n.Join("desk")
	n.StartServices()
	owner.Await(t, "WHOIS NickServ", " 311 ")
	owner.Say("PRIVMSG NickServ :REGISTER s3cret-word desk@example.org")
	owner.Expect("is now registered")

	secure := "ircs://Helper@127.0.0.1:" + n.Ports["SECURE"] + "/#help"
	refused, err := New(openDoor(t), secure, Login{"desk", "wrong"}, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	require.ErrorContains(t, refused.visit(t.Context()), "certificate")
	refused.roots = n.Roots
	require.ErrorContains(t, refused.visit(t.Context()), "SASL")

	runBot(n, secure, Login{"desk", "s3cret-word"})
	owner.Expect(" JOIN :#help")
	owner.Say("WHOIS Helper")
	owner.Expect(" Helper desk :is logged in as")
}

func TestLinesArePaced(t *testing.T) {
	d := openDoor(t)
	synctest.Test(t, func(t *testing.T) {
		bot, err := New(d, "irc://127.0.0.1", Login{}, slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		for range 10 {
			bot.outgoing <- message{"ann", "hello"}
		}
		ctx, stop := context.WithTimeout(t.Context(), 5*time.Second)
		defer stop()
		sent := 0
		bot.send(ctx, func(string, string) error {
			sent++
			return nil
		})
		assert.Equal(t, linesAtOnce+2, sent)
	})
}

func TestABadAddressIsRefusedClearly(t *testing.T) {
	d := openDoor(t)
	for address, want := range map[string]string{
		"irc.example.org": "looks like", "ircs://a:b@example.org": "MASTER_IRC_PASSWORD",
		"ircs://9lives@example.org": "cannot be a nick", "ircs://example.org/a%0D%0AQUIT": "cannot be a channel",
		"irc://example.org/help": "unencrypted",
	} {
		_, err := New(d, address, Login{Password: "x"}, slog.Default())
		assert.ErrorContains(t, err, want, address)
	}
}

func FuzzNoTextBecomesACommand(f *testing.F) {
	f.Add(hostile, "!op me", true)
	f.Add(strings.Repeat("é", 900), "\x00", false)
	f.Fuzz(func(t *testing.T, said, title string, isInChannel bool) {
		asked := heard{from: ircmsg.NUH{Name: "ann"}}
		if isInChannel {
			asked.channel = "#help"
		}
		for _, each := range messagesOf(door.Reply{Text: said, Topics: []master.Topic{{Title: title}}}, asked) {
			require.False(t, strings.ContainsFunc(each.text, unicode.IsControl))
			require.True(t, utf8.ValidString(each.text) && len(each.text) <= longestText+len("ann: "))
			require.True(t, each.target == "ann" || strings.HasPrefix(each.text, "ann: "))
		}
	})
}

func FuzzNoAddressNamesAChannelThatIsACommand(f *testing.F) {
	f.Add("ircs://Helper@irc.example.org:6697/help,#lobby")
	f.Fuzz(func(t *testing.T, written string) {
		parsed, err := parseAddress(written, "Polly")
		if err == nil {
			require.False(t, strings.ContainsAny(parsed.nick+strings.Join(parsed.channels, ""), " ,\r\n\x00"))
		}
	})
}
