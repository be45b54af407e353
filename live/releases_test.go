package live

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// dated makes a feed of releases, of which each came out a day after the one before.
func dated(titles ...string) string {
	for i := range titles {
		titles[i] += fmt.Sprintf("~2027-01-%02dT12:00:00Z", i+1)
	}
	return rss(titles...)
}

func TestTheLatestReleaseIsTheHighestVersion(t *testing.T) {
	for feed, want := range map[string]string{
		dated("A 1.5.0", "A 1.4.2"):                  "A 1.5.0 (2027-01-01)",
		dated("A 1.9", "A 1.10", "A 1.8"):            "A 1.10 (2027-01-02)",
		dated("A 2.0", "A 1.99.1"):                   "A 2.0 (2027-01-01)",
		dated("v2.0", "Hotfix 1.4.1"):                "rover 2.0 (2027-01-01)",
		dated("A 2.0", "A security release 1.9"):     "A 2.0 (2027-01-01)",
		dated("A 3.19c", "A 3.19b", "A 3.19"):        "A 3.19c (2027-01-01)",
		dated("A 1.2", "A 1.25", "A 1.3"):            "A 1.3 (2027-01-03)",
		dated("A 1.01", "A 1.15", "A 1.2"):           "A 1.2 (2027-01-03)",
		dated("A 1.25", "A 1.24", "A 1.3"):           "A 1.25 (2027-01-01)",
		dated("A 2026.11", "A 1.0"):                  "A 1.0 (2027-01-02)",
		dated("A 3.1", "A 3.2", "A 3.10", "A 3.11"):  "A 3.11 (2027-01-04)",
		dated("A 1.0", "A 1.05", "A 1.1", "A 1.1.1"): "A 1.1.1 (2027-01-04)",

		dated("v20240101", "v2025.01.02"): "rover 2025.01.02 (2027-01-02)",
		dated("A 2.0.0-M1", "A 1.5.2"):    "A 1.5.2 (2027-01-02)",

		dated("owl1.23.4", "owl1.22.9"): "owl 1.23.4 (2027-01-01)",

		dated("curl-8_10_0", "curl-8_9_1"): "curl 8.10.0 (2027-01-01)",

		dated("2027-01-01, Version 22.1.0", "2027-01-02, Version 20.3.1"): "rover 22.1.0 (2027-01-01)",

		`[{"tag_name": "v1.5.1", "name": "Fix crash on macOS 14.2"}, {"tag_name": "v1.5.0"}]`: "Release 1.5.1",
		dated("A 1.0", "A"):                         "A 1.0 (2027-01-01)",
		dated("A 1.0", "A 1.1b2"):                   "A 1.0 (2027-01-01)",
		rss("A 1.0", "A 1.1"):                       "A 1.1",
		rss("A 1.0~2027-01-01", "A 2.0~2027-06-01"): "A 1.0 (2027-01-01)",
		`[{"tag_name": "v3.0", "released_at": "2099-01-01T00:00:00.000Z", "upcoming_release": true},
		  {"tag_name": "v2.1-rc1", "released_at": "2026-12-01T00:00:00.000Z"},
		  {"tag_name": "v2.0", "released_at": "2026-11-01T00:00:00.000Z",
		   "_links": {"self": "https://example.org/us/rover/-/releases/v2.0"}}]`: "rover 2.0 (2026-11-01)",
	} {
		assertLatest(t, feed, want)
	}
	k, _ := fromFile(t, Spec{Kind: Releases, URL: "feed", Prereleases: true}, rss("v2.0-rc10", "v2.0-rc9", "v1.9"))
	assert.Equal(t, "rover is at version 2.0-rc10.", fact(k, "title:rover").Text)
	k, _ = fromFile(t, Spec{Kind: Releases, URL: "feed", Prereleases: true}, rss("v2.0-rc1", "v2.0"))
	assert.Equal(t, "rover is at version 2.0.", fact(k, "title:rover").Text)
}

