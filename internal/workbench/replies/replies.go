// Package replies judges lines of {"question", "facts", "reply"} as a board would judge its model's replies.
package replies

import (
	"encoding/json"
	"fmt"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/persona"
	"bbs.example/master/validate"
)

// MaxLine is the longest line that is read.
const MaxLine = 64 << 10

// unreadable is the rule of a line that is no case.
const unreadable validate.Rule = "input"

// Verdict is what was found of one line.
type Verdict struct {
	OK       bool               `json:"ok"`
	Problems []validate.Problem `json:"problems"`
}

// Judge applies the close rule, or the free one.
func Judge(line []byte, free bool) Verdict {
	problems := append([]validate.Problem{}, problemsOf(line, free)...)
	return Verdict{len(problems) == 0, problems}
}

// IsUnreadable reports whether the line was no case at all.
func (v Verdict) IsUnreadable() bool { return !v.OK && v.Problems[0].Rule == unreadable }

func (v Verdict) String() string {
	if v.OK {
		return "ok"
	}
	return "rejected: " + validate.Describe(v.Problems)
}

// problemsOf cleans a case as a board would before it checks the reply.
func problemsOf(line []byte, free bool) []validate.Problem {
	var given struct {
		Question string   `json:"question"`
		Facts    []string `json:"facts"`
		Reply    *string  `json:"reply"`
	}
	if len(line) >= MaxLine-1 {
		return []validate.Problem{{Rule: unreadable, Text: fmt.Sprintf("the line is longer than %d KiB", MaxLine>>10)}}
	}
	if err := json.Unmarshal(line, &given); err != nil {
		return []validate.Problem{{Rule: unreadable, Text: text.Line(err.Error())}}
	}
	if given.Facts == nil || given.Reply == nil {
		return []validate.Problem{{Rule: unreadable, Text: `a line needs "facts" and "reply"`}}
	}
	in := validate.Input{Question: persona.Clean(given.Question), Reply: text.Plain(*given.Reply), Free: free}
	for _, fact := range given.Facts {
		in.Facts = append(in.Facts, facts.Fact{Text: text.Line(fact)})
	}
	return validate.Check(in)
}
