package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/files/state"
)

func output(t *testing.T, args ...string) string {
	t.Helper()
	out, err := program(t, args...).CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

// call runs a door to its end. With no handle, the caller is a guest.
func call(t *testing.T, board, id, handle, typed string) string {
	t.Helper()
	door := program(t, "door", "--board", board)
	if handle != "" {
		node := nodeFolder(t, "door32.sys", "\r\n", "0|0|115200|Fake|"+id+"|Real Name|"+handle+"|30|60|0|1")
		door.Args = append(door.Args, "--dropfile", node)
	}
	door.Env = append(door.Env, "PATH="+os.Getenv("PATH"))
	door.Stdin = strings.NewReader(typed + "\nexit\n")
	shown, err := door.Output()
	require.NoError(t, err)
	return strings.Join(strings.Fields(string(shown)), " ")
}

func TestAReplyIsShownOnceToItsCallerAlone(t *testing.T) {
	dir := starterCopy(t)
	call(t, dir, "7", "Owl", "note: may I have more time?")
	assert.Regexp(t, `1  .*Owl: may I have more time`, output(t, "notes", "-b", dir))
	output(t, "notes", "reply", "-b", dir, "1", "Granted,\x1b[2J kumquat.")
	assert.Contains(t, output(t, "notes", "-b", dir), "No notes")
	for _, other := range [][2]string{{"8", "Owl"}, {"7", "Successor"}, {"", ""}} {
		assert.NotContains(t, call(t, dir, other[0], other[1], ""), "kumquat", other)
	}
	assert.Contains(t, call(t, dir, "7", "OWL", ""), "may I have more time? Sysop: Granted, kumquat.")
	assert.NotContains(t, call(t, dir, "7", "Owl", ""), "kumquat")
	assert.Contains(t, output(t, "notes", "-b", dir, "--all"), "your reply, seen")
	output(t, "forget", "-b", dir, "Owl")
	assert.NotContains(t, output(t, "notes", "-b", dir, "--all"), "kumquat")
}

func TestAGuestNeedsTheTicket(t *testing.T) {
	for _, handle := range []string{"", "Guest"} {
		dir := starterCopy(t)
		code := regexp.MustCompile(`TICKET (\S+)`).FindStringSubmatch(call(t, dir, "2", handle, "note: hello"))[1]
		assert.Contains(t, call(t, dir, "2", handle, "TICKET "+code), "not replied")
		output(t, "notes", "reply", "-b", dir, "1", "kumquat")
		assert.NotContains(t, call(t, dir, "2", handle, "TICKET AAAA-2222-AAAA"), "kumquat")
		assert.Contains(t, call(t, dir, "2", handle, strings.ToLower(code)), "Sysop: kumquat")
		stored, err := os.ReadFile(filepath.Join(dir, "state", "master.db"))
		require.NoError(t, err)
		assert.NotContains(t, strings.ToUpper(string(stored)), code)
	}
}

func TestAReplyCanBecomeAFact(t *testing.T) {
	dir := starterCopy(t)
	call(t, dir, "7", "Owl", "do you sell kumquats?\nnote\n")
	output(t, "notes", "reply", "-b", dir, "1", "Fruit is sold in Main > Market.", "--fact")
	assert.Contains(t, output(t, "ask", "-b", dir, "do you sell kumquats"), "Main > Market")
	assert.Contains(t, output(t, "gaps", "-b", dir), "No gaps")
}

func TestACorrectedReplyCorrectsItsFact(t *testing.T) {
	dir := starterCopy(t)
	call(t, dir, "7", "Owl", "do you sell kumquats?\nnote\n")
	output(t, "notes", "reply", "-b", dir, "1", "Fruit is sold in Main > Market.", "--fact", "--keys", "fruit")
	said := output(t, "notes", "reply", "-b", dir, "1", "Fruit is sold in Main > Orchard.", "--fact")
	assert.Contains(t, said, "It replaces your earlier reply")
	assert.Contains(t, output(t, "ask", "-b", dir, "fruit"), "Main > Orchard")
	for _, file := range []string{"knowledge.yml", "eval.yml"} {
		content, err := os.ReadFile(filepath.Join(dir, file))
		require.NoError(t, err)
		assert.NotContains(t, string(content), "Main > Market", file)
	}
}

func TestACorrectionLeavesAnotherQuestionItsAnswer(t *testing.T) {
	dir := starterCopy(t)
	call(t, dir, "7", "Owl", "note: do you sell kumquats?\nnote: is there a chess night?")
	output(t, "notes", "reply", "-b", dir, "1", "No, sorry.", "--fact")
	output(t, "notes", "reply", "-b", dir, "2", "No, sorry.", "--fact")
	output(t, "notes", "reply", "-b", dir, "2", "Yes, on Fridays.", "--fact")
	assert.Contains(t, output(t, "ask", "-b", dir, "do you sell kumquats?"), "No, sorry.")
	assert.Contains(t, output(t, "ask", "-b", dir, "is there a chess night?"), "Fridays")
}

func TestAReplyToTwoQuestionsIsTaughtForNeither(t *testing.T) {
	dir := starterCopy(t)
	call(t, dir, "7", "Owl", "do you sell kumquats?\nnote\nwhen is the chess night?")
	said, err := program(t, "notes", "reply", "-b", dir, "1", "On Fridays.", "--fact").CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(said), "--question")
	assert.NotContains(t, output(t, "ask", "-b", dir, "do you sell kumquats?"), "Fridays")
}

