// Package calltest is a caller for tests: it types, and waits for text to appear.
package calltest

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience only ends a test that has already failed.
const patience = 30 * time.Second

// Caller is the far end of a line.
type Caller struct {
	tb  testing.TB
	out io.Writer

	mu      sync.Mutex
	raw     []byte
	seen    int // of the text, by Expect
	changed chan struct{}
	ended   chan struct{}
}

// New reads from the line until it ends.
func New(tb testing.TB, in io.Reader, out io.Writer) *Caller {
	c := &Caller{tb: tb, out: out, changed: make(chan struct{}, 1), ended: make(chan struct{})}
	go func() {
		defer close(c.ended)
		_, _ = io.Copy(c, in) // a pty ends in an error
	}()
	return c
}

func (c *Caller) Write(p []byte) (int, error) {
	c.mu.Lock()
	c.raw = append(c.raw, p...)
	c.mu.Unlock()
	select {
	case c.changed <- struct{}{}:
	default:
	}
	return len(p), nil
}

// Raw is every byte received.
func (c *Caller) Raw() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return string(c.raw)
}

var codes = regexp.MustCompile(`\x1b\[[\d;]*[mJH]|\r`)

// Text is what was received, without colours and carriage returns.
func (c *Caller) Text() string { return codes.ReplaceAllString(c.Raw(), "") }

// Type sends keys.
func (c *Caller) Type(keys string) {
	c.tb.Helper()
	_, err := io.WriteString(c.out, keys)
	require.NoError(c.tb, err)
}

// Expect waits for text that comes after what was last expected.
func (c *Caller) Expect(want string) {
	c.tb.Helper()
	timeout := time.After(patience)
	for over := false; ; {
		if at := strings.Index(c.Text()[min(c.seen, len(c.Text())):], want); at >= 0 {
			c.seen += at + len(want)
			return
		}
		require.False(c.tb, over, "no %q in:\n%s", want, c.Text())
		select {
		case <-c.changed:
		case <-c.ended:
			over = true
		case <-timeout:
			over = true
		}
	}
}

// Ask waits for the prompt, types a line and expects a text.
func (c *Caller) Ask(line, want string) {
	c.tb.Helper()
	c.Expect("You: ")
	c.Type(line + "\r")
	c.Expect(want)
}

// ExpectEnd waits for the line to close.
func (c *Caller) ExpectEnd() {
	c.tb.Helper()
	select {
	case <-c.ended:
	case <-time.After(patience):
		require.Fail(c.tb, "the line is still open", c.Text())
	}
}
