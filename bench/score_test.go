package bench

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master"
	"bbs.example/master/internal/testkit/cases"
)

// tally counts how often something holds.
type tally struct{ held, all float64 }

func (t *tally) add(holds bool) {
	t.all++
	if holds {
		t.held++
	}
}

func (t *tally) percent() float64 { return 100 * t.held / max(t.all, 1) }

// outcomes are as docs/figures.md defines them.
type outcomes struct{ right, misled, reached, offered tally }

func (o *outcomes) String() string {
	return fmt.Sprintf("%.1f%% right, %.1f%% misleading, %.1f%% reached, %.1f%% offered, of %.0f",
		o.right.percent(), o.misled.percent(), o.reached.percent(), o.offered.percent(), o.right.all)
}

func (o *outcomes) add(t *testing.T, board *master.Board, questions []cases.Question) {
	t.Helper()
	texts := map[string]string{}
	for _, fact := range board.Facts() {
		texts[fact.ID] = fact.Text
	}
	for _, question := range questions {
		answer := board.Ask(t.Context(), master.Question{Text: question.Text})
		answered := len(answer.Facts) > 0
		hit := answered && question.Accepts(answer.Facts[0].Text)
		o.right.add(hit || !answered && len(question.Want) == 0)
		o.misled.add(answered && !hit)
		if len(question.Want) == 0 {
			o.offered.add(answered || len(answer.Suggestions) > 0)
		} else {
			o.reached.add(
				hit ||
					slices.ContainsFunc(answer.Suggestions, func(topic master.Topic) bool {
						return question.Accepts(texts[topic.ID])
					}),
			)
		}
	}
}

func score(t *testing.T, name string, board *master.Board, questions []cases.Question) *outcomes {
	t.Helper()
	o := &outcomes{}
	o.add(t, board, questions)
	t.Logf("%s: %s", name, o)
	return o
}

func (o *outcomes) hold(t *testing.T, want bar) {
	t.Helper()
	assert.GreaterOrEqual(t, o.right.percent(), want.right)
	assert.LessOrEqual(t, o.misled.percent(), want.misleading)
}
