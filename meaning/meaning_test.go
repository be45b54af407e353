package meaning_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/meaning"
)

// The similarities are those of the published weights with the tuning added, in 32 bits under PyTorch.
func TestEightBitsAgreeWithTheReference(t *testing.T) {
	model := cases.Meaning(t)
	for pair, want := range map[[2]string]float64{
		{"How do I change my password?", "I need a new passphrase, the old one leaked"}: 0.717,
		{"Café: C64 games (1984)", "what is the capital of Peru?"}:                      0.145,
		{"kettle.example.org:2323", "telnet address"}:                                   0.493,
		{"hello", "hi there"}: 0.797,
		{strings.Repeat("x🙂 ", 999), strings.Repeat("x🙂 ", 99)}: 1,
	} {
		assert.InDelta(t, want, meaning.Similarity(model.Embed(pair[0]), model.Embed(pair[1])), 0.03, pair[0])
	}
}

func TestVectorsAreWorkedOutOnce(t *testing.T) {
	model, path := cases.Meaning(t), filepath.Join(t.TempDir(), "vectors")
	first := model.Cache(path, []string{"a secret fact", "another"})
	require.Equal(t, 2, first.Missing())
	require.NoError(t, first.Fill(t.Context(), nil))
	again := model.Cache(path, []string{"a secret fact", "an edited one"})
	assert.Equal(t, 1, again.Missing())
	assert.Equal(t, model.Embed("a secret fact"), again.Vector("a secret fact"))
}

func TestAFailedPullLeavesNoModel(t *testing.T) {
	from, to := t.TempDir(), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(from, "vocab.txt"), []byte("<html>"), 0o600))
	require.ErrorContains(t, meaning.Pull(t.Context(), to, meaning.Download{From: from}), "vocab.txt: wrong checksum")
	left, err := os.ReadDir(to)
	require.NoError(t, err)
	assert.Empty(t, left)
	_, err = meaning.Open(to)
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestADamagedModelIsRefused(t *testing.T) {
	heading := ("master meaning 2 " + meaning.Version + strings.Repeat("\x00", 64))[:64]
	for _, content := range []string{
		"", "master meaning 1", heading, heading + "\xff\xff\xff\x7fabcd",
		heading + "\x04\x00\x00\x00abc\n",
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, meaning.FileName), []byte(content), 0o600))
		_, err := meaning.Open(dir)
		assert.ErrorContains(t, err, "pull it again")
	}
}

func TestAnEarlierModelIsNamedWithItsRemedy(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "minilm-l6-v2.q8"), []byte("master meaning 1"), 0o600))
	_, err := meaning.Open(dir)
	require.ErrorContains(t, err, "master model pull")
	assert.NotErrorIs(t, err, fs.ErrNotExist, "that would pass for no model at all")
}
