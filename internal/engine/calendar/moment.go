package calendar

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"bbs.example/master/internal/text"
)

const day = 24 * time.Hour

// moment is a date or time of a calendar. Its wall time is given as if in UTC.
type moment struct {
	wall   time.Time
	clock  clock
	allDay bool
	form   form
}

// form is how a time was written, where that matters after it has been read.
type form int

const (
	inZone form = iota
	inUTC
	floating
)

// near takes a time that has no zone to be in that of its event's start.
func (m moment) near(start moment) moment {
	if m.form == floating && !start.allDay && start.clock != nil {
		m.clock = start.clock
	}
	return m
}

func (m moment) instant() time.Time { return m.clock.instant(m.wall) }

func (m moment) at(wall time.Time) moment {
	m.wall = wall
	return m
}

// wallOn is what another zone's clocks show at this moment. A whole day is the same day everywhere.
func (m moment) wallOn(other clock) time.Time {
	if m.allDay {
		return m.wall
	}
	return other.wall(m.instant())
}

// length is how long an event lasts: whole days by the wall, and the rest exactly.
type length struct{ byWall, exact time.Duration }

// after is zero for no length.
func (l length) after(start moment) time.Time {
	if l.byWall+l.exact <= 0 {
		return time.Time{}
	}
	return start.at(start.wall.Add(l.byWall)).instant().Add(l.exact)
}

func between(start, end moment) length {
	if start.allDay {
		return length{byWall: end.wall.Sub(start.wall)}
	}
	return length{exact: end.instant().Sub(start.instant())}
}

var duration = text.Pattern(`(?i)^\+?P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$`)

// parseLength is zero for a text that is no duration.
func parseLength(written string) length {
	match := duration().FindStringSubmatch(written)
	if match == nil {
		return length{}
	}
	const century = 36_500 * day
	part := func(n int, unit time.Duration) time.Duration {
		count, _ := strconv.ParseInt(match[n], 10, 32) // 0 for a part that is absent
		return min(time.Duration(count), century/unit/5) * unit
	}
	return length{part(1, 7*day) + part(2, day), part(3, time.Hour) + part(4, time.Minute) + part(5, time.Second)}
}

// period is a start, with a length if it has its own.
type period struct {
	moment
	length length
}

// periods reads the values of properties, any of which may be a list.
func (z *zones) periods(properties []*ics.BaseProperty) ([]period, error) {
	var all []period
	for _, property := range properties {
		for written := range strings.SplitSeq(property.Value, ",") {
			first, last, _ := strings.Cut(strings.ToUpper(strings.TrimSpace(written)), "/")
			if first == "" {
				continue
			}
			start, err := z.moment(first, parameter(property, "TZID"))
			if err != nil {
				return nil, err
			}
			next := period{start, parseLength(last)}
			if end, err := z.moment(last, parameter(property, "TZID")); err == nil {
				next.length = between(start, end)
			}
			all = append(all, next)
		}
	}
	return all, nil
}

const wallLayout = "20060102T150405"

func parseWall(written string) (time.Time, error) {
	wall, err := time.Parse(wallLayout[:min(len(written), len(wallLayout))], written)
	if err != nil || len(written) < len("20060102") {
		return wall, fmt.Errorf("%.30q is not a date", written)
	}
	return wall, nil
}

func (z *zones) moment(written, zoneID string) (moment, error) {
	written, isUTC := strings.CutSuffix(written, "Z")
	wall, err := parseWall(written)
	switch {
	case err != nil:
		return moment{}, err
	case !strings.Contains(written, "T"):
		return moment{wall: wall, clock: z.board, allDay: true}, nil
	case isUTC:
		return moment{wall: z.utc.wall(wall), clock: z.utc, form: inUTC}.pinnedTo(wall), nil
	}
	found, err := z.find(zoneID)
	m := moment{wall: wall, clock: found}
	if zoneID == "" {
		m.form = floating
	}
	return m, err
}

// pinnedTo falls back on UTC for an instant in the hour that the clocks show twice.
func (m moment) pinnedTo(instant time.Time) moment {
	if m.instant().Equal(instant) {
		return m
	}
	return utcMoment(instant)
}

func utcMoment(instant time.Time) moment { return moment{wall: instant, clock: clockOf(time.UTC)} }

// momentSet holds the starts that some EXDATEs or RECURRENCE-IDs name.
type momentSet struct {
	instants, wholeDays, timedDays map[int64]bool
}

func newMomentSet() momentSet {
	return momentSet{map[int64]bool{}, map[int64]bool{}, map[int64]bool{}}
}

func (s momentSet) add(m moment) {
	if m.allDay {
		s.wholeDays[m.wall.Unix()] = true
		return
	}
	s.instants[m.instant().Unix()] = true
	s.timedDays[m.wall.Round(day).Unix()] = true // programs name a whole day by its midnight in some zone
}

// has lets a date alone stand for any time of that day.
func (s momentSet) has(m moment) bool {
	date := m.wall.Truncate(day).Unix()
	if m.allDay {
		return s.wholeDays[date] || s.timedDays[date]
	}
	return s.wholeDays[date] || len(s.instants) > 0 && s.instants[m.instant().Unix()]
}
