package irc

import (
	"context"
	"hash/crc32"
	"strings"
	"time"

	"github.com/ergochat/irc-go/ircfmt"
	"github.com/ergochat/irc-go/ircmsg"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"bbs.example/master/door"
)

// heard is a line that is meant for the bot.
type heard struct {
	from    ircmsg.NUH
	channel string // empty in private
	text    string
}

// key tells conversations apart. What is said in private does not go on in a channel.
func (h heard) key() string { return h.channel + " " + h.from.Canonical() }

// desk answers some of the callers, each in order. There are several, so that a slow model holds up only a few.
type desk struct {
	waiting chan heard
	open    *simplelru.LRU[string, *conversation]
}

type conversation struct {
	*door.Conversation
	used     time.Time
	isWarned bool // of their rate, which is said once so that two bots cannot keep each other talking
}

const deskCount = 4

func newDesks() []desk {
	const mostQueued, mostOpen = 16, 256
	desks := make([]desk, deskCount)
	for i := range desks {
		desks[i].waiting = make(chan heard, mostQueued)
		desks[i].open, _ = simplelru.NewLRU[string, *conversation](mostOpen, nil) // it fails only for a size of 0
	}
	return desks
}

// hear runs on the connection's reader, and so must not wait.
func (b *Bot) hear(message ircmsg.Message, nick string) {
	line, isForUs := addressedTo(nick, message)
	if !isForUs {
		return
	}
	select {
	case b.desks[crc32.ChecksumIEEE([]byte(line.key()))%deskCount].waiting <- line:
	default: // a flood
	}
}

// addressedTo leaves out CTCP, other bots, servers, and what is said in a channel without the nick first.
func addressedTo(nick string, message ircmsg.Message) (line heard, isForUs bool) {
	from, err := message.NUH()
	isPerson := err == nil && from.User != "" && !message.HasTag("bot") && !strings.EqualFold(from.Name, nick)
	if !isPerson || len(message.Params) < 2 || strings.HasPrefix(message.Params[1], "\x01") {
		return heard{}, false
	}
	line = heard{from: from, text: strings.TrimSpace(ircfmt.Strip(message.Params[1]))}
	rest, isAddressed := withoutNick(line.text, nick)
	if isAddressed {
		line.text = rest
	}
	if target := message.Params[0]; !strings.EqualFold(target, nick) {
		line.channel = target
		return line, isAddressed && channelPattern().MatchString(target)
	}
	return line, true
}

// withoutNick takes "Nick:", "Nick," or "@Nick" off a line. "Nick is a bot" only speaks of it.
func withoutNick(said, nick string) (rest string, isAddressed bool) {
	said, isMention := strings.CutPrefix(said, "@")
	if len(said) <= len(nick) || !strings.EqualFold(said[:len(nick)], nick) {
		return "", false
	}
	mark := said[len(nick)]
	return strings.TrimSpace(said[len(nick)+1:]), mark == ':' || mark == ',' || mark == ' ' && isMention
}

func (b *Bot) work(ctx context.Context, d *desk) {
	for {
		select {
		case <-ctx.Done():
			return
		case line := <-d.waiting:
			if len(b.outgoing) < mostWaiting {
				b.answer(ctx, d, line)
			}
		}
	}
}

func (b *Bot) answer(ctx context.Context, d *desk, line heard) {
	c, err := b.conversationOf(d, line)
	if err != nil {
		b.log.Error("a conversation cannot begin", "cause", err)
		return
	}
	var reply door.Reply
	switch wait := b.door.Admit(door.Caller{Key: "irc line " + line.from.Host}); {
	case wait > 0: // commands count too, as each costs a line that all callers share
		reply = door.NotSoFast(wait)
	case line.text == "":
		reply = c.Greeting(ctx)
	default:
		reply = c.Say(ctx, line.text, nil)
	}
	if reply.Wait > 0 && c.isWarned {
		return
	}
	c.isWarned = reply.Wait > 0
	if reply.WantsNote { // IRC has no empty line
		reply.Hint = "Here, say NOTHING in place of Enter."
	}
	if reply.Ends {
		d.open.Remove(line.key())
	}
	for _, each := range messagesOf(reply, line) {
		select {
		case b.outgoing <- each:
		case <-ctx.Done():
		}
	}
}

// conversationOf knows a caller by their host, as anyone can take any nick.
func (b *Bot) conversationOf(d *desk, line heard) (*conversation, error) {
	c, isOpen := d.open.Get(line.key())
	idle := b.door.Settings().Callers.Idle
	if !isOpen || idle > 0 && time.Since(c.used) > idle {
		begun, err := b.door.Begin(
			door.Caller{Handle: line.from.Name, Unproven: true, Via: "irc", Key: "irc " + line.from.Host},
		)
		if err != nil {
			return nil, err
		}
		c = &conversation{Conversation: begun}
		d.open.Add(line.key(), c)
	}
	c.used = time.Now()
	return c, nil
}
