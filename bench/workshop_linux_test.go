package bench

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/store"
)

// workshop is a fresh folder in which a job's files are made.
type workshop struct {
	b   *testing.B
	dir string
	*vocabulary
	program func(args ...string) *exec.Cmd
}

// run is for a command that comes before the one that is timed.
func (w workshop) run(line string) {
	command := w.program(strings.Fields(line)...)
	command.Dir = w.dir
	said, err := command.CombinedOutput()
	require.NoError(w.b, err, "%s", said)
}

func (w workshop) write(name, content string) {
	require.NoError(w.b, os.MkdirAll(filepath.Dir(filepath.Join(w.dir, name)), 0o700))
	require.NoError(w.b, os.WriteFile(filepath.Join(w.dir, name), []byte(content), 0o600))
}

func repeated(n int, piece func(i int) string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(piece(i))
	}
	return all.String()
}

func (w workshop) facts(n int) {
	w.write("knowledge.yml", repeated(n, func(i int) string {
		return fmt.Sprintf(
			"- id: f%d\n  keys: [%q, %q]\n  questions: [%q]\n"+
				"  fact: 'Press F on the main menu, then %d for the %s files: %s.'\n",
			i, w.topic(), w.topic()+" "+w.topic(), w.question(), i%10, w.topic(), w.prose(18),
		)
	}))
}

func (w workshop) question() string { return "where is the " + w.topic() + " " + w.prose(3) + "?" }

// topics fills in a layout with a question and its answer, so many times.
func (w workshop) topics(n int, layout string) string {
	return repeated(n, func(int) string { return fmt.Sprintf(layout, w.question(), w.prose(18)) })
}

func (w workshop) noted(n int) {
	w.facts(50)
	stored := store.New(filepath.Join(w.dir, "state"), nil)
	for range n {
		require.NoError(w.b, stored.KeepNote(w.b.Context(), door.Note{Text: w.question()}))
	}
	require.NoError(w.b, stored.Close())
}

// asked records questions at their worst: all unanswered, and hardly two alike.
func (w workshop) asked(n int) {
	w.facts(50)
	stored := store.New(filepath.Join(w.dir, "state"), nil)
	for i := range n {
		asker := door.Identity{Handle: fmt.Sprint("caller ", i%1000)}
		stored.KeepQuestion(door.Question{Text: w.question(), Kind: master.Unknown, Caller: asker})
	}
	require.NoError(w.b, stored.Close())
}

func (w workshop) source(kind, name, content string) {
	w.facts(50)
	w.write("board.yml", "live: [{kind: "+kind+", file: "+name+"}]")
	w.write(name, content)
}

// model is a stand-in that never says the same twice.
func (w workshop) model() {
	var calls atomic.Int64
	server := llmtest.New(w.b, func(out http.ResponseWriter, r *http.Request) {
		llmtest.Say(fmt.Sprintf("Is this the line numbered %d?", calls.Add(1)))(out, r)
	})
	w.write("board.yml", "model: {url: '"+server.URL+"'}")
}

func (w workshop) menus(n int) {
	w.write("main.hjson", "{\nmenus: {\n"+repeated(n, func(i int) string {
		choices := repeated(5, func(k int) string {
			return fmt.Sprintf(`{value: {command: "%c"}, action: "@menu:m%d"}, `, 'A'+k, 5*i+k+1)
		})
		return fmt.Sprintf(
			"%s: {desc: %q, submit: [%s]}\n", strings.Replace(fmt.Sprint("m", i), "m0", "mainMenu", 1), w.topic(),
			choices,
		)
	})+"}\n}")
}

func (w workshop) project(scenes int) {
	w.scene(6)
	for i := range scenes {
		w.write(fmt.Sprintf("scenes/%d.yml", i), "characters: [Ann0, Ann1, Ann2]\ncontext: "+w.prose(40))
	}
}

func (w workshop) scene(actors int) {
	w.model()
	w.write("scene.yml", "characters:\n"+repeated(actors, func(i int) string {
		w.write(fmt.Sprintf("characters/ann%d.yml", i), "personality: "+w.prose(30))
		return fmt.Sprintf("- Ann%d\n", i)
	}))
}
