package store

import (
	"bytes"
	"database/sql"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/state"
	"bbs.example/master/llm"
	"bbs.example/master/validate"
)

func fresh(t *testing.T) *Store {
	t.Helper()
	s := New(state.Dir(filepath.Join(t.TempDir(), "state? #1")))
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

// record writes questions as one process would, and returns its log.
func record(s *Store, questions ...Question) string {
	var log bytes.Buffer
	r := s.Record(time.Hour, slog.New(slog.NewTextHandler(&log, nil)))
	for _, question := range questions {
		r.Question(question)
		r.Note(Note{Caller: question.Caller, Text: "note: " + question.Text})
	}
	r.Close()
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

func TestARecordComesBackWholeFromPrivateFiles(t *testing.T) {
	s := fresh(t)
	want := Question{
		Via: "door", Caller: Caller{"7", "Owl"}, Level: 3, Text: "'); DROP TABLE notes; --", Kind: "verbatim", Picked: true, Facts: []string{"a", "b"},
		Problems: []validate.Problem{{Rule: validate.Key, Text: "F9"}}, Cause: "rejected", Wait: time.Second, Usage: llm.Usage{Prompt: 9, Completion: 2},
	}
	assert.Empty(t, record(s, want))
	got, err := s.Questions(t.Context(), time.Time{})
	require.NoError(t, err)
	require.Len(t, got, 1)
	want.At = got[0].At
	assert.Equal(t, want, got[0])
	for _, name := range []string{"", FileName, FileName + "-wal", FileName + "-shm"} {
		info, err := os.Stat(s.dir.Path(name))
		require.NoError(t, err)
		assert.Zero(t, info.Mode()&0o077, name)
	}
}

func TestOldRecordsExpire(t *testing.T) {
	s := fresh(t)
	require.NoError(t, s.write(t.Context(), (&batch{Questions: []Question{{At: time.Now().Add(-2 * time.Hour), Text: "old"}}}).insert))
	record(s, Question{Text: "new"})
	assert.Equal(t, []string{"new"}, texts(t, s))
}

func TestAForgottenCallerLeavesNoTraceInTheFiles(t *testing.T) {
	s := fresh(t)
	record(s, Question{Caller: Caller{"7", "Ödön"}, Text: "private one"}, Question{Caller: Caller{"7", "Renamed"}, Text: "private two"},
		Question{Caller: Caller{"8", "Other"}, Text: "kept"}, Question{Text: "guest's"})
	erased, err := s.Forget(t.Context(), Caller{Handle: "ödön"})
	require.NoError(t, err)
	assert.EqualValues(t, 4, erased)
	assert.Equal(t, []string{"kept", "guest's"}, texts(t, s))
	for _, name := range []string{FileName, FileName + "-wal"} {
		content, err := os.ReadFile(s.dir.Path(name))
		require.NoError(t, err)
		assert.False(t, bytes.Contains(content, []byte("private")), name)
	}
}

func TestRecordsOutlastALockedDatabase(t *testing.T) {
	s := fresh(t)
	other := New(s.dir)
	defer other.Close()
	require.NoError(t, other.write(t.Context(), func(*sql.Tx) error {
		assert.Contains(t, record(s, Question{Text: "while locked"}), "database is locked")
		return nil
	}))
	assert.Equal(t, []string{"while locked"}, texts(t, s))
	assert.Empty(t, s.spooled())
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	s := fresh(t)
	require.NoError(t, s.write(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.Exec("PRAGMA user_version = 99")
		return err
	}))
	_, err := New(s.dir).Questions(t.Context(), time.Time{})
	assert.ErrorContains(t, err, "version 99")
}
