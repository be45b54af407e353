package door

import (
	"context"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/art"
	"bbs.example/master/internal/calltest"
	"bbs.example/master/internal/terminal"
	"bbs.example/master/internal/text"
)

// rig is a call to a desk that says back what it was asked, and takes an hour over "slow" unless hurried.
type rig struct {
	*calltest.Caller
	line  net.Conn
	ended chan error
	notes []string
}

func answer(ctx context.Context, request Request) Reply {
	switch {
	case request.Topic != "":
		return Reply{Text: "picked " + request.Topic + " for " + request.Text}
	case request.Text == "vague":
		return Reply{Text: "No idea.", Unanswered: true, Topics: []Topic{{"a", "Apples"}, {"b", "Pears"}}}
	case request.Text == "nearly":
		return Reply{Text: "Do you mean: Apples?", Unanswered: true, Likely: true, Topics: []Topic{{"a", "Apples"}, {"b", "Pears"}}}
	case request.Text == "slow":
		select {
		case <-ctx.Done():
			return Reply{Text: "hurried"}
		case <-time.After(time.Hour):
		}
	}
	return Reply{Text: "said " + request.Text}
}

func dial(t *testing.T, adjust func(*Desk, *Call)) *rig {
	t.Helper()
	near, far := net.Pipe()
	r := &rig{Caller: calltest.New(t, near, near), line: near, ended: make(chan error, 1)}
	desk := Desk{Name: "Polly", Reply: answer, Note: func(note string) { r.notes = append(r.notes, note) }, Topics: func() (all []Topic) {
		for i := range 100 {
			all = append(all, Topic{fmt.Sprint("t", i+1), fmt.Sprint("A topic with a very long title indeed, number ", i+1)})
		}
		return all
	}}
	call := Call{In: far, Out: far, Handle: "Owl", Idle: time.Minute, Stall: time.Minute, Terminal: terminal.Profile{Charset: terminal.UTF8, ANSI: true, Size: &terminal.Size{}}}
	if adjust != nil {
		adjust(&desk, &call)
	}
	go func() {
		r.ended <- Run(t.Context(), desk, call)
		_ = far.Close()
	}()
	return r
}

func TestAConversation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, nil)
		r.Expect("Hello, Owl!")
		r.Ask("try Main > Mail", "Polly: said try Main > Mail")
		assert.Contains(t, r.Raw(), highlight+"Main > Mail"+plain)
		r.Ask("1", "no list")
		r.Ask("vague", " 2  Pears")
		r.Ask("2", "picked b for vague")
		r.Ask("note", "Note: ")
		r.Type("please\r")
		r.Ask("note: more doors, please", "left that")
		r.Ask("note pad", "said note pad")
		r.Ask("9", "ended at 2")
		r.Ask("9600", "said 9600")
		r.Ask("help", "TOPICS lists")
		r.Ask("topics", "More?")
		r.Type(" ")
		r.Expect("More?")
		assert.Contains(t, r.Text(), "A topic with a very long title... ")
		r.Type("42\r")
		r.Expect("picked t42 for\n")
		r.Ask("exit", "Goodbye")
		require.NoError(t, <-r.ended)
		assert.Equal(t, []string{"vague - please", "more doors, please"}, r.notes)
	})
}

func TestALikelyTopicIsConfirmedByYesOrANumberAndOnlyAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, nil)
		for _, exchange := range [][2]string{
			{"Yes, please!", "picked a for nearly"}, {"2", "picked b for nearly"}, {"no thanks", "Try other words"}, {"thanks", "said thanks"}, {"yes but where is mail?", "said yes but"},
		} {
			r.Ask("nearly", "Type YES")
			r.Ask(exchange[0], exchange[1])
			r.Ask("yes", "said yes")
		}
		r.Ask("exit", "Goodbye")
		require.NoError(t, <-r.ended)
	})
}

func TestEveryScreenFitsItsTerminal(t *testing.T) {
	for _, columns := range []int{40, 80, 132} {
		for _, charset := range []terminal.Charset{terminal.UTF8, terminal.ASCII} {
			synctest.Test(t, func(t *testing.T) {
				r := dial(t, func(desk *Desk, call *Call) {
					desk.Name, desk.Board = strings.Repeat("Name", 20), strings.Repeat("Board", 20)
					call.Terminal.Size.Set(columns, 0)
					call.Terminal.Charset, call.Terminal.ANSI = charset, false
					call.In = strings.NewReader("vague\rhelp\rtopics\r" + strings.Repeat("é…\x1b[2J ", 80) + "\r")
				})
				require.ErrorIs(t, <-r.ended, ErrHungUp)
				r.ExpectEnd()
				assert.NotContains(t, r.Raw(), "\x1b")
				if charset == terminal.ASCII {
					assert.NotRegexp(t, `[^\x00-\x7f]`, r.Raw())
				}
				for line := range strings.Lines(r.Text()) {
					assert.Less(t, text.Width(line)-1-2*strings.Count(line, "\b"), columns, line)
				}
			})
		}
	}
}

func TestTheSysopsHeaderReplacesOurs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, func(desk *Desk, _ *Call) {
			desk.Header = func(int) art.Picture { return art.Draw([]byte("|12Welcome")) }
		})
		r.Ask("q", "Goodbye")
		assert.True(t, strings.HasPrefix(r.Text(), "Welcome\n"))
	})
}

func TestAnyKeySkipsTheWaitAndIsNotTyped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, nil)
		r.Ask("slow", "thinking")
		r.Type("x")
		r.Expect("hurried")
		r.Ask("next", "said next")
		r.Ask("q", "Goodbye")
	})
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestEveryWayACallEnds(t *testing.T) {
	closing := func(_ *Desk, call *Call) {
		closed := make(chan struct{})
		close(closed)
		call.Closing = closed
	}
	for name, c := range map[string]struct {
		adjust func(*Desk, *Call)
		act    func(*rig)
		want   error
		after  time.Duration
	}{
		"idle":                {want: errIdle, after: time.Minute},
		"idle at More":        {act: func(r *rig) { r.Ask("topics", "More?") }, want: errIdle, after: time.Minute},
		"time up in a reply":  {adjust: func(_ *Desk, c *Call) { c.TimeLeft = 9 * time.Second }, act: func(r *rig) { r.Ask("slow", "thinking") }, want: errTimeUp, after: 9 * time.Second},
		"hang-up in a reply":  {act: func(r *rig) { r.Ask("slow", "thinking"); _ = r.line.Close() }, want: io.ErrClosedPipe, after: 150 * time.Millisecond},
		"hang-up at a prompt": {act: func(r *rig) { r.Expect("You: "); _ = r.line.Close() }, want: ErrHungUp},
		"write error":         {adjust: func(_ *Desk, c *Call) { c.Out = brokenWriter{} }, want: io.ErrClosedPipe},
		"server closing":      {adjust: closing, want: errClosing},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				start := time.Now()
				r := dial(t, c.adjust)
				if c.act != nil {
					c.act(r)
				}
				require.ErrorIs(t, <-r.ended, c.want)
				assert.Equal(t, c.after, time.Since(start))
			})
		})
	}
}

func TestAStalledLineEndsTheCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		unread, out := io.Pipe()
		defer unread.Close()
		r := dial(t, func(_ *Desk, call *Call) { call.Out = out })
		assert.ErrorIs(t, <-r.ended, terminal.ErrStalled)
	})
}
