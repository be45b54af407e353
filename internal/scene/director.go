package scene

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	seeded "math/rand/v2"
	"slices"
	"strings"
	"time"
)

// errTaken says that a run has another director.
var errTaken = errors.New("this scene is already being played on this bus; give each run its own name with --run")

// Director runs a scene.
type Director struct {
	Scene *Scene
	Lines int // at most; 0 is what the beats need, up to usualLines
	Seed  uint64
	// Earlier are the project's scenes before this one, and IsFinale says that none comes after it.
	Earlier  []Take
	IsFinale bool
	// Played is how far this scene had come when it was stopped.
	Played []Entry
	// Needed is how many of the cast must be there before it starts. The rest may join later. 0 is all.
	Needed int
	// OnEntry gets the transcript as it grows, and OnNews what else the user should know.
	OnEntry func(Entry) error
	OnNews  func(string)
	// OnStart, if set, is called once the actors are there.
	OnStart func()
}

type direction struct {
	Director
	member
	*blocking
	turns  turns
	turn   int
	seats  []*seat // in the cast's order
	pulses *time.Ticker
}

// Run waits for the actors and plays the scene. However it ends, the actors are told.
func (d Director) Run(ctx context.Context, bus Bus) (err error) {
	self := member{bus, rand.Text(), d.Scene.Number}
	if leads, err := self.bus.Lead(self.id); err != nil || !leads {
		return cmp.Or(err, errTaken)
	}
	r := &direction{Director: d, member: self, blocking: newBlocking(d.Scene, d.Lines), pulses: time.NewTicker(pulse)}
	r.turns.random = seeded.New(seeded.NewPCG(d.Seed, 0)) //nolint:gosec // it must repeat
	defer r.pulses.Stop()
	defer func() {
		closing := Message{Channel: Control, Command: end}
		if err != nil {
			closing.Content = err.Error()
		}
		_ = r.send(closing) // actors that do not hear it miss the pulse
	}()
	if err := r.gather(ctx); err != nil {
		return err
	}
	if d.OnStart != nil {
		d.OnStart()
	}
	return r.play(ctx)
}

func (r *direction) gather(ctx context.Context) error {
	if err := r.send(Message{Channel: Control, Command: reset}); err != nil {
		return err
	}
	for since, told := time.Now(), ""; len(r.seats) < cmp.Or(r.Needed, len(r.Scene.Cast)); {
		if _, err := r.listen(ctx); err != nil {
			return err
		}
		missing := strings.Join(
			slices.DeleteFunc(slices.Clone(r.Scene.Cast), func(name string) bool { return r.seat(name) != nil }),
			", ",
		)
		if time.Since(since) > 2*pulse && missing != told && missing != "" {
			told = missing
			r.OnNews("Waiting for " + missing + ".")
		}
	}
	return r.send(Message{Channel: Control, Command: start})
}

// listen returns the next message, or an empty one after a pulse. It keeps the list of who is there.
func (r *direction) listen(ctx context.Context) (Message, error) {
	select {
	case <-ctx.Done():
		return Message{}, context.Cause(ctx)
	case message := <-r.bus.Messages():
		r.note(message)
		return message, nil
	case <-r.pulses.C:
	}
	if leads, err := r.bus.Lead(r.id); err != nil || !leads {
		return Message{}, cmp.Or(context.Cause(ctx), err, errTaken)
	}
	r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool {
		s.missed++
		gone := s.missed > mostMissed && len(r.bus.Messages()) == 0
		if gone {
			r.OnNews(s.name + " has left the scene.")
		}
		return gone
	})
	return Message{}, r.send(Message{Channel: Meta, MessageType: system, Content: "directing"})
}

func (r *direction) note(message Message) {
	name := r.Scene.Billing(message.Source)
	if message.MessageType != system || name == "" {
		return
	}
	if r.seat(name) == nil {
		r.seats = append(r.seats, &seat{name: name, sender: message.Sender, talkativeness: message.Talkativeness})
		slices.SortFunc(r.seats, func(a, b *seat) int {
			return slices.Index(r.Scene.Cast, a.name) - slices.Index(r.Scene.Cast, b.name)
		})
	}
	if s := r.seat(name); s.sender == message.Sender {
		s.missed = 0
	}
}

func (r *direction) seat(name string) *seat {
	if at := slices.IndexFunc(r.seats, func(s *seat) bool { return s.name == name }); at >= 0 {
		return r.seats[at]
	}
	return nil
}
