package master

import (
	"strings"

	"bbs.example/master/llm"
	"bbs.example/master/validate"
)

// Question is what a caller asks.
type Question struct {
	Text  string // anything at all; it is cleaned, and cut to persona.MaxInput characters
	Level int    // the caller's access level; facts above it do not exist for this question
	// Topic, if set, is the ID of a Topic that the caller picked. That fact is the answer, if the caller may see it.
	Topic string
	// Conversation, if set, is the call that the question is part of. It may then be a follow-up to the last answer.
	Conversation *Conversation
}

// Kind says where an answer's text came from.
type Kind string

// The kinds of answer.
const (
	Phrased   Kind = "phrased"   // the model's words, checked against the facts
	Verbatim  Kind = "verbatim"  // the first fact, word for word
	Deflected Kind = "deflected" // the reply of one of the persona's rules, or to small talk
	Unknown   Kind = "unknown"   // no fact is sure: the persona's fallback, or "Do you mean...?"
)

// Answer is what the caller is told, and how it came about.
type Answer struct {
	Question    string  `json:"question"` // as cleaned
	Text        string  `json:"text"`     // one printable line, never empty
	Kind        Kind    `json:"kind"`
	Facts       []Fact  `json:"facts"`       // at most two, the better first
	Suggestions []Topic `json:"suggestions"` // at most three, with Unknown
	// Likely says that Text asks whether the first suggestion is meant. A yes is answered by asking for that Topic.
	Likely   bool               `json:"likely"`
	Problems []validate.Problem `json:"problems"` // why the model's reply was rejected; not for callers' eyes

	// More, if set, is the ID of the fact that goes on from the first. Within a conversation, "more" gets it.
	More string `json:"more,omitempty"`
	// Preface is to be shown before Text. It owns up that a follow-up gets the last fact, which may not answer it.
	Preface string `json:"preface,omitempty"`
	// ReadAs is set for a follow-up: it is the question with what that left out.
	ReadAs    string    `json:"read_as,omitempty"`
	SmallTalk SmallTalk `json:"small_talk,omitempty"`
	// Rejected is set when the caller has called the last answer wrong. Suggestions then has the next best topics.
	Rejected *Rejection `json:"rejected,omitempty"`
	// Warning is to be shown too. It says that what looked like a password was taken out of the question.
	Warning string `json:"warning,omitempty"`

	Cause error     `json:"-"` // why a model did not phrase a Verbatim answer
	Draft string    `json:"-"` // what the model said, whether or not it passed; not for callers' eyes
	Usage llm.Usage `json:"-"`
}

// Fact is a fact that an answer rests on.
type Fact struct {
	ID    string  `json:"id"`
	Title string  `json:"title"`
	Text  string  `json:"text"`
	Score float64 `json:"score"` // from 0 to 1: the confidence that it answers the question
}

// Topic names a fact that a caller can pick.
type Topic struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Group string `json:"group,omitempty"` // only in Board.Topics
}

// Line is the text with the titles of the suggestions after it, for a host that has no lists to pick from.
func (a Answer) Line() string {
	a.Text = strings.TrimSpace(a.Preface + " " + a.Text + " " + a.Warning)
	topics, lead := a.Suggestions, "Close topics"
	if a.Likely {
		topics, lead = topics[1:], "Or"
	}
	if len(topics) == 0 {
		return a.Text
	}
	titles := make([]string, len(topics))
	for i, topic := range topics {
		titles[i] = topic.Title
	}
	return a.Text + " (" + lead + ": " + strings.Join(titles, "; ") + ")"
}
