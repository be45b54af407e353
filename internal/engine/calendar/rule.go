package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// rule is an RRULE, with what it leaves open taken from the event's first start.
type rule struct {
	first           time.Time // by the wall, like last
	last            time.Time // zero for no end
	frequency       string
	interval, count int
	weekStart       time.Weekday

	months, weeks, yearDays, monthDays, positions numbers
	hours, minutes, seconds                       numbers
	weekdays                                      map[nthWeekday]bool
}

// nthWeekday is a day such as the second Friday. An n of 0 is every one, and -1 the last.
type nthWeekday struct {
	n   int
	day time.Weekday
}

// numbers is a BY part. A negative one counts from the end.
type numbers map[int]bool

// allow reports whether the nth of so many things is wanted.
func (set numbers) allow(n, of int) bool { return set == nil || set[n] || set[n-of-1] }

const (
	daily   = "DAILY"
	weekly  = "WEEKLY"
	monthly = "MONTHLY"
	yearly  = "YEARLY"
)

var (
	weekdayNames = []string{"SU", "MO", "TU", "WE", "TH", "FR", "SA"}
	errTooOften  = errors.New("it repeats more often than daily")
)

func parseRule(written string, first moment) (*rule, error) {
	r := &rule{first: first.wall, interval: 1, weekStart: time.Monday}
	for part := range strings.SplitSeq(strings.ToUpper(strings.ReplaceAll(written, " ", "")), ";") {
		name, value, _ := strings.Cut(part, "=")
		if !r.set(name, value, first) {
			return nil, fmt.Errorf("its repeat rule has %.40q, which is not understood", part)
		}
	}
	const mostPerDay = 24
	switch {
	case r.frequency == "":
		return nil, errors.New("its repeat rule has no FREQ")
	case !slices.Contains([]string{daily, weekly, monthly, yearly}, r.frequency):
		return nil, errTooOften
	case max(1, len(r.hours))*max(1, len(r.minutes))*max(1, len(r.seconds)) > mostPerDay:
		return nil, errTooOften
	}
	for weekday := range r.weekdays {
		const mostInAMonth = 5
		if r.countsInMonths() && max(weekday.n, -weekday.n) > mostInAMonth {
			return nil, errors.New("its repeat rule names a day that no month has")
		}
	}
	r.fillIn(first)
	return r, nil
}

func (r *rule) set(name, value string, first moment) (ok bool) {
	lists := map[string]struct {
		into          *numbers
		least, utmost int
	}{
		"BYMONTH": {&r.months, 1, 12}, "BYWEEKNO": {&r.weeks, -53, 53}, "BYYEARDAY": {&r.yearDays, -366, 366},
		"BYMONTHDAY": {&r.monthDays, -31, 31}, "BYSETPOS": {&r.positions, -366, 366},
		"BYHOUR": {&r.hours, 0, 23}, "BYMINUTE": {&r.minutes, 0, 59}, "BYSECOND": {&r.seconds, 0, 60},
	}
	if list, isList := lists[name]; isList {
		*list.into = parseNumbers(value, list.least, list.utmost)
		return *list.into != nil
	}
	number, err := strconv.ParseInt(value, 10, 32)
	switch name {
	case "FREQ":
		r.frequency = value
		return strings.HasSuffix(value, "LY")
	case "INTERVAL":
		r.interval = int(number)
		return err == nil && number > 0
	case "COUNT":
		r.count = max(0, int(number)) // some programs write -1 for no end
		return err == nil
	case "UNTIL":
		return r.setUntil(value, first)
	case "WKST":
		r.weekStart = time.Weekday(slices.Index(weekdayNames, value))
		return r.weekStart >= 0
	case "BYDAY":
		r.weekdays = parseWeekdays(value)
		return r.weekdays != nil
	}
	return name == "" || strings.HasPrefix(name, "X-") || value == "GREGORIAN" || value == "OMIT"
}

func (r *rule) setUntil(written string, first moment) (ok bool) {
	written, isUTC := strings.CutSuffix(written, "Z")
	last, err := parseWall(written)
	switch {
	case !strings.Contains(written, "T"): // a date alone includes that day's evening
		r.last = last.Add(day - time.Second)
	case isUTC && !first.allDay:
		r.last = first.clock.wall(last)
	default:
		r.last = last
	}
	return err == nil
}

func parseNumbers(list string, least, utmost int) numbers {
	set := numbers{}
	for written := range strings.SplitSeq(list, ",") {
		n, err := strconv.Atoi(written)
		if err != nil || n < least || n > utmost {
			return nil
		}
		set[n] = true
	}
	return set
}

func parseWeekdays(list string) map[nthWeekday]bool {
	set := map[nthWeekday]bool{}
	for written := range strings.SplitSeq(list, ",") {
		split := max(0, len(written)-2)
		n, err := strconv.ParseInt(cmp.Or(written[:split], "0"), 10, 8)
		weekday := slices.Index(weekdayNames, written[split:])
		if err != nil || weekday < 0 {
			return nil
		}
		set[nthWeekday{int(n), time.Weekday(weekday)}] = true
	}
	return set
}

func (r *rule) countsInMonths() bool {
	return r.frequency == monthly || r.frequency == yearly && r.months != nil
}

func (r *rule) fillIn(first moment) {
	orFirst := func(set numbers, n int) numbers {
		if set == nil {
			return numbers{n: true}
		}
		return set
	}
	if first.allDay { // the RFC has these ignored
		r.hours = nil
		r.minutes = nil
		r.seconds = nil
	}
	r.hours = orFirst(r.hours, r.first.Hour())
	r.minutes = orFirst(r.minutes, r.first.Minute())
	r.seconds = orFirst(r.seconds, r.first.Second())
	switch namesDays := r.weekdays != nil || r.monthDays != nil || r.yearDays != nil; {
	case namesDays:
	case r.frequency == weekly || r.weeks != nil:
		r.weekdays = map[nthWeekday]bool{{0, r.first.Weekday()}: true}
	case r.frequency == monthly:
		r.monthDays = numbers{r.first.Day(): true}
	case r.frequency == yearly:
		r.monthDays = numbers{r.first.Day(): true}
		r.months = orFirst(r.months, int(r.first.Month()))
	}
}
