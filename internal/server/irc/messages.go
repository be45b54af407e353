package irc

import (
	"fmt"
	"slices"
	"strings"

	"bbs.example/master/door"
	"bbs.example/master/internal/text"
)

// message is one PRIVMSG.
type message struct{ target, text string }

const (
	// longestText leaves room in 512 bytes for the sender and target that a server puts before it.
	longestText = 350
	mostLines   = 5
	// mostInChannel is how many lines an answer may have there. A longer one is sent in private.
	mostInChannel = 3
)

// messagesOf lays a reply out. In a channel, each line opens with the caller's nick, so that no other bot obeys it.
func messagesOf(reply door.Reply, asked heard) (all []message) {
	lines, nick := linesOf(reply), asked.from.Name
	isPrivate := reply.Ticket != "" || reply.Answered != nil || len(lines) > mostInChannel
	if asked.channel != "" && isPrivate {
		all = append(all, message{asked.channel, nick + ": I have answered you in private."})
	}
	for _, line := range lines {
		if asked.channel == "" || isPrivate {
			all = append(all, message{nick, line})
		} else {
			all = append(all, message{asked.channel, nick + ": " + line})
		}
	}
	return all
}

// linesOf puts as much on each line as fits, as every line costs two seconds.
func linesOf(reply door.Reply) (lines []string) {
	parts := []string{reply.Text, reply.Warning}
	for _, note := range reply.Answered {
		parts = append(parts, `You wrote "`+note.Text+`". The sysop replies: `+note.Reply)
	}
	for _, command := range reply.Commands {
		parts = append(parts, command.Name+" "+command.Purpose+".")
	}
	parts = append(parts, reply.Lead)
	for n, topic := range reply.Topics {
		parts = append(parts, fmt.Sprintf("(%d) %s", n+1, topic.Title))
	}
	// text.Line drops every control character, and with them line breaks, CTCP and colours.
	for rest := text.Line(strings.Join(append(parts, reply.Hint), " ")); rest != ""; {
		var line string
		line, rest = cut(rest)
		lines = append(lines, line)
	}
	if len(lines) > mostLines && reply.Topics != nil {
		return append(slices.Clip(lines[:mostLines-1]), "... Type TOPICS and a word to narrow the list.")
	}
	return lines
}

// cut takes one line off a text: whole words if it can, and always whole characters.
func cut(said string) (line, rest string) {
	if len(said) <= longestText {
		return said, ""
	}
	end := strings.LastIndexByte(said[:longestText+1], ' ')
	if end <= 0 {
		end = len(strings.ToValidUTF8(said[:longestText], ""))
	}
	return said[:end], strings.TrimSpace(said[end:])
}
