package document

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
)

func read(name, content string) ([]Entry, error) {
	document, err := Read(name, []byte(content), Setting{Charset: charmap.CodePage437, Board: "Owl BBS"})
	return document.Entries, err
}

func drafted(t *testing.T, name, content string) (lines []string) {
	t.Helper()
	entries, err := read(name, content)
	require.NoError(t, err)
	for _, entry := range entries {
		if !entry.Idle {
			lines = append(lines, entry.Title+" | "+entry.Text)
		}
	}
	return lines
}

const markdown = `---
layout: page for the web
---
# Owl FAQ

- [How do I join the board?](#join)

## How do I join?

Type **NEW** at the prompt. See [the rules](https://example.org/rules) &amp; join ` + "`#owls`" + `.

**Can I upload?**
Yes.

## Keys

| Key | Does |
|---|---|
| F2 | opens the wall |

<details><summary>Is there IRC?</summary>
Try irc.example.org on Fridays.
</details>
`

func TestMarkdown(t *testing.T) {
	assert.Equal(t, []string{
		"How do I join? | Type NEW at the prompt. See the rules (https://example.org/rules) & join #owls.",
		"Can I upload? | Can I upload? Yes.",
		"Keys | F2: opens the wall.",
		"Is there IRC? | Try irc.example.org on Fridays.",
	}, drafted(t, "faq.md", markdown))
}

const plain = "OWL FAQ\r\n=======\r\n\r\nQ: How do I join?\r\nA: Type NEW at\r\n   the prompt.\r\n\r\n" +
	"2. Where is the wall?\r\n\r\nPress W for it\r\n\r\n" +
	"Rules\r\n-----\r\n* Be kind to callers\r\n* No warez here\r\n\x1a"

func TestText(t *testing.T) {
	assert.Equal(t, []string{
		"How do I join? | Type NEW at the prompt.",
		"Where is the wall? | Press W for it.",
		"Rules | Be kind to callers. No warez here.",
	}, drafted(t, "faq.txt", plain))
}

func TestABulletinInCapitalsIsNotAllHeadings(t *testing.T) {
	assert.Equal(t, []string{"HOURS | THE BOARD IS CLOSED EACH NIGHT FROM TWO TO THREE."},
		drafted(t, "a.asc", "HOURS\r\rTHE BOARD IS CLOSED EACH\rNIGHT FROM TWO TO THREE\r"))
}

func TestEveryEncodingAndMarkupGivesTheSameSentence(t *testing.T) {
	sauce := "SAUCE00" + strings.Repeat("by some artist \x00", 8)[:121]
	for _, content := range []string{
		"The café opens at nine.",
		"\ufeffThe café opens at nine.\r\n",
		"\xc9\xcd\xcd\xbb\r\n\xba The caf\x82 opens at nine. \xba\r\n",
		"The caf\x82 opens at nine.\x1a" + sauce,
		"The caf\x82 opens at nine." + sauce,
		"\x1b[2J\x1b[1;33mThe\x1b[Ccaf\x82\x1b[1;16Hat nine.\x1b[1;10Hopens",
		"|07The |15café|07 opens at nine.",
		"\x01h\x01yThe caf\x82\x01n opens at nine.",
		"@X0FThe café opens at nine.",
	} {
		for _, name := range []string{"news.ans", "news.ASC", "news.txt"} {
			assert.Equal(
				t,
				[]string{"The café opens at nine | The café opens at nine."},
				drafted(t, name, content),
				"%s: %q",
				name,
				content,
			)
		}
	}
	assert.Equal(t, []string{"a b c | a b c."}, drafted(t, "news.txt", "\xff\xfea\x00 \x00b\x00 \x00c\x00.\x00"))
}

