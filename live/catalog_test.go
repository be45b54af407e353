package live

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"bbs.example/master/internal/text"
)

func TestCatalogs(t *testing.T) {
	const table = "title,platform,version\n\"Café, Deluxe\",c64,1.10\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(table)
	require.NoError(t, err)
	for _, c := range []struct {
		spec    Spec
		content string
	}{
		{Spec{URL: "c.csv"}, table},
		{Spec{URL: "c.csv"}, utf16},
		{Spec{URL: "c.csv", Charset: "cp1252"}, strings.ReplaceAll(table, "é", "\xe9") + "# more to come\n"},
		{Spec{URL: "c.json"}, `[{"Title": "Café, Deluxe", "platform ": "c64", "version": "1.10"}]`},
		{Spec{URL: "c.csv", Charset: "windows-1252"}, strings.ReplaceAll(table, "é", "\xe9")},
		{Spec{URL: "c.csv"}, "sep=;\r\nOur games;;\r\n\r\n Name ;Platform;Version\r\n;;\r\n" +
			"Café, Deluxe; c64;1.10;\r\n"},
		{Spec{URL: "c.txt", Fields: Fields{Title: "Game"}}, "game\tplatform\tversion\nCafé, Deluxe\tc64\t1.10"},
		{Spec{URL: "c.json"}, `{"count": 1, "games": [{"name": "Café, Deluxe", "platforms": ["c64"], "version": ` +
			`1.10, "url": null}]}`},
		{Spec{URL: "c", Fields: Fields{List: "a.b", Version: "latest.v"}}, `{"a": {"b": [{"title": "Café, Deluxe", ` +
			`"system": "c64", "latest": {"v": "1.10"}}], "c": []}}`},
		{Spec{URL: "c.yml"}, "games:\n- title: Café, Deluxe\n  platform: [c64]\n  version: 1.10\n  url: ~"},
	} {
		c.spec.Kind = Catalog
		k, outcome := fromFile(t, c.spec, c.content)
		require.NoError(t, outcome.Err, c.content)
		assert.Equal(t, "Café, Deluxe is in the catalog for c64 at version 1.10.", fact(k, "title:café, deluxe").Text)
		assert.Equal(t, "Titles for c64: Café, Deluxe.", fact(k, "platform:c64").Text)
	}
}

func TestFilesBBS(t *testing.T) {
	k, outcome := fromFile(
		t, Spec{Kind: Catalog, URL: "FILES.BBS"},
		"  Games\r\n--------\r\nROVER.ZIP  12,345  03-02-96  [07] Drive on the\r\n                 | moon \x82\r\n"+
			"TERM.ARJ A terminal\r\n\x1a",
	)
	assert.Equal(t, 2, outcome.Items)
	assert.Equal(
		t, `"ROVER.ZIP" is in the catalog. Its description: "Drive on the moon é"`, fact(k, "title:rover.zip").Text,
	)
}

func TestEveryLayoutOfFilesBBS(t *testing.T) {
	for _, entry := range []string{
		"CAFÉ.ZIP Drive to\r the café", " CAFÉ.ZIP   Drive to\n\tthe café",
		"|15CAFÉ.ZIP |07Drive to the café", "\x1b[1mCAFÉ.ZIP\x1b[0m 12k Drive to the café",
		`"CAFÉ.ZIP" Drive to the café`, "CAF\x90.ZIP Drive to the caf\x82",
	} {
		k, outcome := fromFile(
			t, Spec{Kind: Catalog, URL: "files.bbs"}, "Our games\nMoon Rover.zip  Hop\nREADME  Notes\n"+entry,
		)
		assert.Equal(t, 3, outcome.Items, entry)
		assert.Equal(t, []string{"lines that name no file: 1"}, outcome.Skipped)
		assert.Contains(t, fact(k, "title:café.zip").Text, `"Drive to the café"`, entry)
	}
}

func TestWhatOnlyLooksLikeAnEntryOrAComment(t *testing.T) {
	k, outcome := fromFile(
		t, Spec{Kind: Catalog, URL: "files.bbs"},
		"FILENAME   SIZE  DESCRIPTION\nZAP.ZIP  Needs\n  VGA  and has\n  |20 levels.",
	)
	assert.Equal(t, 1, outcome.Items)
	assert.Contains(t, fact(k, "title:zap.zip").Text, "Needs VGA and has 20 levels.")
	_, outcome = fromFile(
		t, Spec{Kind: Catalog, URL: "c.csv"}, "title,name,name\n# 1 Hits,a,b\n\"Lock, Stock, Barrel\"",
	)
	assert.Equal(t, 2, outcome.Items, outcome.Err)
}

func TestATitleMayHaveSeveralPlatforms(t *testing.T) {
	k, _ := fromFile(t, Spec{Kind: Catalog, URL: "c.csv"}, "title,platform\nA,C64/Amiga\nB,OS/2; c64\nC,CP/M")
	assert.Equal(t, "Titles for C64: A; B.", fact(k, "platform:c64").Text)
	assert.Equal(t, "Titles for CP/M: C.", fact(k, "platform:cp/m").Text)
	assert.Equal(t, "Titles for OS/2: B.", fact(k, "platform:os/2").Text)
}

func TestAFileListsDetailsAreNoDescription(t *testing.T) {
	for list, want := range map[string]string{
		"A.ZIP  45120  03-14-94  Moon Hop\n          ------------\n          Jump far": "Moon Hop Jump far",
		"A.ZIP  45,120 1994-03-14 21:07:00 Moon Hop":                                   "Moon Hop",
		"A.ZIP  14-Mar-94  9:07p  44.1 KB  [12] Moon Hop":                              "Moon Hop",
		"A.ZIP  [003] 45120 Mar 14 1994 Moon Hop":                                      "Moon Hop",
		"A.ZIP  45120   Moon Hop":                                                      "Moon Hop",
		"A.ZIP  45120 Moon Hop\nB.ZIP 99 Sun Hop":                                      "Moon Hop",
		"A.ZIP  45120  03-14-94\n   | ╔══════╗\n   | ║ Moon ║\n   | ╚══════╝":          "Moon",
		"A.ZIP  45120  03-14-94  1942 arcade clone":                                    "1942 arcade clone",
		"A.ZIP  45120  Mar 14 12:30 Moon Hop":                                          "Moon Hop",
		"A.ZIP  1.2M  2024-03-14T12:00:00 Moon Hop":                                    "Moon Hop",
		"A.ZIP  (45k) 14 March 1994 Moon Hop":                                          "Moon Hop",
		"A.ZIP  2048 puzzle\nB.ZIP  1942 shooter\nC.ZIP  Chess":                        "2048 puzzle",
		"A.ZIP  Moon\n------------\n       Hop\n\n       far":                          "Moon Hop far",
		"A.ZIP  64k intro":                           "64k intro",
		"A.ZIP  Moon Hop\n------------\n  Utilities": "Moon Hop",
	} {
		assert.Equal(t, want, text.Line(fileList(list).Titles[0].Description), list)
	}
}
