package boardfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/files"
)

func TestNothingIsLeftThatDoesNotLoad(t *testing.T) {
	const before = "- {id: a, fact: A}\n"
	for want, change := range map[string][2]string{
		"larger than 8 MiB":   {"knowledge.yml", before + "# " + strings.Repeat("x", files.MaxText)},
		"knowledge.yml:2":     {"knowledge.yml", before + "- ["},
		`"a" is already used`: {"knowledge/more.yml", before},
		"would no longer":     {"persona.yml", before},
	} {
		dir := t.TempDir()
		own, changed := filepath.Join(dir, "knowledge.yml"), filepath.Join(dir, change[0])
		require.NoError(
			t,
			errors.Join(os.WriteFile(own, []byte(before), 0o600), os.Mkdir(filepath.Join(dir, "knowledge"), 0o700)),
		)
		err := Apply(t.Context(), []string{changed}, func(c *Change) error {
			c.Write(changed, []byte(change[1]))
			return nil
		})
		require.ErrorContains(t, err, want)
		require.NoError(t, loads(dir))
		left, _ := os.ReadDir(dir)
		assert.Len(t, left, 2, want)
	}
}

func TestCreateOverwritesNothingAndWritesAllOrNone(t *testing.T) {
	dir := t.TempDir()
	first, second := filepath.Join(dir, "a.yml"), filepath.Join(dir, "b.yml")
	require.NoError(t, os.WriteFile(second, nil, 0o600))
	require.ErrorContains(t, Create(t.Context(), map[string]string{first: "a", second: "b"}), "there already")
	assert.NoFileExists(t, first)
}
