package live

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func told(k *Keeper) (texts []string) {
	all, _ := k.Facts(time.Now())
	for _, fact := range all {
		if fact.Holds(0, time.Now()) {
			texts = append(texts, fact.Text)
		}
	}
	return texts
}

func syncNow(t *testing.T, k *Keeper) {
	t.Helper()
	_, err := k.Sync(t.Context())
	require.NoError(t, err)
}

func TestAFolderOfBulletinsIsReadWheneverItChanges(t *testing.T) {
	on(t, func(t *testing.T) {
		folder := fstest.MapFS{}
		write := func(name, content string) {
			time.Sleep(time.Second)
			folder["news/"+name] = &fstest.MapFile{Data: []byte(content), ModTime: time.Now()}
		}
		write("a.msg", "\x01h@BBS@ opens at nine. You are @ALIAS@ here.")
		write("b.html", "<h2>Dues</h2><p>Dues are ten dollars.")
		write("c.txt", "The caf\xe9 is shut.")
		k := keeperAt(Site{Files: folder, Name: "Owl"}, Spec{Kind: Bulletins, URL: "news"})
		outcome := refresh(t, k)
		assert.Equal(t, []string{"Owl opens at nine.", "Dues are ten dollars."}, told(k))
		assert.Regexp(t, "@ALIAS@.*c.txt:1: bytes that are not UTF-8", outcome.LeftOut())

		write("a.msg", "")
		write("d.md", "The pond is frozen.")
		delete(folder, "news/b.html")
		syncNow(t, k)
		assert.Equal(t, []string{"The pond is frozen."}, told(k))
	})
}

func TestAnAddressOfOnePageOrOfAFolder(t *testing.T) {
	folder := fstest.MapFS{
		"news/a b.txt": {Data: []byte("We open at nine.")}, "news/logo.png": {Data: []byte("\x89PNG\x00")},
		"news/dues.html": {Data: []byte("<h2>Dues</h2><p>Dues are ten dollars.")},
	}
	server := httptest.NewServer(http.FileServerFS(folder))
	defer server.Close()
	for path, want := range map[string][]string{
		"/news/": {"We open at nine.", "Dues are ten dollars."}, "/news/dues.html": {"Dues are ten dollars."},
	} {
		k := keeperOf(Spec{Kind: Bulletins, URL: server.URL + path})
		require.NoError(t, refresh(t, k).Err)
		assert.Equal(t, want, told(k))
	}
}

func TestWhatABoardWritesIsNotToldOnceItIsOld(t *testing.T) {
	const written = `[{"keys": ["who is online"], "fact": "Online: |04Ann @HANGUP@and Bob."},
		{"fact": "The sysop is in.", "until": "2027-03-01T14:00:00Z"}]`
	for life, lasts := range map[time.Duration][2]time.Duration{
		0: {usualLife, 2 * time.Hour}, time.Hour: {time.Hour, time.Hour},
	} {
		on(t, func(t *testing.T) {
			folder := fstest.MapFS{"now.json": {Data: []byte(written), ModTime: time.Now()}}
			k := keeperAt(Site{Files: folder}, Spec{Kind: Facts, URL: "now.json", ExpiresAfter: life})
			start := time.Now()
			for _, age := range []time.Duration{
				0, 14 * time.Minute, 16 * time.Minute, 61 * time.Minute, 3 * time.Hour,
			} {
				time.Sleep(time.Until(start.Add(age)))
				syncNow(t, k) // reading the same file again makes it no younger
				assert.Equal(t, age < lasts[0], slices.Contains(told(k), "Online: Ann and Bob."), age)
				assert.Equal(t, age < lasts[1], slices.Contains(told(k), "The sysop is in."), age)
			}
		})
	}
}

func TestAnOldFileOnAWebServerIsNotTold(t *testing.T) {
	file := &fstest.MapFile{Data: []byte("- fact: Ann is online."), ModTime: time.Now().Add(-time.Hour)}
	server := httptest.NewServer(http.FileServerFS(fstest.MapFS{"now.yml": file}))
	defer server.Close()
	k := keeperOf(Spec{Kind: Facts, URL: server.URL + "/now.yml"})
	require.NoError(t, refresh(t, k).Err)
	assert.Empty(t, told(k))
	file.ModTime = time.Now()
	require.NoError(t, refresh(t, k).Err)
	assert.Equal(t, []string{"Ann is online."}, told(k))
}

func TestABoardMayEscapeItsJSONAsItLikes(t *testing.T) {
	const written = `[{"fact": "On: Zo\u00eb \ud83e\udd89, AC\/DC and C:\\ud83e."}]`
	folder := fstest.MapFS{"now.json": {Data: []byte(written), ModTime: time.Now()}}
	k := keeperAt(Site{Files: folder}, Spec{Kind: Facts, URL: "now.json"})
	require.NoError(t, refresh(t, k).Err)
	assert.Equal(t, []string{`On: Zoë 🦉, AC/DC and C:\ud83e.`}, told(k))
}
