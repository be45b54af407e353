package text

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
)

var (
	dayLayouts   = []string{"2006-1-2", "2 Jan 2006", "2-Jan-2006", "Jan 2 2006"}
	clockLayouts = []string{"15:04", "15:04:05", "3:04PM", "3:04:05PM", "3PM"}
	zoneLayouts  = []string{"", "Z07:00", "-0700", " Z07:00", " -0700", " MST"}

	// dateRewrites bring the spellings of a date, in capitals, down to the layouts.
	dateRewrites = []rewrite{
		{Pattern(`^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*\.?,? `), ""},
		{Pattern(`, ?`), " "},
		{Pattern(`(\d)(?:ST|ND|RD|TH)\b(?: OF\b)?`), "$1"},
		{Pattern(`\b(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[A-Z]*\.?`), "$1"},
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
	const advice = "write year-month-day, as in 2027-03-01 or 2027-03-01 19:30"
	plain := rewritten(strings.ToUpper(Limit(written, 80)), dateRewrites)
	if parts := yearLast().FindStringSubmatch(plain); parts != nil {
		day, _ := strconv.Atoi(parts[1]) // they are digits
		month, _ := strconv.Atoi(parts[2])
		if day <= 12 && month <= 12 && day != month || len(parts[3]) == 2 {
			return time.Time{}, false, fmt.Errorf("%q is not a date that reads one way only; %s", written, advice)
		}
		plain = fmt.Sprintf("%s-%d-%d%s", parts[3], min(day, month), max(day, month), parts[4])
	}
	if span().MatchString(strings.TrimSpace(written)) {
		return time.Time{}, false, fmt.Errorf("%q may be two times or one with its offset; give one time, with a space before any offset", written)
	}
	wholeDay = !clockAt().MatchString(plain)
	for _, day := range dayLayouts {
		if wholeDay {
			if moment, err = time.ParseInLocation(day, plain, zone); err == nil {
				return moment, true, nil
			}
		} else if moment, found := withClock(day, plain, zone); found {
			// Go takes an abbreviation that the zone lacks for UTC.
			if name, _ := moment.Zone(); moment.Location() != zone && name != "" && name != "UTC" && name != "GMT" {
				return time.Time{}, false, fmt.Errorf("%s is not the board's time zone; leave it out, or give its offset, as in -05:00", name)
			}
			return moment, false, nil
		}
	}
	return time.Time{}, false, fmt.Errorf("%q is not a date, or no such day exists; %s", written, advice)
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

var (
	length = Pattern(`(\d*[.,]?\d+) ?([a-z]+)[ ,]*`)
	units  = map[string]time.Duration{
		"ms": time.Millisecond, "millisecond": time.Millisecond, "s": time.Second, "sec": time.Second, "second": time.Second,
		"m": time.Minute, "min": time.Minute, "minute": time.Minute, "h": time.Hour, "hr": time.Hour, "hour": time.Hour,
		"d": 24 * time.Hour, "day": 24 * time.Hour, "w": 7 * 24 * time.Hour, "week": 7 * 24 * time.Hour,
	}
)

// Unit is the length of a unit of time, by its name or abbreviation in small letters. It is 0 for any other word.
func Unit(name string) time.Duration {
	return cmp.Or(units[name], units[strings.TrimSuffix(name, "s")])
}

// Duration reads a length of time such as 1h30m or 2 days. It is 0 for any other text, and for more than a century.
func Duration(written string) time.Duration {
	const century = float64(100 * 365 * 24 * time.Hour)
	total := 0.0
	rest := length().ReplaceAllStringFunc(strings.ToLower(Line(written)), func(part string) string {
		match := length().FindStringSubmatch(part)
		n, _ := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64) // too large a number is infinite
		if total += n * float64(Unit(match[2])); Unit(match[2]) == 0 || thousands().MatchString(match[1]) {
			return part
		}
		return ""
	})
	if rest != "" || total > century {
		return 0
	}
	return time.Duration(total)
}

var thousands = Pattern(`,\d{3}$`)
