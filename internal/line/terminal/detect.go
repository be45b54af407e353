package terminal

import (
	"strings"

	"bbs.example/master/internal/text"
)

// CharsetOf goes by a terminal's name. BBS terminals call themselves ansi or syncterm; most others speak UTF-8.
// It is Ask for no name, and for that of a modem, behind which may be any machine.
func CharsetOf(name string) Charset {
	switch name = strings.ToLower(name); {
	case text.HasAny(name, "petscii", "petascii", "cbm", "commodore", "c64", "c128"):
		return PETSCII
	case strings.Contains(name, "atascii"):
		return ATASCII
	case text.HasAny(name, "ansi", "syncterm", "437"):
		return CP437
	case name == "" || text.HasAny(name, "modem", "unknown"):
		return Ask
	}
	return UTF8
}

// CharsetQuestion is in capitals and on one line, so that every machine can show it before its set is known.
const CharsetQuestion = "PRESS DEL OR BACKSPACE: "

// CharsetOfKey tells a machine by the first byte that it sends after CharsetQuestion.
// isSpent is false for a caller who has simply begun to type.
func CharsetOfKey(first byte) (charset Charset, isSpent bool) {
	switch first {
	case petsciiDelete:
		return PETSCII, true
	case atasciiBackspace, atasciiEndOfLine:
		return ATASCII, true
	}
	return CP437, first == '\b' || first == 0x7f
}
