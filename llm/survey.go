package llm

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Honours is what a server was seen to do with what it was asked.
type Honours struct {
	Constraint   string // "grammar" or "schema", or empty if it kept to neither
	Thinks       bool
	LimitsTokens bool
	CountsTokens bool
	Refused      []string // as in Result
}

// Survey asks a model twice, for things that it would not say unless it were made to.
func Survey(ctx context.Context, model Model) (Honours, error) {
	const word, limit = "quillwort", 8
	story := []Message{{Role: User, Text: "Tell a long story about a kettle."}}
	held, err := model.Complete(ctx, Request{
		Messages: story,
		Options:  Options{"max_tokens": json.RawMessage("40")},
		Grammar:  `root ::= "` + word + `"`,
		Schema: json.RawMessage(
			`{"type":"object","properties":{"word":{"type":"string","enum":["` + word + `"]}},"required":["word"],` +
				`"additionalProperties":false}`,
		),
	})
	if err != nil && !errors.Is(err, ErrEmpty) {
		return Honours{}, err
	}
	short, err := model.Complete(ctx, Request{
		Messages: story, Options: Options{"max_tokens": json.RawMessage(strconv.Itoa(limit))},
	})
	if err != nil && !errors.Is(err, ErrEmpty) {
		return Honours{}, err
	}
	found := Honours{
		Thinks: held.Thought ||
			short.Thought,
		LimitsTokens: len(strings.Fields(short.Text)) <= limit,
		CountsTokens: short.Usage.Completion > 0,
		Refused:      slices.Compact(slices.Sorted(slices.Values(slices.Concat(held.Refused, short.Refused)))),
	}
	if held.Text == word {
		found.Constraint = "grammar"
	} else if strings.Contains(held.Text, word) {
		found.Constraint = "schema"
	}
	return found, nil
}