func TestARejectedAnswerIsListedUntilItIsTaughtOrDismissed(t *testing.T) {
	dir := starterCopy(t)
	call(t, dir, "7", "Owl", "how do I log off?\nthat's wrong\nhow do I upload?\nthat didn't work\nqwfp zxcv")
	for _, command := range []string{"gaps", "report"} {
		assert.Regexp(t, `rejected\n +1x  how do I log off\?\n +told: `, output(t, command, "-b", dir))
	}
	output(t, "teach", "-b", dir, "-y", "how do I log off?", "--fact", "Pull the plug.")
	output(t, "teach", "-b", dir, "--dismiss", "How do I upload", "qwfp zxcv")
	call(t, dir, "8", "Wren", "qwfp  ZXCV!")
	assert.NotRegexp(t, `(?i)log off|upload|qwfp`, output(t, "gaps", "-b", dir))
	assert.Contains(t, output(t, "ask", "-b", dir, "how do I log off?"), "Pull the plug")
}

// recipe is an on_note of the manual's, by a word in it, with its address changed.
func recipe(t *testing.T, word, address string) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/notes.md")
	require.NoError(t, err)
	for _, block := range regexp.MustCompile(
		"(?s)```yaml\n(on_note:.*?)```",
	).FindAllStringSubmatch(string(manual), -1) {
		if strings.Contains(block[1], word) {
			return regexp.MustCompile(`https://\S+`).ReplaceAllString(block[1], address)
		}
	}
	require.Fail(t, "the manual has no recipe for "+word)
	return ""
}

func TestTheManualsRecipesReachAReceiverThatFailsAtFirst(t *testing.T) {
	const note = `@everyone "$(touch hacked)" @/etc/passwd`
	for word, want := range map[string]string{
		"ntfy":    "Note 1 from Owl: " + note + "\n",
		"discord": `{"content":` + strconv.Quote("Note 1 from Owl: "+note) + `,"allowed_mentions":{"parse":[]}}`,
	} {
		t.Run(word, func(t *testing.T) {
			t.Parallel()
			doorEnded, bodies := make(chan struct{}), make(chan string, 9)
			var requests atomic.Int32
			receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				<-doorEnded // so a door that waited for on_note would never end
				body, _ := io.ReadAll(r.Body)
				if requests.Add(1) == 1 {
					w.WriteHeader(http.StatusBadGateway)
					return
				}
				bodies <- string(body)
			}))
			defer receiver.Close()
			dir := starterCopy(t)
			require.NoError(
				t, os.WriteFile(filepath.Join(dir, "board.yml"), []byte(recipe(t, word, receiver.URL)), 0o600),
			)
			call(t, dir, "7", "Owl", "note: "+note)
			close(doorEnded)
			assert.Equal(t, want, <-bodies)
			unlock, err := state.Dir(filepath.Join(dir, "state")).LockAny(t.Context(), "announce")
			require.NoError(t, err)
			unlock()
			output(t, "notes", "announce", "--due", "-b", dir)
			assert.EqualValues(t, 2, requests.Load(), "a note that got through is not sent again")
			assert.NoFileExists(t, filepath.Join(dir, "hacked"))
			logged, err := os.ReadFile(filepath.Join(dir, "state", "master.log"))
			require.NoError(t, err)
			assert.Contains(t, string(logged), "on_note failed")
			assert.NotContains(t, string(logged), "everyone")
		})
	}
}
