package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

func TestACharacterSpeaksWordByWordOnATerminal(t *testing.T) {
	release := make(chan struct{})
	server := start(t, func(board *setUp) {
		board.Settings.Character = "Oracle"
		board.Board.Model = llmtest.Func(func(_ context.Context, request llm.Request) (string, error) {
			err := request.OnText("The **static** ")
			<-release
			return "clears.", err
		})
	})
	caller := server.dial(t, Telnet)
	caller.Expect("The valves are warm.")
	caller.Ask("speak\x1b[0m", "Oracle: The static")
	close(release)
	caller.Expect(" clears.")
	caller.Ask("exit", "Goodbye")
}

func TestAnAPIConversationBelongsToItsCaller(t *testing.T) {
	server := start(t, func(board *setUp) {
		board.Board.Model = llmtest.Func(func(_ context.Context, request llm.Request) (string, error) {
			return "Before: " + request.Messages[len(request.Messages)-3].Text, nil
		})
	})
	post := func(character, caller, conversation string) (status int, answer askResponse) {
		const body = `{"question":"my secret","character":%q,"caller":%q,"conversation":%q}`
		return postAsk(t, server.Addr(HTTP), fmt.Sprintf(body, character, caller, conversation))
	}
	_, first := post("oracle", "ann", "")
	_, again := post("oracle", "ann", first.Conversation)
	assert.Equal(t, "Before: my secret", again.Text)
	for _, other := range [][2]string{{"ann", ""}, {"bob", first.Conversation}} {
		_, answer := post("oracle", other[0], other[1])
		assert.Equal(t, first.Text, answer.Text)
	}
	status, _ := post("../persona", "ann", "")
	assert.Equal(t, http.StatusNotFound, status)
}

type askResponse struct {
	master.Answer
	Conversation string
}

func postAsk(t *testing.T, server net.Addr, body string) (status int, answer askResponse) {
	t.Helper()
	address := "http://" + server.String() + "/v1/ask"
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, address, strings.NewReader(body))
	require.NoError(t, err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	require.NoError(t, json.NewDecoder(response.Body).Decode(&answer))
	return response.StatusCode, answer
}

func TestTheAPIFollowsUpWithinAConversation(t *testing.T) {
	address := start(t, nil).Addr(HTTP)
	_, first := postAsk(t, address, `{"question":"how do I upload?","caller":"ann"}`)
	const followUp = `{"question":"which key is that?","caller":%q,"conversation":%q}`
	_, next := postAsk(t, address, fmt.Sprintf(followUp, "ann", first.Conversation))
	assert.Equal(t, first.Text, next.Text)
	_, other := postAsk(t, address, fmt.Sprintf(followUp, "bob", first.Conversation))
	assert.Empty(t, other.ReadAs)
}
