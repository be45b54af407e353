package door

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/internal/text"
)

// rig is a call on a terminal.
type rig struct {
	*calltest.Caller
	*setUp
	near, far net.Conn
	ended     chan error
}

type line struct {
	io.Reader
	io.Writer
}

func dial(t *testing.T, adjust func(*setUp, *line)) *rig {
	t.Helper()
	near, far := net.Pipe()
	given := line{far, far}
	d, own := open(t, func(s *setUp) {
		for i := range 100 {
			s.Facts = append(s.Facts, facts.Fact{
				Title: fmt.Sprint(
					"A topic with a very long title indeed, number ", i+1,
				),
				Text: fmt.Sprint("Shelf ", i+1, "."),
			})
		}
		if adjust != nil {
			adjust(s, &given)
		}
	})
	r := &rig{Caller: calltest.New(t, near, near), setUp: own, near: near, far: far, ended: make(chan error, 1)}
	t.Cleanup(func() { _ = far.Close() })
	go func() { r.ended <- d.Talk(t.Context(), given, own.Call) }()
	return r
}

func TestACall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, nil)
		r.Expect("Hello, Owl!")
		r.Ask("mail", "Polly: Main > Mail has")
		assert.Contains(t, r.Raw(), highlight+"Main > Mail"+plain)
		r.Ask("1", "no list")
		r.Ask("any zebras?", "Type NOTE")
		r.Ask("note", "Note: ")
		r.Type("soon\r")
		r.Ask("note: more doors, please", "left that")
		r.Ask("note pad", "do not know")
		r.Ask("help", "TOPICS lists")
		r.Ask("topics", "More?")
		r.Type(" ")
		r.Expect("More?")
		assert.Contains(t, r.Text(), "A topic with a very long title... ")
		r.Type("42\r")
		r.Expect("Shelf ")
		r.Ask("topics mail", "1  Reading mail")
		r.Ask("9", "ended at 1")
		r.Ask("9600", "do not know")
		r.Ask("exit", "Goodbye")
		require.NoError(t, <-r.ended)
		require.Len(t, r.records.notes, 2)
		assert.Equal(t, "any zebras? - soon", r.records.notes[0].Text)
	})
}

func TestAProgramGetsItsLineBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, nil)
		r.Ask("exit", "Goodbye")
		require.NoError(t, <-r.ended)
		go r.Type("next")
		got := make([]byte, 4)
		_, err := io.ReadFull(r.far, got)
		require.NoError(t, err)
		assert.Equal(t, "next", string(got))
	})
}

func TestAPasteIsReadNoFasterThanItIsAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		paste := strings.NewReader(strings.Repeat("snails\r", 10_000))
		r := dial(t, func(s *setUp, l *line) { s.Call.TimeLeft, l.Reader = time.Second, paste })
		require.ErrorIs(t, <-r.ended, ErrTimeUp)
		assert.LessOrEqual(t, int(paste.Size())-paste.Len(), 3*readSize)
	})
}

func TestEveryScreenFitsItsTerminal(t *testing.T) {
	for _, columns := range []int{40, 80, 132} {
		for _, charset := range []Charset{UTF8, ASCII} {
			synctest.Test(t, func(t *testing.T) {
				r := dial(t, func(s *setUp, l *line) {
					s.Persona.Name, s.Settings.Name = strings.Repeat("Name", 20), strings.Repeat("Board", 20)
					s.Call = Call{Charset: charset, Plain: true, Window: &Window{}}
					s.Call.Window.Set(columns, 0)
					l.Reader = strings.NewReader("zebras\rhelp\rtopics\r" + strings.Repeat("é…\x1b[2J ", 80) + "\r")
				})
				require.ErrorIs(t, <-r.ended, ErrHungUp)
				require.NoError(t, r.far.Close())
				r.ExpectEnd()
				assert.NotContains(t, r.Raw(), "\x1b")
				if charset == ASCII {
					assert.NotRegexp(t, `[^\x00-\x7f]`, r.Raw())
				}
				for shown := range strings.Lines(r.Text()) {
					assert.Less(t, text.Width(shown)-1-2*strings.Count(shown, "\b"), columns, shown)
				}
			})
		}
	}
}

func TestTheSysopsHeaderReplacesOurs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, func(s *setUp, _ *line) {
			s.Files, s.Dir = fstest.MapFS{"HEADER.ANS": {Data: []byte("|12Welcome")}}, "."
		})
		r.Ask("q", "Goodbye")
		assert.True(t, strings.HasPrefix(r.Text(), "Welcome\n"))
	})
}

func TestAnyKeySkipsTheWaitAndIsNotTyped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, nil)
		r.Ask("snails", "thinking")
		r.Type("x")
		r.Expect("Snails are slow.")
		r.Ask("q", "Goodbye")
	})
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestEveryWayACallEnds(t *testing.T) {
	closed := make(chan struct{})
	close(closed)
	slowAnswer := func(r *rig) { r.Ask("snails", "thinking") }
	for name, c := range map[string]struct {
		adjust func(*setUp, *line)
		act    func(*rig)
		want   error
		after  time.Duration
	}{
		"idle":         {want: ErrIdle, after: time.Minute},
		"idle at More": {act: func(r *rig) { r.Ask("topics", "More?") }, want: ErrIdle, after: time.Minute},
		"time up in a reply": {
			adjust: func(s *setUp, _ *line) { s.Call.TimeLeft = 9 * time.Second },
			act:    slowAnswer, want: ErrTimeUp, after: 9 * time.Second,
		},
		"hang-up in a reply": {
			act: func(r *rig) { slowAnswer(r); _ = r.near.Close() }, want: io.ErrClosedPipe,
			after: 150 * time.Millisecond,
		},
		"hang-up at a prompt": {act: func(r *rig) { r.Expect("You: "); _ = r.near.Close() }, want: ErrHungUp},
		"Ctrl-C":              {act: func(r *rig) { r.Expect("You: "); r.Type("\x03") }},
		"write error":         {adjust: func(_ *setUp, l *line) { l.Writer = brokenWriter{} }, want: io.ErrClosedPipe},
		"server closing":      {adjust: func(s *setUp, _ *line) { s.Call.Closing = closed }, want: ErrClosing},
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
		r := dial(t, func(_ *setUp, l *line) { l.Writer = out })
		assert.ErrorIs(t, <-r.ended, ErrStalled)
	})
}
