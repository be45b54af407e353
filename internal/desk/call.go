package desk

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"bbs.example/master"
	"bbs.example/master/internal/door"
	"bbs.example/master/internal/store"
)

// Talk holds a conversation on a terminal, and says why it ended, as door.Run does.
func (d *Desk) Talk(ctx context.Context, caller Caller, call door.Call) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // a caller must never see a stack trace, nor one call end a server
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	call.Idle, call.Stall = d.Settings.Callers.Idle, d.Settings.Callers.Stall
	front := door.Desk{Board: d.Settings.Name, Remark: d.config.Remark, Header: d.header}
	if d.Settings.Character == "" {
		d.seatHelp(&front, caller)
	} else if err := d.seatCharacter(&front, caller); err != nil {
		return err
	}
	front.Reply = d.guarded(caller, front.Reply)
	return door.Run(ctx, front, call)
}

type replier = func(context.Context, door.Request) door.Reply

func (d *Desk) seatHelp(front *door.Desk, caller Caller) {
	front.Name, front.Greeting = cmp.Or(d.Board.Persona().Name, "Master"), d.Board.Persona().Greeting
	front.Reply = func(ctx context.Context, request door.Request) door.Reply { return d.reply(ctx, caller, request) }
	front.Topics = func() []door.Topic { return doorTopics(d.Board.Topics(caller.Level)) }
	if d.recorder != nil {
		front.Note = func(text string) { d.recorder.Note(store.Note{Caller: caller.Caller, Text: text}) }
	}
}

func (d *Desk) seatCharacter(front *door.Desk, caller Caller) error {
	who, err := d.Character(d.Settings.Character)
	if err != nil {
		return err
	}
	talk := who.Begin()
	front.Name, front.Title, front.Greeting = who.Name(), who.Name(), who.Greeting()
	front.Reply = func(ctx context.Context, request door.Request) door.Reply {
		return door.Reply{Text: d.Chat(ctx, caller, talk, request.Text, request.OnText).Text}
	}
	return nil
}

// recallTurns counts what a door's caller asked in the last minute, as leaving and coming back starts a new process.
func (d *Desk) recallTurns(ctx context.Context, caller Caller) {
	if caller.Via != "door" || d.recorder == nil || d.turns == nil || caller.Caller == (store.Caller{}) {
		return
	}
	ctx, stop := context.WithTimeout(ctx, 0)
	defer stop()
	asked, _ := d.store.Asked(ctx, caller.Caller, time.Now().Add(-time.Minute)) // the recorder reports a store that fails
	for range asked {
		d.Turn(caller)
	}
}

// guarded holds a caller to the rate limit, and keeps a panic from ending the call.
func (d *Desk) guarded(caller Caller, next replier) replier {
	recall := sync.Once{}
	return func(ctx context.Context, request door.Request) (reply door.Reply) {
		defer func() {
			if cause := recover(); cause != nil {
				d.config.Log.Error("internal error", "cause", cause)
				reply = door.Reply{Text: "Something went wrong at my end. Try other words."}
			}
		}()
		recall.Do(func() { d.recallTurns(ctx, caller) })
		if wait := d.Turn(caller); wait > 0 {
			return door.Reply{Text: fmt.Sprintf("Not so fast! Ask again in %d s.", wait/time.Second+1)}
		}
		return next(ctx, request)
	}
}

func (d *Desk) reply(ctx context.Context, caller Caller, request door.Request) door.Reply {
	answer := d.Ask(ctx, caller, master.Question{Text: request.Text, Topic: request.Topic})
	reply := door.Reply{Text: answer.Text, Topics: doorTopics(answer.Suggestions), Unanswered: answer.Kind == master.Unknown, Likely: answer.Likely}
	if answer.Kind == master.Phrased && 5*len(answer.Text) < 4*len(answer.Facts[0].Text) { // the model left some of it out
		reply.Topics = append(reply.Topics, door.Topic{ID: answer.Facts[0].ID, Title: "In full: " + answer.Facts[0].Title})
	}
	if len(answer.Facts) > 1 {
		reply.Topics = append(reply.Topics, door.Topic{ID: answer.Facts[1].ID, Title: answer.Facts[1].Title})
	}
	return reply
}

func doorTopics(topics []master.Topic) []door.Topic {
	converted := make([]door.Topic, len(topics))
	for i, topic := range topics {
		converted[i] = door.Topic(topic)
	}
	return converted
}
