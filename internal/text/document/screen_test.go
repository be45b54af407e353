package document

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const columns = "@CLS@\x01h\x01c           Owl Main Menu\r\n" +
	"\xb3 \x01hN\x01n\xb3 New posts\x01\x85\xb3/A\xb3 Your avatar      [F] Files\r\n" +
	"  G> Log off (or /G)     ^K - Key list        (W)ho is on\r\n" +
	"@SYSONLY@  ! Editor of users@SYSONLY@\r\n  @MSGREPLY@ Reply to it\r\n"

func texts(t *testing.T, name, content string) (all []string) {
	t.Helper()
	entries, err := read(name, content)
	require.NoError(t, err)
	for _, entry := range entries {
		if !entry.Idle {
			all = append(all, fmt.Sprint(entry.Level, " ", entry.Text))
		}
	}
	return all
}

func TestAMenuScreenGivesAFactForEachKey(t *testing.T) {
	assert.Equal(t, []string{
		"0 New posts: press N on the main menu.", "0 Your avatar: type /A on the main menu.",
		"0 Files: press F on the main menu.", "0 Log off: press G or /G on the main menu.",
		"0 Key list: press Ctrl-K on the main menu.", "0 Who is on: press W on the main menu.",
		"90 Editor of users: press ! on the main menu.",
	}, texts(t, "mm.msg", columns))
}

func TestAHelpScreenIsNamedByItsContent(t *testing.T) {
	const screen = "    \xfe MESSAGE VIEW HELP \xfe\r\n\r\n    n  next message\r\n  q/l  quit\r\n   ^f  find text\r\n" +
		"  esc ... go back\r\n  bbs list of boards\r\n"
	assert.Equal(t, []string{
		"Next message | Next message (Message view): press N.", "Quit | Quit (Message view): press Q or L.",
		"Find text | Find text (Message view): press Ctrl-F.", "Go back | Go back (Message view): press Esc.",
	}, drafted(t, "MSGVHLP.ANS", screen))
}

func TestListsAndProseAreNoMenus(t *testing.T) {
	for _, content := range []string{
		"RULES\n\n1) Be kind\n2) No warez\n3) No spam\n4) Have fun",
		"RULES\n\na) Be kind\nb) No warez\nc) No spam\nd) Have fun",
		"RULES\n\n- Be kind\n- No warez\n* No spam\no Have fun",
		"Q: THE RULES\nA: 1) Be kind\n   2) No warez\n   3) No spam",
		"A new door is up.\nI hope that you like it.\nA second one comes soon.\nU know where to find it.",
	} {
		assert.NotContains(t, strings.Join(texts(t, "a.txt", content), " "), "press", content)
	}
}

func TestATableOfKeysWithinAFAQ(t *testing.T) {
	faq := strings.Repeat("What is this?\nIt is a board for owls,\nand for bats too.\n\n", 3) +
		"Reader keys\n\n  N - Next post\n  R - Reply\n  Q - Quit\n"
	assert.Contains(t, texts(t, "faq.txt", faq), "0 Reply (Reader): press R.")
}

func TestACodeIsFilledInOrPointedOut(t *testing.T) {
	const notice = "@CLS@\x01cWelcome to @BBS@. Ask (@SYSOP@) for help. Mail is read daily at a@b.example.\r\n\r\n" +
		"Your address is:\r\n\r\n<@EMAILADDR@> from now on. You are |UN here.@INCLUDE:foot.msg@@EOF@ Not this."
	document, err := Read("new.msg", []byte(notice), Setting{Board: "Owl BBS"})
	require.NoError(t, err)
	assert.Equal(t, []string{"@SYSOP@", "@EMAILADDR@", "|UN", "@INCLUDE:foot.msg@"}, document.Unresolved)
	assert.Equal(t, []string{"0 Welcome to Owl BBS. Mail is read daily at a@b.example."}, texts(t, "new.msg", notice))
	assert.Equal(t, "Ask (@SYSOP@) for help.", document.Entries[1].Text)
	assert.True(t, document.Entries[1].Idle)

	document, err = Read("new.msg", []byte(notice), Setting{Board: "Owl BBS", Sysop: "Ann"})
	require.NoError(t, err)
	assert.Contains(t, document.Entries[0].Text, "Ask (Ann) for help.")
}

func TestWhatOnlySomeCallersSeeIsNotPublic(t *testing.T) {
	for level, hidden := range map[string]string{
		"90": "\x01(The vault code is 1234.\x01)", "255": "@SHOW:LEVEL_60@The vault code is 1234.@SHOW@",
	} {
		assert.Equal(t,
			[]string{"0 All are welcome here.", level + " All are welcome here. The vault code is 1234."},
			texts(t, "a.msg", "All are welcome here.\r\n"+hidden))
	}
}

func TestAKeyGoesWithItsOwnLabel(t *testing.T) {
	want := []string{
		"0 Mail: press M on the main menu.", "0 Who is on: press W on the main menu.",
		"0 Doors: press D on the main menu.", "0 Goodbye: press G on the main menu.",
	}
	for _, rows := range []string{
		"Mail    [M]    Who is on  [W]\nDoors   [D]    Goodbye    [G]",
		"Mail (M)  Who is on (W)\nDoors (D) Goodbye (G)   Node one",
		"\xb3 Mail ..... M \xb3 Who is on.. W \xb3\n\xb3 Doors .... D \xb3 Goodbye.... G \xb3",
		"[M] Mail      [W] Who is on [D] Doors\n[G] Goodbye",
		"(M)ail (W)ho is on (D)oors (G)oodbye",
	} {
		assert.Equal(t, want, texts(t, "a.asc", "Main Menu\n"+rows), rows)
	}
}

func TestAMenuForReachingTheSysopIsForEveryone(t *testing.T) {
	const keys = "\n[P] Page\n[F] Feedback\n[Q] Quit"
	assert.Contains(t, texts(t, "a.asc", "Page Sysop Menu"+keys)[0], "0 Page: press P")
	assert.NotContains(t, texts(t, "a.asc", "Page Sysop Menu"+keys)[0], "90")
	assert.Contains(t, texts(t, "a.asc", "Sysop Menu"+keys)[0], "90 Page: press P")
}

func TestACodeRightAfterAColourIsStillACode(t *testing.T) {
	const art = "Welcome to \x1b[1m%BN\x1b[0m, all of you. Your name is \x1b[1;33m%UN here. " +
		"You have |07%TL1 left.\r\n" +
		"See owl.example/a%BAb for more."
	assert.Equal(t, []string{"0 Welcome to Owl BBS, all of you. See owl.example/a%BAb for more."},
		texts(t, "a.ans", art))
}
