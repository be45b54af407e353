package server

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/internal/server/api"
	"bbs.example/master/internal/testkit/llmtest"
)

// client holds each request and response to the OpenAPI file.
type client struct {
	*testing.T
	address, token string
	schemas        *jsonschema.Compiler
	forwardedFor   string
}

func (r running) client(t *testing.T, protocol string) *client {
	t.Helper()
	var document map[string]any
	require.NoError(t, yaml.Unmarshal([]byte(openAPI), &document))
	c := &client{T: t, address: "http://" + r.Addr(protocol).String(), schemas: jsonschema.NewCompiler()}
	if protocol == HTTP {
		c.token = r.config.Token
	}
	require.NoError(t, c.schemas.AddResource("openapi", document))
	return c
}

func (c *client) fits(pointer, body string) error {
	schema, err := c.schemas.Compile("openapi#" + pointer + "/content/application~1json/schema")
	require.NoError(c, err)
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(body))
	require.NoError(c, err)
	return schema.Validate(value)
}

func (c *client) send(path, body, accept string) (status int, response string) {
	c.Helper()
	method := map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == ""]
	request, err := http.NewRequestWithContext(c.Context(), method, c.address+path, strings.NewReader(body))
	require.NoError(c, err)
	request.Close = true
	request.Header = http.Header{
		"Content-Type": {"application/json"}, "Authorization": {"Bearer " + c.token}, "Accept": {accept},
		"X-Forwarded-For": {c.forwardedFor},
	}
	got, err := http.DefaultClient.Do(request)
	require.NoError(c, err)
	defer got.Body.Close()
	content, err := io.ReadAll(got.Body)
	require.NoError(c, err)
	return got.StatusCode, string(content)
}

// result has the fields that tests read of any response.
type result struct {
	master.Answer
	Conversation, Ticket, Error string
	Topics                      []master.Topic
	Notes                       []struct{ Text, Reply string }
}

func (c *client) do(action, body string, want int) (got result) {
	c.Helper()
	status, response := c.send("/v1/"+action, body, "*/*")
	require.Equal(c, want, status, response)
	name, _, _ := strings.Cut(action, "?")
	operation := "/paths/~1v1~1" + name + map[bool]string{true: "/get", false: "/post"}[body == ""]
	if status == http.StatusOK {
		require.NoError(c, c.fits(operation+"/responses/200", response))
	} else {
		require.NoError(c, c.fits("/components/responses/Error", response))
	}
	if body != "" && (status == http.StatusOK || strings.Contains(response, "not JSON")) {
		assert.Equal(c, status == http.StatusOK, c.fits(operation+"/requestBody", body) == nil, body)
	}
	require.NoError(c, json.Unmarshal([]byte(response), &got))
	return got
}

func within(conversation, fields string) string {
	return fmt.Sprintf(`{"conversation": %q, %s}`, conversation, fields)
}

func TestTheOpenAPIFileHasEveryActionAndNoOther(t *testing.T) {
	var listed []string
	for _, found := range regexp.MustCompile(`(?m)^  /v1/(\w+):`).FindAllStringSubmatch(openAPI, -1) {
		listed = append(listed, found[1])
	}
	assert.ElementsMatch(t, api.Actions(), listed)
	c := start(t, nil).client(t, HTTP)
	for _, action := range slices.DeleteFunc(listed, func(action string) bool { return action == "topics" }) {
		c.do(action, `{"question": "x", "line": "x", "ticket": "x"}`, http.StatusBadRequest)
	}
}

func TestTopicsAndFeedback(t *testing.T) {
	r := start(t, func(board *setUp) { board.Token = "t0ken" })
	c := r.client(t, HTTP)
	public := c.do("topics", "", 200).Topics
	assert.Greater(t, len(c.do("topics?level=255", "", 200).Topics), len(public))
	assert.Less(t, len(c.do("topics?filter=mail&dialect=pipe", "", 200).Topics), len(public))
	c.do("topics?levle=1", "", 400)

	first := c.do("ask", `{"question": "how do I upload?", "caller": "Ann", "caller_id": "7", "level": 5}`, 200)
	const wrong = `"caller": "Ann", "caller_id": "7", "level": 5, "helpful": false`
	assert.Equal(t, first.Facts[0].ID, c.do("feedback", within(first.Conversation, wrong), 200).Rejected.Fact)
	c.do("feedback", within(first.Conversation, `"helpful": false`), 404)
	assert.NotEmpty(t, c.do("ask", within(first.Conversation, `"question": "and then?"`), 200).Conversation)
}