func TestFilesOfOneVersionAreOneRelease(t *testing.T) {
	for paths, want := range map[string]string{
		"/stable/1.6.2/README.txt /stable/1.6.2/viewer64-1.6.2.exe /stable/1.6.1/a.tgz": "Owl Term 1.6.2 (2027-01-01)",
		"/README.md /owlterm-1.6.2-win64.zip /owl_term_v1.7.0.tar.gz":                   "Owl Term 1.7.0 (2027-01-03)",
		"/OwlTerm/owlterm-2.1b/setup.exe /beta/3.0/a.zip /3.0-rc1/a.zip":                "Owl Term 2.1b (2027-01-01)",
		"/1.6/1.6.1/a.zip /1.6/owl-1.6.2.zip":                                           "Owl Term 1.6.2 (2027-01-02)",
		"/0.74-2/a.zip /0.74-3/a.zip":                                                   "Owl Term 0.74-3 (2027-01-02)",
		"/1.6.x/1.6.4/a.zip":                                                            "Owl Term 1.6.4 (2027-01-01)",

		"/fonts/9.0/a.zip /Source/1.0/a.7z": "Owl Term 1.0 (2027-01-02); fonts for Owl Term 9.0 (2027-01-01)",
	} {
		feed := `<rss version="2.0"><channel><title>Owl Term</title>`
		for i, path := range strings.Fields(paths) {
			feed += fmt.Sprintf(
				"<item><title>%s</title><link>https://example.org/projects/owl/files%[1]s/download</link>"+
					"<pubDate>%d Jan 2027 10:00:00 UT</pubDate></item>",
				path,
				i+1,
			)
		}
		assertLatest(t, feed+"</channel></rss>", want)
	}
}

func TestAProjectsPageMeansItsAPI(t *testing.T) {
	const most = "/releases?per_page=100&limit=50"
	for page, want := range map[string]string{
		"https://github.com/us/rover":                  "https://api.github.com/repos/us/rover" + most,
		"https://github.com/us/rover/releases/":        "https://api.github.com/repos/us/rover" + most,
		"https://codeberg.org/us/rover.git":            "https://codeberg.org/api/v1/repos/us/rover" + most,
		"https://gitlab.com/us/games/rover":            "https://gitlab.com/api/v4/projects/us%2Fgames%2Frover" + most,
		"https://git.example.org/us/rover/-/releases":  "https://git.example.org/api/v4/projects/us%2Frover" + most,
		"https://sourceforge.net/projects/rover/":      "https://sourceforge.net/projects/rover/rss?path=%2F",
		"https://github.com/us/rover/releases.atom":    "",
		"https://gitlab.com/us/rover/-/releases.atom":  "",
		"https://sourceforge.net/projects/rover/rss?a": "",
	} {
		assert.Equal(t, cmp.Or(want, page), Spec{Kind: Releases, URL: page}.address())
	}
}

// paged serves pages without end, each from page, which may refuse it.
func paged(t *testing.T, page func(w http.ResponseWriter, number int)) string {
	t.Helper()
	return site(t, func(w http.ResponseWriter, r *http.Request) {
		number, _ := strconv.Atoi(r.URL.Query().Get("page"))
		w.Header().Set("Link", fmt.Sprintf(`<?page=%d>; rel="next"`, number+1))
		page(w, number)
	})
}

func TestReleasesOutlastALimitOnTheirPages(t *testing.T) {
	for status, wantItems := range map[int]int{http.StatusUnprocessableEntity: 10, http.StatusBadGateway: 0} {
		outcome := refresh(t, keeperOf(Spec{Kind: Releases, URL: paged(t, func(w http.ResponseWriter, number int) {
			if number == 10 {
				w.WriteHeader(status)
			}
			fmt.Fprintf(w, `[{"tag_name": "v%d.0"}]`, 20-number)
		})}))
		assert.Equal(t, wantItems, outcome.Items)
		assert.Equal(t, wantItems == 0, outcome.Err != nil)
	}
}

func TestTheSizeLimitIsForAllPagesTogether(t *testing.T) {
	padding := strings.Repeat(" ", maxBody/3)
	address := paged(t, func(w http.ResponseWriter, number int) {
		fmt.Fprintf(w, `[{"name": "A%d"}%s]`, number, padding)
	})
	assert.ErrorContains(t, refresh(t, keeperOf(Spec{Kind: Catalog, URL: address})).Err, "16 MiB in all")
	assert.Equal(
		t, []string{"the old pages after the first 2"},
		refresh(t, keeperOf(Spec{Kind: Releases, URL: address})).Skipped,
	)
}

func TestWhatAServerEchoesOfItsAddressIsHidden(t *testing.T) {
	for _, echo := range []http.HandlerFunc{
		func(w http.ResponseWriter, r *http.Request) {
			http.Error(w, `{"message": "no route `+r.URL.String()+`"}`, http.StatusNotFound)
		},
		func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", "http://[bad"+r.URL.String())
			w.WriteHeader(http.StatusFound)
		},
	} {
		err := refresh(t, keeperOf(Spec{Kind: Releases, URL: site(t, echo) + "/kumquat12345/feed?token=kumquat"})).Err
		require.Error(t, err)
		assert.NotContains(t, err.Error(), "kumquat")
	}
}
