package calendar

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
)

// clock is a time zone: it gives the offset from UTC at an instant.
type clock func(instant time.Time) time.Duration

func clockOf(zone *time.Location) clock {
	return func(instant time.Time) time.Duration {
		_, seconds := instant.In(zone).Zone()
		return time.Duration(seconds) * time.Second
	}
}

func (c clock) wall(instant time.Time) time.Time { return instant.UTC().Add(c(instant)) }

// instant reads a time that is skipped or repeated by the offset before the change, as RFC 5545 says.
func (c clock) instant(wall time.Time) time.Time {
	before, after := c(wall.Add(-day)), c(wall.Add(day))
	if before != after && c(wall.Add(-before)) != before && c(wall.Add(-after)) == after {
		return wall.Add(-after)
	}
	return wall.Add(-before)
}

// zones finds the clocks of one calendar.
type zones struct {
	board   clock
	utc     clock // what times in UTC repeat by: the calendar's own zone, if it has one
	own     string
	found   map[string]clock
	defined map[string]*component
	work    *budget
}

func newZones(calendar *component, board *time.Location, work *budget) *zones {
	z := &zones{
		board: clockOf(board), utc: clockOf(time.UTC), own: calendar.text("X-WR-TIMEZONE"),
		found: map[string]clock{}, defined: map[string]*component{}, work: work,
	}
	for _, zone := range calendar.within("VTIMEZONE") {
		z.defined[zone.text("TZID")] = zone
	}
	if own, err := z.find(z.own); err == nil && z.own != "" {
		z.utc = own
	}
	return z
}

// find takes a time with no TZID to be in the calendar's own zone, or else in the board's.
func (z *zones) find(id string) (clock, error) {
	id = cmp.Or(id, z.own)
	if id == "" {
		return z.board, nil
	}
	if _, isKnown := z.found[id]; !isKnown {
		z.found[id] = z.lookUp(id)
	}
	if z.found[id] == nil {
		return nil, fmt.Errorf("unknown time zone %.60q", id)
	}
	return z.found[id], nil
}

// lookUp prefers a place's name to the calendar's definition, which may be out of date.
// An abbreviation such as EST means what the calendar says that it means.
func (z *zones) lookUp(id string) clock {
	if zone := ics.WindowsTimezoneToIANA(id); zone != nil {
		return clockOf(zone)
	}
	steps := strings.Split(id, "/")
	for n := min(len(steps), 3); n > 1; n-- { // as in /mozilla.org/20050126_1/Europe/Berlin
		if zone, err := time.LoadLocation(strings.Join(steps[len(steps)-n:], "/")); err == nil {
			return clockOf(zone)
		}
	}
	if defined := definedClock(z.defined[id], z.work); defined != nil {
		return defined
	}
	if zone, err := time.LoadLocation(id); err == nil {
		return clockOf(zone)
	}
	return nil
}

// change is an instant at which a zone's offset changes.
type change struct {
	at       time.Time
	from, to time.Duration
}

// definedClock follows a VTIMEZONE, and is nil if there is none that can be read whole.
func definedClock(zone *component, work *budget) clock {
	if zone == nil || zone.fault != nil || zone.children == nil {
		return nil
	}
	var changes []change
	for _, observance := range zone.children {
		own, err := changesOf(observance, work)
		if err != nil {
			return nil
		}
		changes = append(changes, own...)
	}
	slices.SortFunc(changes, func(a, b change) int { return a.at.Compare(b.at) })
	return func(instant time.Time) time.Duration {
		next := sort.Search(len(changes), func(i int) bool { return changes[i].at.After(instant) })
		if next == 0 {
			return changes[0].from
		}
		return changes[next-1].to
	}
}

func changesOf(observance *component, work *budget) ([]change, error) {
	start, startErr := parseWall(observance.text("DTSTART"))
	to, toErr := parseOffset(observance.text("TZOFFSETTO"))
	from, fromErr := parseOffset(cmp.Or(observance.text("TZOFFSETFROM"), observance.text("TZOFFSETTO")))
	if err := cmp.Or(observance.fault, startErr, toErr, fromErr); err != nil {
		return nil, err
	}
	walls := []time.Time{start}
	for _, listed := range observance.all("RDATE") {
		for written := range strings.SplitSeq(listed.Value, ",") {
			wall, err := parseWall(written)
			if err != nil {
				return nil, err
			}
			walls = append(walls, wall)
		}
	}
	if written := observance.text("RRULE"); written != "" {
		r, err := parseRule(written, moment{wall: start, clock: func(time.Time) time.Duration { return from }})
		if err != nil {
			return nil, err
		}
		earliest := time.Date(1990, 1, 1, 0, 0, 0, 0, time.UTC) // Outlook starts its rules in 1601
		walls = slices.AppendSeq(walls, r.starts(earliest, earliest.AddDate(120, 0, 0), work))
	}
	changes := make([]change, len(walls))
	for i, wall := range walls {
		changes[i] = change{wall.Add(-from), from, to}
	}
	return changes, nil
}

func parseOffset(written string) (time.Duration, error) {
	parsed, err := time.Parse("-0700", written[:min(len(written), len("-0700"))]) // old ones have seconds too
	_, seconds := parsed.Zone()
	return time.Duration(seconds) * time.Second, err
}
