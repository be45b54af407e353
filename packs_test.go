package master_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/internal/workbench/packs"
)

const pack = `
- title: Logging off
  keys: [log off]
  questions: [how do I log off, how do I log off the board, how can I log off, what key logs me off, let me outta here]
  fact: Press O on the stock main menu to log off.
- {title: ZMODEM, keys: [zmodem], fact: ZMODEM sends files over a terminal's line.}
- {title: The time limit, keys: [time limit], questions: [how long can I stay], unknown: That is up to the sysop.}
`

func withPack(t *testing.T, own string) *master.Board {
	t.Helper()
	folder := fstest.MapFS{"packs/a.yml": {Data: []byte(pack)}, "knowledge.yml": {Data: []byte(own)}}
	board, err := master.Open(folder, master.Config{})
	require.NoError(t, err)
	t.Cleanup(func() { _ = board.Close() })
	return board
}

func titles(topics []master.Topic) (all []string) {
	for _, topic := range topics {
		all = append(all, topic.Title)
	}
	return all
}

func TestAPackAnswersUntilTheSysopHasAFactOnItsSubject(t *testing.T) {
	question := master.Question{Text: "let me outta here"}
	assert.Contains(t, withPack(t, "# none yet").Ask(t.Context(), question).Text, "Press O")

	board := withPack(t, "- {title: Leaving, keys: [log off], fact: Press Z to log off.}")
	assert.Equal(t, "Press Z to log off.", board.Ask(t.Context(), question).Text, "also in the pack's own wording")
	assert.Contains(t, board.Ask(t.Context(), master.Question{Text: "what is zmodem?"}).Text, "ZMODEM sends")
	assert.Equal(t, []string{"Leaving", "ZMODEM"}, titles(board.Topics(0)))
}

func TestAHiddenFactReplacesAPacksOnlyForThoseWhoSeeIt(t *testing.T) {
	board := withPack(t, "- {keys: [log off], level: 90, fact: Press Z to log off.}")
	assert.Contains(t, board.Ask(t.Context(), master.Question{Text: "let me outta here"}).Text, "Press O")
	assert.Contains(t, board.Ask(t.Context(), master.Question{Text: "let me outta here", Level: 90}).Text, "Press Z")
}

func TestAnUnknownSubjectIsRefusedAndCannotBePicked(t *testing.T) {
	board := withPack(t, "")
	answer := board.Ask(t.Context(), master.Question{Text: "how long can I stay"})
	assert.Equal(t, master.Unknown, answer.Kind)
	assert.Equal(t, "That is up to the sysop.", answer.Text)
	assert.Empty(t, answer.Facts)
	assert.Empty(t, board.Ask(t.Context(), master.Question{Topic: "pack:the-time-limit"}).Facts)
}

func TestMoreWalksThroughFactsThatGoOn(t *testing.T) {
	board := withPack(t, `
- {title: Rules, keys: [rules], fact: Be kind.}
- {title: Rules, continues: true, fact: Share files.}
- {title: Rules, continues: true, fact: Have fun.}
- {title: Rules, continues: true, level: 90, fact: Ban the rest.}`)
	call := &master.Conversation{}
	var told []string
	for _, line := range []string{"rules", "more", "go on", "more"} {
		answer := board.Ask(t.Context(), master.Question{Text: line, Conversation: call})
		told = append(told, fmt.Sprint(answer.Kind, " ", len(answer.Facts) > 0 && answer.More != "", " ", answer.Text))
	}
	assert.Equal(
		t,
		[]string{"verbatim true Be kind.", "verbatim true Share files.", "verbatim false Have fun."},
		told[:3],
	)
	assert.Contains(t, told[3], "unknown")
	assert.Equal(t, []string{"Rules", "Logging off", "ZMODEM"}, titles(board.Topics(0)))
}

func TestReleaseNotesAreAskedForByVersionOrTitle(t *testing.T) {
	long := strings.Repeat("* The map scrolls faster now.\\n", 20)
	folder := fstest.MapFS{
		"board.yml":     {Data: []byte("live: [{kind: releases, file: r.json, name: Rover}]")},
		"knowledge.yml": {Data: []byte("- fact: Press G to log off.")},
		"r.json": {Data: []byte(`[
			{"tag_name": "v1.5.0", "published_at": "2026-05-01T12:00:00Z", "body": "## What's Changed\n` +
			`* Added **jetpacks** by @ann in https://example.org/pull/7\n` + long + `"},
			{"tag_name": "v1.4.0", "published_at": "2026-04-01T12:00:00Z",
				"body": "Fixed the <b>save</b> bug (#3)"}]`)},
	}
	board, err := master.Open(folder, master.Config{})
	require.NoError(t, err)
	defer board.Close()
	ask := func(line string) master.Answer { return board.Ask(t.Context(), master.Question{Text: line}) }
	for _, line := range []string{
		"what changed in 1.5.0?", "what's new in Rover 1.5.0", "release notes for v1.5.0", "rover changelog",
		"what changed in the latest version?", "what did version 1.5.0 add",
	} {
		assert.Contains(t, ask(line).Text, "Its notes say: Added jetpacks. The map", line)
	}
	assert.NotEmpty(t, ask("what changed in 1.5.0?").More)
	assert.Equal(
		t,
		"Rover 1.4.0 came out on 2026-04-01. Its notes say: Fixed the save bug.",
		ask("what was fixed in 1.4.0").Text,
	)
	assert.Contains(t, ask("what version is Rover?").Text, "is at version 1.5.0")
	assert.NotContains(t, ask("what changed in 1.3.0?").Text, "notes say")
}

func TestAGeneralFactDoesNotSayWhatThisBoardHas(t *testing.T) {
	const general = "- {title: FidoNet, keys: [fidonet], questions: [what is fidonet], fact: FidoNet links boards.}"
	board, err := master.Open(fstest.MapFS{"packs/general.yml": {Data: []byte(general)}}, master.Config{})
	require.NoError(t, err)
	defer board.Close()
	assert.NotEmpty(t, board.Ask(t.Context(), master.Question{Text: "what's FidoNet?"}).Facts)
	for _, line := range []string{"do you have FidoNet?", "is there fidonet", "is this board on FidoNet?"} {
		assert.Empty(t, board.Ask(t.Context(), master.Question{Text: line}).Facts, line)
	}
}

func TestAFactForOneQuestionDoesNotTakeAllThatItMentions(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, packs.Write(t.Context(), io.Discard, dir, packs.Board{Software: "synchronet"}))
	own := `
- {questions: [whats the ssh port], fact: SSH is on port 28922.}
- title: Is there an upload/download ratio?
  keys: [upload, download, ratio]
  questions: ['Is there an upload/download ratio?']
  fact: Nope. Leech all you like.`
	require.NoError(t, os.WriteFile(filepath.Join(dir, "knowledge.yml"), []byte(own), 0o600))
	board, err := master.Open(os.DirFS(dir), master.Config{})
	require.NoError(t, err)
	defer board.Close()
	for question, want := range map[string]string{
		"what is ssh":          "Do you mean: SSH? (Or: SSH is on port 28922.)",
		"how do i download":    "Do you mean: Downloading a file? (Or: Is there an upload/download ratio?)",
		"which port is ssh on": "SSH is on port 28922.",
		"whats the ratio":      "Nope. Leech all you like.",
	} {
		assert.Equal(t, want, board.Ask(t.Context(), master.Question{Text: question}).Line())
	}
}