func TestACharacterSetIsNeverGuessed(t *testing.T) {
	fromWindows := []byte("News\r\nThe caf\xe9 isn\x92t open.")
	_, err := Read("news.txt", fromWindows, Setting{})
	assert.Regexp(t, "^news.txt:2: bytes that are not UTF-8.*--charset", err)
	document, err := Read("news.txt", fromWindows, Setting{Charset: charmap.Windows1252})
	require.NoError(t, err)
	assert.Contains(t, document.Entries[0].Text, "The café isn’t open.")
	document, err = Read("news.asc", []byte("The caf\x82 is open."), Setting{})
	require.NoError(t, err)
	assert.Equal(t, "The café is open.", document.Entries[0].Text)
}

func TestAWordCutByTheScreensEdgeIsJoined(t *testing.T) {
	sentence := strings.Repeat("Callers ", 9) + "are welcome here."
	assert.Contains(t, drafted(t, "a.txt", "|07"+sentence)[0], " | "+sentence)
}

func TestNothingFoundSaysWhy(t *testing.T) {
	for content, why := range map[string]string{
		"": "no sentence", "RULES\n\n\xdb\xdb\xb2\xb1": "no sentence",
		"PK\x03\x04\x00\x00 one two three":    "not a text file",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "not a text file",
	} {
		_, err := read("a.txt", content)
		require.ErrorIs(t, err, ErrNothing)
		assert.ErrorContains(t, err, why)
	}
}

func TestAFAQsFrameIsNoFact(t *testing.T) {
	contents, topics := "CONTENTS\n\n", ""
	for n, animal := range []string{"owls", "bats", "moths", "frogs", "newts"} {
		contents += fmt.Sprintf(" %d. I saw some %s.\n", n+1, animal)
		topics += fmt.Sprintf("%d. Q. I saw some %s.\n   A. Tell the warden about them.\n\n", n+1, animal)
	}
	entries, err := read(
		"faq.txt",
		"Welcome to the pond, and mind the edge.\n\n"+contents+"\n"+topics+"Dogs: Keep them on a lead.\n\n"+
			"Kind regards,\n-- Ann\n"+
			strings.Repeat(
				"=", 40,
			)+"\nThat is all, folks.",
	)
	require.NoError(t, err)
	assert.True(t, entries[0].Idle)
	all := slices.DeleteFunc(entries, func(entry Entry) bool { return entry.Idle })
	require.Len(t, all, 5)
	assert.Equal(t, "I saw some owls.", all[0].Title)
	assert.Equal(t, "Tell the warden about them. Dogs: Keep them on a lead.", all[4].Text)
	assert.Contains(t, all[4].Keys, "dogs")
}

func TestWhatOnlyLooksLikeAFrameIsKept(t *testing.T) {
	const steps = "1. Go to files\n2. Pick an area\n3. Tag a file\n4. Press D\n5. Pick a protocol\n6. Wait\n\n"
	all := drafted(t, "faq.txt", "ZMODEM\n\n"+steps+"XMODEM\n\n"+steps+"\x1aDUES\n\nSend us a cheque.")
	require.Len(t, all, 3)
	assert.Contains(t, all[0], "Go to files. Pick an area.")
	for _, signOff := range []string{"Thanks for reading!", "Keep calling!\n-- Marge", "Cheers,\nMarge"} {
		assert.Equal(
			t, "Dues | Send us a cheque.",
			drafted(t, "faq.md", strings.Repeat("## Dues\n\nSend us a cheque.\n\n", 5)+signOff)[4],
		)
	}
	all = drafted(t, "faq.md", strings.Repeat("## Dues\n\nSend cheques to the club\n\n", 5)+"Portland, Oregon")
	assert.Contains(t, all[4], "Portland, Oregon")
}

func TestAFigureInATableKeepsItsColumnsName(t *testing.T) {
	assert.Equal(
		t, []string{"Calling | SSH: owl.example.org, Port 2222."},
		drafted(t, "a.md", "##Calling\n\n| How | Where | Port |\n|-|-|-|\n| SSH | owl.example.org | 2222 |"),
	)
}

