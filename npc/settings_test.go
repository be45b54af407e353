package npc

import (
	"context"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

func settingsIn(name, content string) (Settings, error) {
	return Settings{MaxReply: 7}.under(fstest.MapFS{name: {Data: []byte(content)}}, name)
}

func TestEveryShapeOfSettingsReadsTheSame(t *testing.T) {
	want := Settings{
		Enabled: true, Range: 3, RequestTimeout: 90 * time.Second, Cooldown: 1, MaxReply: 7,
		LLM:       llm.Settings{URL: "https://example.org/v1/messages", Provider: llm.Anthropic},
		Greetings: []string{"ahoy", "well met"}, BusyLines: []string{"Wait, please."},
	}
	for name, content := range map[string]string{
		"server.json": "\ufeff{\r\n\t\"listeners\": [\"0.0.0.0:2593\"], // ours follow\r\n" + `"settings": {
			"autosave.enabled": "False", "aiConversation.enabled": "True", "aiConversation.engageRange": "3",
			"aiConversation.requestTimeout": "00:01:30", "aiConversation.playerCooldown": "00:00:00",
			"aiConversation.apiUrl": "https://example.org/v1/messages", "aiConversation.extraInstructions": "",
			"aiConversation.greetings": "ahoy,well met", "aiConversation.busyLines": "Wait, please.",}}`,
		"own.json": `{"aiConversation": {"enabled": true, "engageRange": 3, "requestTimeout": "90s",
			"playerCooldown": "0s", "apiUrl": "https://example.org/v1/messages", "greetings": ["ahoy", "well met"],
			"busyLines": ["Wait, please."]}}`,
		"own.yml": "enabled: yes\nengage_range: 3\nrequest_timeout: 00:01:30\nplayer_cooldown: 0s\n" +
			"api_url: https://example.org/v1/messages\ngreetings: [ahoy, well met]\nbusy_lines: Wait, please.",
	} {
		got, err := settingsIn(name, content)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestASlipInTheSettingsIsNamedWithItsLine(t *testing.T) {
	for content, want := range map[string]string{
		`"aiConversation.engageRnage": 3`: `s.json:2: unknown setting "aiConversation.engageRnage"`,
		`"maxTokens": "0"`:                "s.json:2: this is a whole number",
		`"apiKey": "sk-1"`:                "s.json:2: a key does not belong",
		`"enabled" true`:                  "line 2",
		`"requestTimeout": "00:00:00"`:    "s.json:2: no time at all",

		`"aiConversation.enabled": true, "engageRange": 3`: "s.json:2: write aiConversation.engageRange",
	} {
		_, err := settingsIn("s.json", "{\n"+content+"}")
		assert.ErrorContains(t, err, want)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"settings": {"aiConversation.playerCooldown": "00:00:02.5", "aiConversation": {"engageRange": 2}}}`)
	f.Fuzz(func(t *testing.T, content string) {
		if got, err := settingsIn("s.json", content); err == nil {
			assert.Positive(t, got.withDefaults().Range)
			assert.Positive(t, got.withDefaults().Cooldown)
		}
	})
}

func TestStaffCommandsGoByRankAndReloadTheWords(t *testing.T) {
	var prompt string
	model := llmtest.Func(func(_ context.Context, request llm.Request) (string, error) {
		prompt = request.Messages[0].Text
		return "Aye.", nil
	})
	play(t, model, func(t *testing.T, g *game) {
		tom := g.seen[2].NPC
		tom.Title, tom.Place = "the banker", "Britain"
		g.config.SettingsFile = "s.yml"
		g.files["s.yml"] = &fstest.MapFile{Data: []byte("greetings: ahoj\nfarewells: sbohem\nfarewellLines: Čau.")}
		for _, step := range []struct {
			rank       Rank
			target     *NPC
			line, want string
		}{
			{0, tom, "[SetPersona You rob.", ""},
			{GameMaster, tom, "[AIChat off", ""},
			{Administrator, tom, "[go home", ""},
			{GameMaster, nil, "[SetPersona You brew.", "Point at an NPC first."},
			{GameMaster, tom, "[personainfo", "Old Tom (class Vendor): You sell."},
			{GameMaster, tom, " [SetPersona  You brew.\r", "Done."},
			{Administrator, nil, "[AIChat of", "[AIChat takes status, on, off, reload or end."},
			{Administrator, nil, "[AIChat Reload", "Done."},
		} {
			reply, isObeyed := g.Command(step.rank, step.target, step.line)
			assert.Equal(t, step.want, reply, step.line)
			assert.Equal(t, step.want != "", isObeyed, step.line)
		}
		assert.Empty(t, g.say("hello"))
		assert.Equal(t, "tom: Aye.", g.say("Ahoj!"))
		assert.Regexp(t, `^You are Old Tom, the banker, .* You brew.\nWhere you are: Britain`, prompt)
		assert.Equal(t, "tom: Čau.", g.say("sbohem"))
	})
}
