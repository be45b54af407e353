package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const nobody = 65534

func needRoot(t *testing.T) {
	t.Helper()
	if os.Geteuid() != root {
		t.Skip("needs root, to act for another account")
	}
}

func describe(t *testing.T, path string) string {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	user, group := ownerOf(info)
	return fmt.Sprintf("%d:%d %o", user, group, info.Mode().Perm())
}

func TestWhatRootMakesIsTheFoldersOwners(t *testing.T) {
	needRoot(t)
	board := t.TempDir()
	require.NoError(t, os.Chown(board, nobody, nobody))
	state := filepath.Join(board, "a", "state")
	require.NoError(t, MakeFolder(state, 0o700))
	require.NoError(t, Replace(filepath.Join(state, "cache"), []byte("x"), 0o600))
	assert.Equal(t, "65534:65534 700", describe(t, state))
	assert.Equal(t, "65534:65534 600", describe(t, filepath.Join(state, "cache")))
}

func TestRootSharesAFolderWithTheGroupThatMayWriteAboveIt(t *testing.T) {
	needRoot(t)
	board := t.TempDir()
	require.NoError(t, errors.Join(os.Chown(board, root, nobody), os.Chmod(board, 0o775)))
	require.NoError(t, MakeFolder(filepath.Join(board, "state"), 0o700))
	require.NoError(t, Ensure(filepath.Join(board, "state", "db"), 0o600))
	assert.Equal(t, "0:65534 660", describe(t, filepath.Join(board, "state", "db")))
}

func TestRootHandsOverItsOwnFilesAndFollowsNoLink(t *testing.T) {
	needRoot(t)
	board, outside := t.TempDir(), filepath.Join(t.TempDir(), "secret")
	state := filepath.Join(board, "state")
	require.NoError(t, errors.Join(
		os.Mkdir(state, 0o700), os.WriteFile(filepath.Join(state, "db"), nil, 0o600), os.WriteFile(outside, nil, 0o600),
		os.Symlink(outside, filepath.Join(state, "soft")), os.Link(outside, filepath.Join(state, "hard")),
		os.Chown(board, nobody, nobody),
	))
	require.NoError(t, HandOver(state))
	assert.Equal(t, "65534:65534 700", describe(t, state))
	assert.Equal(t, "65534:65534 600", describe(t, filepath.Join(state, "db")))
	assert.Equal(t, "0:0 600", describe(t, outside))
}

func TestSaveKeepsOwnerModeAndLinks(t *testing.T) {
	needRoot(t)
	for _, link := range []func(old, name string) error{os.Symlink, os.Link} {
		dir := t.TempDir()
		file, name := filepath.Join(dir, "file"), filepath.Join(dir, "link")
		require.NoError(
			t,
			errors.Join(os.WriteFile(file, []byte("old text"), 0o640), os.Chown(file, nobody, 7), link(file, name)),
		)
		for _, want := range []string{"a longer text", "new"} {
			require.NoError(t, Save(name, []byte(want), 0o644))
			got, err := os.ReadFile(file)
			require.NoError(t, err)
			assert.Equal(t, want, string(got))
			assert.Equal(t, "65534:7 640", describe(t, file))
		}
	}
}

func TestNoOutputTakesTheNameOrPlaceOfAnInput(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	require.NoError(t, errors.Join(
		os.WriteFile(in("knowledge.yml"), nil, 0o600), os.Symlink(in("knowledge.yml"), in("soft.html")),
		os.WriteFile(in("games.txt"), nil, 0o600), os.Link(in("games.txt"), in("hard.html")),
	))
	inputs := []string{"", in("games.txt"), in("state")}
	for _, name := range []string{
		"knowledge.yml", "PERSONA.YAML", "header.ans", "soft.html", "hard.html", "state/a.html",
	} {
		assert.Error(t, CheckOutput(in(name), inputs...), name)
	}
	for _, name := range []string{in("report.html"), in("script.txt"), os.DevNull} {
		assert.NoError(t, CheckOutput(name, inputs...), name)
	}
}

func TestRootLeavesAFolderThatTheSysopHasShared(t *testing.T) {
	needRoot(t)
	board := t.TempDir()
	state := filepath.Join(board, "state")
	require.NoError(t, errors.Join(os.Mkdir(state, 0o700), os.Chmod(state, 0o770), os.Chown(board, nobody, nobody)))
	require.NoError(t, HandOver(state))
	assert.Equal(t, "0:0 770", describe(t, state))
}
