package door

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
	"bbs.example/master/settings"
)

// memory is Records that a test can read, and make fail.
type memory struct {
	mu        sync.Mutex
	questions []Question
	notes     []Note
	expiries  []time.Time
	noteErr   error
}

func (m *memory) KeepQuestion(question Question) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.questions = append(m.questions, question)
}

func (m *memory) KeepNote(_ context.Context, note Note) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.noteErr == nil {
		m.notes = append(m.notes, note)
	}
	return m.noteErr
}

func (m *memory) Replies(context.Context, Identity) ([]Note, error)        { return nil, nil }
func (m *memory) NoteByTicket(context.Context, string) (Note, bool, error) { return Note{}, false, nil }
func (m *memory) MarkSeen(context.Context, Note) error                     { return nil }
func (m *memory) Announce(context.Context, func(Note) error) error         { return nil }

func (m *memory) CountQuestions(context.Context, Identity, time.Time) (int, error) { return 0, nil }

func (m *memory) Expire(_ context.Context, before time.Time) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.expiries = append(m.expiries, before)
	return nil
}

// setUp is a board with no files. Its model takes an hour over the fact on snails, and has nothing to say of others.
type setUp struct {
	master.Contents
	Call    Call
	records memory
	board   *master.Board
}

func open(t *testing.T, adjust func(*setUp)) (*Door, *setUp) {
	t.Helper()
	given := &setUp{Call: Call{Caller: Caller{Handle: "Owl"}}}
	given.Persona = &persona.Persona{Name: "Polly", System: "You are Polly."}
	given.Settings.Callers = settings.Callers{Idle: time.Minute, Patience: settings.Off}
	given.Facts = []facts.Fact{
		{Title: "Reading mail", Keys: []string{"mail", "read mail"}, Text: "Main > Mail has your letters."},
		{Title: "Snails", Keys: []string{"snails"}, Text: "Snails are slow."},
		{Title: "Uploading", Keys: []string{"upload"}, Text: "Press U to upload a file."},
		{Title: "The vault", Keys: []string{"vault"}, Text: "Press V for the vault.", Level: 50},
	}
	if adjust != nil {
		adjust(given)
	}
	model := llmtest.Func(func(ctx context.Context, request llm.Request) (string, error) {
		if strings.Contains(request.Messages[len(request.Messages)-1].Text, "Snails") {
			select {
			case <-ctx.Done():
			case <-time.After(time.Hour):
			}
		}
		return "", llm.ErrEmpty
	})
	var err error
	given.board, err = master.New(given.Contents, master.Config{Model: model})
	require.NoError(t, err)
	d, err := New(given.board, Config{Records: &given.records})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, errors.Join(d.Close(), given.board.Close())) })
	return d, given
}

// begin returns a function that says a line.
func begin(t *testing.T, d *Door, caller Caller) func(line string) Reply {
	t.Helper()
	conversation, err := d.Begin(caller)
	require.NoError(t, err)
	return func(line string) Reply { return conversation.Say(t.Context(), line, nil) }
}

func TestAQuestionIsRecordedUnderAProvenNameOnly(t *testing.T) {
	d, given := open(t, nil)
	assert.Contains(t, begin(t, d, Caller{ID: "7", Handle: " Zed  Fake", Level: 50})("vault").Text, "Press V")
	assert.NotContains(t, begin(t, d, Caller{Handle: "Zed Fake", Unproven: true})("vault").Text, "Press V")
	require.Len(t, given.records.questions, 2)
	assert.Equal(t, Identity{"7", "Zed Fake"}, given.records.questions[0].Caller)
	assert.Equal(t, []string{"the-vault"}, given.records.questions[0].Facts)
	assert.Zero(t, given.records.questions[1].Caller)
}

func TestOnlyANoteThatIsKeptIsConfirmed(t *testing.T) {
	d, given := open(t, nil)
	say := begin(t, d, Caller{})
	given.records.noteErr = errors.New("the disk is full")
	assert.Contains(t, say("note: hello").Text, "could not be kept")
	given.records.noteErr = nil
	for range mostNotes {
		assert.Contains(t, say("note: hello").Text, "I have left that")
	}
	assert.Contains(t, say("note: hello").Text, "all the notes")
	assert.Len(t, given.records.notes, mostNotes)
}

func TestADoorFollowsItsBoardsNewSettings(t *testing.T) {
	d, given := open(t, nil)
	say := begin(t, d, Caller{})
	say("mail")
	given.Settings.Callers.Rate, given.Settings.RetentionDays = 1, settings.Off
	require.NoError(t, errors.Join(given.board.Replace(given.Contents), d.Reload()))
	assert.Contains(t, say("mail").Text, "Main > Mail")
	assert.Contains(t, say("mail").Text, "Not so fast")
	require.NoError(t, d.Close())
	assert.Len(t, given.records.questions, 1)
	assert.True(t, slices.ContainsFunc(given.records.expiries, time.Now().Before), "all that was kept is erased")
}

func TestALikelyTopicIsConfirmedByYesOrANumberAndOnlyAtOnce(t *testing.T) {
	d, _ := open(t, nil)
	for line, want := range map[string]string{
		"Yes, please!": "Main > Mail", "2": "Press U", "no thanks": "Try other words",
		"yes but how do I upload?": "Press U",
	} {
		conversation, err := d.Begin(Caller{})
		require.NoError(t, err)
		topics := []master.Topic{{ID: "reading-mail"}, {ID: "uploading"}}
		assert.Contains(t, conversation.notKnown(master.Answer{Likely: true, Suggestions: topics}).Lead, "Type YES")
		assert.Contains(t, conversation.Say(t.Context(), line, nil).Text, want)
		assert.NotContains(t, conversation.Say(t.Context(), "yes", nil).Text, "Main > Mail")
	}
}
