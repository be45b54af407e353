package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"bbs.example/master/internal/files/state"
	"bbs.example/master/internal/testkit/calltest"
	"bbs.example/master/store"
)

// slowFeed makes a board whose catalog answers each request only when a version is sent for it.
func slowFeed(t *testing.T) (dir string, asked chan struct{}, version chan string, requests *atomic.Int32) {
	t.Helper()
	asked = make(chan struct{}, 9)
	version = make(chan string)
	requests = new(atomic.Int32)
	feed := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		fmt.Fprint(w, "title,version\n")
		_ = http.NewResponseController(w).Flush()
		asked <- struct{}{}
		select {
		case v := <-version:
			fmt.Fprintln(w, "Moon Rover,"+v)
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(feed.Close)
	dir = starterCopy(t)
	require.NoError(
		t,
		os.WriteFile(filepath.Join(dir, "board.yml"), []byte("live: [{kind: catalog, url: '"+feed.URL+"'}]"), 0o600),
	)
	return dir, asked, version, requests
}

func roverVersion(t *testing.T, dir string) string {
	t.Helper()
	answer, err := program(t, "ask", "--board", dir, "moon rover version").Output()
	require.NoError(t, err)
	return string(answer)
}

func TestDoorsStartOneRefresherThatHoldsNothingOfTheCallers(t *testing.T) {
	dir, asked, version, requests := slowFeed(t)
	for i := range 3 {
		pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
		require.NoError(t, err)
		near, far := os.NewFile(uintptr(pair[0]), "caller"), os.NewFile(uintptr(pair[1]), "board")
		door := program(t, "door", "--board", dir, "--socket", "3")
		door.ExtraFiles = []*os.File{far}
		door.Stdout = far
		door.Stderr = far
		require.NoError(t, door.Start())
		require.NoError(t, far.Close())
		caller := calltest.New(t, near, near)
		caller.Ask("log off", "Press G")
		if i == 0 {
			<-asked
		}
		caller.Ask("exit", "Goodbye")
		require.NoError(t, door.Wait())
		caller.ExpectEnd() // though the refresher is still waiting
		require.NoError(t, near.Close())
	}
	version <- "1.0"
	unlock, err := state.Dir(filepath.Join(dir, "state")).LockAny(t.Context(), store.RefreshLock)
	require.NoError(t, err)
	unlock()
	assert.Contains(t, roverVersion(t, dir), "1.0")
	assert.EqualValues(t, 1, requests.Load())
	time.Sleep(100 * time.Millisecond) // the refresher closes the database before its folder is removed
}

func TestAKilledRefreshLeavesTheOldFacts(t *testing.T) {
	dir, asked, version, _ := slowFeed(t)
	first := program(t, "refresh", "--board", dir)
	require.NoError(t, first.Start())
	<-asked
	version <- "1.0"
	require.NoError(t, first.Wait())

	second := program(t, "refresh", "--board", dir)
	require.NoError(t, second.Start())
	<-asked
	assert.Contains(t, roverVersion(t, dir), "1.0")
	require.NoError(t, second.Process.Kill())
	require.Error(t, second.Wait())
	assert.Contains(t, roverVersion(t, dir), "1.0")
}
