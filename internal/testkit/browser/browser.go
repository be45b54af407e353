// Package browser drives a real Chromium for tests, by the W3C's WebDriver protocol.
package browser

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Keys that are no characters.
const (
	Tab   = "\ue004"
	Enter = "\ue007"
	Shift = "\ue008"
)

// Browser is one window.
type Browser struct {
	tb      testing.TB
	session string
}

// Open starts a browser with a phone's screen, or skips the test.
func Open(tb testing.TB) *Browser {
	tb.Helper()
	if _, err := exec.LookPath("chromedriver"); err != nil {
		tb.Skip("needs chromium and chromedriver")
	}
	driver := exec.CommandContext(context.WithoutCancel(tb.Context()), "chromedriver", "--port=0")
	out, err := driver.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, driver.Start())
	tb.Cleanup(func() {
		_ = driver.Process.Kill() // it may have ended
		_ = driver.Wait()
	})
	b := &Browser{tb: tb, session: "http://127.0.0.1:" + portIn(out) + "/session"}
	flags := `"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"`
	if os.Geteuid() == 0 {
		flags += `, "--no-sandbox"`
	}
	var opened struct{ SessionID string }
	wanted := `{"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": [` + flags + `],
		"mobileEmulation": {"deviceMetrics": {"width": 360, "height": 640, "touch": false}}}}}}`
	require.NoError(tb, json.Unmarshal(b.send(http.MethodPost, "", wanted), &opened))
	b.session += "/" + opened.SessionID
	tb.Cleanup(func() { b.send(http.MethodDelete, "", "") })
	return b
}

func portIn(out io.Reader) string {
	started := regexp.MustCompile(`successfully on port (\d+)`)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if found := started.FindStringSubmatch(lines.Text()); found != nil {
			return found[1]
		}
	}
	return ""
}

func (b *Browser) send(method, path, body string) json.RawMessage {
	b.tb.Helper()
	ctx := context.WithoutCancel(b.tb.Context())
	request, err := http.NewRequestWithContext(ctx, method, b.session+path, strings.NewReader(body))
	require.NoError(b.tb, err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	require.NoError(b.tb, err)
	defer response.Body.Close()
	var result struct{ Value json.RawMessage }
	require.NoError(b.tb, json.NewDecoder(response.Body).Decode(&result))
	require.Equal(b.tb, http.StatusOK, response.StatusCode, string(result.Value))
	return result.Value
}

func quoted(s string) string {
	written, _ := json.Marshal(s) // a text cannot fail
	return string(written)
}

// Visit loads a page.
func (b *Browser) Visit(address string) {
	b.send(http.MethodPost, "/url", `{"url": `+quoted(address)+`}`)
}

// EnterFrame makes the page's first frame the one that is looked at.
func (b *Browser) EnterFrame() { b.send(http.MethodPost, "/frame", `{"id": 0}`) }

// Value gives a JavaScript expression's value as a text.
func (b *Browser) Value(expression string) (value string) {
	b.tb.Helper()
	script := `{"script": ` + quoted("return String("+expression+")") + `, "args": []}`
	require.NoError(b.tb, json.Unmarshal(b.send(http.MethodPost, "/execute/sync", script), &value))
	return value
}

// Expect waits until the page shows a text, and gives all that it shows.
func (b *Browser) Expect(want string) string {
	b.tb.Helper()
	const patience = 20 * time.Second // it only ends a test that has already failed
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		shown := b.Value("document.body.innerText")
		if strings.Contains(shown, want) {
			return shown
		}
		require.Less(b.tb, time.Since(start), patience, "no %q in:\n%s", want, shown)
	}
}

// Click clicks the last button that has a text.
func (b *Browser) Click(label string) {
	b.tb.Helper()
	path := "(//button[contains(., '" + label + "')])[last()]"
	found := b.send(http.MethodPost, "/element", `{"using": "xpath", "value": `+quoted(path)+`}`)
	b.send(http.MethodPost, b.elementIn(found)+"/click", "{}")
}

// Type sends keys to what has the focus.
func (b *Browser) Type(keys string) {
	b.tb.Helper()
	focused := b.elementIn(b.send(http.MethodGet, "/element/active", ""))
	b.send(http.MethodPost, focused+"/value", `{"text": `+quoted(keys)+`}`)
}

func (b *Browser) elementIn(found json.RawMessage) (path string) {
	var reference map[string]string
	require.NoError(b.tb, json.Unmarshal(found, &reference))
	for _, id := range reference {
		path = "/element/" + id
	}
	return path
}
