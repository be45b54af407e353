package facts

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

var (
	isoDate    = text.Pattern(`^(\d{4})[-/]0?(\d\d?)[-/]0?(\d\d?)$`)
	clockTime  = text.Pattern(`^(\d\d?)(?::(\d\d))?([ap]\.?m)?$`)
	namedTimes = map[string]string{"midnight": "00:00", "noon": "12:00", "midday": "12:00"}
	// alsoWords are month names that are everyday words too.
	alsoWords = words.NewSet("may march mar august")
)

func (r *reader) date(i int) {
	token := r.at(i)
	if token.Mark {
		return
	}
	if isDigits(token.Fold[:1]) {
		if match := isoDate().FindStringSubmatch(token.Fold); match != nil {
			r.add(Date, i, i, match[1], match[2], match[3], "")
		}
		return
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		if strings.EqualFold(strings.TrimSuffix(token.Fold, "s"), day.String()) {
			r.add(Date, i, i, "", "", "", day.String())
			return
		}
	}
	if month := monthNumber(token.Fold); month != 0 {
		r.dateInWords(i, month)
	}
}

func monthNumber(fold string) int {
	for month := time.January; month <= time.December; month++ {
		if name := month.String(); strings.EqualFold(fold, name) || strings.EqualFold(fold, name[:3]) {
			return int(month)
		}
	}
	return 0
}

// dateInWords reads "10 April 2026", "April 10th, 2026" and the like round the month at token i.
func (r *reader) dateInWords(i, month int) {
	first, last := i, i
	before := i - 1
	if r.at(before).Fold == "of" {
		before--
	}
	after := i + 1
	if r.at(after).Fold == "the" {
		after++
	}
	var year, day string
	if leading := r.dayOfMonth(before); leading != "" {
		day, first = leading, before
	} else if trailing := r.dayOfMonth(after); trailing != "" {
		day, last = trailing, after
	}
	next := last + 1
	if r.at(next).Fold == "," || r.at(next).Fold == "of" {
		next++
	}
	if fold := r.at(next).Fold; len(fold) == 4 && isDigits(fold) {
		year, last = fold, next
	}
	token := r.at(i)
	if first == last &&
		(len(token.Text) == 3 && token.Fold != "may" ||
			alsoWords[token.Fold] && (!token.Capitalised() || r.opensSentence(i))) {
		return
	}
	r.add(Date, first, last, year, strconv.Itoa(month), day, "")
}

func (r *reader) dayOfMonth(i int) string {
	if !r.free(i) {
		return ""
	}
	day, err := strconv.Atoi(strings.TrimRight(r.at(i).Fold, "stndrh"))
	if err != nil {
		day = ordinals[r.at(i).Fold]
	}
	if day < 1 || day > 31 {
		return ""
	}
	return strconv.Itoa(day)
}

func (r *reader) clock(i int) {
	fold := r.at(i).Fold
	if named := namedTimes[fold]; named != "" {
		r.add(Time, i, i, named)
		return
	}
	if n, ok := cardinals[fold]; ok {
		fold = strconv.Itoa(n)
	}
	if !isDigits(fold[:min(1, len(fold))]) {
		return
	}
	last := i
	if half := strings.ReplaceAll(r.at(i+1).Fold, ".", ""); half == "am" || half == "pm" {
		fold, last = fold+half, i+1
	}
	match := clockTime().FindStringSubmatch(fold)
	if match == nil || match[2] == "" && match[3] == "" {
		return
	}
	hour, _ := strconv.Atoi(match[1])
	minute, _ := strconv.Atoi(match[2])
	if half := match[3]; half != "" && hour <= 12 {
		hour %= 12
		if half[0] == 'p' {
			hour += 12
		}
	}
	r.add(Time, i, last, fmt.Sprintf("%02d:%02d", hour, minute))
}
