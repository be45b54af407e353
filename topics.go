package master

import (
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/knowledge"
)

// Topics lists what a caller of the given level can ask about, in the order of the board's files.
func (b *Board) Topics(level int) (topics []Topic) {
	s, now := b.snapshot(), time.Now()
	for _, listed := range s.topics() {
		if listed.fact.Holds(level, now) && !s.isReplaced(listed.fact, level) {
			topics = append(topics, listed.Topic)
		}
	}
	return topics
}

type listedTopic struct {
	Topic
	fact *facts.Fact
}

func (s *snapshot) listTopics() (topics []listedTopic) {
	for fact := range s.all {
		if !fact.Item && !fact.Continues && !fact.Unknown {
			topic := topicOf(fact)
			topic.Group = knowledge.Group(fact)
			topics = append(topics, listedTopic{topic, fact})
		}
	}
	return topics
}

func topicOf(fact *facts.Fact) Topic { return Topic{ID: fact.ID, Title: knowledge.Heading(fact)} }
