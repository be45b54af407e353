package meaning

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	sample     = []byte(strings.Repeat("0123456789", 1000))
	sampleFile = published{"sample", int64(len(sample)), fmt.Sprintf("%x", sha256.Sum256(sample))}
)

// hub serves the sample with ranges, after a fault for each of its first requests. It notes the ranges asked for.
func hub(t *testing.T, faults ...http.HandlerFunc) (download Download, ranges *[]string) {
	t.Helper()
	ranges = new([]string)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		*ranges = append(*ranges, r.Header.Get("Range"))
		if n := len(*ranges); n <= len(faults) {
			faults[n-1](w, r)
			return
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(sample))
	}))
	t.Cleanup(server.Close)
	return Download{From: server.URL}, ranges
}

func breakOff(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", strconv.Itoa(len(sample)))
	_, _ = w.Write(sample[:4000])
}

func TestADownloadGoesOnWhereItBrokeOff(t *testing.T) {
	busy := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }
	download, ranges := hub(t, breakOff, busy)
	_, err := download.get(t.Context(), t.TempDir(), sampleFile)
	require.NoError(t, err)
	assert.Equal(t, []string{"", "bytes=4000-", "bytes=4000-"}, *ranges)
}

func TestAnEarlierRunsPartIsUsedIfItIsSound(t *testing.T) {
	noRanges := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(sample) }
	for _, c := range []struct {
		part   string
		faults []http.HandlerFunc
		want   []string
	}{
		{"01234", nil, []string{"bytes=5-"}},
		{"01234", []http.HandlerFunc{noRanges}, []string{"bytes=5-"}},
		{"wrong", nil, []string{"bytes=5-", ""}},
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "sample"+downloadEnding), []byte(c.part), 0o600))
		download, ranges := hub(t, c.faults...)
		_, err := download.get(t.Context(), dir, sampleFile)
		require.NoError(t, err)
		assert.Equal(t, c.want, *ranges)
	}
}

func TestAPullThatCannotSucceedLeavesNothing(t *testing.T) {
	for want, faults := range map[string][]http.HandlerFunc{"404": {http.NotFound}, "wrong checksum": nil} {
		download, ranges := hub(t, faults...)
		dir := filepath.Join(t.TempDir(), "meaning")
		require.ErrorContains(t, Pull(t.Context(), dir, download), want)
		assert.Len(t, *ranges, 1)
		assert.NoDirExists(t, dir)
	}
}
