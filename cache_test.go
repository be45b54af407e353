package master_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/live"
)

// answersOf opens a board anew, and gives what it says to some questions, with every score.
func answersOf(t *testing.T, dir, cache string, questions []cases.Question) (all []master.Answer) {
	t.Helper()
	board, err := master.Open(os.DirFS(dir), master.Config{IndexCache: cache})
	require.NoError(t, err)
	defer board.Close()
	require.NoError(t, board.Refresh(t.Context(), func(live.Outcome) {}))
	for _, question := range questions {
		all = append(all, board.Ask(t.Context(), master.Question{Text: question.Text}))
	}
	return all
}

func TestAKeptIndexAnswersJustAsAFreshOne(t *testing.T) {
	dir, cache := t.TempDir(), filepath.Join(t.TempDir(), "state", "facts")
	write := func(name string, content []byte) { require.NoError(t, os.WriteFile(name, content, 0o600)) }
	known, err := os.ReadFile("testdata/boards/skywave/knowledge.yml")
	require.NoError(t, err)
	write(dir+"/knowledge.yml", known)
	write(dir+"/board.yml", []byte("live: [{kind: facts, file: now.yml}]"))
	write(dir+"/now.yml", []byte("- {keys: [who is online], fact: Zed is online and reading mail.}"))
	questions := cases.Read[cases.Question](t, "testdata/boards/skywave/questions.jsonl")[:120]
	questions = append(questions, cases.Question{Text: "who is onlien"}, cases.Question{Text: "where is the zeppelin"})
	isAsFresh := func(when string) {
		assert.Equal(t, answersOf(t, dir, "", questions), answersOf(t, dir, cache, questions), when)
	}
	isAsFresh("when it is made")
	made, err := os.Stat(cache + ".index")
	require.NoError(t, err)
	write(dir+"/now.yml", []byte("- {keys: [who is online], fact: Ann is online and uploading files.}"))
	isAsFresh("when it is read")
	read, err := os.Stat(cache + ".index")
	require.NoError(t, err)
	assert.True(t, os.SameFile(made, read), "passing facts do not have it written again")

	for _, file := range []string{cache + ".index", cache + ".read"} {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		write(file, bytes.ReplaceAll(content, []byte("ail"), []byte("eal")))
	}
	isAsFresh("when it is damaged")
	write(dir+"/knowledge.yml", append(known, "\n- {keys: [zeppelin], fact: It is on the roof.}\n"...))
	isAsFresh("when a fact is added")
	write(dir+"/board.yml", []byte("synonyms: [[mail, file, zeppelin]]"))
	isAsFresh("when the synonyms change")
}
