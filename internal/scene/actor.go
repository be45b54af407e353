package scene

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
)

// Actor plays one character.
type Actor struct {
	Scene     *Scene
	Character *Character // under the name that the scene bills
	Model     llm.Model
	Log       *slog.Logger // prompts are at debug level
	// OnEntry, if set, gets all that the actor hears.
	OnEntry func(Entry)
	// Understudy, if set, directs once another actor is there and no director is.
	Understudy *Director
}

type performance struct {
	Actor
	member
	join     func(context.Context) (Bus, error)
	said     sync.Map // the slugs of all lines so far, which a turn reads while the actor goes on hearing
	directed bool
	missed   int // of the director's pulses, in a row
	spoken   chan []Message
	failed   chan error
	work     sync.WaitGroup
}

// Run joins the bus and plays until the scene ends.
func (a Actor) Run(ctx context.Context, join func(context.Context) (Bus, error)) error {
	bus, err := join(ctx)
	if err != nil {
		return err
	}
	p := &performance{
		Actor:  a,
		member: member{bus, rand.Text(), a.Scene.Number},
		join:   join,
		spoken: make(chan []Message, 1),
		failed: make(chan error, 1),
	}
	ctx, stop := context.WithCancel(ctx)
	defer p.work.Wait()
	defer bus.Close()
	defer stop()
	pulses := time.NewTicker(pulse)
	defer pulses.Stop()
	for err = p.pulse(); err == nil; {
		select {
		case <-ctx.Done():
			err = context.Cause(ctx)
		case err = <-p.failed:
		case <-pulses.C:
			err = p.pulse()
		case messages := <-p.spoken:
			for _, message := range messages {
				err = errors.Join(err, p.send(message))
			}
		case message := <-bus.Messages():
			err = p.hear(ctx, message)
		}
	}
	a.Log.Info("the scene is over", "cause", err)
	if errors.Is(err, errCurtain) {
		return nil
	}
	return err
}

var errCurtain = errors.New("the director closed it")

func (p *performance) pulse() error {
	p.missed++
	if p.directed && p.missed > mostMissed && len(p.bus.Messages()) == 0 {
		return errors.New("the director has gone")
	}
	return p.send(Message{
		Channel: Meta, MessageType: system, Source: p.Character.Name, Content: "ready",
		Talkativeness: p.Character.Talkativeness,
	})
}

func (p *performance) hear(ctx context.Context, message Message) error {
	if message.Channel == Control || message.Channel == Meta && message.Source == "" {
		p.directed, p.missed = true, 0
	}
	switch {
	case message.Command == end && message.Content != "":
		return errors.New("the scene ended early: " + text.Line(message.Content))
	case message.Command == end:
		return errCurtain
	case message.Command == reset:
		return p.pulse()
	case message.Command == resume && message.Parameters.Actor == p.id:
		p.work.Go(func() {
			select {
			case p.spoken <- p.speak(ctx, message.Parameters, message.Turn):
			case <-ctx.Done():
			}
		})
	case message.Channel == Dialog:
		p.witness(Entry{
			Speaker: text.Line(message.From), Line: text.Line(message.Content), Emotion: text.Line(message.Emotion),
		})
	case message.Channel == Directions:
		p.witness(Entry{
			Speaker: text.Line(message.Character), Action: text.Line(message.Action),
			Beat: text.Line(message.Beat),
		})
	case message.MessageType == system && p.Understudy != nil && !p.directed && message.Source != p.Character.Name:
		p.standIn(ctx)
	}
	return nil
}

func (p *performance) witness(entry Entry) {
	if entry.Line != "" {
		p.said.Store(Slug(entry.Line), true)
	}
	p.Log.Info("heard", "entry", entry.String())
	if p.OnEntry != nil {
		p.OnEntry(entry)
	}
}

// standIn tries for the director's chair. Of several who try, the bus lets one have it.
func (p *performance) standIn(ctx context.Context) {
	director := *p.Understudy
	p.directed, p.missed = true, 0
	p.work.Go(func() {
		bus, err := p.join(ctx)
		if err != nil {
			p.failed <- err
			return
		}
		defer bus.Close()
		_ = director.Run(ctx, bus) // every actor, this one too, is told how it ends
	})
}