func (r running) reply(t *testing.T, reply string) door.Note {
	t.Helper()
	notes, err := r.records.Notes(t.Context(), time.Time{})
	require.NoError(t, err)
	notes = slices.DeleteFunc(notes, func(note door.Note) bool { return note.Reply != "" })
	require.Len(t, notes, 1)
	require.NoError(t, r.records.Reply(t.Context(), notes[0].ID, reply))
	return notes[0]
}

func TestANoteAndItsReply(t *testing.T) {
	r := start(t, func(board *setUp) { board.Token = "t0ken" })
	c := r.client(t, HTTP)
	asked := c.do("ask", `{"question": "any zebras?", "caller": "Ann"}`, 200)
	assert.Empty(t, c.do("notes", within(asked.Conversation, `"caller": "Ann", "text": "striped"`), 200).Ticket)
	assert.Equal(t, "any zebras? - striped", r.reply(t, "Not |04yet.").Text)

	assert.Empty(t, c.do("replies", `{"caller": "Bob"}`, 200).Notes)
	assert.Len(t, c.do("replies", `{"caller": "Ann"}`, 200).Notes, 1)
	seen := c.do("replies", `{"caller": "Ann", "mark_seen": true, "dialect": "pipe"}`, 200)
	assert.Equal(t, "Not | 04yet.", seen.Notes[0].Reply)
	assert.Empty(t, c.do("replies", `{"caller": "Ann"}`, 200).Notes)
	c.do("notes", `{"text": " "}`, 400)
}

func TestWithNoTokenANameShowsNobodysReplies(t *testing.T) {
	r := start(t, nil)
	own := door.Note{At: time.Now(), Caller: door.Identity{Handle: "Ann"}, Text: "from the door"}
	require.NoError(t, r.records.KeepNote(t.Context(), own))
	r.reply(t, "For Ann alone.")
	c := r.client(t, HTTP)
	c.do("replies", `{"caller": "Ann"}`, 403)
	_, greeting := c.send("/v1/say", `{"caller": "Ann"}`, "*/*")
	assert.NotContains(t, greeting, "Ann alone")

	ticket := c.do("notes", `{"caller": "Ann", "text": "hello"}`, 200).Ticket
	r.reply(t, "Hello to you.")
	assert.Equal(t, "Hello to you.", c.do("replies", `{"ticket": "`+ticket+`"}`, 200).Notes[0].Reply)
	c.do("replies", `{"ticket": "AAAA-AAAA-AAAA"}`, 404)
}

func TestSayIsTheDoorsConversation(t *testing.T) {
	c := start(t, nil).client(t, HTTP)
	id := c.do("say", `{}`, 200).Conversation
	c.do("say", within(id, `"line": "HELP"`), 200)
	listed := c.do("say", within(id, `"line": "topics"`), 200).Topics
	byNumber := c.do("say", within(id, `"line": "2"`), 200).Text
	assert.Equal(t, byNumber, c.do("say", within(id, `"topic": "`+listed[1].ID+`"`), 200).Text)
}

func TestFreeTalkIsStreamed(t *testing.T) {
	r := start(t, func(board *setUp) {
		board.Board.LLM.URL = llmtest.New(t, llmtest.Say("The mists |04part for you.")).URL
	})
	c := r.client(t, HTTP)
	_, stream := c.send(
		"/v1/ask",
		`{"question": "well?", "character": "oracle", "dialect": "pipe"}`,
		"text/event-stream",
	)
	pieces, last, _ := strings.Cut(stream, "event: answer\ndata: ")
	assert.Regexp(t, `^(event: text\ndata: \{"text":"[^"]+"\}\n\n)+$`, pieces)
	assert.NotContains(t, stream, "|04")
	require.NoError(t, c.fits("/paths/~1v1~1ask/post/responses/200", last))
	status, _ := c.send("/v1/ask", `{"question": "well?", "character": "nobody"}`, "text/event-stream")
	assert.Equal(t, http.StatusNotFound, status)
}

