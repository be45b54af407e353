package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/door"
	"bbs.example/master/internal/text"
)

type askRequest struct {
	Question *string `json:"question"`
	Topic    string  `json:"topic"`
	Level    int     `json:"level"`
	Caller   string  `json:"caller"`
	Dialect  string  `json:"dialect"`

	Character    string `json:"character"`
	Conversation string `json:"conversation"`
}

type askResponse struct {
	master.Answer
	Conversation string `json:"conversation"`
}

func readAsk(w http.ResponseWriter, r *http.Request) (request askRequest, dialect master.Dialect, err error) {
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody))
	decoder.DisallowUnknownFields() // a misspelt "dialect" would let codes through
	if err := decoder.Decode(&request); err != nil {
		return request, "", fmt.Errorf(`the body is not JSON such as {"question": "..."}: %w`, err)
	}
	if request.Question == nil && request.Topic == "" || request.Level < 0 {
		return request, "", errors.New(`send {"question": "..."}, with a level of 0 or more if any`)
	}
	dialect, err = master.ParseDialect(request.Dialect)
	return request, dialect, err
}

func (s *Server) ask(w http.ResponseWriter, r *http.Request) {
	request, dialect, err := readAsk(w, r)
	if tooLarge := (*http.MaxBytesError)(nil); errors.As(err, &tooLarge) {
		fail(w, http.StatusRequestEntityTooLarge, "the body is larger than 16 KiB")
		return
	} else if err != nil {
		fail(w, http.StatusBadRequest, text.Limit(err.Error(), 200))
		return
	}
	if request.Level > 0 && s.config.Token == "" {
		fail(w, http.StatusForbidden, "only a holder of MASTER_HTTP_TOKEN may state a level")
		return
	}
	from, _ := origin(r.RemoteAddr)
	handle := door.Identity{Handle: request.Caller}.Cleaned().Handle
	caller := door.Caller{Handle: handle, Via: HTTP, Level: request.Level, Key: from + " " + handle}
	if wait := s.config.Door.Admit(caller); wait > 0 {
		s.refuseForRate(w, caller, wait)
		return
	}
	question := master.Question{Topic: request.Topic}
	if request.Question != nil {
		question.Text = *request.Question
	}
	board := s.config.Door.Settings()
	request.Character = cmp.Or(request.Character, board.Character)
	if request.Character == "" {
		var id string
		id, question.Conversation = s.memories.resume(request.Conversation, handle, board, func() *master.Conversation {
			return &master.Conversation{}
		})
		respond(w, http.StatusOK, askResponse{s.config.Door.Ask(r.Context(), caller, question).In(dialect), id})
		return
	}
	who, err := s.config.Door.Character(request.Character)
	if errors.Is(err, character.ErrUnknown) {
		fail(w, http.StatusNotFound, dialect.Escape(text.Limit(err.Error(), 200)))
		return
	} else if err != nil {
		s.config.Log.Error("a character cannot be read", "cause", err)
		fail(w, http.StatusInternalServerError, "the character's files cannot be read; the log says why")
		return
	}
	id, talk := s.talks.resume(request.Conversation, handle+"\n"+who.Name(), board, who.Begin)
	respond(w, http.StatusOK, askResponse{
		s.config.Door.Chat(r.Context(), caller, talk, question.Text, nil).In(dialect), id,
	})
}

func (s *Server) refuseForRate(w http.ResponseWriter, caller door.Caller, wait time.Duration) {
	s.metrics.refused.WithLabelValues("rate").Inc()
	seconds := int(wait/time.Second) + 1
	w.Header().Set("Retry-After", strconv.Itoa(seconds))
	message := fmt.Sprintf("too many questions; ask again in %d s", seconds)
	if caller.Handle == "" {
		message += `. A board should name each of its callers in "caller"`
	}
	fail(w, http.StatusTooManyRequests, message)
}
