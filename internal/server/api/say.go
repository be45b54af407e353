package api

import (
	"context"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/facts"
)

// sayRequest with neither a line nor a topic opens a call.
type sayRequest struct {
	Who
	Line  *string `json:"line"`
	Topic string  `json:"topic"`
}

func (sayRequest) fault() string { return "" }

// replyResponse is a door.Reply, in the order in which it is shown.
type replyResponse struct {
	Speaker      string         `json:"speaker"`
	Text         string         `json:"text"`
	Parts        []part         `json:"parts"`
	Warning      string         `json:"warning,omitempty"`
	Answered     []note         `json:"answered"`
	Commands     []command      `json:"commands"`
	Lead         string         `json:"lead,omitempty"`
	Topics       []master.Topic `json:"topics"`
	Hint         string         `json:"hint,omitempty"`
	WantsNote    bool           `json:"wants_note"`
	Ends         bool           `json:"ends"`
	Conversation string         `json:"conversation"`
}

// part is a stretch of the text. The door highlights directions: keys, paths and addresses.
type part struct {
	Text        string `json:"text"`
	IsDirection bool   `json:"direction"`
}

type command struct {
	Name    string `json:"name"`
	Purpose string `json:"purpose"`
}

func (c *call) say(ctx context.Context, request sayRequest) (replyResponse, error) {
	var reply door.Reply
	switch {
	case request.Topic != "":
		reply = c.Pick(ctx, request.Topic)
	case request.Line != nil:
		reply = c.Say(ctx, *request.Line, c.onText())
	default:
		reply = c.Greeting(ctx)
	}
	if reply.Wait > 0 {
		return replyResponse{}, door.TooSoonError{Wait: reply.Wait}
	}
	escape := c.dialect.Escape
	told := replyResponse{
		Speaker: escape(c.Name()), Text: escape(reply.Text), Parts: []part{}, Warning: reply.Warning,
		Answered: c.notes(reply.Answered), Commands: []command{}, Lead: reply.Lead, Topics: c.escaped(reply.Topics),
		Hint: reply.Hint, WantsNote: reply.WantsNote, Ends: reply.Ends, Conversation: c.id,
	}
	for said, isDirection := range facts.Directions(told.Text) {
		told.Parts = append(told.Parts, part{said, isDirection})
	}
	for _, each := range reply.Commands {
		told.Commands = append(told.Commands, command(each))
	}
	return told, nil
}
