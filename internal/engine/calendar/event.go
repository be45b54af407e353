package calendar

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

// event is one VEVENT: a whole series, or a change to one.
type event struct {
	uid, name, place       string
	sequence               int
	modified               string // compares as its time does
	isCancelled, isPrivate bool
	fault                  error

	start             moment
	length            length
	rules, exceptions []*rule
	added, excluded   []period

	isChange    bool
	replaces    *moment // nil for a change whose RECURRENCE-ID cannot be read
	andAllLater bool
}

func readEvent(entry *component, zones *zones) *event {
	e := &event{
		uid:         entry.text("UID"),
		name:        entry.text("SUMMARY"),
		place:       entry.text("LOCATION"),
		modified:    cmp.Or(entry.text("LAST-MODIFIED"), entry.text("DTSTAMP")),
		isCancelled: strings.HasPrefix(strings.ToUpper(entry.text("STATUS")), "CANCEL"),
		isPrivate: !strings.EqualFold(
			cmp.Or(entry.text("CLASS"), "PUBLIC"), "PUBLIC",
		), // as the RFC says of unknown ones
	}
	e.sequence, _ = strconv.Atoi(entry.text("SEQUENCE")) // 0 if it has none
	e.fault = cmp.Or(entry.fault, e.readChange(entry, zones), e.readTimes(entry, zones))
	return e
}

func (e *event) readChange(entry *component, zones *zones) error {
	ids := entry.all("RECURRENCE-ID")
	e.isChange = ids != nil
	replaced, err := zones.periods(ids)
	if len(replaced) > 0 {
		e.replaces = &replaced[0].moment
		e.andAllLater = strings.EqualFold(parameter(ids[0], "RANGE"), "THISANDFUTURE")
	} else if e.isChange {
		return cmp.Or(err, errors.New("its RECURRENCE-ID is empty"))
	}
	return nil
}

func (e *event) readTimes(entry *component, zones *zones) error {
	starts, startErr := zones.periods(entry.all("DTSTART"))
	ends, endErr := zones.periods(entry.all("DTEND"))
	if startErr == nil && starts == nil && e.replaces != nil {
		starts = []period{{moment: *e.replaces}}
	}
	if err := cmp.Or(startErr, endErr); err != nil || starts == nil {
		return cmp.Or(err, errors.New("it has no start"))
	}
	e.start = repeatedFrom(starts[0].moment, entry.text("RRULE"))
	e.length = parseLength(entry.text("DURATION"))
	if ends != nil {
		e.length = between(e.start, ends[0].near(e.start))
	}
	var addedErr, excludedErr, rulesErr, exceptionsErr error
	e.added, addedErr = zones.periods(entry.all("RDATE"))
	e.excluded, excludedErr = zones.periods(entry.all("EXDATE"))
	e.rules, rulesErr = e.readRules(entry, "RRULE")
	e.exceptions, exceptionsErr = e.readRules(entry, "EXRULE")
	for _, listed := range [][]period{e.added, e.excluded} {
		for i := range listed {
			listed[i].moment = listed[i].near(e.start)
		}
	}
	return cmp.Or(addedErr, excludedErr, rulesErr, exceptionsErr)
}

// repeatedFrom leaves a start in UTC if its rule names its day or hour there, and not in the calendar's own zone.
func repeatedFrom(start moment, written string) moment {
	if start.form != inUTC || written == "" {
		return start
	}
	if r, err := parseRule(written, start); err != nil || r.holdsOn(start.wall) && r.hours[start.wall.Hour()] {
		return start
	}
	return utcMoment(start.instant())
}

func (e *event) readRules(entry *component, name string) (all []*rule, err error) {
	for _, property := range entry.all(name) {
		if strings.TrimSpace(property.Value) == "" {
			continue
		}
		r, err := parseRule(property.Value, e.start)
		if err != nil {
			return nil, err
		}
		all = append(all, r)
	}
	return all, nil
}

// starts lists an event's own starts, in order. Its rules are followed only between two wall times.
func (e *event) starts(from, to time.Time, most int, work *budget) []period {
	work.spend(len(e.excluded) + len(e.added))
	excluded := newMomentSet()
	for _, p := range e.excluded {
		excluded.add(p.moment)
	}
	for _, r := range e.exceptions {
		for wall := range r.starts(from, to, work) {
			excluded.add(e.start.at(wall))
		}
	}
	var all []period
	add := func(p period) {
		if !excluded.has(p.moment) {
			all = append(all, p)
			excluded.add(p.moment) // it may be listed twice
		}
	}
	for _, p := range e.added {
		add(p)
	}
	// Some programs delete a series by ending its rule before it starts.
	if len(e.rules) != 1 || e.rules[0].last.IsZero() || !e.rules[0].last.Before(e.start.wall) {
		add(period{moment: e.start})
	}
	for _, r := range e.rules {
		enough := len(all) + most
		for wall := range r.starts(from, to, work) {
			add(period{moment: e.start.at(wall)})
			if len(all) == enough {
				break
			}
		}
	}
	slices.SortStableFunc(all, func(a, b period) int { return a.instant().Compare(b.instant()) })
	return all
}
