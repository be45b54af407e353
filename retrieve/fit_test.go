package retrieve

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/network"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/meaning"
)

var publicDesks = flag.String(
	"fit", "", "fit weights.json again; the folder has the public sets, as docs/fitting.md tells",
)

// trainingSet is some boards with their questions. docs/fitting.md says which sets are kept out of every fit.
type trainingSet struct {
	fittedSet
	boards []trainingBoard
}

type trainingBoard struct {
	facts     []facts.Fact
	questions []cases.Question
}

func newSet(t *testing.T, name string, weight float32, files []string, boards []trainingBoard) trainingSet {
	t.Helper()
	set, sum := trainingSet{fittedSet{Name: name, Weight: weight}, boards}, sha256.New()
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		sum.Write(content)
	}
	for _, board := range boards {
		set.Questions += len(board.questions)
	}
	set.SHA256 = fmt.Sprintf("%.8x", sum.Sum(nil))
	return set
}

func boardSet(t *testing.T, name string, weight float32, knowledge, questions string) trainingSet {
	t.Helper()
	return newSet(t, name, weight, []string{knowledge, questions}, []trainingBoard{
		{load(t, knowledge), cases.Read[cases.Question](t, questions)},
	})
}

func deskSet(t *testing.T, name string, weight float32, draws int, files ...string) trainingSet {
	t.Helper()
	var boards []trainingBoard
	for _, file := range files {
		desk := cases.ReadDesk(t, file)
		for seed, form := range slices.Repeat(desk.Forms(), draws) {
			all, questions := desk.Board(form, uint64(seed))
			boards = append(boards, trainingBoard{all, questions})
		}
	}
	return newSet(t, name, weight, files, boards)
}

func ownSets(t *testing.T) []trainingSet {
	t.Helper()
	const boards = "../testdata/boards/"
	desks, err := filepath.Glob("../testdata/desks/fitting/*.txt")
	require.NoError(t, err)
	sets := []trainingSet{
		deskSet(t, "desks", 0.6, 1, desks...),
		boardSet(t, "starter", 6, "../data/starter/knowledge.yml", boards+"starter/questions.jsonl"),
	}
	for _, name := range []string{
		"lantern", "orchard", "harbour", "bookshop", "foundry", "tidepool", "nightbus", "attic",
	} {
		sets = append(sets, boardSet(t, name, 6, boards+name+"/knowledge.yml", boards+name+"/questions.jsonl"))
	}
	for _, name := range []string{"lantern", "orchard", "harbour", "foundry"} {
		sets = append(
			sets,
			boardSet(t, "off topic on "+name, 4, boards+name+"/knowledge.yml", "../testdata/offtopic/fitting.jsonl"),
		)
	}
	return sets
}

func peoplesSets(t *testing.T, dir string) []trainingSet {
	t.Helper()
	sets := []trainingSet{
		deskSet(t, "vira", 2, 4, dir+"/vira.txt"),
		deskSet(t, "dstc11-finance", 3, 4, dir+"/dstc11-finance.txt"),
		boardSet(t, "hint3-sofmattress", 10, dir+"/hint3/knowledge.yml", dir+"/hint3/questions.jsonl"),
	}
	for i := range sets {
		sets[i].ByPeople = true
	}
	return sets
}

// TestFit is scripts/fit.
func TestFit(t *testing.T) {
	if *publicDesks == "" {
		t.Skip("run scripts/fit")
	}
	sets, model := append(ownSets(t), peoplesSets(t, *publicDesks)...), cases.Meaning(t)
	vectors := vectorsOf(t, model, sets)
	var byKeywords, withMeaning []network.Sample
	w := weights{Model: meaning.Version}
	for _, set := range sets {
		w.Sets = append(w.Sets, set.fittedSet)
		for _, board := range set.boards {
			index, meant := New(board.facts, nil), NewMeaning(model, board.facts, vectors.Vector)
			for _, question := range board.questions {
				samples := func(matches []*match, signs []sign) (all []network.Sample) {
					for _, m := range matches {
						all = append(all, network.Sample{
							Inputs: m.read(signs), Holds: question.Accepts(board.facts[m.fact].Text),
							Weight: set.Weight,
						})
					}
					return all
				}
				s := index.begin(Query{Text: question.Text})
				ranked := s.rank(everyWord)
				matches, _ := s.meaningMatches(meant, ranked)
				byKeywords = append(byKeywords, samples(s.keywordMatches(ranked, everyWord), keywordSigns)...)
				withMeaning = append(withMeaning, samples(matches, allSigns())...)
			}
		}
	}
	w.Keywords = judge{Signs: signNames(keywordSigns), Network: network.Train(byKeywords, 6, 24)}
	w.Meaning = judge{Signs: signNames(allSigns()), Network: network.Train(withMeaning, 8, 40)}
	file, err := json.MarshalIndent(w, "", " ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile("weights.json", append(file, '\n'), 0o644))
	require.NoError(t, os.WriteFile("networks.bin", network.Write(w.Keywords.Network, w.Meaning.Network), 0o644))
}

// vectorsOf keeps the sets' vectors beside the model, as working them out is most of a fit's time.
func vectorsOf(t *testing.T, model *meaning.Model, sets []trainingSet) *meaning.Cache {
	t.Helper()
	var texts []string
	for _, set := range sets {
		for _, board := range set.boards {
			texts = append(texts, Passages(board.facts)...)
			index := New(board.facts, nil)
			for _, question := range board.questions {
				texts = append(texts, index.begin(Query{Text: question.Text}).wording())
			}
		}
	}
	cache := model.Cache(filepath.Join(cases.MeaningDir(t), "fit.vectors"), texts)
	require.NoError(t, cache.Fill(t.Context(), nil))
	return cache
}

func signNames(signs []sign) (names []string) {
	for _, s := range signs {
		names = append(names, s.name)
	}
	return names
}

func TestTheWeightsWereFittedOnTheSetsAsTheyAre(t *testing.T) {
	for _, set := range ownSets(t) {
		assert.Contains(t, fitted().Sets, set.fittedSet, "run scripts/fit")
	}
}

func TestEverySignHasBeenFitted(t *testing.T) {
	assert.ElementsMatch(t, signNames(keywordSigns), fitted().Keywords.Signs, "run scripts/fit")
	assert.ElementsMatch(t, signNames(allSigns()), fitted().Meaning.Signs, "run scripts/fit")
}

func TestWeightsForOtherSignsOrAnotherModelAreRefused(t *testing.T) {
	for want, change := range map[string]func(*weights){
		`the sign "unused"`: func(w *weights) { w.Keywords.Signs = append([]string{"unused"}, w.Keywords.Signs...) },
		"other signs":       func(w *weights) { w.Meaning.Signs = append(w.Meaning.Signs, "score") },
		`model "other"`:     func(w *weights) { w.Model = "other" },
	} {
		w, err := readWeights(weightsFile)
		require.NoError(t, err)
		change(w)
		file, err := json.Marshal(w)
		require.NoError(t, err)
		_, err = readWeights(file)
		assert.ErrorContains(t, err, want)
	}
}
