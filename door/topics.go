package door

import (
	"fmt"
	"slices"
	"strings"

	"bbs.example/master"
	"bbs.example/master/internal/text/words"
)

// mostTopics bounds what one caller's list costs a server.
const mostTopics = 300

func (c *Conversation) topics(filter string) (reply Reply) {
	filter = words.Fold(filter)
	isOther := func(t master.Topic) bool { return !strings.Contains(words.Fold(t.Title), filter) }
	topics := slices.DeleteFunc(c.door.board.Topics(c.caller.Level), isOther)
	if len(topics) == 0 {
		return Reply{Text: "I have no such topic. Try asking in your own words."}
	}
	if more := len(topics) - mostTopics; more > 0 {
		reply.Hint = fmt.Sprintf("There are %d more. Type TOPICS and a word to narrow the list.", more)
	}
	c.offer(&reply, "Pick one by number:", slices.Clone(topics[:min(len(topics), mostTopics)]), "")
	return reply
}
