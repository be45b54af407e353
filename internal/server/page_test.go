package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/browser"
)

const markup = `<img src=x onerror="document.title='run'"></title><script>document.title='run'</script>`

func TestThePageInARealBrowser(t *testing.T) {
	b := browser.Open(t)
	r := start(t, func(board *setUp) {
		board.Settings.Name = markup + "{{script}}"
		board.Facts = append(
			board.Facts,
			facts.Fact{
				Title: "Tags " + markup,
				Keys:  []string{"tags"},
				Text:  "Write " + markup + strings.Repeat("x", 200),
			},
			facts.Fact{Title: "Tags", Continues: true, Text: "That is all about tags."},
		)
	})
	b.Visit("http://" + r.Addr(Web).String())
	b.Expect("Hello, caller!")

	b.Type("how do I log off?" + browser.Enter)
	b.Expect("Press G on any menu")
	assert.Equal(t, "G", b.Value(`document.querySelector("section:last-child .key").textContent`))

	b.Click("TOPICS")
	b.Expect("Pick one by number")
	b.Click("Tags <img")
	b.Expect("Write " + markup)
	b.Click("MORE")
	b.Expect("That is all about tags.")

	b.Value(`document.getElementById("line").focus()`)
	b.Type("any zebras? " + browser.Enter)
	b.Expect("to leave this question")
	b.Type(browser.Shift + browser.Tab) // back to the NOTE that the reply offers
	b.Type(browser.Enter)
	b.Expect("I will pass on")
	b.Type("<b>striped</b> ones" + browser.Enter)
	ticket := regexp.MustCompile(`TICKET \S{14}`).FindString(b.Expect("Write this down"))
	assert.Equal(t, "any zebras? - <b>striped</b> ones", r.reply(t, markup).Text)
	b.Type(ticket + browser.Enter)
	b.Expect("Sysop: " + markup)

	assert.Equal(t, markup+"{{script}}: help desk", b.Value("document.title"))
	assert.Equal(t, "0 1", b.Value(`document.querySelectorAll("img, b").length + " " + document.scripts.length`))
	assert.Equal(t, "360 true", b.Value(
		`document.documentElement.scrollWidth + " " + (call.scrollWidth <= call.clientWidth)`,
	), "nothing is wider than a phone")
	assert.Equal(
		t,
		"true",
		b.Value(`performance.getEntriesByType("resource").every((r) => r.initiatorType === "fetch")`),
	)

	r.stop()
	b.Type("log off" + browser.Enter)
	b.Expect("cannot be reached")
	assert.Equal(t, "log off", b.Value(`document.getElementById("line").value`))
}

func TestOnlyANamedSiteMayFrameThePage(t *testing.T) {
	b := browser.Open(t)
	var page string
	framing := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!DOCTYPE html><iframe src="%s" onload="document.body.append('loaded')"></iframe>`, page)
	})
	named, other := httptest.NewServer(framing), httptest.NewServer(framing)
	defer named.Close()
	defer other.Close()
	r := start(t, func(board *setUp) { board.Settings.Serve.FrameSites = []string{named.URL} })
	page = "http://" + r.Addr(Web).String()
	for site, want := range map[string]string{named.URL: "true", other.URL: "false"} {
		b.Visit(site)
		b.Expect("loaded")
		b.EnterFrame()
		assert.Equal(t, want, b.Value(`document.getElementById("line") !== null`))
	}
}
