package llm

import (
	"strings"

	"bbs.example/master/internal/text"
)

// mark is a token of a chat template that a server has left in a reply's text.
type mark int

const (
	noMark mark = iota
	unfinished
	thoughtOpens
	thoughtCloses
	turnEnds // what follows is a turn that the model made up
	otherMark
)

var marks = map[string]mark{
	"<think>":                        thoughtOpens,
	"<thinking>":                     thoughtOpens,
	"[THINK]":                        thoughtOpens,
	"<|channel|>analysis<|message|>": thoughtOpens,
	"</think>":                       thoughtCloses,
	"</thinking>":                    thoughtCloses,
	"[/THINK]":                       thoughtCloses,
	"<|channel|>final<|message|>":    thoughtCloses,
	"<end_of_turn>":                  turnEnds,
	"<start_of_turn>":                turnEnds,
	"<eos>":                          turnEnds,
	"</s>":                           turnEnds,
	"[INST]":                         turnEnds,
	"<turn|>":                        turnEnds,
	"<bos>":                          otherMark,
	"<s>":                            otherMark,
	"<pad>":                          otherMark,
	"<unk>":                          otherMark,
	"[/INST]":                        otherMark,
}

// Most templates write their marks between bars: <|im_end|>, <|eot_id|>, <｜end▁of▁sentence｜>.
var (
	barred      = text.Pattern(`^<[|｜][\w▁-]{1,30}[|｜]>`)
	barredSoFar = text.Pattern(`^<[|｜][\w▁-]{0,30}[|｜]?$`)
)

// markAt says what a text opens with, and how long that is.
func markAt(rest string) (kind mark, length int) {
	if rest[0] == '<' || rest[0] == '[' {
		for written, kind := range marks {
			if strings.HasPrefix(rest, written) {
				return kind, len(written)
			}
			if strings.HasPrefix(written, rest) {
				return unfinished, len(rest)
			}
		}
		if found := barred().FindString(rest); found != "" {
			return turnEnds, len(found)
		}
		if barredSoFar().MatchString(rest) {
			return unfinished, len(rest)
		}
	}
	if next := strings.IndexAny(rest[1:], "<["); next >= 0 {
		return noMark, next + 1
	}
	return noMark, len(rest)
}