func TestMarksPastTheLimitsAreText(t *testing.T) {
	links := markdownSections([]byte(strings.Repeat("[a](b) ", mostMarks)))
	assert.True(t, strings.HasPrefix(links[0].paragraphs[0], "a a "))
	assert.True(t, strings.HasSuffix(links[0].paragraphs[0], "[a](b)"))
	quotes := markdownSections([]byte(strings.Repeat("> ", 3*deepestList) + "a"))
	assert.True(t, strings.HasSuffix(quotes[0].paragraphs[0], "> > a"))
	table := markdownSections(
		[]byte(strings.Repeat("a|", 50) + "\n" + strings.Repeat("-|", 50) + strings.Repeat("\nb", 50)),
	)
	assert.Len(t, table[0].paragraphs, 1)
}

func TestASubsectionKeepsItsParent(t *testing.T) {
	want := []string{
		"Owl: Windows | Owl, Windows: Run the installer first.",
		"Bat: Windows | Bat, Windows: Unzip it somewhere safe.",
	}
	for name, content := range map[string]string{
		"a.md": "# Calling\n## Owl\n### Windows\nRun the installer first.\n" +
			"## Bat\n### Windows\nUnzip it somewhere safe.",
		"a.txt": "Owl\n===\n\nWindows\n---\nRun the installer first.\n\n" +
			"Bat\n===\n\nWindows\n---\nUnzip it somewhere safe.",
		"b.txt": "OWL\n\nWindows\n\nRun the installer first.\n\nBAT\n\nWindows\n\nUnzip it somewhere safe.",
		"a.html": "<h2>Owl</h2><h3>Windows</h3>Run the installer first." +
			"<h2>Bat</h2><h3>Windows</h3>Unzip it somewhere safe.",
		"wiki.txt": "====== Calling ======\n===== Owl =====\n==== Windows ====\nRun the **installer** first.\n" +
			"===== Bat =====\n==== Windows ====\nUnzip it somewhere safe.",
	} {
		got := strings.Join(drafted(t, name, content), "\n")
		assert.Equal(t, strings.ToLower(strings.Join(want, "\n")), strings.ToLower(got), name)
	}
}

func TestAWrappedQuestionStaysWhole(t *testing.T) {
	const question = "What do I do when the board says that all of its nodes are busy?"
	wrapped := strings.Replace(question, " of its", "\n   of its", 1)
	for _, content := range []string{
		"Q: " + wrapped + "\nA: Call again in a while.", wrapped + "\n\nCall again in a while.",
		"3. " + wrapped + "\nCall again in a while.",
	} {
		for _, name := range []string{"faq.txt", "faq.md"} {
			entries, err := read(name, content)
			require.NoError(t, err)
			require.Len(t, entries, 1, content)
			assert.Equal(t, []string{question}, entries[0].Questions, content)
			assert.Equal(t, "Call again in a while.", entries[0].Text, content)
		}
	}
}

func TestALongSectionGoesOnInShortFacts(t *testing.T) {
	for _, body := range []string{
		strings.Repeat("Be kind to every owl. ", 200), strings.Repeat("owl ", 1000) + "end.",
	} {
		entries, err := read("a.md", "## Rules\n"+body)
		require.NoError(t, err)
		var told []string
		for n, entry := range entries {
			assert.LessOrEqual(t, len(entry.Text), longestPart)
			assert.Equal(t, n > 0, entry.Continues)
			told = append(told, entry.Text)
		}
		assert.Equal(t, strings.TrimSpace(body), strings.Join(told, " "))
	}
}

