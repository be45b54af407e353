package npc

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

const templateFile = "\ufeff" + `[ /* the town */
  {"type": "Vendor", "persona": "old"}, {"Type": "vendor", "persona": "You sell."},
  {"name": "zoë the smith", "type": "Cat", "persona": "You forge."},
  {"type": "Banker", "persona": " "}, // blank
]`

type game struct {
	*System
	seen  []Sighting
	said  []string
	files fstest.MapFS
}

func (g *game) Near(string, int) []Sighting { return g.seen }

func (g *game) Distance(_, npc string) (int, bool) {
	for _, seen := range g.seen {
		if seen.NPC.ID == npc {
			return seen.Distance, true
		}
	}
	return 0, false
}

func (g *game) Say(npc *NPC, _, text string) { g.said = append(g.said, npc.ID+": "+text) }

// echo takes a second to say how many messages it was given, and the last.
var echo = llmtest.Func(func(ctx context.Context, request llm.Request) (string, error) {
	select {
	case <-time.After(time.Second):
	case <-ctx.Done():
	}
	return fmt.Sprintf(`"%d %s"`, len(request.Messages)-1, request.Messages[len(request.Messages)-1].Text), ctx.Err()
})

func newGame(tb testing.TB, model llm.Model) *game {
	tb.Helper()
	g := &game{files: fstest.MapFS{"p.json": {Data: []byte(templateFile)}}, seen: []Sighting{
		{&NPC{ID: "cat", Name: "a cat", Classes: []string{"Cat"}}, 1},
		{&NPC{ID: "smith", Name: "Zoë the Smith"}, 5},
		{&NPC{ID: "tom", Name: "Old Tom", Classes: []string{"Banker", "Vendor"}}, 3},
	}}
	var err error
	g.System, err = New(tb.Context(), g, Config{
		Settings: Settings{Enabled: true}, Files: g.files, Templates: "p.json", Model: model,
	})
	require.NoError(tb, err)
	tb.Cleanup(g.Close)
	return g
}

// after runs the loop for a while, and returns what was said.
func (g *game) after(wait time.Duration) string {
	for end := time.Now().Add(wait); time.Now().Before(end); g.Tick() {
		time.Sleep(100 * time.Millisecond)
		synctest.Wait()
	}
	said := strings.Join(g.said, "|")
	g.said = nil
	return said
}

func (g *game) say(line string) string {
	g.Hear(Player{ID: "ann"}, line)
	return g.after(4 * time.Second)
}

func play(t *testing.T, model llm.Model, script func(*testing.T, *game)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { script(t, newGame(t, model)) })
}

func TestConversationsBeginSwitchAndEnd(t *testing.T) {
	play(t, echo, func(t *testing.T, g *game) {
		for _, step := range [][2]string{
			{"the old history of a cat", ""}, {"Hail!", "tom: 1 Hail!"}, {"see you later", "tom: 3 see you later"},
			{"and you, zoe?", "smith: 1 and you, zoe?"}, {"hello", "smith: 3 hello"},
			{"Good bye", "smith: " + g.settings.FarewellLines[0]}, {"anyone?", ""},
			{"tom", "tom: 1 tom"},
		} {
			assert.Equal(t, step[1], g.say(step[0]))
		}
		g.seen[2].Distance = 10
		assert.Equal(t, "tom: 3 far", g.say("far"))
		g.after(2 * time.Minute)
		assert.Empty(t, g.say("tom, still there?"))
		assert.Empty(t, g.players, "players who are silent cost nothing")
	})
}

func TestAReplyIsDroppedWhenAnyoneHasGone(t *testing.T) {
	for _, leave := range []func(*game){
		func(g *game) { g.seen[2].Distance = 11 }, func(g *game) { g.seen = nil },
		func(g *game) { g.Leave("ann") }, (*game).EndAll,
	} {
		play(t, echo, func(t *testing.T, g *game) {
			g.Hear(Player{ID: "ann"}, "hi")
			leave(g)
			assert.Empty(t, g.after(5*time.Second))
			assert.Zero(t, g.Status().InFlight+g.Status().Conversations)
		})
	}
}

func TestTurningToAnotherInMidReplyIsAnswered(t *testing.T) {
	play(t, echo, func(t *testing.T, g *game) {
		g.Hear(Player{ID: "ann"}, "hi")
		assert.Equal(t, "smith: 1 Zoe?", g.say("Zoe?"))
	})
}

