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
	"time"

	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/store"
)

// workshop is a fresh folder in which a job's files are made.
type workshop struct {
	b   *testing.B
	dir string
	*vocabulary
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

// jobs are the commands whose work grows with their input. Each is made at its usual size, which is a generous one.
// A file named "input" is the command's standard input.
var jobs = []struct {
	name, command string
	usual         int
	make          func(w workshop, n int)
}{
	{"ask, facts", "ask -b . hello", 2000, workshop.facts},
	{"ask, one line of YAML", "ask -b . hello", 2000, func(w workshop, n int) {
		w.write(
			"knowledge.yml",
			"["+repeated(n, func(int) string { return "{keys: [" + w.topic() + "], fact: " + w.prose(9) + "}, " })+"]",
		)
	}},
	{"ask, questions", "ask -b .", 5000, func(w workshop, n int) {
		w.facts(50)
		w.write("input", repeated(n, func(int) string { return w.question() + "\n" }))
	}},
	{"ask, first reading of the meaning", "ask -b . --meaning meaning hello", 50, func(w workshop, n int) {
		w.facts(n)
		require.NoError(w.b, os.Symlink(cases.MeaningDir(w.b), filepath.Join(w.dir, "meaning")))
	}},
	{"validate", "validate", 500, func(w workshop, n int) {
		w.write("input", repeated(n, func(int) string {
			return fmt.Sprintf(
				`{"question": %q, "facts": ["Press G to %[2]s."], "reply": "Just hit G to %[2]s, caller."}`+"\n",
				w.question(), w.prose(15),
			)
		}))
	}},
	{"check", "check -b .", 2000, workshop.facts},
	{"check, menus", "check -b . --menus main.hjson", 200, func(w workshop, n int) { w.facts(n); w.menus(n) }},
	{"eval", "eval -b .", 2000, func(w workshop, n int) {
		w.facts(50)
		w.write("eval.yml", repeated(n, func(int) string { return fmt.Sprintf("- {q: %q}\n", w.question()) }))
	}},
	{"import, Markdown", "import faq.md", 400, func(w workshop, n int) {
		w.write(
			"faq.md",
			repeated(n, func(int) string { return "## " + w.question() + "\n\nIt is " + w.prose(18) + ".\n\n" }),
		)
	}},
	{"import, one long paragraph", "import news.txt", 1000, func(w workshop, n int) {
		w.write("news.txt", repeated(n, func(int) string { return "It is " + w.prose(8) + ".\n" }))
	}},
	{"import, menus", "import main.hjson", 200, workshop.menus},
	{"teach", "teach -b . --from drafts.yml --yes", 500, func(w workshop, n int) {
		w.facts(n)
		w.write(
			"drafts.yml",
			repeated(n, func(i int) string { return fmt.Sprintf("- {id: f%d, questions: [%q]}\n", i, w.question()) }),
		)
	}},
	{"enrich", "enrich -b .", 200, func(w workshop, n int) { w.facts(n); w.model() }},
	{"gaps", "gaps -b .", 20_000, workshop.asked},
	{"report", "report -b . --html report.html", 20_000, workshop.asked},
	{"forget", "forget -b . caller", 20_000, workshop.asked},
	{
		"refresh, Atom", "refresh -b .", 4000,
		func(w workshop, n int) { w.source("releases", "feed.xml", largeFeed("atom", n)) },
	},
	{
		"refresh, JSON", "refresh -b .", 4000,
		func(w workshop, n int) { w.source("catalog", "titles.json", largeFeed("json", n)) },
	},
	{
		"refresh, CSV", "refresh -b .", 4000,
		func(w workshop, n int) { w.source("catalog", "titles.csv", largeFeed("csv", n)) },
	},
	{"refresh, FILES.BBS", "refresh -b .", 4000, func(w workshop, n int) {
		w.source(
			"catalog", "FILES.BBS",
			repeated(n, func(int) string { return w.topic() + ".ZIP  12,345  03-02-96  " + w.prose(8) + "\r\n" }),
		)
	}},
	{"refresh, list of events", "refresh -b .", 2000, func(w workshop, n int) {
		w.source("events", "events.yml", repeated(n, func(i int) string {
			return fmt.Sprintf(
				"- {title: %q, start: %s}\n", w.topic(), time.Now().AddDate(0, 0, i).Format("2 Jan 2006 3:04 PM"),
			)
		}))
	}},
	{"refresh, iCalendar", "refresh -b .", 100, func(w workshop, n int) {
		w.source("events", "club.ics", "BEGIN:VCALENDAR\r\n"+repeated(n, func(i int) string {
			return fmt.Sprintf(
				"BEGIN:VEVENT\r\nUID:%d\r\nSUMMARY:%s\r\nDTSTART;TZID=Europe/Paris:20150105T190000\r\n"+
					"RRULE:FREQ=WEEKLY\r\nEND:VEVENT\r\n",
				i, w.topic(),
			)
		})+"END:VCALENDAR\r\n")
	}},
	{"chat", "chat -b . --persona oracle.yml", 200, func(w workshop, n int) {
		w.model()
		w.write("oracle.yml", "system: You are an oracle.")
		w.write("input", repeated(n, func(int) string { return w.question() + "\n" }))
	}},
	{"chat, riddles", "chat --persona sphinx.yml", 1000, func(w workshop, n int) {
		w.write("sphinx.yml", "system: You are a sphinx.")
		w.write(
			"sphinx_riddles.yml",
			repeated(n, func(int) string {
				return fmt.Sprintf("- {riddle: %q, answers: [%q]}\n", w.question(), w.topic())
			}),
		)
		w.write("input", repeated(n, func(int) string { return "another riddle\nis it a " + w.topic() + "?\n" }))
	}},
	{"scene, lines", "scene -b . -s scene.yml -l SIZE", 200, func(w workshop, _ int) { w.scene(6) }},
	{"scene, actors", "scene -b . -s scene.yml -l 200", 6, workshop.scene},
	{"scene, project", "scene -b . -s . -l 10", 30, workshop.project},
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

// BenchmarkGrowth runs each job as a whole process, at its usual size and at ten times that.
func BenchmarkGrowth(b *testing.B) {
	program := build(b)
	for _, job := range jobs {
		for _, size := range []int{job.usual, 10 * job.usual} {
			b.Run(fmt.Sprint(job.name, "/", size), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					w := workshop{b, b.TempDir(), newVocabulary()}
					w.write("input", "")
					job.make(w, size)
					command := program(strings.Fields(strings.ReplaceAll(job.command, "SIZE", fmt.Sprint(size)))...)
					input, err := os.Open(filepath.Join(w.dir, "input"))
					require.NoError(b, err)
					command.Dir, command.Stdin = w.dir, input
					b.StartTimer()
					b.ReportMetric(runWatched(b, command), "peak-MB")
					require.NoError(b, input.Close())
				}
			})
		}
	}
}

// runWatched runs a command, and returns the most memory that it was seen to hold.
func runWatched(b *testing.B, command *exec.Cmd) (peak float64) {
	b.Helper()
	var said, complaint strings.Builder
	command.Stdout, command.Stderr = &said, &complaint
	require.NoError(b, command.Start())
	var over atomic.Bool
	go func() {
		_ = command.Wait() // its state is checked below
		over.Store(true)
	}()
	for ; !over.Load(); time.Sleep(time.Millisecond) {
		peak = max(peak, peakMB(command.Process))
	}
	foundSlips := command.Args[1] == "check" && strings.Contains(said.String(), " facts: ") // as a generated board has
	require.True(b, command.ProcessState.Success() || foundSlips, "%s\n%.500s", &complaint, &said)
	require.NotEmpty(b, said.String())
	return peak
}