func TestAPageIsReadWithoutItsSitesFrame(t *testing.T) {
	const page = `<!DOCTYPE html><title>Owl</title><style>p {}</style><nav><a href="/">Home of the owls</a></nav>
<main><div id="dw__toc"><ul><li><a href="#a">How do I join the board?</a></ul></div>
<h2>How do I
join?</h2><p>Type <b>NEW</b> &amp; see <a href="https://example.org/r">the rules</a>.<script>alert("a b c")</script>
<p hidden>The password is here.<dl><dt>Is there IRC?<dd>Try it on Fridays.</dl>
<h2>Ports</h2><table><tr><th>How<th>Port<tr><td>SSH<td>2222</table></main><footer>Made by some owls.</footer>`
	assert.Equal(t, []string{
		"How do I join? | Type NEW & see the rules (https://example.org/r).",
		"Is there IRC? | Try it on Fridays.", "Ports | SSH: Port 2222.",
	}, drafted(t, "faq", page))
	document, err := Read("a.htm", []byte("<meta charset=iso-8859-2><p>The caf\xe9 of Gy\xf5r is open."), Setting{})
	require.NoError(t, err)
	assert.Equal(t, "The café of Győr is open.", document.Entries[0].Text)
}

func TestDokuWiki(t *testing.T) {
	const page = "====== Owl ======\n~~NOTOC~~\n===== Calling =====\n{{:owl.png|}}Use //SyncTERM// with " +
		"[[https://example.org/a|our entry]], or see [[help:terminal_programs]].\\\\ Type ''%%//WHO%%'' there.\n" +
		"===== Ports =====\n^ How ^ Port ^\n| SSH | 2222 |\n  * <del>Port 23</del> Telnet is closed\n"
	assert.Equal(t, []string{
		"Calling | Use SyncTERM with our entry (https://example.org/a), or see terminal programs. Type //WHO there.",
		"Ports | SSH: Port 2222. Telnet is closed.",
	}, drafted(t, "start.txt", page))
}

func TestAFolderHasEachScreenOnce(t *testing.T) {
	names := []string{".a.txt", "logo.png", "main.40col.msg", "main.msg", "news.ans", "news.asc", "tiny.40col.asc"}
	assert.Equal(t, []string{"main.msg", "news.asc", "tiny.40col.asc"}, Among(names))
}

func FuzzNoFactHasACodeOrIsLong(f *testing.F) {
	names := []string{"a.md", "a.txt", "a.ans", "a.html"}
	for i, content := range []string{markdown, plain, columns, "<h1>a</h1><pre>@BBS@ is here now</pre>"} {
		f.Add(uint8(i), content)
	}
	f.Add(uint8(1), "== a ==\n**b** [[c|d]] e f\n^ g ^\n| 1 |")
	f.Fuzz(func(t *testing.T, kind uint8, content string) {
		entries, _ := read(names[int(kind)%len(names)], content)
		for _, entry := range entries {
			require.NotEmpty(t, entry.Text)
			require.False(t, hasHole(entry.Text) && !entry.Idle, entry.Text)
			require.Less(t, utf8.RuneCountInString(entry.Text), 2*longestPart)
		}
	})
}

func TestAListOfBansKeepsItsHeading(t *testing.T) {
	for name, content := range map[string]string{
		"a.html": "<h2>You must not</h2><ul><li>Post spam<li>Share your password</ul>",
		"a.md":   "## You must not\n- Post spam\n- Share your password",
		"a.txt":  "You must not:\n\n - Post spam\n - Share your password",
	} {
		assert.Equal(t, []string{"0 You must not: Post spam. Share your password."}, texts(t, name, content), name)
	}
	assert.Equal(t, []string{"0 What is banned? Spam and all adverts."},
		texts(t, "a.md", "## What is banned?\nSpam and all adverts."))
	for _, trouble := range []string{"Why can't I post?", "I can't post", "What if it does not work?"} {
		assert.Equal(t, []string{"0 Wait for a day."}, texts(t, "a.md", "## "+trouble+"\nWait for a day."))
	}
}

