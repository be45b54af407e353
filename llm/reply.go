package llm

import (
	"errors"
	"fmt"
	"strings"
)

var (
	errTooLong = fmt.Errorf("the model's reply is longer than %d KiB", maxReply>>10)
	errBroken  = errors.New("the model's reply broke off")
)

const thinkOpen, thinkClose = "<think>", "</think>"

// reply gathers the pieces of a reply, less what stands in <think> tags, which may be split between pieces.
type reply struct {
	onText   func(string) error
	text     strings.Builder
	held     string // may be the start of a tag
	size     int
	thinking bool
	thought  bool
	cut      bool
	usage    Usage
}

// addThought counts thinking that came in a field of its own.
func (r *reply) addThought(piece string) error {
	r.thought = r.thought || piece != ""
	return r.count(piece)
}

func (r *reply) count(piece string) error {
	if r.size += len(piece); r.size > maxReply {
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
		plain := rest
		if at := strings.IndexByte(rest[1:], '<'); at >= 0 {
			plain = rest[:at+1]
		}
		switch {
		case strings.HasPrefix(rest, thinkOpen):
			r.thinking, r.thought, plain = true, true, thinkOpen
		case strings.HasPrefix(rest, thinkClose):
			if !r.thinking { // the chat template opened the tag, so all so far was thinking
				r.text.Reset()
			}
			r.thinking, r.thought, plain = false, true, thinkClose
		case strings.HasPrefix(thinkOpen, rest), strings.HasPrefix(thinkClose, rest):
			r.held = rest
			return nil
		default:
			if err := r.say(plain); err != nil {
				return err
			}
		}
		rest = rest[len(plain):]
	}
	return nil
}

func (r *reply) say(piece string) error {
	if r.thinking || piece == "" {
		return nil
	}
	r.text.WriteString(piece)
	if r.onText == nil {
		return nil
	}
	return r.onText(piece)
}

// finish gives the result, and the error that ended the stream or explains an empty one.
func (r *reply) finish(err error) (Result, error) {
	if err == nil {
		err = r.say(r.held)
	}
	result := Result{Text: strings.TrimSpace(r.text.String()), Cut: r.cut, Usage: r.usage}
	switch {
	case err != nil || result.Text != "":
		return result, err
	case r.thought:
		return result, fmt.Errorf("%w: it spent its reply thinking; turn thinking off on the server, or raise max_tokens", ErrEmpty)
	}
	return result, ErrEmpty
}

// maxReply is the most that is read of a reply, thinking included, in bytes.
const maxReply = 64 << 10
