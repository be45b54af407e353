package facts

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"Try Main > Mail > Inbox… for letters.": "path Main|Mail|Inbox",
		"People -> Who is Online and Board → Log off, or Alt+X.": "path People|Who is Online; path Board|Log off; " +
			"hotkey alt-x",
		"Main > Change password changes it.":                 "path Main|Change password",
		`Open "Files" » "New Scan" to look.`:                 "path Files|New Scan",
		"S on the main menu, then R, signs you up.":          "keys s|r",
		"Press F, then U to send or D to fetch.":             "keys f|u; keys f|d",
		"Use [M]ail, then [R]ead.":                           "keys m|r",
		"A guest and I can press a key.":                     "",
		"A on the main menu adds; ? on the main menu helps.": "keys a; keys ?",
		"Hit ^C, F10, Ctrl + Z, Ctrl-] or Esc.": "hotkey ctrl-c; hotkey f10; hotkey ctrl-z; " +
			"hotkey ctrl-]; hotkey esc",
		"Enter your name.": "",
		`Type /WHO, LOAD"$",8 or EXIT in #general.`: `command /who; command load"$",8; command exit; ` +
			`command #general`,
		"Call bbs.example.org:23 or https://example.org/a/.": "address bbs.example.org|23|; " +
			"address example.org||/a",
		"Write to me@example.org, 1:23/45 or 555-0100.": "address me@example.org||; address 1:23/45||; " +
			"address 555-0100||",
		"Moon Rover v1.2.0 came on 2026-03-02.":                  "name moon|rover; version 1.2.0; date 2026|3|2|",
		"It may be on the 2nd of May, 2026, or Fridays at 8 pm.": "date 2026|5|2|; date |||Friday; time 20:00",
		"Up to 1,500 or twenty-five on a 40x25 C64, one of them": "number 1500; number 25; number 40; number 25; " +
			"name c64",
	} {
		var got []string
		for _, anchor := range Read(text) {
			got = append(got, string(anchor.Kind)+" "+strings.Join(anchor.Parts, "|"))
		}
		assert.Equal(t, want, strings.Join(got, "; "), text)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("A > B, then C or D; 1 May 9:00 pm v1 Ctrl-] [x]y")
	f.Fuzz(func(t *testing.T, text string) {
		for _, anchor := range Read(text) {
			require.Equal(t, text[anchor.Start:anchor.End], anchor.Text)
			require.NotEmpty(t, anchor.Parts)
		}
	})
}
