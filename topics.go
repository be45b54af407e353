package master

import (
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/knowledge"
)

// Topics lists what a caller of the given level can ask about, in the order of the board's files.
func (b *Board) Topics(level int) (topics []Topic) {
	s, now := b.snapshot(), time.Now()
	for i, topic := range s.topics() {
		if topic.ID != "" && s.facts[i].Holds(level, now) {
			topics = append(topics, topic)
		}
	}
	return topics
}

// topicsOf has a topic for each fact. That of a feed's entry is zero.
func topicsOf(all []facts.Fact) []Topic {
	topics := make([]Topic, len(all))
	for i := range all {
		if fact := &all[i]; !fact.Item {
			topics[i] = topicOf(fact)
			topics[i].Group = knowledge.Group(fact)
		}
	}
	return topics
}

func topicOf(fact *facts.Fact) Topic { return Topic{ID: fact.ID, Title: knowledge.Heading(fact)} }
