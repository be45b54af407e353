package master

import (
	"cmp"
	"slices"
	"sync"

	"bbs.example/master/internal/engine/followup"
	"bbs.example/master/internal/text/secret"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/retrieve"
)

// Conversation is what a board remembers of one call, so that "and then?" can be understood.
// The zero value is a new call.
// It is safe for concurrent use. No model ever sees it.
type Conversation struct {
	mu   sync.Mutex
	last exchange
	// mentionsPassword says that the last line did, so the next may be one with no more said.
	mentionsPassword bool
}

// exchange is the last question that got a fact. It is zero if there is nothing to follow up.
type exchange struct {
	question     string
	fact, second string // ids, as the board may have been reloaded since
	latest       string // the last follow-up that got the same fact, if any
	unanswered   string // the last line, if it was a follow-up in vain
	isRejected   bool
}

func (c *Conversation) recall() exchange {
	if c == nil {
		return exchange{}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.last
}

func (c *Conversation) isOnPasswords() bool {
	if c == nil {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.mentionsPassword
}

// remember keeps the subject through small talk and follow-ups that fail, and drops it at a new question that does.
func (c *Conversation) remember(answer *Answer) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.mentionsPassword = secret.MentionsPassword(answer.Question)
	c.last.unanswered = ""
	switch {
	case answer.SmallTalk == Goodbye, len(answer.Facts) == 0 && answer.Kind == Unknown && answer.ReadAs == "":
		c.last = exchange{}
	case answer.Rejected != nil:
		c.last.isRejected = true
	case len(answer.Facts) == 0:
		if len(answer.Suggestions) > 0 && !answer.Likely {
			c.last.unanswered = answer.Question
		}
	case answer.ReadAs != "" && answer.Facts[0].ID == c.last.fact:
		c.last.latest = answer.ReadAs
	default:
		c.last = exchange{
			question: cmp.Or(answer.ReadAs, answer.Question, answer.Facts[0].Title), fact: answer.Facts[0].ID,
		}
		c.last.second = answer.More
		if answer.More == "" && len(answer.Facts) > 1 {
			c.last.second = answer.Facts[1].ID
		}
	}
}

// followUp reads a question against the last answer, if there is one that the caller may still see.
func (b *Board) followUp(s *snapshot, question Question, alone retrieve.Result) followup.Reading {
	before := question.Conversation.recall()
	last := followup.Last{
		Question: before.question,
		Fact:     s.fact(before.fact, question.Level),
		Second:   s.fact(before.second, question.Level),
	}
	insists := before.unanswered != "" && words.Wording(before.unanswered) == words.Wording(question.Text)
	if last.Fact == nil || insists {
		return followup.Reading{}
	}
	b.searching <- struct{}{}
	defer func() { <-b.searching }()
	within := s.tierOf(last.Fact)
	reading := followup.Read(within.index(), within.query(question.Text, question.Level), alone, last)
	if reading.Fact == nil || reading.Fact == last.Fact || reading.Fact == last.Second {
		return reading
	}
	if rival, isSure := s.rivalOf(reading.Fact, question.Level); isSure {
		reading.Fact = rival
	} else if rival != nil {
		reading.Fact = nil
	}
	return reading
}

// Rejection is an answer that the caller has called wrong.
type Rejection struct {
	Question string `json:"question"`
	Fact     string `json:"fact"` // its id
}

// reject notes what the caller has called wrong, and offers the next best topics.
func (s *snapshot) reject(question Question, answer *Answer) {
	const most = 3
	last := question.Conversation.recall()
	if last.fact == "" || last.isRejected {
		return
	}
	answer.Rejected = &Rejection{cmp.Or(last.latest, last.question), last.fact}
	near := s.nearest(last.question, question.Level, most+1)
	if second := s.fact(last.second, question.Level); second != nil {
		near = slices.Insert(near, 0, second)
	}
	for _, fact := range near {
		if fact.ID != last.fact && len(answer.Suggestions) < most {
			answer.suggest(fact)
		}
	}
}
