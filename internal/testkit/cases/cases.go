// Package cases reads the labelled questions and replies that tests and benchmarks measure on.
package cases

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master/meaning"
)

// Question is a caller's question, with a part of the text of each fact that answers it.
type Question struct {
	Text string   `json:"q"`
	Kind string   `json:"kind"`
	Want []string `json:"want"`
}

// Accepts reports whether a fact answers the question.
func (q Question) Accepts(fact string) bool {
	return slices.ContainsFunc(q.Want, func(part string) bool { return strings.Contains(fact, part) })
}

// Reply is a rewording of facts, and whether it is faithful.
type Reply struct {
	Question string   `json:"question"`
	Facts    []string `json:"facts"`
	Text     string   `json:"reply"`
	Kind     string   `json:"kind"`
	OK       bool     `json:"ok"`
}

// Dialogue is a first question on a board, and the line after it.
type Dialogue struct {
	Question
	Board     string `json:"board"`
	First     string `json:"first"`
	FirstWant string `json:"first_want"` // a part of the text of the fact that answers that
	Talk      string `json:"talk"`       // the kind of small talk, if the line is that
}

// Read reads a file with one case a line.
func Read[T Question | Reply | Dialogue](tb testing.TB, path string) []T {
	tb.Helper()
	content, err := os.ReadFile(path)
	require.NoError(tb, err)
	var all []T
	for decoder := json.NewDecoder(bytes.NewReader(content)); decoder.More(); {
		var next T
		require.NoError(tb, decoder.Decode(&next), path)
		all = append(all, next)
	}
	return all
}

// MeaningDir is the folder of the meaning model that tests use. A test that needs it is skipped without it.
func MeaningDir(tb testing.TB) string {
	tb.Helper()
	dir := os.Getenv("MASTER_TEST_MEANING")
	if dir == "" {
		tb.Skip("needs MASTER_TEST_MEANING: a folder filled by master model pull --to")
	}
	return dir
}

// Meaning is the model in MeaningDir.
func Meaning(tb testing.TB) *meaning.Model {
	tb.Helper()
	model, err := meaning.Open(MeaningDir(tb))
	require.NoError(tb, err)
	return model
}
