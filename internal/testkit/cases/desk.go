package cases

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
)

// Desk is a help desk's topics, from which boards of several forms can be made. docs/fitting.md has the file's format.
type Desk []Topic

// Topic is one fact of a desk, with questions that it answers and near misses that the desk does not.
type Topic struct {
	Heading, Text         string
	Keys                  []string
	Questions, NearMisses []string
}

// ReadDesk reads a desk's file.
func ReadDesk(tb testing.TB, path string) Desk {
	tb.Helper()
	content, err := os.ReadFile(path)
	require.NoError(tb, err)
	var desk Desk
	for line := range strings.Lines(string(content)) {
		line = strings.TrimSpace(line)
		if head, opens := strings.CutPrefix(line, "="); opens {
			fields := strings.SplitN(head, "|", 3)
			require.Len(tb, fields, 3, "%s: %s", path, line)
			desk = append(desk, Topic{
				Heading: strings.TrimSpace(fields[0]), Keys: keysOf(fields[1]),
				Text: strings.TrimSpace(fields[2]),
			})
		} else if miss, isMiss := strings.CutPrefix(line, "~ "); isMiss {
			desk[len(desk)-1].NearMisses = append(desk[len(desk)-1].NearMisses, miss)
		} else if line != "" {
			desk[len(desk)-1].Questions = append(desk[len(desk)-1].Questions, line)
		}
	}
	return desk
}

func keysOf(list string) (keys []string) {
	for key := range strings.SplitSeq(list, ",") {
		key = strings.TrimSpace(key)
		if key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// Form is how a sysop has written a board.
type Form string

// The forms.
const (
	Keyed    Form = "keys"
	Headed   Form = "headings"
	Examples Form = "examples" // and a text that tells nothing
	Taught   Form = "taught"   // keys, and on some facts a caller's question or two
	Bare     Form = "bare"     // the text alone
)

// Forms lists those that a desk has the parts for.
func (d Desk) Forms() []Form {
	switch {
	case d[0].Keys != nil:
		return []Form{Keyed, Headed, Examples, Taught, Bare}
	case d[0].Heading != "":
		return []Form{Headed, Examples}
	}
	return []Form{Examples}
}

// Board draws a board from the desk. Some topics are left out, so that about a third of the questions have no answer.
func (d Desk) Board(form Form, seed uint64) ([]facts.Fact, []Question) {
	const mostTopics, mostQuestions = 60, 8
	random := rand.New(rand.NewPCG(seed, uint64(len(d[0].Text))))
	topics := shuffled(random, d)[:min(len(d), mostTopics)]
	kept := len(topics) * 2 / 3
	if d[0].NearMisses != nil {
		kept = len(topics) * 7 / 8
	}
	var (
		all       []facts.Fact
		questions []Question
	)
	for i, topic := range topics {
		fact, unused := topic.fact(form, i, random)
		var want []string
		if i < kept {
			all, want = append(all, fact), []string{fact.Text}
		}
		for _, text := range unused[:min(len(unused), mostQuestions)] {
			questions = append(questions, Question{Text: text, Want: want})
		}
		for _, text := range shuffled(random, topic.NearMisses)[:min(len(topic.NearMisses), len(unused)/2)] {
			questions = append(questions, Question{Text: text})
		}
	}
	return all, questions
}

// fact writes a topic in some form, and returns the questions that it did not use up.
func (t Topic) fact(form Form, number int, random *rand.Rand) (facts.Fact, []string) {
	fact := facts.Fact{ID: strconv.Itoa(number), Text: t.Text}
	questions, examples := shuffled(random, t.Questions), 0
	switch form {
	case Keyed:
		fact.Keys = t.Keys
	case Headed:
		fact.Title, fact.Questions = t.Heading, []string{t.Heading}
	case Examples:
		examples = min(len(questions)/2, 3+3*int(random.Uint64()%4/3))
		if t.Keys != nil {
			fact.Text = "See the page on " + t.Keys[0] + "."
		}
	case Taught:
		fact.Keys, examples = t.Keys, random.IntN(3)
	}
	fact.Questions = append(fact.Questions, questions[:examples]...)
	return fact, questions[examples:]
}

func shuffled[T Topic | string](random *rand.Rand, list []T) []T {
	list = slices.Clone(list)
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
