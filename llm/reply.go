package llm

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"bbs.example/master/internal/text"
)

// maxReply is the most that is read of a reply, thinking included, in bytes.
const maxReply = 64 << 10

var (
	errTooLong = fmt.Errorf("the model's reply is longer than %d KiB", maxReply>>10)
	errBroken  = errors.New("the model's reply broke off")
)

// reply gathers the pieces of a reply, less its thinking and its chat template's marks,
// which may be split between pieces.
type reply struct {
	onText func(string) error
	text   strings.Builder
	passed int       // how much of text onText has had
	began  time.Time // when the first of text came
	held   string    // may be the start of a mark
	size   int

	thinking, thought, ended bool
	cut                      bool
	usage                    Usage
}

// addThought counts thinking that came in a field of its own.
func (r *reply) addThought(piece string) error {
	r.thought = r.thought || piece != ""
	return r.count(piece)
}

func (r *reply) count(piece string) error {
	r.size += len(piece)
	if r.size > maxReply {
		return errTooLong
	}
	return nil
}

func (r *reply) add(piece string) error {
	if err := r.count(piece); err != nil {
		return err
	}
	rest := r.held + piece
	r.held = ""
	for rest != "" {
		kind, length := markAt(rest)
		switch kind {
		case unfinished:
			r.held = rest
		case noMark:
			r.say(rest[:length])
		case thoughtOpens:
			r.thinking, r.thought = true, true
		case thoughtCloses:
			if !r.thinking && !r.ended { // the chat template opened it, so all so far was thinking
				r.text.Reset()
				r.passed = 0
			}
			r.thinking, r.thought = false, true
		case turnEnds:
			r.ended = r.ended || !r.thinking && strings.TrimSpace(r.text.String()) != ""
		case otherMark:
		}
		rest = rest[length:]
	}
	if r.mayBeThinking() {
		return nil
	}
	return r.pass()
}

func (r *reply) say(piece string) {
	if r.thinking || r.ended {
		return
	}
	if r.began.IsZero() {
		r.began = time.Now()
	}
	r.text.WriteString(piece)
}

// thinksAloud matches how reasoning begins, or how it speaks of its task.
var thinksAloud = text.Pattern(
	`(?i)^\W*(?:(?:okay|ok|alright|hmm+|so|well|first)\W+)*(?:let me (?:think|see what|figure)|let['’]s (?:see|think` +
		`|tackle)|` +
		`(?:i|we) (?:need|have) to (?:respond|answer|reply|figure|act|stay|produce|think)|(?:i|we) should|thinking` +
		`|reasoning|analy[sz])|\bthe user\b|\buser (?:says|asks|is|wants)\b|\bin character\b`,
)

// mayBeThinking holds text back that a lone </think> may yet take away: the first moments of any reply,
// and all of one that reads like reasoning.
func (r *reply) mayBeThinking() bool {
	const firstMoments, opening = 250 * time.Millisecond, 300
	if r.thought || r.passed > 0 || r.onText == nil {
		return false
	}
	return time.Since(r.began) < firstMoments || thinksAloud().MatchString(r.text.String()[:min(r.text.Len(), opening)])
}

func (r *reply) pass() error {
	fresh := r.text.String()[r.passed:]
	if r.onText == nil || fresh == "" {
		return nil
	}
	r.passed += len(fresh)
	return r.onText(fresh)
}

// finish gives the result, and the error that ended the stream or explains an empty one.
func (r *reply) finish(err error) (Result, error) {
	if err == nil && !strings.HasPrefix(r.held, "<|") {
		r.say(r.held)
	}
	brokeOffThinking := (err != nil || r.cut) && r.passed == 0 && !r.thought &&
		thinksAloud().MatchString(r.text.String())
	if brokeOffThinking {
		r.text.Reset()
		r.thought = true
	}
	err = cmp.Or(err, r.pass())
	result := Result{
		Text: strings.TrimSpace(r.text.String()), Cut: r.cut && !r.ended, Thought: r.thought, Usage: r.usage,
	}
	switch {
	case err != nil || result.Text != "":
		return result, err
	case r.thought:
		return result, fmt.Errorf(
			"%w: it spent its reply thinking; turn thinking off on the server, or raise max_tokens", ErrEmpty,
		)
	}
	return result, ErrEmpty
}
