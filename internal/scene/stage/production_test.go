package stage

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/local"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

// company is a project's folder, and a model that notes each prompt by speaker and gives lines that are all new.
type company struct {
	*Production
	news    bytes.Buffer
	mu      sync.Mutex
	prompts []string
	// say, if set, gives the nth line.
	say func(n int) string
}

func newCompany(tb testing.TB, archive string) *company {
	tb.Helper()
	dir := tb.TempDir()
	c := &company{}
	for _, file := range txtar.Parse([]byte(archive)).Files {
		name := filepath.Join(dir, "play", file.Name)
		require.NoError(tb, os.MkdirAll(filepath.Dir(name), 0o750))
		require.NoError(tb, os.WriteFile(name, file.Data, 0o600))
	}
	model := llm.Settings{URL: llmtest.New(tb, c.answer).URL}
	c.Production = &Production{Output: filepath.Join(dir, "script.txt"), Stage: Stage{
		Place: local.Place{LLM: model, Getenv: func(string) string { return "" }},
		Scene: filepath.Join(dir, "play"), Lines: 12, Logs: filepath.Join(dir, "logs"),
		Screen: io.Discard, News: &c.news,
	}}
	return c
}

func (c *company) answer(w http.ResponseWriter, r *http.Request) {
	var request struct{ Messages []struct{ Content string } }
	if json.NewDecoder(r.Body).Decode(&request) != nil {
		return // a probe
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.prompts = append(c.prompts, request.Messages[0].Content+"\n"+request.Messages[1].Content)
	line := fmt.Sprintf("Line %d.", len(c.prompts))
	if c.say != nil {
		line = cmp.Or(c.say(len(c.prompts)), line)
	}
	llmtest.Say(line)(w, r)
}

// told is all that someone was told in a scene.
func (c *company) told(who, scene string) (all string) {
	for _, prompt := range c.prompts {
		if strings.HasPrefix(prompt, "You are "+who) && strings.Contains(prompt, "\nScene: "+scene) {
			all += prompt
		}
	}
	return all
}

func (c *company) script(t *testing.T) string {
	t.Helper()
	content, err := os.ReadFile(c.Output)
	require.NoError(t, err)
	return string(content)
}

const tides = `
-- project.yml --
title: Tides
description: W-description
concept: W-concept
resolution: W-resolution
story_arcs: [{name: W-arc, outline: pages}]
main_couples: [{pair: Ann & Bo, arc: W-couple}]
scenes_included: [{number: 1, summary: W-summary}]
version: 1
-- characters/ann.md --
---
traits: {background: W-trait}
shoe_size: 5
---
# Ann
W-opening
## Background
W-background
## Sketches
Drawings.
-- characters/robert.yml --
name: Robert
aliases: [Bo, Skip]
-- characters/cy.yml --
name: Cy
-- scenes/b.yml --
scene_number: 1
name: Ebb
characters: [Ann, Bo]
notes: W-notes
objectives: {Skip: W-secret}
beat_structure: [{beat: Alone, description: Ann buries the key.}]
-- scenes/a.yml --
scene_number: 2
name: Flood
characters: [Ann, Bo, Cy]
thematic_resolution: [W-theme]
beat_structure: [Waiting, "Cy's Entrance", {beat: Row, exit: Skip}, After]
`

func TestAProjectIsOneScriptAndNoWordOfItsWriterIsLost(t *testing.T) {
	c := newCompany(t, tides)
	c.say = func(n int) string { return map[int]string{2: "(sadly) Oh."}[n] }
	require.NoError(t, c.Play(t.Context()))
	for _, word := range strings.Fields("description concept arc couple summary trait opening background notes") {
		assert.Contains(t, c.told("Ann", "Ebb"), "W-"+word)
	}
	assert.Contains(t, c.told("Bo", "Ebb"), "W-secret")
	assert.NotRegexp(t, "W-secret|W-resolution", c.told("Ann", "Ebb"))
	assert.Regexp(t, `(?s)W-resolution.*buries the key.*Line 12\..*W-theme`, c.told("Ann", "Flood"))
	assert.NotRegexp(t, `buries|W-couple|Line 1[2-5]\.`, c.told("Cy", "Flood"))
	assert.Regexp(t, `(?s)project.yml: not used: outline, version\n`+
		`.*ann.md: not used: shoe_size, the heading "sketches"`, c.news.String())
	assert.Regexp(t, `(?s)^SCENE 1: Ebb\n.*\nBo: \(sadly\) Oh\.\n.*SCENE 2: Flood\n`+
		`.*\[BEAT Waiting\]\n((Ann|Bo): [^\n]+\n){3}`+
		`\[BEAT Cy's Entrance\]\n\[CY enters\]\nCy: .*\[BO exits\]\n\[BEAT After\]\n((Ann|Cy): [^\n]+\n){3}\n=`+
		`.*Total lines: 24\n.*  1\. Ebb: 12 \(Ann: 6, Bo: 6\)\n  2\. Flood: 12`, c.script(t))
	assert.NoFileExists(t, c.Output+progressSuffix)
}

func TestAStoppedRunGoesOnAtItsLine(t *testing.T) {
	for stop := 1; stop <= 24; stop++ {
		c := newCompany(t, tides)
		ctx, cancel := context.WithCancel(t.Context())
		c.say = func(n int) string {
			if n == stop {
				cancel()
			}
			return ""
		}
		require.Error(t, c.Play(ctx))
		if saved, err := os.OpenFile(c.Output+progressSuffix, os.O_APPEND|os.O_WRONLY, 0); err == nil {
			fmt.Fprint(saved, `{"scene": "torn`)
			require.NoError(t, saved.Close())
		}
		require.NoError(t, c.Play(t.Context()))
		script := c.script(t)
		assert.Len(t, c.prompts, 25, "only the line under way is asked for again")
		for part, want := range map[string]int{": Line ": 24, "[BEAT": 5, "enters]": 1, "exits]": 1, "SCENE 2": 1} {
			assert.Equal(t, want, strings.Count(script, part), "%s, stopped at %d", part, stop)
		}
	}
}

func TestASceneEndsWhenItIsDone(t *testing.T) {
	for want, lines := range map[string]map[int]string{
		"Total lines: 4\n":  {4: "That is all. [END]"},
		"Total lines: 5\n":  {4: "Good night, Bo.", 5: "Goodnight."},
		"Total lines: 6\n":  {6: "So be it.\n\nTHE END"},
		"Total lines: 7\n":  {5: "(walks out) I am going."},
		"Total lines: 12\n": {1: "It begins. (curtain)", 4: "This is the end.", 5: "Goodbye, old life."},
	} {
		c := newCompany(t, tides)
		c.Scene += "/scenes/b.yml"
		c.say = func(n int) string { return lines[n] }
		require.NoError(t, c.Play(t.Context()))
		assert.Contains(t, c.script(t), want)
		assert.NotContains(t, c.script(t), "END")
	}
	c := newCompany(t, tides)
	c.Scene += "/scenes/b.yml"
	c.say = func(n int) string { return fmt.Sprintf("Line %d.", min(n, 5)) }
	require.NoError(t, c.Play(t.Context()))
	assert.Contains(t, c.script(t), "Total lines: 5\n")

	c.Lines, c.say = 0, func(n int) string { return fmt.Sprintf("Line %d. With you: Ann", n) }
	require.NoError(t, c.Play(t.Context()))
	assert.Contains(t, c.script(t), "Total lines: 6\n", "one beat of the usual two minutes")
	assert.NotContains(t, c.script(t), "With you")
}

func TestEveryBadFileIsReportedBeforeAnyLine(t *testing.T) {
	c := newCompany(t, tides+"-- scenes/y.yml --\ncharacters: [Ann, Di]\n-- scenes/z.yml --\ncharacters: [\n"+
		"-- characters/extra.yml --\ntalkativeness: lots\n")
	err := c.Play(t.Context())
	for _, fault := range []string{"add di.yml", "z.yml:", "extra.yml:1"} {
		assert.Equal(t, 1, strings.Count(fmt.Sprint(err), fault), fault)
	}
	assert.Empty(t, c.prompts)
	assert.NoFileExists(t, c.Output)
}

func TestAScriptMayLieInItsProjectButNotOverItsFiles(t *testing.T) {
	c := newCompany(t, tides)
	for _, own := range []string{"scenes/a.yml", "characters/ann.md"} {
		c.Output = filepath.Join(c.Scene, own)
		require.ErrorContains(t, c.Play(t.Context()), "choose another name")
	}
	t.Chdir(c.Scene)
	c.Scene = "."
	for _, want := range []string{"script_tides.txt", "script_tides_2.txt"} {
		c.Output = ""
		require.NoError(t, c.Play(t.Context()))
		assert.FileExists(t, want)
	}
}

func TestOurOwnProjectsPlayWithNoWarning(t *testing.T) {
	begun := filepath.Join(t.TempDir(), "new")
	require.NoError(t, NewProject(begun))
	require.ErrorContains(t, NewProject(begun), "not empty")
	for _, dir := range []string{begun, "../../../examples/lighthouse/scenes"} {
		c := newCompany(t, "")
		c.Scene, c.Output = dir, strings.Replace(c.Output, ".txt", ".fountain", 1)
		require.NoError(t, c.Play(t.Context()))
		assert.Equal(t, "The transcript is in "+c.Output+"\n", c.news.String())
		assert.Regexp(t, `(?s)^Title: The L[^\n]+\n\n# Scene 1: .*\n# Scene 2: `+
			`.*\n/\*\n.*Lines by scene.*\*/\n$`, c.script(t))
		assert.Equal(t, 1, strings.Count(c.script(t), "Title:"))
	}
}

func TestAScriptAndItsCopyNeedTwoFiles(t *testing.T) {
	c := newCompany(t, "-- scenes/a.yml --\ncharacters: [Ann]\n-- characters/ann.yml --\nname: Ann\n")
	c.Fountain = c.Output
	require.ErrorContains(t, c.Play(t.Context()), "give --fountain another name")
	assert.Empty(t, c.prompts)
}
