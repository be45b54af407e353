package text

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

var (
	dayLayouts   = []string{"2006-1-2", "2 Jan 2006", "2-Jan-2006", "Jan 2 2006"}
	clockLayouts = []string{"15:04", "15:04:05", "3:04PM", "3:04:05PM", "3PM"}
	zoneLayouts  = []string{"", "Z07:00", "-0700", " Z07:00", " -0700", " MST"}

	weekday = Pattern(`^(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*\.?,? `)
	// dateRewrites bring the spellings of a date, in capitals, down to the layouts.
	dateRewrites = []rewrite{
		{weekday, ""},
		{Pattern(`, ?`), " "},
		{Pattern(`(\d)(?:ST|ND|RD|TH)\b(?: OF\b)?`), "$1"},
		{
			Pattern(`\b(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)(?:R?UARY|CH|IL|E|Y|UST|T|T?EMBER|OBER)?\b\.?`),
			"$1",
		},
		{Pattern(`^(\d{4})[/.] ?(\d\d?)[/.] ?(\d\d?)\.?`), "$1-$2-$3"},
		{Pattern(`(\d)(?:T| AT )(\d)`), "$1 $2"},
		{Pattern(`(\d) ?([AP])\.?M\b\.?`), "$1${2}M"},
	}
	yearLast = Pattern(`^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b(.*)`)
	// span would be read as a time and its offset.
	span    = Pattern(` \d\d?:\d\d(?:-\d\d?:?\d\d|:\d\d-(?:1[3-9]|2\d):?\d\d)$`)
	clockAt = Pattern(` \d\d?(?::\d\d|[AP]M)`)
)

// Date reads a date, with or without a time of day, in zone unless it names its own offset.
// One such as 01/02/2027 is refused, as it reads two ways.
func Date(written string, zone *time.Location) (moment time.Time, wholeDay bool, err error) {
	moment, wholeDay, err = date(written, zone)
	if named := weekday().FindStringSubmatch(strings.ToUpper(written)); err == nil && named != nil &&
		!strings.EqualFold(named[1], moment.Format("Mon")) {
		return time.Time{}, false, fmt.Errorf("%q is on a %s", written, moment.Weekday())
	}
	return moment, wholeDay, err
}

func date(written string, zone *time.Location) (moment time.Time, wholeDay bool, err error) {
	const advice = "write year-month-day, as in 2027-03-01 or 2027-03-01 19:30"
	plain := rewritten(strings.ToUpper(Limit(written, 80)), dateRewrites)
	if ReadsTwoWays(plain) {
		return time.Time{}, false, fmt.Errorf("%q is not a date that reads one way only; %s", written, advice)
	}
	if first, second, rest := dayAndMonth(plain); rest != nil {
		plain = fmt.Sprintf("%s-%d-%d%s", rest[0], min(first, second), max(first, second), rest[1])
	}
	if span().MatchString(strings.TrimSpace(written)) {
		return time.Time{}, false, fmt.Errorf(
			"%q may be two times or one with its offset; give one time, with a space before any offset", written,
		)
	}
	wholeDay = !clockAt().MatchString(plain)
	for _, day := range dayLayouts {
		if wholeDay {
			moment, err = time.ParseInLocation(day, plain, zone)
			if err == nil {
				return moment, true, nil
			}
		} else if moment, found := withClock(day, plain, zone); found {
			// Go takes an abbreviation that the zone lacks for UTC.
			if name, _ := moment.Zone(); moment.Location() != zone && name != "" && name != "UTC" && name != "GMT" {
				return time.Time{}, false, fmt.Errorf(
					"%s is not the board's time zone; leave it out, or give its offset, as in -05:00", name,
				)
			}
			return moment, false, nil
		}
	}
	return time.Time{}, false, fmt.Errorf("%q is not a date, or no such day exists; %s", written, advice)
}

// ReadsTwoWays reports whether a text opens with a date in figures whose day, month or year could be another of them.
func ReadsTwoWays(written string) bool {
	first, second, rest := dayAndMonth(written)
	return rest != nil && (max(first, second) <= 12 && first != second || len(rest[0]) == 2)
}

// dayAndMonth reads the first two figures of a date that ends in its year. rest is the year and what follows, or nil.
func dayAndMonth(written string) (first, second int, rest []string) {
	parts := yearLast().FindStringSubmatch(written)
	if parts == nil {
		return 0, 0, nil
	}
	first, _ = strconv.Atoi(parts[1]) // they are digits
	second, _ = strconv.Atoi(parts[2])
	return first, second, parts[3:]
}

func withClock(day, plain string, zone *time.Location) (moment time.Time, found bool) {
	for _, offset := range zoneLayouts {
		for _, clock := range clockLayouts {
			if moment, err := time.ParseInLocation(day+" "+clock+offset, plain, zone); err == nil {
				return moment, true
			}
		}
	}
	return time.Time{}, false
}
