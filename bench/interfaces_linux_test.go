package bench

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

// line is a caller's open connection, of any kind.
type line struct {
	ask    func(question string)
	peakMB func() float64
	hangUp func()
}

// way is one interface to a board.
type way struct {
	name string
	call func() line
}

// prompted talks with the door's conversation, and reads up to each prompt.
func prompted(b *testing.B, in io.Reader, out io.Writer) func(question string) {
	b.Helper()
	return promptedBy(b, "\nYou:", in, out)
}

func promptedBy(b *testing.B, prompt string, in io.Reader, out io.Writer) func(question string) {
	b.Helper()
	screen := bufio.NewReader(in)
	awaitPrompt := func() {
		for {
			shown, err := screen.ReadBytes(':')
			require.NoError(b, err)
			if bytes.HasSuffix(shown, []byte(prompt)) {
				return
			}
		}
	}
	opened := false
	return func(question string) {
		_, err := io.WriteString(out, question+"\r")
		require.NoError(b, err)
		if !opened {
			opened = true
			awaitPrompt()
		}
		awaitPrompt()
	}
}

func dial(b *testing.B, address string) net.Conn {
	b.Helper()
	conn, err := net.Dial("tcp", address)
	require.NoError(b, err)
	return conn
}

func dialSSH(b *testing.B, address string) (io.Reader, io.Writer, io.Closer) {
	b.Helper()
	client, err := ssh.Dial("tcp", address, &ssh.ClientConfig{
		User: "zed", HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	require.NoError(b, err)
	session, err := client.NewSession()
	require.NoError(b, err)
	in, err := session.StdoutPipe()
	require.NoError(b, err)
	out, err := session.StdinPipe()
	require.NoError(b, err)
	require.NoError(b, session.Shell())
	return in, out, client
}

// callers gives a way to call a board through each interface.
// A process's start counts towards its first answer; a server's does not.
func callers(b *testing.B, dir string, config master.Config, flags []string) []way {
	b.Helper()
	program := build(b)
	command := "ask"
	isCharacter := slices.Contains(flags, "--character")
	if isCharacter {
		command = "chat"
	}
	if config.Meaning != nil { // the vectors are worked out once, and not timed here
		require.NoError(b, program(append([]string{"ask", "--board", dir, "hello"}, flags...)...).Run())
	}
	server := serve(b, dir, append(flags, "--no-ansi", "--rlogin", "0", "--petscii", "0", "--web", "0")...)
	b.Cleanup(func() { _ = server.Wait() }) // the benchmark's context has ended it
	served := func(ask func(string), conn io.Closer) line {
		return line{ask, func() float64 { return peakMB(server.Process) }, func() { _ = conn.Close() }}
	}
	process := func(talk func(*bufio.Reader, io.Writer) func(string), args ...string) line {
		command := program(append(append(args, "--board", dir), flags...)...)
		out, in := converse(b, command)
		return line{talk(in, out), func() float64 { return peakMB(command.Process) }, func() {
			require.NoError(b, out.Close())
			require.NoError(b, command.Wait())
		}}
	}
	ways := []way{
		{"library", func() line {
			if isCharacter {
				model, err := llm.Open(config.LLM, llm.Policy{})
				require.NoError(b, err)
				who, err := character.Open(os.DirFS(dir), "characters/guide.yml", character.Config{Model: model})
				require.NoError(b, err)
				talk := who.Begin()
				return line{
					ask:    func(question string) { talk.Say(b.Context(), master.Question{Text: question}, nil) },
					hangUp: func() { _ = who.Close() },
				}
			}
			board, err := master.Open(os.DirFS(dir), config)
			require.NoError(b, err)
			board.AwaitMeaning(b.Context())
			return line{
				ask:    func(question string) { board.Ask(b.Context(), master.Question{Text: question}) },
				hangUp: func() { _ = board.Close() },
			}
		}},
		{"command", func() line {
			return process(func(in *bufio.Reader, out io.Writer) func(string) {
				return func(question string) {
					fmt.Fprintln(out, question)
					_, err := in.ReadString('\n')
					require.NoError(b, err)
				}
			}, command)
		}},
		{"door", func() line {
			return process(
				func(in *bufio.Reader, out io.Writer) func(string) { return prompted(b, in, out) }, "door",
				"--rate", "0", "--rows", "100",
			)
		}},
		{"telnet", func() line {
			conn := dial(b, server.addresses["telnet"])
			return served(prompted(b, conn, conn), conn)
		}},
		{"petscii", func() line {
			conn := dial(b, server.addresses["petscii"])
			ask := promptedBy(b, "\xd9OU:", conn, conn)
			return served(func(question string) { ask(strings.ToUpper(question)) }, conn)
		}},
		{"rlogin", func() line {
			conn := dial(b, server.addresses["rlogin"])
			fmt.Fprint(conn, "\x00zed\x00zed\x00ansi\x00")
			return served(prompted(b, conn, conn), conn)
		}},
		{"ssh", func() line {
			in, out, conn := dialSSH(b, server.addresses["ssh"])
			return served(prompted(b, in, out), conn)
		}},
		{"http", func() line {
			client := &http.Client{Transport: &http.Transport{}}
			return line{
				func(question string) { server.post(b, client, question) },
				func() float64 { return peakMB(server.Process) }, client.CloseIdleConnections,
			}
		}},
		{"page", func() line {
			client := &http.Client{Transport: &http.Transport{}}
			var last struct{ Conversation string }
			return line{hangUp: client.CloseIdleConnections, ask: func(question string) {
				fields := map[string]string{"line": question, "conversation": last.Conversation}
				reply := postTo(b, client, server.addresses["web"]+"/v1/say", fields)
				require.NoError(b, json.Unmarshal([]byte(reply), &last))
			}}
		}},
		{"co-process", func() line {
			return process(func(in *bufio.Reader, out io.Writer) func(string) {
				asked := 0
				return func(question string) {
					asked++
					node := fmt.Sprint("node ", asked/25) // each stays under the rate limit
					request := map[string]string{"question": question, "conversation": node}
					require.NoError(b, json.NewEncoder(out).Encode(request))
					answer, err := in.ReadString('\n')
					require.NoError(b, err)
					require.Contains(b, answer, `"kind"`)
				}
			}, "ask", "--json-in")
		}},
	}
	if isCharacter { // ask has no --character
		return ways[:len(ways)-1]
	}
	return ways
}

// BenchmarkInterfaces has a caller connect and ask a hundred questions that nothing was tuned on.
// The language model is a stand-in that replies at once, so that only our own share of the wait is timed.
func BenchmarkInterfaces(b *testing.B) {
	questions := cases.Read[cases.Question](b, boards+"skywave/questions.jsonl")[:100]
	for _, help := range []string{"keywords", "meaning", "model", "catalog", "character"} {
		for _, size := range []int{50, 500, 5000} {
			b.Run(fmt.Sprint(help, "/", size), func(b *testing.B) {
				dir := filepath.Dir(largeBoard(b, size))
				var config master.Config
				var flags []string
				switch help {
				case "meaning":
					config = master.Config{
						Meaning: cases.Meaning(b), MeaningCache: filepath.Join(dir, "state", "facts.vectors"),
					}
					flags = []string{"--meaning", cases.MeaningDir(b)}
				case "catalog": // of ten times that size, on a small board
					w := workshop{b: b, dir: filepath.Dir(largeBoard(b, 50)), vocabulary: nil}
					w.write("board.yml", "live: [{kind: catalog, file: titles.csv}]")
					w.write("titles.csv", largeFeed("csv", 10*size))
					dir = w.dir
				case "character": // with those facts, and free talk for the rest
					w := workshop{b: b, dir: dir, vocabulary: nil}
					w.write("characters/guide.yml", "system: You are a guide.")
					require.NoError(
						b,
						os.Rename(
							filepath.Join(dir, "knowledge.yml"),
							filepath.Join(dir, "characters", "guide_knowledge.yml"),
						),
					)
					w.write("knowledge.yml", "- fact: Press G to log off.")
					flags = []string{"--character", "guide"}
					fallthrough
				case "model":
					config.LLM = llm.Settings{URL: llmtest.New(b, llmtest.Say("Ahoy, caller! [facts] Enjoy!")).URL}
					flags = append(flags, "--llm-url", config.LLM.URL)
				}
				for _, caller := range callers(b, dir, config, flags) {
					b.Run(caller.name, func(b *testing.B) { timeCalls(b, caller.call, questions) })
				}
			})
		}
	}
}

func timeCalls(b *testing.B, call func() line, questions []cases.Question) {
	b.Helper()
	var firsts, eaches []time.Duration
	for b.Loop() {
		start := time.Now()
		l := call()
		l.ask(questions[0].Text)
		answered := time.Now()
		for _, question := range questions[1:] {
			l.ask(question.Text)
		}
		firsts = append(firsts, answered.Sub(start))
		eaches = append(eaches, time.Since(answered)/time.Duration(len(questions)-1))
		if l.peakMB != nil {
			b.ReportMetric(l.peakMB(), "peak-MB")
		}
		l.hangUp()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(firsts).Seconds()*1000, "ms-first")
	b.ReportMetric(median(eaches).Seconds()*1000, "ms-each")
}
