package scene

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/text"
)

// play goes through the beats, from where the scene stands.
func (r *direction) play(ctx context.Context) error {
	for _, entry := range r.Played {
		r.apply(entry)
	}
	for isUnderWay := r.begun > 0; isUnderWay || !r.isLastBeat(); isUnderWay = false {
		if !isUnderWay {
			if err := r.openBeat(); err != nil {
				return err
			}
		}
		if err := r.playBeat(ctx); err != nil {
			return err
		}
		if err := r.move(r.beat().Exit, exits); err != nil {
			return err
		}
	}
	return nil
}

func (r *direction) record(entry Entry) error {
	r.apply(entry)
	return r.OnEntry(entry)
}

func (r *direction) openBeat() error {
	beat := r.beats[r.begun]
	name := cmp.Or(beat.Name, beat.Description, strconv.Itoa(r.begun+1))
	err := errors.Join(r.record(Entry{Beat: name}), r.send(Message{Channel: Directions, Beat: name}))
	return errors.Join(err, r.move(beat.Enter, enters))
}

func (r *direction) move(names []string, action string) (err error) {
	for _, who := range names {
		if r.isThere[who] != (action == enters) {
			told := Message{Channel: Directions, Character: who, Action: action}
			err = errors.Join(err, r.record(Entry{Speaker: who, Action: action}), r.send(told))
		}
	}
	return err
}

const (
	mostFailures = 3
	// soliloquy is the most lines of a beat for someone whom the others have left alone.
	soliloquy = 2
)

// playBeat ends when the beat has had its lines, or sooner when the talk is spent.
func (r *direction) playBeat(ctx context.Context) error {
	lines := r.shares[r.begun-1]
	failures, passes := 0, 0
	for r.inBeat < lines && r.spoken < r.most {
		if len(r.seats) < min(2, len(r.Scene.Cast)) {
			return errors.New("too few actors are left to go on")
		}
		able := slices.DeleteFunc(slices.Clone(r.seats), func(s *seat) bool { return !r.maySpeak(s.name) })
		if len(able) == 0 {
			return nil
		} else if len(able) == 1 && len(r.Scene.Cast) > 1 {
			lines = min(lines, r.inBeat+soliloquy)
		}
		speaker := r.choose(able, lines, passes)
		outcome, err := r.take(ctx, speaker, r.cue(speaker, lines))
		switch {
		case err != nil:
			return err
		case outcome.Channel == Dialog:
			failures, passes = 0, 0
			if outcome.Ends && r.isLastBeat() && r.inBeat >= 2 {
				return nil
			}
		case outcome.MessageType == failure:
			failures++
			if failures == mostFailures {
				return fmt.Errorf("the model failed %d times in a row: %s", failures, text.Line(outcome.Content))
			}
			r.OnNews(speaker.name + " misses a turn: " + text.Line(outcome.Content))
		case outcome.MessageType == commentary:
			passes++
			if passes > len(able) {
				return r.spent()
			} else if r.inBeat >= 2 {
				lines = min(lines, r.inBeat+r.eventsLeft()+1)
			}
		}
	}
	return nil
}

// spent is no error once there has been some talk.
func (r *direction) spent() error {
	if r.spoken < 2 {
		return errors.New("nobody has anything new to say; try another model")
	}
	return nil
}

// choose gives the turn to whomever the beat calls on, unless it has just been passed.
func (r *direction) choose(able []*seat, lines, passes int) *seat {
	r.turn++
	var addressed string
	if passes == 0 {
		addressed = r.Scene.named(r.last.Line, r.last.Speaker)
	}
	speaker := r.turns.next(able, r.turn, r.last.Speaker, addressed)
	for _, who := range slices.Backward(r.due(lines)) {
		if s := r.seat(who); passes == 0 && slices.Contains(able, s) && who != r.last.Speaker {
			speaker = s
		}
	}
	speaker.lastTurn = r.turn
	return speaker
}

func (r *direction) cue(speaker *seat, lines int) Cue {
	who := speaker.name
	isBeatsEnd := r.inBeat == lines-1
	cue := Cue{
		Actor: speaker.sender, Before: r.before(who), Heard: r.heard[who], Present: r.present(),
		Beat:     r.beat().String(),
		Entering: slices.Contains(r.beat().Enter, who) && !r.hasSpoke[who],
		Leaving:  isBeatsEnd && slices.Contains(r.beat().Exit, who),
		Closing:  isBeatsEnd && r.isLastBeat() || r.spoken == r.most-1,
	}
	if event := r.event(lines); r.isFor(event, who) {
		cue.Event = event
	}
	if r.IsFinale {
		cue.Ending = r.Scene.Project.Resolution
	}
	return cue
}

// take cues an actor, and returns the message that ends their turn. It is empty if they have gone.
func (r *direction) take(ctx context.Context, speaker *seat, cue Cue) (Message, error) {
	if err := r.send(Message{Channel: Control, Command: resume, Turn: r.turn, Parameters: cue}); err != nil {
		return Message{}, err
	}
	var action string
	for r.seat(speaker.name) == speaker {
		message, err := r.listen(ctx)
		switch {
		case err != nil:
			return Message{}, err
		case message.Sender != speaker.sender || message.Turn != r.turn:
		case message.Channel == Directions:
			action = text.Line(message.Action)
		case message.Channel == Dialog:
			return message, r.recordTurn(action, Entry{
				Speaker: speaker.name, Line: text.Line(message.Content), Emotion: text.Line(message.Emotion),
				Event: cue.Event,
			})
		default:
			return message, nil
		}
	}
	return Message{}, nil
}

// recordTurn keeps coming and going in the director's hands, so that nobody speaks after walking out.
func (r *direction) recordTurn(action string, line Entry) (err error) {
	who := line.Speaker
	opensWith := func(verb *regexp.Regexp) bool {
		at := verb.FindStringIndex(action)
		return at != nil && (at[0] == 0 || strings.HasSuffix(action[:at[0]], " and "))
	}
	goes := opensWith(exiting())
	if action != "" && !goes && !opensWith(entering()) {
		err = r.record(Entry{Speaker: who, Action: action})
	}
	err = errors.Join(err, r.record(line))
	if goes && (r.mayGo(who) || r.isLastBeat() && r.inBeat >= 2) {
		err = errors.Join(err, r.move([]string{who}, exits))
	}
	return err
}
