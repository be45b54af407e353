package door

import (
	"fmt"
	"slices"

	"bbs.example/master"
)

// mostTopics bounds what one caller's list costs a server.
const mostTopics = 300

func (c *Conversation) topics(filter string) (reply Reply) {
	topics := c.Topics(filter)
	if len(topics) == 0 {
		return Reply{Text: "I have no such topic. Try asking in your own words."}
	}
	if more := len(topics) - mostTopics; more > 0 {
		reply.Hint = fmt.Sprintf("There are %d more. Type TOPICS and a word to narrow the list.", more)
	}
	c.offer(&reply, "Pick one by number:", grouped(slices.Clone(topics[:min(len(topics), mostTopics)])), "")
	return reply
}

// grouped puts each group's topics together, in the order of their first. Headings would not help a short list,
// or one that is mostly left over, so those get none.
func grouped(topics []master.Topic) []master.Topic {
	const short, leftOver = 8, "Other"
	places, ungrouped := map[string]int{}, 0
	for i, topic := range topics {
		if topic.Group == "" {
			topics[i].Group = leftOver
			ungrouped++
		} else if places[topic.Group] == 0 {
			places[topic.Group] = i + 1
		}
	}
	if len(topics) <= short || 2*ungrouped > len(topics) {
		for i := range topics {
			topics[i].Group = ""
		}
		return topics
	}
	places[leftOver] = len(topics) + 1
	slices.SortStableFunc(topics, func(a, b master.Topic) int { return places[a.Group] - places[b.Group] })
	return topics
}
