package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/workbench/records"
)

// The folder was written by the release at commit e797887. It has a database, a spool, and a feed whose source is gone.
func TestAStateFolderOfSchema1OpensWholeUnderManyDoorsAtOnce(t *testing.T) {
	const doors = 16
	dir := filepath.Join(t.TempDir(), "board")
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/schema-1")))
	var running sync.WaitGroup
	for i := range doors {
		door := program(t, "door", "--board", dir)
		door.Stdin = strings.NewReader(fmt.Sprintf("note: new one %d\nexit\n", i))
		running.Go(func() {
			shown, err := door.Output()
			assert.NoError(t, err)
			assert.Contains(t, string(shown), "I have left that")
		})
	}
	running.Wait()
	var list records.List
	require.NoError(t, json.Unmarshal([]byte(output(t, "gaps", "-b", dir, "--json", "--days", "3660")), &list))
	require.Len(t, list.Gaps, 2)
	assert.Equal(t, []string{"do you sell kumquats?"}, list.Gaps[0].Questions)
	assert.Equal(t, []string{"is there a quince?"}, list.Gaps[1].Questions)
	require.Len(t, list.Notes, doors+2)
	assert.Regexp(t, `(?m)^ +1  2027-01-02 .*Owl: do you sell kumquats\? - I am hungry$`, output(t, "notes", "-b", dir))
	assert.Contains(t, output(t, "notes", "-b", dir), "a guest: this one waited")
	assert.Contains(t, output(t, "ask", "-b", dir, "what is Moon Rover?"), "Moon Rover is in the catalog")
	output(t, "notes", "reply", "-b", dir, "1", "Only in winter.")
	assert.Contains(t, call(t, dir, "7", "Owl", ""), "Sysop: Only in winter.")
}
