package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/testkit/llmtest"
)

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
		w.write("faq.md", w.topics(n, "## %s\n\nIt is %s.\n\n"))
	}},
	{"import, one long paragraph", "import news.txt", 1000, func(w workshop, n int) {
		w.write("news.txt", repeated(n, func(int) string { return "It is " + w.prose(8) + ".\n" }))
	}},
	{"import, a web page", "import faq.html", 400, func(w workshop, n int) {
		w.write("faq.html", "<html><body>"+w.topics(n, "<h2>%s</h2><p>It is %s.</p>\n"))
	}},
	{"import, DokuWiki", "import faq.txt", 400, func(w workshop, n int) {
		w.write("faq.txt", w.topics(n, "===== %s =====\n\nIt is **%s**.\n\n"))
	}},
	{"import, screens", "import screens", 100, func(w workshop, n int) {
		for i := range n {
			w.write(fmt.Sprintf("screens/menu%d.asc", i), repeated(10, func(k int) string {
				return fmt.Sprintf("  [%c] %-24s [%c] %s\r\n", 'A'+k, w.topic(), 'K'+k, w.topic())
			}))
		}
	}},
	{"import, again", "import faq.md -o knowledge.yml", 400, func(w workshop, n int) {
		faq := w.topics(n, "## %s\n\nIt is %s.\n\n")
		w.write("faq.md", faq)
		w.run("import faq.md -o knowledge.yml")
		w.write("faq.md", strings.ReplaceAll(faq, "It is", "It was"))
	}},
	{"init, packs", "init . --packs --bbs synchronet", 2000, workshop.facts},
	{"phrase", "phrase -b .", 100, func(w workshop, n int) {
		w.facts(n)
		w.write("board.yml", "model: {url: '"+llmtest.New(w.b, llmtest.Say("Ahoy! [facts]")).URL+"'}")
	}},
	{"notes", "notes -b .", 500, workshop.noted},
	{"notes, a reply as a fact", "notes reply -b . 1 Certainly. --fact", 500, func(w workshop, n int) {
		w.noted(1)
		w.facts(n)
	}},
	{"door, follow-ups", "door -b . --rate 0", 200, func(w workshop, n int) {
		w.write("knowledge.yml", "- {keys: [upload], fact: Press U to upload a file of up to 20 MB.}")
		w.run("init . --packs --bbs synchronet")
		w.write("input", strings.Repeat("how do I post?\rwhere is that?\r", n/2))
	}},
	{"door, TOPICS with packs", "door -b . --rows 999", 500, func(w workshop, n int) {
		w.facts(n)
		w.run("init . --packs --bbs synchronet")
		w.write("input", "topics\r")
	}},
	{"door, with a slip", "door -b .", 500, func(w workshop, n int) {
		w.facts(n)
		w.run("door -b .")
		good, err := os.ReadFile(filepath.Join(w.dir, "knowledge.yml"))
		require.NoError(w.b, err)
		w.write("knowledge.yml", string(good)+"- fact: 'It isn't here.'\n")
	}},
	{"ask, conversations in JSON", "ask -b . --json-in", 1000, func(w workshop, n int) {
		w.facts(50)
		w.write("input", repeated(n, func(i int) string {
			return fmt.Sprintf(`{"question": %q, "caller": "c%d", "conversation": "%[2]d"}`+"\n", w.question(), i/4)
		}))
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
	{"refresh, bulletins", "refresh -b .", 200, func(w workshop, n int) {
		w.facts(50)
		w.write("board.yml", "live: [{kind: bulletins, folder: news}]")
		for i := range n {
			w.write(fmt.Sprintf("news/%d.txt", i), w.topics(3, "%s\n\nIt is %s.\n\n"))
		}
	}},
	{"refresh, the board's facts", "refresh -b .", 500, func(w workshop, n int) {
		w.source("facts", "now.yml", w.topics(n, "- {title: %q, fact: It is %s.}\n"))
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

// BenchmarkGrowth runs each job as a whole process, at its usual size and at ten times that.
func BenchmarkGrowth(b *testing.B) {
	program := build(b)
	for _, job := range jobs {
		for _, size := range []int{job.usual, 10 * job.usual} {
			b.Run(fmt.Sprint(job.name, "/", size), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					w := workshop{b, b.TempDir(), newVocabulary(), program}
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
