package dropfile

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/internal/text"
)

// The levels that BBSDEV.DRP's words stand for.
const (
	sysopLevel   = 255
	cosysopLevel = 250
)

const (
	maxHandle = 40
	maxTime   = 6 * time.Hour
)

type format struct {
	pattern string
	// read returns false if the lines are not of the format.
	read func(lines, time.Time) (Caller, bool)
}

// formats are in order of preference: those that say more come first.
var formats = []format{
	{
		"bbsdev.drp", readBBSDev,
	},
	{"door32.sys", readDoor32},
	{"chain.txt", readChain},
	{"door.sys", readDoorSys},
	{"dorinfo*.def", readDorinfo},
}

func formatOf(path string) int {
	return slices.IndexFunc(formats, func(f format) bool {
		matched, _ := filepath.Match(f.pattern, strings.ToLower(filepath.Base(path))) // the patterns are well formed
		return matched
	})
}

// Parse reads a drop file's content. Its name says the format.
func Parse(name string, content []byte, now time.Time) (Caller, error) {
	which := formatOf(name)
	if which < 0 {
		return Caller{}, fmt.Errorf("%s: not named DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CHAIN.TXT or BBSDEV.DRP", name)
	}
	decoded := strings.TrimPrefix(string(content), "\ufeff")
	if formats[which].pattern != "bbsdev.drp" {
		decoded, _ = charmap.CodePage437.NewDecoder().String(decoded) // every byte has a character
	}
	caller, ok := formats[which].read(strings.Split(text.Tidy(decoded), "\n"), now)
	if !ok {
		return Caller{}, fmt.Errorf("%s: empty, or not in the format that its name says", name)
	}
	// Boards with no limit write any large number, which must not be told as the caller's.
	if caller.TimeLeft >= maxTime {
		caller.TimeLeft = 0
	}
	return caller, nil
}

// lines are numbered from 1, as the formats' documents number them.
type lines []string

func (l lines) text(n int) string {
	if n > len(l) {
		return ""
	}
	return text.Limit(l[n-1], maxHandle)
}

// number is 0 for anything but a number that is 0 or more. WWIV writes some with decimals.
func (l lines) number(n int) int {
	whole, _, _ := strings.Cut(l.text(n), ".")
	number, err := strconv.ParseInt(whole, 10, 32)
	if err != nil {
		return 0
	}
	return max(0, int(number))
}

func (l lines) isNumber(n int) bool { return l.number(n) > 0 || l.text(n) == "0" }

func (l lines) time(n int, unit time.Duration) time.Duration {
	return min(time.Duration(l.number(n)), maxTime/unit) * unit
}

func readDoor32(l lines, _ time.Time) (Caller, bool) {
	caller := Caller{
		ID:       l.text(5),
		Handle:   cmp.Or(l.text(7), l.text(6)),
		Level:    l.number(8),
		TimeLeft: l.time(9, time.Minute),
		Plain:    l.text(10) == "0",
	}
	if strings.HasPrefix(l.text(4), "WWIV") {
		caller.TimeLeft = l.time(9, time.Second)
	}
	if l.number(1) == 2 {
		caller.Socket = l.number(2)
	}
	return caller, l.isNumber(1) && l.number(1) <= 2
}

func readDoorSys(l lines, _ time.Time) (Caller, bool) {
	graphics := strings.ToUpper(l.text(20))
	return Caller{
		ID: l.text(26), Handle: cmp.Or(l.text(36), l.text(10)), Level: l.number(15),
		TimeLeft: cmp.Or(l.time(19, time.Minute), l.time(18, time.Second)), Rows: l.number(21),
		Plain: graphics == "7E" || graphics == "NG" && !strings.EqualFold(l.text(39), "Y"),
	}, strings.HasPrefix(strings.ToUpper(l.text(1)), "COM")
}

func readDorinfo(l lines, _ time.Time) (Caller, bool) {
	handle := l.text(7)
	if last := l.text(8); last != "" && last != handle && last != "NLN" { // NLN is "no last name"
		handle += " " + last
	}
	return Caller{Handle: handle, Level: l.number(11), TimeLeft: l.time(12, time.Minute), Plain: l.text(10) == "0"},
		strings.HasPrefix(strings.ToUpper(l.text(4)), "COM") || l.isNumber(4)
}

func readChain(l lines, _ time.Time) (Caller, bool) {
	return Caller{
		ID: l.text(1), Handle: l.text(2), Level: l.number(11), TimeLeft: l.time(16, time.Second),
		Plain: l.text(14) == "0", Columns: l.number(9), Rows: l.number(10),
	}, l.isNumber(1)
}

func readBBSDev(l lines, now time.Time) (Caller, bool) {
	caller := Caller{
		ID: l.text(
			5,
		),
		Handle:  l.text(4),
		Plain:   strings.EqualFold(l.text(8), "N"),
		Columns: l.number(6),
		Rows:    l.number(7),
		Charset: l.text(12),
		Level:   cmp.Or(map[string]int{"sysop": sysopLevel, "cosysop": cosysopLevel}[l.text(17)], l.number(17)),
	}
	if l.text(2) == "socket" {
		caller.Socket = l.number(3)
	}
	if logOff, err := time.Parse(time.RFC3339, l.text(11)); err == nil {
		caller.TimeLeft = max(logOff.Sub(now), time.Nanosecond)
	}
	return caller, strings.HasPrefix(l.text(1), "1.")
}
