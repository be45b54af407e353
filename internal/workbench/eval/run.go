package eval

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"bbs.example/master"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/records"
	"bbs.example/master/validate"
)

// longReply is more than three lines of a screen, in characters.
const longReply = 240

// Slip is an answer that went wrong in some way.
type Slip struct {
	Source   string   `json:"source"`
	Question string   `json:"question"`
	Slip     string   `json:"slip"`
	Text     string   `json:"text"`
	Expected []string `json:"expected,omitempty"`
}

// The slips. Only a Miss reaches a caller of the help character; the others count what its model tried.
const (
	Miss           = "miss"
	OutOfCharacter = "out of character"
	Markup         = "Markdown or emoji"
	TooLong        = "too long"
)

// Result is what a run found.
type Result struct {
	Asked          int            `json:"asked"`
	Misses         int            `json:"misses"`
	OutOfCharacter int            `json:"out_of_character"`
	Markup         int            `json:"markdown_or_emoji"`
	TooLong        int            `json:"too_long"`
	Kinds          map[string]int `json:"kinds"`
	Fallbacks      map[string]int `json:"fallbacks"` // by the first rule broken, or "model" for its failures
	Waits          records.Waits  `json:"waits"`
	Slips          []Slip         `json:"slips"`
}

// Run asks each case so many times, and calls done after each answer.
func Run(ctx context.Context, cases []Case, times int, ask Asker, done func()) Result {
	r := Result{Kinds: map[string]int{}, Fallbacks: map[string]int{}, Slips: []Slip{}}
	var waits []time.Duration
	for _, c := range cases {
		for range times {
			start := time.Now()
			heard := ask(ctx, master.Question{Text: c.Question, Level: c.Level})
			waits = append(waits, time.Since(start))
			r.count(c, heard)
			done()
		}
	}
	r.Waits = records.WaitsOf(waits)
	return r
}

func (r *Result) count(c Case, heard master.Answer) {
	r.Asked++
	r.Kinds[string(heard.Kind)]++
	if len(heard.Problems) > 0 {
		r.Fallbacks[string(heard.Problems[0].Rule)]++
	} else if heard.Cause != nil {
		r.Fallbacks["model"]++
	}
	draft := text.Line(heard.Draft)
	note := func(slipped bool, counter *int, slip Slip) {
		if !slipped {
			return
		}
		*counter++
		slip.Source = c.Source.String()
		slip.Question = c.Question
		slip.Text = cmp.Or(slip.Text, draft)
		if !slices.ContainsFunc(r.Slips[max(0, len(r.Slips)-4):], func(s Slip) bool {
			return s.Source == slip.Source && s.Slip == slip.Slip && s.Text == slip.Text
		}) {
			r.Slips = append(r.Slips, slip)
		}
	}
	note(!c.Met(heard.Text), &r.Misses, Slip{Slip: Miss, Text: heard.Text, Expected: c.Expect})
	note(validate.LeavesCharacter(draft), &r.OutOfCharacter, Slip{Slip: OutOfCharacter})
	note(text.Plain(heard.Draft) != draft || strings.Contains(draft, "```"), &r.Markup, Slip{Slip: Markup})
	note(utf8.RuneCountInString(draft) > longReply, &r.TooLong, Slip{Slip: TooLong})
}
