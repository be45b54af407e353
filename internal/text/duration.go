package text

import (
	"cmp"
	"strconv"
	"strings"
	"time"
)

var (
	length = Pattern(`(\d*[.,]?\d+) ?([a-z]+)[ ,]*`)
	units  = map[string]time.Duration{
		"ms":          time.Millisecond,
		"millisecond": time.Millisecond,
		"s":           time.Second,
		"sec":         time.Second,
		"second":      time.Second,
		"m":           time.Minute,
		"min":         time.Minute,
		"minute":      time.Minute,
		"h":           time.Hour,
		"hr":          time.Hour,
		"hour":        time.Hour,
		"d":           24 * time.Hour,
		"day":         24 * time.Hour,
		"w":           7 * 24 * time.Hour,
		"week":        7 * 24 * time.Hour,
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
		total += n * float64(Unit(match[2]))
		if Unit(match[2]) == 0 || thousands().MatchString(match[1]) {
			return part
		}
		return ""
	})
	if rest != "" || total > century || strings.HasSuffix(written, "M") { // months, or minutes?
		return 0
	}
	return time.Duration(total)
}

var thousands = Pattern(`,\d{3}$`)
