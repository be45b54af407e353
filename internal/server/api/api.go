// Package api is the door's conversation as JSON requests and responses, whatever carries them.
package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/door"
	"bbs.example/master/internal/text"
)

// MaxRequest is the largest request, in bytes.
const MaxRequest = 16 << 10

// Trust is how far a client is believed when it says who its caller is.
type Trust int

// The degrees of trust.
const (
	Public Trust = iota // not at all: it may name no caller, level or character
	Local               // for the records, and not for a level or for replies
	Full
)

// Client is where a request comes from.
type Client struct {
	Via     string // names the kind of line in the records
	Address string // what the rate limit knows it by; with none, an unnamed caller is limited for each conversation
	Trust   Trust
	// NamesConversations lets it choose their ids, as only one client has this service.
	NamesConversations bool
	// OnText, if set, is given a reply's text as it comes.
	OnText func(words string)
}

// Who is the part of every request that says who calls.
type Who struct {
	Caller       string `json:"caller"`
	CallerID     ID     `json:"caller_id"`
	Level        int    `json:"level"`
	Character    string `json:"character"`
	Conversation string `json:"conversation"`
	Dialect      string `json:"dialect"`
}

// ID is a caller's number, which a client may send as a number or as a text.
type ID string

var wholeNumber = text.Pattern(`^\d+$`)

// UnmarshalJSON takes either.
func (id *ID) UnmarshalJSON(value []byte) error {
	if wholeNumber().Match(value) {
		*id = ID(value)
		return nil
	}
	return json.Unmarshal(value, (*string)(id))
}

// Refusal is a request that is not carried out, with the HTTP status that says why.
type Refusal struct {
	Status     int    `json:"-"`
	Message    string `json:"error"`
	RetryAfter int    `json:"retry_after,omitempty"` // seconds
}

func (r *Refusal) Error() string { return r.Message }

func refusal(status int, message string) *Refusal {
	return &Refusal{Status: status, Message: text.Limit(message, 200)}
}

// Service holds the conversations of one listener or co-process.
type Service struct {
	door *door.Door
	log  *slog.Logger
	open conversations
}

// New serves a door.
func New(d *door.Door, log *slog.Logger) *Service { return &Service{door: d, log: log} }

// Actions lists what Do does.
func Actions() []string { return []string{"ask", "say", "topics", "notes", "replies", "feedback"} }

// Do carries out a request, and gives the response as one line of JSON.
func (s *Service) Do(ctx context.Context, client Client, action string, request []byte) ([]byte, *Refusal) {
	switch action {
	case "ask":
		return run(ctx, s, client, request, (*call).ask)
	case "say":
		return run(ctx, s, client, request, (*call).say)
	case "topics":
		return run(ctx, s, client, request, (*call).topics)
	case "notes":
		return run(ctx, s, client, request, (*call).leaveNote)
	case "replies":
		return run(ctx, s, client, request, (*call).replies)
	case "feedback":
		return run(ctx, s, client, request, (*call).feedback)
	}
	return nil, refusal(http.StatusNotFound, fmt.Sprintf("%q is not one of %v", action, Actions()))
}

// request is what each kind has besides its own fields.
type request interface {
	who() Who
	// fault says what is missing, or is empty.
	fault() string
}

func (w Who) who() Who { return w }

type response interface {
	answerResponse | replyResponse | topicsResponse | noteResponse | repliesResponse | Refusal
}

// call is one request being carried out.
type call struct {
	*door.Conversation
	id      string
	isNew   bool
	client  Client
	dialect master.Dialect
}

func run[Request request, Response response](
	ctx context.Context, s *Service, client Client, body []byte,
	carryOut func(*call, context.Context, Request) (Response, error),
) ([]byte, *Refusal) {
	var request Request
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields() // a misspelt "dialect" would let codes through
	if err := decoder.Decode(&request); err != nil {
		return nil, refusal(http.StatusBadRequest, `the request is not JSON such as {"question": "..."}: `+err.Error())
	} else if len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0 {
		return nil, refusal(http.StatusBadRequest, "the request is not JSON: there is more after its object")
	} else if fault := request.fault(); fault != "" {
		return nil, refusal(http.StatusBadRequest, fault)
	}
	c, release, err := s.begin(client, request.who())
	var result Response
	if err == nil {
		defer release()
		result, err = carryOut(c, ctx, request)
	}
	if err != nil {
		refused := s.refusalOf(err, client, request.who())
		refused.Message = c.dialect.Escape(refused.Message)
		return nil, refused
	}
	return encoded(result), nil
}

