package document

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/text"
)

// A code with no known value is kept between these marks, which are in CP437 and so survive drawing.
const holeStart, holeEnd = "⌠", "⌡"

var hole = text.Pattern(holeStart + `([^` + holeEnd + `]*)` + holeEnd)

const (
	colourCode = `@X[[:xdigit:]]{2}`
	hotSpot    = "@[~`][^\\s@]+@"
	atCode     = `@(?:![^\s@]+|(?:80COLS|[A-Z][A-Z\d_.]+)(?:[:|-][^\s@]{0,120})?)@`
	levelCode  = `\x01[!@#$%^&*()]`
	wwivCode   = `\|@[A-Za-z]|\|\{[^{}\n]{1,80}\}`
	// Outside a board's display files, these would be a table's cell or part of an address.
	pipeCode   = `\|[A-Z]{2}\b|\|(?:CL|CR|PA)`
	enigmaCode = `%[A-Z]{2}\d{0,2}(?:\([^()\n]{0,20}\))?`

	anywhereCodes = colourCode + `|` + hotSpot + `|` + atCode + `|` + levelCode + `|` + wwivCode
)

var (
	codeAnywhere = text.Pattern(anywhereCodes)
	codeOnScreen = text.Pattern(anywhereCodes + `|` + pipeCode)
	codeInArt    = text.Pattern(anywhereCodes + `|` + pipeCode + `|` + enigmaCode)
	// layoutCode is the name of one that prints no words.
	layoutCode = text.Pattern(`^(?:CLS|CLEAR|CLR\w*|CENTER|HOT|CLEAR_HOT|FILL|PAUSE|MORE|NOPAUSE|POFF|PON|AUTOMORE` +
		`|RESETPAUSE|(?:WORD)?WRAP|WRAPOFF|TRUNCATE|TRUNCOFF|80COLS|Q(?:ON|OFF)|X(?:ON|OFF)|(?:NO)?STOP|NOCODE|BELL` +
		`|BEEP|(?:LINE)?DELAY|WAIT|GETKEY|CONTINUE|HOME|GOTOXY|POS|PUSHXY|POPXY|UP|DOWN|LEFT|RIGHT|RAINBOW|FONT|BPS` +
		`|SYNC|ASYNC|PA|!.*)$`)
	// codeFormat is Synchronet's, as in @BBS-L20@, @BBS-R####@ and @BBS|L20@.
	codeFormat = text.Pattern(`^[|-][TU>]*[LRC][A-Z>]*(\d*)`)
)

// The levels of what a board shows to its sysops only, and by a rule that is not understood.
const sysopLevel, hiddenLevel = 90, 255

// resolution is a document with its codes filled in.
type resolution struct {
	public, whole string
	level         int // of what only the whole has, or 0
	unresolved    []string
}

type resolver struct {
	resolution
	setting      Setting
	isRestricted bool
	isOver       bool
}

func resolveCodes(name, written string, setting Setting) resolution {
	pattern := codeAnywhere()
	if isArt(name) {
		pattern = codeInArt()
	} else if isDrawn(written) {
		pattern = codeOnScreen()
	}
	r := resolver{setting: setting}
	var public, whole strings.Builder
	write := func(s string) {
		whole.WriteString(s)
		if r.isRestricted {
			s = strings.Repeat("\n", strings.Count(s, "\n"))
		}
		public.WriteString(s)
	}
	done := 0
	for _, at := range pattern.FindAllStringIndex(written, -1) {
		before, code := written[done:at[0]], written[at[0]:at[1]]
		done = at[1]
		write(before)
		if code[0] != '%' || !isWithinWord(before, written[done:]) {
			code = r.valueOf(code)
		}
		write(code)
		if r.isOver {
			done = len(written)
			break
		}
	}
	write(written[done:])
	r.public, r.whole = public.String(), whole.String()
	return r.resolution
}

