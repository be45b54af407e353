package door

import (
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/calltest"
)

// overTelnet has a client say each of some things after a pause, and gives the call that comes of it.
func overTelnet(t *testing.T, pause time.Duration, said ...string) (charset Charset, shown string, took time.Duration) {
	t.Helper()
	d, _ := open(t, nil)
	near, far := net.Pipe()
	defer far.Close()
	client, start := calltest.New(t, near, near), time.Now()
	var saying sync.WaitGroup
	defer saying.Wait()
	saying.Go(func() {
		for _, each := range said {
			time.Sleep(pause)
			client.Type(each)
		}
	})
	_, call, err := d.Telnet(far)
	require.NoError(t, err)
	synctest.Wait()
	return call.Charset, client.Raw(), time.Since(start)
}

func TestATelnetCallersCharacterSet(t *testing.T) {
	const willName, wontName = "\xff\xfb\x18", "\xff\xfc\x18"
	named := func(name string) string { return "\xff\xfa\x18\x00" + name + "\xff\xf0" }
	for name, c := range map[string]struct {
		pause   time.Duration
		said    []string
		want    Charset
		isAsked bool
	}{
		"near":             {time.Millisecond, []string{willName, named("XTERM")}, UTF8, false},
		"far":              {360 * time.Millisecond, []string{willName, named("XTERM")}, UTF8, false},
		"very far":         {time.Second, []string{willName, named("XTERM")}, UTF8, true},
		"SyncTERM's C64":   {time.Millisecond, []string{willName, named("PETSCII")}, PETSCII, false},
		"a modem's name":   {time.Millisecond, []string{willName, named("Zimodem"), "\x14"}, PETSCII, true},
		"a C64":            {time.Second, []string{"\x14"}, PETSCII, true},
		"an Atari":         {time.Millisecond, []string{wontName, "\x7e"}, ATASCII, true},
		"a PC":             {time.Second, []string{"\b"}, CP437, true},
		"nobody":           {0, nil, CP437, true},
		"one who types on": {time.Millisecond, []string{"log off"}, CP437, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			charset, shown, took := overTelnet(t, c.pause, c.said...)
			assert.Equal(t, c.want, charset, name)
			assert.Equal(t, c.isAsked, strings.Contains(shown, "PRESS DEL"), name)
			if c.said != nil {
				assert.Equal(t, c.pause*time.Duration(len(c.said)), took, "%s waits no longer than it must", name)
			}
		})
	}
}

func TestACommodoreIsAskedForAKeyAndThenAnsweredInFortyColumns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := dial(t, func(s *setUp, _ *line) { s.Call.Charset = Ask })
		r.Expect("PRESS DEL")
		r.Type("\x14")
		r.Expect("\xd9OU: ")
		r.Type("MAIX\x14L\r")
		r.Expect("\xcdAIN > \xcdAIL")
		r.Type("TOPICS\rQ")
		synctest.Wait()
		_, screen, _ := strings.Cut(r.Raw(), "\x93")
		assert.NotContains(t, screen, "\x1b")
		for row := range strings.SplitSeq(screen, "\r") {
			shown := slices.DeleteFunc([]byte(row), func(b byte) bool { return b&0x7f < ' ' })
			assert.Less(t, len(shown)-2*strings.Count(row, "\x9d"), 40, "%q", row)
		}
	})
}