func encoded[Response response](body Response) []byte {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(body) // no response has what JSON lacks
	return line.Bytes()
}

// JSON is the refusal as one line.
func (r *Refusal) JSON() []byte { return encoded(*r) }

// begin always gives a call, for its dialect. The conversation is the caller's alone until release.
func (s *Service) begin(client Client, who Who) (c *call, release func(), err error) {
	c = &call{client: client}
	c.dialect, err = master.ParseDialect(who.Dialect)
	switch {
	case err != nil:
		return c, nil, refusal(http.StatusBadRequest, err.Error())
	case who.Level < 0:
		return c, nil, refusal(http.StatusBadRequest, "a level is 0 or more")
	case client.Trust == Public && (who.Level > 0 || who.Caller+string(who.CallerID)+who.Character != ""):
		return c, nil, refusal(http.StatusForbidden, "the public page takes no caller, level or character")
	case client.Trust < Full && who.Level > 0:
		return c, nil, refusal(http.StatusForbidden, "only a holder of MASTER_HTTP_TOKEN may state a level")
	}
	identity := door.Identity{ID: string(who.CallerID), Handle: who.Caller}.Cleaned()
	caller := door.Caller{
		ID: identity.ID, Handle: identity.Handle, Level: who.Level, Via: client.Via, NeedsTicket: client.Trust < Full,
	}
	if client.Address != "" {
		caller.Key = client.Address + " " + identity.Handle
	}
	seated := cmp.Or(who.Character, s.door.Settings().Character)
	owner := fmt.Sprintf("%q %d %q", identity, who.Level, strings.ToLower(seated))
	held, isNew, err := s.open.resume(who.Conversation, owner, client.NamesConversations, s.door.Settings(),
		func() (*door.Conversation, error) { return s.beginNew(client, caller, seated) })
	if err != nil {
		return c, nil, err
	}
	held.turn.Lock()
	c.Conversation = held.Conversation
	c.id, c.isNew = held.id, isNew
	return c, held.turn.Unlock, nil
}

// beginNew limits how fast one of the public can begin them, as each may push out another caller's.
func (s *Service) beginNew(client Client, caller door.Caller, seated string) (*door.Conversation, error) {
	if client.Trust == Public {
		if wait := s.door.Admit(door.Caller{Key: "beginning " + caller.Key}); wait > 0 {
			return nil, door.TooSoonError{Wait: wait}
		}
	}
	return s.door.BeginWith(caller, seated)
}

func (s *Service) refusalOf(err error, client Client, who Who) *Refusal {
	if refused, isRefusal := errors.AsType[*Refusal](err); isRefusal {
		return refused
	}
	tooSoon, isTooSoon := errors.AsType[door.TooSoonError](err)
	switch {
	case isTooSoon:
		refused := refusal(http.StatusTooManyRequests, err.Error())
		refused.RetryAfter = tooSoon.Seconds()
		if who.Caller == "" && client.Trust != Public {
			refused.Message += `. A board should name each of its callers in "caller"`
		}
		return refused
	case errors.Is(err, character.ErrUnknown), errors.Is(err, door.ErrNoTicket):
		return refusal(http.StatusNotFound, err.Error())
	case errors.Is(err, door.ErrNoNotes):
		return refusal(http.StatusForbidden, err.Error())
	case errors.Is(err, door.ErrEmptyNote):
		return refusal(http.StatusBadRequest, err.Error())
	}
	s.log.Error("a request failed", "cause", err)
	return refusal(http.StatusInternalServerError, "the board's files or records cannot be used; its log says why")
}