func TestAShortValueIsKeptWithItsHeading(t *testing.T) {
	for name, content := range map[string]string{
		"a.html": "<dl><dt>Telnet<dd>23<dt>Time limit<dd>60 minutes</dl>",
		"a.txt":  "Telnet:\n23\n\nTime limit:\n60 minutes\n",
	} {
		assert.Equal(t, []string{"0 Telnet: 23.", "0 Time limit: 60 minutes."}, texts(t, name, content), name)
	}
}

func TestACellIsToldWithItsOwnColumnsName(t *testing.T) {
	const rows = "<tr><td>Guest<td rowspan=2>30<td>No<tr><td>Member<td>Yes<tr><td>Lurker<td colspan=2>None</table>"
	const want = "0 Guest: Minutes 30, Post No. Member: Minutes 30, Post Yes. Lurker: Minutes None, Post None."
	for name, content := range map[string]string{
		"a.html": "<table><tr><th>Level<th>Minutes<th>Post" + rows,
		"b.html": "<table><tr><td><b>Level</b><td><b>Minutes</b><td><b>Post</b>" + rows,
		"a.txt": "== Levels ==\n^ Level ^ Minutes ^ Post ^\n| Guest | 30 | No |\n| Member | ::: | Yes |\n" +
			"| Lurker | None | None |",
	} {
		assert.Equal(t, []string{want}, texts(t, name, content), name)
	}
}

func TestAPageWithinATableOrAForm(t *testing.T) {
	const faq = "<p><b>Is there IRC?</b><br>Try it on Fridays.<p><b>How large?</b><br>Up to 2<sup>20</sup> bytes."
	for _, page := range []string{
		"<table><tr><td><a href=a.html>Home</a><td>" + faq + "</table>",
		"<form><h1>Owl</h1>" + faq + "<button>Send it to us</button></form><form>Search this whole site</form>",
	} {
		assert.Equal(t, []string{"0 Try it on Fridays.", "0 Up to 2^20 bytes."}, texts(t, "a.html", page), page)
	}
}

func TestWhatAWikiHidesIsNotTold(t *testing.T) {
	for _, hidden := range []string{
		"<ifauth @admin>The code is 1234.</ifauth>", "<del>It was port 23.</del>", "~~NOTOC~~ <!-- ask Ann -->",
		"~~NOTOC~~ /*ask Ann*/ FIXME",
	} {
		assert.Equal(t, []string{"0 Call us by SSH."}, texts(t, "a.txt", "== Calling ==\nCall us by SSH. "+hidden))
	}
	assert.Equal(t, []string{"0 You can call us with this command: ssh new@owl.example. Then sign up."},
		texts(t, "a.txt", "== A ==\nYou can call us with this command:\n"+
			"<code>\nssh new@owl.example\n</code>\nThen sign up."))
}

func TestAFigureInAPlainTableKeepsItsColumnsName(t *testing.T) {
	for _, table := range []string{
		"Level   Minutes   Files\nNew     30        none\nMember  120       20\n",
		"Level\tMinutes\tFiles\n-----\t-----\t-----\nNew\t30\tnone\nMember\t120\t20\n",
		"| Level | Minutes | Files |\n| New | 30 | none |\n| Member | 120 | 20 |\n",
	} {
		assert.Equal(
			t, []string{"ACCESS | New: Minutes 30, Files none. Member: Minutes 120, Files 20."},
			drafted(t, "faq.txt", "ACCESS\n------\n"+table), table,
		)
	}
}

func TestATableWithNoHeaderKeepsItsFirstRow(t *testing.T) {
	for first, table := range map[string]string{
		"Monday": "Monday  Closed  Closed\nTuesday  9:00  17:00\nWednesday  9:00  12:00\n",
		"Crypt":  "Crypt  Fantasy  daily\nStarLanes  Space  50\nMoss  Fantasy  25\n",
	} {
		assert.Contains(t, strings.Join(drafted(t, "faq.txt", "HOURS\n-----\n\n"+table), " "), first)
	}
}
