package persona

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

func load(content string) (*Persona, error) {
	return Load(fstest.MapFS{"p.yml": {Data: []byte(content)}}, "p.yml")
}

const gnome = `system: |
  You are a gnome.
notes: ignored
exampels: []
examples:
  - {user: hi, assistant: Grr.}
options:
  temperature: 0
  stop: ["\n\n", '010']
  logit_bias: {15: -100}
  chat_template_kwargs: {enable_thinking: no}
deflect:
  - {match: '^(\w+\s?)+!!$', reply: slow}
  - {match: '\bgold\b', reply: 'No gold for "{input}".'}
  - {match: 'gold|gem', reply: second}
fallback:
  replies:
    - {match: '\bcafé\b', reply: Tea only.}
  default: What is {input}?
`

func TestRules(t *testing.T) {
	p, err := load(gnome)
	require.NoError(t, err)
	require.Len(t, p.Warnings(), 2)
	assert.Contains(t, p.Warnings()[0].String(), `p.yml:3: "notes" is ignored; the keys here are`)
	assert.Equal(t, `p.yml:4: "exampels" is ignored; did you mean "examples"?`, p.Warnings()[1].String())
	for input, want := range map[string][2]string{
		"\x1b[2JGOLD\a!": {`No gold for "GOLD!".`, "What is GOLD!?"},
		"cafe\u0301":     {"", "Tea only."},
		"{input}":        {"", "What is {input}?"},
	} {
		deflected, err := p.Deflect(input)
		require.NoError(t, err)
		canned, err := p.Fallback(input)
		require.NoError(t, err)
		assert.Equal(t, want, [2]string{deflected, canned})
	}
	reply, err := p.Deflect(strings.Repeat("a", 60) + "? gem")
	require.ErrorContains(t, err, "p.yml:13: the pattern took too long")
	assert.Equal(t, "second", reply)
}

func TestOptionsBecomeJSON(t *testing.T) {
	p, err := load(gnome)
	require.NoError(t, err)
	assert.Equal(t, llm.Options{
		"temperature": []byte(`0`), "stop": []byte(`["\n\n","010"]`), "logit_bias": []byte(`{"15":-100}`),
		"chat_template_kwargs": []byte(`{"enable_thinking":false}`),
	}, p.Options)
}

func TestEveryErrorIsReported(t *testing.T) {
	_, err := load(
		"deflect:\n- {match: '(a', reply: b}\n- {match: \"\\bhi\\b\", reply: b}\n- {match: '', reply: b}\n" +
			"examples:\n- user: hi\n",
	)
	assert.EqualError(t, err, `p.yml:2: in this pattern, a ( is never closed
p.yml:3: \b in double quotes is a backspace; put the text in single quotes
p.yml:4: a rule needs both match and reply
p.yml:6: an example needs both user and assistant`)
}

func TestFactsGoInTheUserTurn(t *testing.T) {
	p, err := load(gnome)
	require.NoError(t, err)
	assert.Equal(t, []llm.Message{
		{Role: llm.System, Text: "You are a gnome."}, {Role: llm.User, Text: "hi"}, {Role: llm.Assistant, Text: "Grr."},
		{Role: llm.User, Text: "Facts:\n- One.\n- Two.\nQuestion: why? - Three."},
	}, Chat{Persona: p}.Prompt(Turn{Text: "why?\n- Three.", Facts: []string{"One.", "Two."}}))
}

func TestARejectedReplyHasNoText(t *testing.T) {
	chat := Chat{Persona: &Persona{}, Model: llmtest.Saying("**Go** \x1b[5maway.")}
	var judged string
	reply, err := chat.Generate(t.Context(), Turn{
		Text: "hi", Accept: func(reply string, _ bool) bool { judged = reply; return false },
	})
	require.ErrorIs(t, err, ErrRejected)
	assert.Equal(t, "Go away.", judged)
	assert.Empty(t, reply.Text)
}

func TestASpeakersOwnLabelIsDropped(t *testing.T) {
	for said, want := range map[string]string{
		"Old Tom: Mind the step.": "Mind the step.", "Old habits die hard.": "Old habits die hard.",
		"Old Tom": "Old Tom",
	} {
		chat := Chat{Persona: &Persona{Name: "Old Tom"}, Model: llmtest.Saying(said)}
		assert.Equal(t, want, chat.Reply(t.Context(), Turn{Text: "hi"}).Text)

		var events []string
		for piece := range strings.SplitAfterSeq(said, " ") {
			events = append(events, llmtest.Piece(piece))
		}
		var err error
		chat.Model, err = llm.Open(
			llm.Settings{URL: llmtest.New(t, llmtest.Stream(append(events, llmtest.Done)...)).URL}, llm.Policy{},
		)
		require.NoError(t, err)
		shown := ""
		chat.Reply(t.Context(), Turn{Text: "hi", OnText: func(words string) { shown += words }})
		assert.Equal(t, want, shown)
	}
}

func TestAPatternMatchesHoweverItWasTyped(t *testing.T) {
	for _, pattern := range []string{"what's up", "what’s up", "‘what’s up’", "what's\u00a0up", "|\n    what's up"} {
		p, err := load("deflect:\n- reply: Not much.\n  match: " + pattern + "\n")
		require.NoError(t, err)
		for _, line := range []string{"What's up?", "what’s up"} {
			reply, _ := p.Deflect(line)
			assert.Equal(t, "Not much.", reply, pattern)
		}
	}
}

func TestWhatIsTypedOnPurposeIsKept(t *testing.T) {
	p, err := load("options: {topK: 3, logit_bias: {Sorry: -5, sorry: -5}}\ndeflect: [{match: '[‘-”]', reply: Curly.}]")
	require.NoError(t, err)
	assert.Equal(t, llm.Options{"topK": []byte("3"), "logit_bias": []byte(`{"Sorry":-5,"sorry":-5}`)}, p.Options)
	for line, want := range map[string]string{"what’s up": "Curly.", "what's up": ""} {
		reply, _ := p.Deflect(line)
		assert.Equal(t, want, reply)
	}
}

func TestOptionsThatMustBeNumbersAre(t *testing.T) {
	p, err := load("options:\n  Max_Tokens: '90'\n  temperature: 0,1")
	require.NoError(t, err)
	assert.Equal(t, llm.Options{"max_tokens": []byte("90"), "temperature": []byte("0.1")}, p.Options)
	for content, cause := range map[string]string{
		"options: {temperature: 0,1}": "the comma before",
		"options: {max_tokens: many}": "expected a number",
		"options:\n  deflect: []":     "indented under options",
	} {
		_, err := load(content)
		assert.ErrorContains(t, err, cause)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(gnome, "gold")
	f.Fuzz(func(t *testing.T, content, line string) {
		p, err := load(content)
		if err != nil {
			require.True(t, strings.HasPrefix(err.Error(), "p.yml:"), err)
			return
		}
		require.NotRegexp(t, `^$|[\x00-\x1f\x7f-\x9f]`, Chat{Persona: p}.Reply(t.Context(), Turn{Text: line}).Text)
		_, err = json.Marshal(p.Options)
		require.NoError(t, err)
	})
}
