package followup

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/network"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/knowledge"
	"bbs.example/master/meaning"
	"bbs.example/master/retrieve"
)

var fit = flag.Bool("fit", false, "fit weights.json again")

const testdata = "../../../testdata/"

// trainingBoard can be asked by keywords, and with meaning.
type trainingBoard struct {
	facts   []facts.Fact
	index   *retrieve.Index
	meaning *retrieve.Meaning
}

func openBoard(t *testing.T, name string, model *meaning.Model) trainingBoard {
	t.Helper()
	folder := os.DirFS(testdata + "boards/" + name)
	if name == "starter" {
		folder = data.Starter()
	}
	all, err := knowledge.Load(folder, time.UTC, "knowledge.yml")
	require.NoError(t, err)
	vectors := model.Cache(filepath.Join(cases.MeaningDir(t), name+".vectors"), retrieve.Passages(all))
	require.NoError(t, vectors.Fill(t.Context(), nil))
	return trainingBoard{all, retrieve.New(all, nil), retrieve.NewMeaning(model, all, vectors.Vector)}
}

// readers read a dialogue's second line in both ways.
func (b trainingBoard) readers(d cases.Dialogue) (all []*reader) {
	first := slices.IndexFunc(b.facts, func(fact facts.Fact) bool { return strings.Contains(fact.Text, d.FirstWant) })
	for _, meant := range []*retrieve.Meaning{nil, b.meaning} {
		query := retrieve.Query{Text: d.Text, Meaning: meant}
		all = append(
			all,
			newReader(b.index, query, b.index.Search(query), Last{Question: d.First, Fact: &b.facts[first]}),
		)
	}
	return all
}

// withNewQuestions adds each board's single questions, as changes of topic after some other question.
func withNewQuestions(t *testing.T, dialogues []cases.Dialogue) []cases.Dialogue {
	t.Helper()
	byBoard := map[string][]cases.Dialogue{}
	for _, d := range dialogues {
		byBoard[d.Board] = append(byBoard[d.Board], d)
	}
	for _, name := range slices.Sorted(maps.Keys(byBoard)) {
		for i, question := range cases.Read[cases.Question](t, testdata+"boards/"+name+"/questions.jsonl") {
			d := byBoard[name][i*7%len(byBoard[name])]
			d.Text, d.Kind = question.Text, "change"
			dialogues = append(dialogues, d)
		}
	}
	return dialogues
}

// TestFit is scripts/fit-followups.
func TestFit(t *testing.T) {
	if !*fit {
		t.Skip("run scripts/fit-followups")
	}
	model, boards := cases.Meaning(t), map[string]trainingBoard{}
	var leans, answers []network.Sample
	for _, d := range withNewQuestions(t, cases.Read[cases.Dialogue](t, testdata+"dialogues/fitting.jsonl")) {
		if boards[d.Board].index == nil {
			boards[d.Board] = openBoard(t, d.Board, model)
		}
		for _, r := range boards[d.Board].readers(d) {
			if d.Kind == "small-talk" || r.line.wantsMore || r.line.wantsNext {
				continue
			}
			leans = append(leans, network.Sample{Inputs: read(leanSigns, r), Holds: d.Kind != "change", Weight: 1})
			if d.Kind == "change" {
				continue
			}
			for _, c := range r.candidates() {
				sample := network.Sample{Inputs: read(answerSigns, c), Holds: d.Accepts(c.fact.Text), Weight: 1}
				answers = append(answers, sample)
			}
		}
	}
	w := weights{
		Leans:   judge{namesOf(leanSigns), network.Train(leans, 6, 8)},
		Answers: judge{namesOf(answerSigns), network.Train(answers, 8, 16)},
	}
	file, err := json.MarshalIndent(w, "", " ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile("weights.json", append(file, '\n'), 0o644))
	require.NoError(t, os.WriteFile("networks.bin", network.Write(w.Leans.Network, w.Answers.Network), 0o644))
}

func namesOf[T weighed](signs []sign[T]) (names []string) {
	for _, s := range signs {
		names = append(names, s.name)
	}
	return names
}

func TestTheWeightsWereFittedForTheSigns(t *testing.T) {
	assert.Equal(t, namesOf(leanSigns), fitted().Leans.Signs, "run scripts/fit-followups")
	assert.Equal(t, namesOf(answerSigns), fitted().Answers.Signs, "run scripts/fit-followups")
}