func TestAFarewellResetsNoLimit(t *testing.T) {
	play(t, echo, func(t *testing.T, g *game) {
		for range 50 {
			g.Hear(Player{ID: "ann"}, "hi")
			g.Hear(Player{ID: "ann"}, "hi again")
			g.Hear(Player{ID: "ann"}, "bye")
			g.after(time.Second)
		}
		assert.Equal(t, 8, g.Status().Requests)
		for i := range 6 {
			g.Hear(Player{ID: fmt.Sprint(i)}, "hi")
		}
		assert.Equal(t, 4, g.Status().InFlight)
		assert.Equal(t, 2, strings.Count(g.after(2*time.Second), g.settings.BusyLines[0]))
	})
}

func TestAFailureIsRetriedOnceAndLeavesNoHistory(t *testing.T) {
	failures := 2
	flaky := llmtest.Func(func(ctx context.Context, request llm.Request) (string, error) {
		failures--
		if failures >= 0 {
			return "", &llm.StatusError{Code: 503}
		}
		return echo(ctx, request)
	})
	play(t, flaky, func(t *testing.T, g *game) {
		assert.Equal(t, "tom: "+g.settings.FailureLines[0], g.say("hi"))
		assert.Equal(t, "tom: 1 well?", g.say("well?"))
		assert.Equal(t, Totals{Requests: 2, Failures: 1}, g.Status().Totals)
	})
}

func TestALongReplyComesInPacedChunks(t *testing.T) {
	sentence := strings.Repeat("word ", 18) + "v1.2."
	play(t, llmtest.Saying(strings.Repeat(sentence+"\x1b[2J\n", 20)), func(t *testing.T, g *game) {
		g.Hear(Player{ID: "ann"}, "hi")
		assert.Equal(t, "tom: "+sentence, g.after(900*time.Millisecond))
		assert.Equal(t, strings.Repeat("tom: "+sentence+"|", 5), g.after(time.Minute)+"|")
	})
}

func TestPersonasAndReloading(t *testing.T) {
	g := newGame(t, echo)
	applies := func() string { persona, source := g.Persona(g.seen[2].NPC); return source + ": " + persona }
	g.SetPersona("tom", "You fish.")
	assert.Equal(t, "own: You fish.", applies())
	g.RemovePersona("tom")
	for _, broken := range []string{"[\n\n{\"type\" 1}]", "[\n\n{\"type\": 1}]"} {
		g.files["p.json"].Data = []byte(broken)
		require.ErrorContains(t, g.Reload(g.settings), "line 3")
		assert.Equal(t, "class Vendor: You sell.", applies())
	}
}

func TestItIsOffByDefaultAndWithoutAKey(t *testing.T) {
	var log bytes.Buffer
	for _, config := range []Config{
		{Model: echo},
		{Settings: Settings{Enabled: true}, Logger: slog.New(slog.NewTextHandler(&log, nil))},
	} {
		system, err := New(t.Context(), &game{}, config)
		require.NoError(t, err)
		assert.False(t, system.Status().Enabled)
	}
	assert.Contains(t, log.String(), "ANTHROPIC_API_KEY")
}

// BenchmarkHear has one NPC in fifty within earshot, and half as many conversations as NPCs.
func BenchmarkHear(b *testing.B) {
	for _, npcs := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(npcs, " NPCs"), func(b *testing.B) {
			g := newGame(b, llmtest.Saying("Aye."))
			g.seen = nil
			for i := range npcs {
				g.SetPersona(fmt.Sprint(i), "You sell.")
				if i < npcs/50 {
					g.seen = append(g.seen, Sighting{
						&NPC{ID: fmt.Sprint(i), Name: fmt.Sprintf("Aldric%d the Baker", i)}, 3,
					})
				}
			}
			players := make([]Player, npcs/2)
			for i := range players {
				players[i].ID = fmt.Sprint(i)
				g.Hear(players[i], "hello")
			}
			require.Equal(b, len(players), g.Status().Conversations)
			for i := 0; b.Loop(); i++ {
				g.Hear(players[i%len(players)], "What news is there from the north road these days?")
				g.said = g.said[:0]
			}
		})
	}
}
