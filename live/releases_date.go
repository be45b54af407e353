package live

import (
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/text"
)

var (
	namedZone   = text.Pattern(`^(.*\d(?: ?[AaPp][Mm])?) ([A-Z]{1,5})$`)
	namesOffset = text.Pattern(`(?:\dZ|:\d\d(?:\.\d+)? ?[+-]\d\d:?\d\d|\b(?:GMT|UTC?|Z))(?:\s*\(.*\))?$`)
	// zoneHours has each offset that an abbreviation can mean. Those of RFC 822 mean what it says.
	zoneHours = map[string][]float64{
		"UT":   {0},
		"UTC":  {0},
		"GMT":  {0},
		"Z":    {0},
		"EST":  {-5},
		"EDT":  {-4},
		"CST":  {-6},
		"CDT":  {-5},
		"MST":  {-7},
		"MDT":  {-6},
		"PST":  {-8},
		"PDT":  {-7},
		"AKST": {-9},
		"AKDT": {-8},
		"HST":  {-10},
		"NST":  {-3.5},
		"NDT":  {-2.5},
		"ADT":  {-3},
		"BRT":  {-3},
		"WET":  {0},
		"WEST": {1},
		"CET":  {1},
		"CEST": {2},
		"MEZ":  {1},
		"MESZ": {2},
		"EET":  {2},
		"EEST": {3},
		"MSK":  {3},
		"SAST": {2},
		"IDT":  {3},
		"PKT":  {5},
		"WIB":  {7},
		"SGT":  {8},
		"HKT":  {8},
		"JST":  {9},
		"KST":  {9},
		"AWST": {8},
		"ACST": {9.5},
		"ACDT": {10.5},
		"AEST": {10},
		"AEDT": {11},
		"NZST": {12},
		"NZDT": {13},
		"IST": {
			1, 2, 5.5,
		},
		"BST": {1, 6},
		"AST": {-4, 3},
		"GST": {-2, 4},
		"SST": {-11, 8},
		"AMT": {-4, 4},
		"ECT": {-5, 1},
	}
	anyZone = []float64{-12, 14}
)

// releaseDate is zero for a date that is not certain. parsed is gofeed's reading, if it has one.
func (r reader) releaseDate(written string, parsed *time.Time) time.Time {
	written = strings.TrimSpace(written)
	if match := namedZone().FindStringSubmatch(written); match != nil && match[2] != "AM" && match[2] != "PM" {
		if wall, _, err := text.Date(match[1], time.UTC); err == nil {
			return r.inNamedZone(wall, match[2])
		}
		if !namesOffset().MatchString(written) && len(zoneHours[match[2]]) != 1 {
			return time.Time{}
		}
	}
	if parsed == nil || text.ReadsTwoWays(written) { // gofeed would guess
		moment, _, _ := text.Date(written, r.site.Zone) // zero if it is none
		return moment
	}
	wasConverted := strings.Contains(written, ":") && !strings.Contains(written, parsed.UTC().Format("15:04"))
	if namesOffset().MatchString(written) || wasConverted {
		return *parsed
	}
	return inZone(parsed.UTC(), r.site.Zone) // it has no zone, and keeps the date that the feed wrote
}

// inNamedZone is zero unless all that an abbreviation can mean gives one date on the board.
func (r reader) inNamedZone(wall time.Time, abbreviation string) time.Time {
	local := inZone(wall, r.site.Zone)
	hours := zoneHours[abbreviation]
	if own, _ := local.Zone(); own == abbreviation && len(hours) != 1 {
		return local
	}
	if hours == nil {
		hours = anyZone
	}
	at := func(offset float64) time.Time {
		return wall.Add(-time.Duration(offset * float64(time.Hour))).In(r.site.Zone)
	}
	latest, earliest := at(slices.Min(hours)), at(slices.Max(hours))
	if earliest.YearDay() != latest.YearDay() {
		return time.Time{}
	}
	return earliest
}

// inZone is the moment at which a zone's clocks show what wall shows.
func inZone(wall time.Time, zone *time.Location) time.Time {
	return time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), wall.Second(), 0, zone)
}
