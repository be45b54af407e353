package api

import (
	"context"
	"net/http"

	"bbs.example/master"
)

type askRequest struct {
	Who
	Question *string `json:"question"`
	Topic    string  `json:"topic"`
}

func (r askRequest) fault() string {
	if r.Question == nil && r.Topic == "" {
		return `send {"question": "..."}`
	}
	return ""
}

type answerResponse struct {
	master.Answer
	Conversation string `json:"conversation"`
}

func (c *call) ask(ctx context.Context, request askRequest) (answerResponse, error) {
	question := master.Question{Topic: request.Topic}
	if request.Question != nil {
		question.Text = *request.Question
	}
	answer, err := c.Ask(ctx, question, c.onText())
	return answerResponse{answer.In(c.dialect), c.id}, err
}

// onText can escape each piece by itself, as a piece is whole words and no code has a space in it.
func (c *call) onText() func(string) {
	if c.client.OnText == nil {
		return nil
	}
	return func(words string) { c.client.OnText(c.dialect.Escape(words)) }
}

type feedbackRequest struct {
	Who
	Helpful *bool `json:"helpful"`
}

func (r feedbackRequest) fault() string {
	if r.Helpful == nil || r.Conversation == "" {
		return `send {"conversation": "...", "helpful": false}`
	}
	return ""
}

// feedback says for the caller what they would type in the door.
func (c *call) feedback(ctx context.Context, request feedbackRequest) (answerResponse, error) {
	if c.isNew {
		return answerResponse{}, refusal(
			http.StatusNotFound,
			"this caller has no such conversation; it may have lapsed",
		)
	}
	line := "that is wrong"
	if *request.Helpful {
		line = "thanks"
	}
	return c.ask(ctx, askRequest{Question: &line})
}

type topicsRequest struct {
	Who
	Filter string `json:"filter"`
}

func (topicsRequest) fault() string { return "" }

type topicsResponse struct {
	Topics []master.Topic `json:"topics"`
}

func (c *call) topics(_ context.Context, request topicsRequest) (topicsResponse, error) {
	return topicsResponse{c.escaped(c.Topics(request.Filter))}, nil
}

func (c *call) escaped(topics []master.Topic) []master.Topic {
	all := make([]master.Topic, len(topics))
	for i, topic := range topics {
		all[i] = master.Topic{ID: topic.ID, Title: c.dialect.Escape(topic.Title), Group: c.dialect.Escape(topic.Group)}
	}
	return all
}