func TestThePageOpensNothingElse(t *testing.T) {
	r := start(t, func(board *setUp) { board.Token = "t0ken" })
	c := r.client(t, Web)
	c.token = "t0ken"
	for _, fields := range []string{`"level": 200`, `"caller": "Ann"`, `"caller_id": "1"`, `"character": "oracle"`} {
		c.do("ask", `{"question": "validation queue", `+fields+`}`, 403)
	}
	c.do("topics?level=200", "", 403)
	for _, path := range []string{"/metrics", "/openapi.yaml", "/state/master.db", "/index.html"} {
		status, _ := c.send(path, "", "*/*")
		assert.Equal(t, http.StatusNotFound, status, path)
	}
	ofBoard := r.client(t, HTTP).do("ask", `{"question": "how do I upload?"}`, 200).Conversation
	assert.NotEqual(t, ofBoard, c.do("ask", within(ofBoard, `"question": "more"`), 200).Conversation)
	status, _ := r.client(t, HTTP).send("/", "", "*/*")
	assert.Equal(t, http.StatusNotFound, status, "the API's port has no page")
}

func TestEachVisitorBehindAProxyHasTheirOwnRate(t *testing.T) {
	c := start(t, func(board *setUp) { board.Settings.Callers.Rate = 1 }).client(t, Web)
	for _, each := range []struct {
		hops   string
		status int
	}{
		{"192.0.2.1", 200}, {"192.0.2.1", 429}, {"192.0.2.2", 200},
		{"198.51.100.9, 192.0.2.1", 429}, {"192.0.2.1, 127.0.0.1", 429},
		{"[2001:db8::1]:80", 200}, {"2001:db8::2", 429},
	} {
		c.forwardedFor = each.hops
		c.do("ask", `{"question": "log off"}`, each.status)
	}
}

func TestOneCallerCannotFloodTheSysopWithNotes(t *testing.T) {
	c := start(t, nil).client(t, Web)
	for range 20 {
		c.do("notes", `{"text": "hello"}`, 200)
	}
	c.do("notes", `{"text": "hello"}`, 429)
}

func TestTheExampleClients(t *testing.T) {
	r := start(t, nil)
	for program, file := range map[string]string{"ruby": "client.rb", "node": "client.mjs"} {
		t.Run(program, func(t *testing.T) {
			if _, err := exec.LookPath(program); err != nil {
				t.Skip("needs ", program)
			}
			client := exec.CommandContext(
				t.Context(),
				program,
				"../../examples/clients/"+file,
				"http://"+r.Addr(HTTP).String(),
			)
			client.Stdin = strings.NewReader("how do I upload?\nwhat about downloading?\n")
			out, err := client.CombinedOutput()
			require.NoError(t, err, string(out))
			assert.Regexp(t, `^Main > Files > Upload.*\nMain > Files > Browse.*\n$`, string(out))
		})
	}
}

func TestEveryRefusalIsJSON(t *testing.T) {
	c := start(t, nil).client(t, HTTP)
	c.do("ask", "", http.StatusMethodNotAllowed)
	c.do("topics", "{}", http.StatusMethodNotAllowed)
	c.do("note", "{}", http.StatusNotFound)
	status, response := c.send("/v1/ask", `{"question": "a"} {"question": "b"}`, "*/*")
	assert.Equal(t, http.StatusBadRequest, status, response)
}

func TestACallersNumberMayBeANumber(t *testing.T) {
	c := start(t, nil).client(t, HTTP)
	first := c.do("ask", `{"question": "how do I upload?", "caller_id": 7}`, 200)
	c.do("feedback", within(first.Conversation, `"caller_id": "7", "helpful": true`), 200)
	c.do("ask", `{"question": "how do I upload?", "caller_id": 7.5}`, 400)
}
