package api

import (
	"context"
	"fmt"
	"net/http"
	"time"
	"unicode/utf8"

	"bbs.example/master/door"
	"bbs.example/master/internal/text"
	"bbs.example/master/persona"
)

type noteRequest struct {
	Who
	Text string `json:"text"`
}

func (r noteRequest) fault() string {
	if utf8.RuneCountInString(text.Line(r.Text)) > persona.MaxInput {
		return fmt.Sprintf("a note has at most %d characters", persona.MaxInput)
	}
	return ""
}

type noteResponse struct {
	Text         string `json:"text"`
	Ticket       string `json:"ticket,omitempty"`
	Warning      string `json:"warning,omitempty"`
	Conversation string `json:"conversation"`
}

func (c *call) leaveNote(ctx context.Context, request noteRequest) (noteResponse, error) {
	reply, err := c.LeaveNote(ctx, request.Text)
	return noteResponse{reply.Text, reply.Ticket, reply.Warning, c.id}, err
}

type repliesRequest struct {
	Who
	Ticket   string `json:"ticket"`
	MarkSeen bool   `json:"mark_seen"`
}

func (r repliesRequest) fault() string {
	if r.Ticket+r.Caller+string(r.CallerID) == "" {
		return `send {"ticket": "..."} or {"caller": "..."}`
	}
	return ""
}

type note struct {
	At       time.Time `json:"at"`
	Text     string    `json:"text"`
	Reply    string    `json:"reply"`
	IsClosed bool      `json:"closed"`
}

type repliesResponse struct {
	Notes []note `json:"notes"`
}

func (c *call) replies(ctx context.Context, request repliesRequest) (repliesResponse, error) {
	found, err := c.findNotes(ctx, request.Ticket)
	for _, each := range found {
		if request.MarkSeen && each.Reply != "" {
			c.MarkSeen(ctx, each)
		}
	}
	return repliesResponse{c.notes(found)}, err
}

func (c *call) findNotes(ctx context.Context, ticket string) ([]door.Note, error) {
	if ticket != "" {
		found, err := c.NoteOf(ctx, ticket)
		return []door.Note{found}, err
	} else if c.client.Trust < Full {
		return nil, refusal(http.StatusForbidden, "without MASTER_HTTP_TOKEN, a reply is found only by its ticket")
	}
	return c.Replies(ctx)
}

func (c *call) notes(found []door.Note) []note {
	all := make([]note, len(found))
	for i, each := range found {
		said, reply := c.dialect.Escape(text.Line(each.Text)), c.dialect.Escape(text.Line(each.Reply))
		all[i] = note{each.At, said, reply, each.IsClosed}
	}
	return all
}
