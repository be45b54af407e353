package live

import (
	"fmt"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/teambition/rrule-go"
)

// clock says when a time zone's clocks show a wall time, which is given as if in UTC.
type clock func(wall time.Time) time.Time

func clockOf(zone *time.Location) clock {
	return func(wall time.Time) time.Time { return inZone(wall, zone) }
}

// moment is a date or time of a calendar.
type moment struct {
	wall   time.Time
	clock  clock
	allDay bool
}

func (m moment) instant() time.Time { return m.clock(m.wall) }

// among returns a test for being one of some moments. A date alone stands for any time of that day.
func among(all []moment) func(moment) bool {
	instants, days := map[int64]bool{}, map[int64]bool{}
	for _, m := range all {
		if instants[m.instant().Unix()] = true; m.allDay {
			days[m.wall.Unix()] = true
		}
	}
	return func(m moment) bool { return instants[m.instant().Unix()] || days[m.wall.Truncate(24*time.Hour).Unix()] }
}

// zones finds the clocks that a calendar's TZIDs name. A time with none is in the board's zone.
type zones struct {
	clocks  map[string]clock
	defined map[string]*ics.VTimezone
}

func newZones(calendar *ics.Calendar, board *time.Location) *zones {
	z := &zones{clocks: map[string]clock{"": clockOf(board)}, defined: map[string]*ics.VTimezone{}}
	for _, zone := range calendar.Timezones() {
		z.defined[value(&zone.ComponentBase, ics.ComponentPropertyTzid)] = zone
	}
	return z
}

const wallLayout = "20060102T150405"

// moments reads the values of properties, any of which may be nil or a list.
func (z *zones) moments(properties ...*ics.IANAProperty) ([]moment, error) {
	var all []moment
	for _, property := range properties {
		if property == nil {
			continue
		}
		for written := range strings.SplitSeq(strings.TrimSpace(property.Value), ",") {
			written, _, _ = strings.Cut(written, "/") // the start of a period
			written, isUTC := strings.CutSuffix(written, "Z")
			m := moment{allDay: !strings.Contains(written, "T"), clock: z.clocks[""]}
			var err error
			if m.wall, err = time.Parse(wallLayout[:min(len(written), len(wallLayout))], written); err != nil || len(written) < len("20060102") {
				return nil, fmt.Errorf("%.30q is not a date", written)
			}
			if isUTC {
				m.clock = clockOf(time.UTC)
			} else if id := zoneID(property); !m.allDay {
				if m.clock = z.find(id); m.clock == nil {
					return nil, fmt.Errorf("unknown time zone %.60q", id)
				}
			}
			all = append(all, m)
		}
	}
	return all, nil
}

func zoneID(property *ics.IANAProperty) string {
	for name, values := range property.ICalParameters {
		if strings.EqualFold(name, "TZID") {
			return strings.Join(values, ",")
		}
	}
	return ""
}

func (z *zones) find(id string) clock {
	if found, seen := z.clocks[id]; seen {
		return found
	}
	steps := strings.Split(id, "/")
	if zone := ics.WindowsTimezoneToIANA(id); zone != nil {
		z.clocks[id] = clockOf(zone)
	} else if zone, err := time.LoadLocation(id); err == nil {
		z.clocks[id] = clockOf(zone)
	} else if zone, err := time.LoadLocation(strings.Join(steps[max(0, len(steps)-2):], "/")); err == nil { // /mozilla.org/.../Europe/Berlin
		z.clocks[id] = clockOf(zone)
	} else {
		z.clocks[id] = definedClock(z.defined[id])
	}
	return z.clocks[id]
}

// definedClock follows a zone's own definition, and is nil if there is none.
func definedClock(zone *ics.VTimezone) clock {
	if zone == nil {
		return nil
	}
	var changes []change
	for _, part := range zone.Components {
		changes = append(changes, changesOf(&ics.ComponentBase{Properties: part.UnknownPropertiesIANAProperties()})...)
	}
	if changes == nil {
		return nil
	}
	return func(wall time.Time) time.Time {
		latest := changes[0]
		for _, c := range changes {
			if !c.wall.After(wall) && (c.wall.After(latest.wall) || latest.wall.After(wall)) {
				latest = c
			}
		}
		return wall.Add(-latest.offset)
	}
}

// change is a wall time from which an offset holds.
type change struct {
	wall   time.Time
	offset time.Duration
}

func changesOf(observance *ics.ComponentBase) []change {
	start, startErr := time.Parse(wallLayout, value(observance, ics.ComponentPropertyDtStart))
	to, offsetErr := time.Parse("-0700", value(observance, ics.ComponentProperty(ics.PropertyTzoffsetto)))
	if startErr != nil || offsetErr != nil {
		return nil
	}
	_, seconds := to.Zone()
	changes := []change{{start, time.Duration(seconds) * time.Second}}
	option, err := rrule.StrToROption(value(observance, ics.ComponentPropertyRrule))
	if err != nil || option.Freq != rrule.YEARLY {
		return changes
	}
	const firstYear, years = 2000, 100 // Outlook starts its rules in 1601
	option.Dtstart, option.Count = start.AddDate(max(0, firstYear-start.Year()), 0, 0), years
	if series, err := rrule.NewRRule(*option); err == nil {
		for _, wall := range series.All() {
			changes = append(changes, change{wall, changes[0].offset})
		}
	}
	return changes
}

// inZone is the moment at which a zone's clocks show what wall shows.
func inZone(wall time.Time, zone *time.Location) time.Time {
	return time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), wall.Second(), 0, zone)
}