func (r *resolver) valueOf(code string) string {
	switch {
	case code[0] == '\x01':
		r.restrict(code[1] != ')', sysopLevel)
		return ""
	case code == "|CL" || code == "|CR" || code[0] == '@' && code[len(code)-1] != '@':
		return code // the canvas follows these
	case code[0] == '@':
		return r.atValue(code)
	case code == "|PA":
		return ""
	case code == "|BN" || strings.HasPrefix(code, "%BN"):
		return r.known(code, r.setting.Board)
	}
	return r.known(code, "")
}

var (
	wordEnd   = text.Pattern(`\w$`)
	colourEnd = text.Pattern(`(?:\x1b\[[\d;?=]*[A-Za-z]|\|\d\d|\x01.)$`)
	wordStart = text.Pattern(`^[A-Za-z_]`)
)

// isWithinWord reports whether what stands between two texts is part of a word or an address.
func isWithinWord(before, after string) bool {
	const longestColour = 40
	before = before[max(0, len(before)-longestColour):]
	return wordEnd().MatchString(before) && !colourEnd().MatchString(before) || wordStart().MatchString(after)
}

func (r *resolver) atValue(code string) string {
	inner := code[1 : len(code)-1]
	if inner[0] == '~' || inner[0] == '`' {
		label, _, _ := strings.Cut(inner[1:], inner[:1])
		return label
	}
	name, format := inner, ""
	if at := strings.IndexAny(inner, ":|-"); at > 0 {
		name, format = inner[:at], inner[at:]
	}
	switch {
	case name == "EOF":
		r.isOver = true
	case name == "SYSONLY":
		r.restrict(!r.isRestricted, sysopLevel)
	case name == "HIDE" || name == "IFSEC" || name == "SHOW" && format != "":
		r.restrict(true, hiddenLevel)
	case name == "SHOW" || name == "ENDIF" || name == "ELSE":
		r.isRestricted = false
	case name == "CRLF":
		return "\n"
	case name == "AT":
		return "@"
	case name == "INCLUDE" || name == "TYPE" || name == "MENU" || name == "EXEC":
		r.note(code) // a whole other screen, which leaves no hole in a sentence
	case name == "BBS" || name == "BOARDNAME":
		return padded(r.known(code, r.setting.Board), code, format)
	case name == "SYSOP":
		return padded(r.known(code, r.setting.Sysop), code, format)
	case !layoutCode().MatchString(name):
		return r.known(code, "")
	}
	return ""
}

// padded keeps the columns that follow a value in their place.
func padded(value, code, format string) string {
	found := codeFormat().FindStringSubmatch(format)
	if found == nil {
		return value
	}
	width, err := strconv.Atoi(found[1])
	if err != nil {
		width = len(code)
	}
	const widest = 80
	return fmt.Sprintf("%-*s", min(width, widest), value)
}

func (r *resolver) restrict(isOn bool, level int) {
	r.isRestricted = isOn
	if isOn {
		r.level = max(r.level, level)
	}
}

// known is a code's value, or else a hole.
func (r *resolver) known(code, value string) string {
	if value != "" {
		return value
	}
	r.note(code)
	name, _, _ := strings.Cut(strings.Trim(code, "@|%{}"), "|")
	return holeStart + strings.ReplaceAll(name, " ", "") + holeEnd
}

func (r *resolver) note(code string) {
	const most = 100
	if len(r.unresolved) < most && !slices.Contains(r.unresolved, code) {
		r.unresolved = append(r.unresolved, code)
	}
}

func hasHole(s string) bool { return strings.Contains(s, holeStart) || strings.Contains(s, holeEnd) }

// withHolesNamed is for the reviewer's eyes.
func withHolesNamed(s string) string { return hole().ReplaceAllString(s, "@$1@") }

// withoutHoles takes the sentences that have one out of a paragraph.
func withoutHoles(paragraph string) (kept string, leftOut []string) {
	if !hasHole(paragraph) {
		return paragraph, nil
	}
	var whole []string
	for _, sentence := range text.Sentences(paragraph) {
		if hasHole(sentence) {
			leftOut = append(leftOut, withHolesNamed(sentence))
		} else {
			whole = append(whole, sentence)
		}
	}
	return strings.Join(whole, " "), leftOut
}
