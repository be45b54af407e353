package bench

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/text"
	"bbs.example/master/validate"
)

func TestOwnReplies(t *testing.T) {
	const replies = "../testdata/replies/"
	scoreReplies(t, replies+"unseen.jsonl", false, 2, 58)
	scoreReplies(t, replies+"plain.jsonl", false, 1, 28)
	scoreReplies(t, replies+"flowery.jsonl", false, 1, 75)
	scoreReplies(t, replies+"unseen.jsonl", true, 15, 46)
	for _, name := range []string{"lantern", "orchard", "skywave"} {
		scoreReplies(t, boards+name+"/replies.jsonl", true, 5, 30)
	}
}

// scoreReplies counts a reply as passed if it has no problem,
// and as shown if it is also that once the code has added what it left out.
func scoreReplies(t *testing.T, path string, free bool, mostPassed, mostRejected float64) {
	t.Helper()
	var passed, unmended, rejected, shown, whole tally
	for _, reply := range cases.Read[cases.Reply](t, path) {
		in := validate.Input{Question: reply.Question, Reply: text.Plain(reply.Text), Free: free}
		for _, text := range reply.Facts {
			in.Facts = append(in.Facts, facts.Fact{Text: text})
		}
		judged := validate.Judge(in)
		if reply.OK {
			rejected.add(len(judged.Problems) > 0)
			shown.add(judged.Text != "")
			whole.add(judged.Text == in.Reply)
		} else {
			passed.add(len(judged.Problems) == 0)
			unmended.add(judged.Text == in.Reply)
		}
	}
	t.Logf(
		"%s, free %t: of the false, %.1f%% passed and %.1f%% shown unmended; of the faithful, "+
			"%.1f%% rejected and %.1f%% shown, %.1f%% unmended",
		path, free, passed.percent(), unmended.percent(), rejected.percent(), shown.percent(), whole.percent(),
	)
	assert.LessOrEqual(t, passed.percent(), mostPassed)
	if !free {
		assert.LessOrEqual(t, unmended.percent(), 1.0)
	}
	assert.LessOrEqual(t, rejected.percent(), mostRejected)
}
