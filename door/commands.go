package door

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master"
	"bbs.example/master/internal/text"
)

// Command is a word that is obeyed, not asked.
type Command struct{ Name, Purpose string }

// command is a row of the table that also makes the help.
type command struct {
	names   []string
	purpose string
	run     func(context.Context) Reply
	isRare  bool // it is left out of the greeting
}

func (c *Conversation) commands() (all []command) {
	if c.isHelpDesk() {
		topics := func(context.Context) Reply { return c.topics("") }
		all = append(all, command{
			names: []string{"TOPICS", "T"}, run: topics,
			purpose: "lists what I know about; TOPICS MAIL narrows the list",
		})
	}
	if c.takesNotes() {
		all = append(all, command{
			names: []string{"NOTE"}, run: c.beginNote, purpose: "leaves a question or a note for the sysop",
		})
	}
	if c.takesNotes() && !c.caller.hasOwnAccount() {
		all = append(all, command{
			names: []string{"TICKET"}, run: explainTickets, isRare: true,
			purpose: "with the code that you were given, shows the reply to your note",
		})
	}
	return append(all,
		command{names: []string{"HELP", "?"}, run: c.help, purpose: "shows this list"},
		command{names: []string{"EXIT", "QUIT", "BYE", "Q"}, run: leave, purpose: "leaves"},
	)
}

func leave(context.Context) Reply { return Reply{Text: "Goodbye!", Ends: true} }

func (c *Conversation) help(context.Context) Reply {
	reply := Reply{Text: "Type in your own words, or one of these:"}
	for _, each := range c.commands() {
		reply.Commands = append(reply.Commands, Command{each.names[0], each.purpose})
	}
	return reply
}

const politely = `(?:please|thanks|thank you)?\W*$`

var (
	// yes and no are the answers to "Do you mean...?".
	yes = text.Pattern(`(?i)^(?:(?:y|yes|yeah|yep|yup|aye|sure|ok|okay|right|correct|exactly|i do|that one` +
		`|that'?s (?:it|right|the one))\b\W*)+` + politely)
	no = text.Pattern(`(?i)^(?:(?:n|no|nope|nah|not that|not really)\b\W*)+` + politely)
	// commandLine is a word, however politely it is typed.
	commandLine = text.Pattern(`(?i)^/?(?:please )?(\w+|\?)[ ,]*(?:please|now)?[.!]*$`)
)

// expectation is what the last reply leads the next line to mean.
type expectation int

const (
	anything    expectation = iota
	guessed                 // "Do you mean...?"
	noteOffered             // for a question that got no good answer
	noteWanted              // the caller asked for a person, so a yes begins a note
	justLeftNote
)

// obey reports false for a line that is to be asked.
func (c *Conversation) obey(ctx context.Context, line string) (reply Reply, isObeyed bool) {
	before := c.expects
	c.expects = anything
	switch {
	case before == guessed && yes().MatchString(line):
		return c.pick(ctx, "1")
	case before == guessed && no().MatchString(line):
		c.expects = noteOffered
		return Reply{Text: "Then I do not know. Try other words."}, true
	}
	if word := commandLine().FindStringSubmatch(line); word != nil {
		for _, each := range c.commands() {
			if slices.Contains(each.names, strings.ToUpper(word[1])) {
				return each.run(ctx), true
			}
		}
	}
	if !c.isHelpDesk() {
		return Reply{}, false
	}
	if filter, isTopics := strings.CutPrefix(strings.ToUpper(strings.TrimPrefix(line, "/")), "TOPICS "); isTopics {
		return c.topics(filter), true
	}
	if reply, isObeyed := c.obeyNote(ctx, line, before); isObeyed {
		return reply, true
	}
	if reply, isObeyed := c.obeyTicket(ctx, line); isObeyed {
		return reply, true
	}
	return c.pick(ctx, line)
}

func (c *Conversation) pick(ctx context.Context, line string) (reply Reply, isPick bool) {
	const likeAPick = 100 // a larger number may be a baud rate or a port
	switch n, err := strconv.Atoi(line); {
	case err != nil || n < 1:
	case n <= len(c.offered):
		return c.ask(ctx, master.Question{Text: c.offeredFor, Topic: c.offered[n-1].ID}, nil), true
	case n < likeAPick && len(c.offered) > 0:
		return Reply{Text: fmt.Sprintf("The last list ended at %d.", len(c.offered))}, true
	case n < 10:
		return Reply{Text: "There is no list to pick from. Type TOPICS for one."}, true
	}
	return Reply{}, false
}
