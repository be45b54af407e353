package store

import (
	"bytes"
	"database/sql"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/live"
	"bbs.example/master/llm"
	"bbs.example/master/npc"
	"bbs.example/master/validate"
)

var (
	_ door.Records     = (*Store)(nil)
	_ master.Phrasings = (*Store)(nil)
	_ live.Store       = (*Store)(nil)
	_ npc.Store        = (*Store)(nil)
)

func fresh(t *testing.T) *Store { return opened(t, filepath.Join(t.TempDir(), "state? #1")) }

func opened(t *testing.T, dir string) *Store {
	t.Helper()
	s := New(dir, nil)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

// record writes each question, and a note like it, as a process of its own would. It returns the log.
func record(t *testing.T, s *Store, questions ...door.Question) string {
	t.Helper()
	var log bytes.Buffer
	own := New(string(s.dir), slog.New(slog.NewTextHandler(&log, nil)))
	for _, question := range questions {
		require.NoError(
			t, own.KeepNote(t.Context(), door.Note{At: question.At, Caller: question.Caller, Text: question.Text}),
		)
		own.KeepQuestion(question)
	}
	require.NoError(t, own.Close())
	return log.String()
}

func texts(t *testing.T, s *Store) (all []string) {
	t.Helper()
	questions, err := s.Questions(t.Context(), time.Time{})
	require.NoError(t, err)
	notes, err := s.Notes(t.Context(), time.Time{})
	require.NoError(t, err)
	assert.Len(t, notes, len(questions))
	for _, question := range questions {
		all = append(all, question.Text)
	}
	return all
}

func assertNoTrace(t *testing.T, s *Store, word string) {
	t.Helper()
	for _, name := range s.find("*") {
		content, err := os.ReadFile(s.dir.Path(name))
		require.NoError(t, err)
		assert.False(t, bytes.Contains(content, []byte(word)), name)
	}
}

func damage(t *testing.T, s *Store) {
	t.Helper()
	require.NoError(t, s.dir.Publish(FileName, bytes.Repeat([]byte("x"), 4096)))
}

func by(id, handle, text string) door.Question {
	return door.Question{Caller: door.Identity{ID: id, Handle: handle}, Text: text}
}

func TestARecordComesBackWholeFromPrivateFiles(t *testing.T) {
	s := fresh(t)
	want := door.Question{
		At: time.Unix(1e9, 0), Via: "door", Caller: door.Identity{ID: "7", Handle: "Owl"}, Level: 3,
		Text: "'); DROP TABLE notes; --", Kind: master.Verbatim, Picked: true, Facts: []string{"a", "b"},
		Problems: []validate.Problem{{Rule: validate.Key, Text: "F9"}}, Cause: "rejected", Wait: time.Second,
		Usage: llm.Usage{Prompt: 9, Completion: 2},
	}
	assert.Empty(t, record(t, s, want))
	got, err := s.Questions(t.Context(), time.Time{})
	require.NoError(t, err)
	assert.Equal(t, []door.Question{want}, got)
	for _, name := range []string{"", FileName, FileName + "-wal", FileName + "-shm"} {
		info, err := os.Stat(s.dir.Path(name))
		require.NoError(t, err)
		assert.Zero(t, info.Mode()&0o077, name)
	}
}

func TestExpiredRecordsLeaveNoTrace(t *testing.T) {
	for _, isDamaged := range []bool{false, true} {
		s := fresh(t)
		if isDamaged {
			damage(t, s)
		} else {
			texts(t, s) // with the database open, its log stays
		}
		record(t, s, door.Question{At: time.Now().Add(-2 * time.Hour), Text: "kumquat"}, door.Question{Text: "new"})
		err := s.Expire(t.Context(), time.Now().Add(-time.Hour))
		assertNoTrace(t, s, "kumquat")
		if isDamaged {
			require.ErrorIs(t, err, ErrDamaged)
			require.NoError(t, os.Remove(s.dir.Path(FileName)))
		}
		assert.Equal(t, []string{"new"}, texts(t, s))
	}
}

func TestALateReplyWaitsForItsCaller(t *testing.T) {
	s, caller := fresh(t), door.Identity{ID: "7", Handle: "Owl"}
	note := door.Note{At: time.Now().Add(-2 * time.Hour), Caller: caller, Text: "?"}
	require.NoError(t, s.KeepNote(t.Context(), note))
	require.NoError(t, s.Reply(t.Context(), 1, "Yes."))
	waiting := func(oldest time.Time) []door.Note {
		require.NoError(t, s.Expire(t.Context(), oldest))
		notes, err := s.Replies(t.Context(), caller)
		require.NoError(t, err)
		return notes
	}
	assert.Len(t, waiting(time.Now().Add(-time.Hour)), 1)
	assert.Empty(t, waiting(time.Now()))
}

func TestAForgottenCallerLeavesNoTraceInTheFiles(t *testing.T) {
	s := fresh(t)
	record(
		t, s, by("7", "Ödön", "private one"), by("7", "Renamed", "private two"), by("8", "Other", "kept"),
		by("", "", "guest's"),
	)
	require.NoError(t, s.dir.Publish(".waiting-A.json.B.part", []byte(`{"Notes":[{"Text":"private three`)))
	erased, err := s.Forget(t.Context(), door.Identity{Handle: "ödön"})
	require.NoError(t, err)
	assert.EqualValues(t, 4, erased)
	assert.Equal(t, []string{"kept", "guest's"}, texts(t, s))
	assertNoTrace(t, s, "private")
}

func TestAHandleIsForgottenAsItWasSent(t *testing.T) {
	for sent, recorded := range map[string]string{
		" Zed  Fake ": "Zed Fake", "Jose\u0301": "José", "Jos\x82": "José", "José": "Jos├⌐", "\x1b[1mZed": "Zed",
		strings.Repeat("z", 41): strings.Repeat("z", 40),
	} {
		assert.True(t, matching(door.Identity{Handle: sent})(door.Identity{Handle: recorded}), sent)
	}
	assert.False(t, matching(door.Identity{Handle: " "})(door.Identity{}), "that would be every guest")
}

func TestForgetClearsTheSpoolOfADamagedDatabase(t *testing.T) {
	s := fresh(t)
	damage(t, s)
	record(t, s, by("7", "Owl", "kumquat"))
	erased, err := s.Forget(t.Context(), door.Identity{ID: "7"})
	require.ErrorIs(t, err, ErrDamaged)
	assert.EqualValues(t, 2, erased)
	assertNoTrace(t, s, "kumquat")
}

func TestRecordsOutlastALockedDatabase(t *testing.T) {
	s := fresh(t)
	require.NoError(t, s.write(t.Context(), func(*sql.Tx) error {
		assert.Contains(t, record(t, s, door.Question{Text: "while locked"}), "database is locked")
		return nil
	}))
	assert.Equal(t, []string{"while locked"}, texts(t, s))
	assert.Empty(t, s.find(spoolPattern))
}

func TestANoteThatIsNowhereIsAnError(t *testing.T) {
	assert.Error(t, opened(t, filepath.Join(os.DevNull, "state")).KeepNote(t.Context(), door.Note{Text: "hello"}))
}

func TestAFolderThatMachinesShareUsesNoSharedMemory(t *testing.T) {
	s := fresh(t)
	record(t, s, door.Question{Text: "before"})
	s.dir.Mark(sharedMark)
	var nodes sync.WaitGroup
	for range 8 {
		nodes.Go(func() { record(t, s, door.Question{Text: "after"}) })
	}
	nodes.Wait()
	assert.Len(t, texts(t, s), 9)
	assert.Empty(t, s.find(FileName+"-*"))
}

func TestQuestionsFromBeforeTheClockWasSetBackUseUpNoRate(t *testing.T) {
	s, owl := fresh(t), door.Identity{Handle: "Owl"}
	record(t, s, door.Question{Caller: owl, At: time.Now().Add(time.Hour)}, door.Question{Caller: owl})
	asked, err := s.CountQuestions(t.Context(), owl, time.Now().Add(-time.Minute))
	require.NoError(t, err)
	assert.Equal(t, 1, asked)
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	s := fresh(t)
	require.NoError(t, s.write(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.Exec("PRAGMA user_version = 99")
		return err
	}))
	_, err := opened(t, string(s.dir)).Questions(t.Context(), time.Time{})
	assert.ErrorContains(t, err, "version 99")
}
