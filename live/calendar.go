package live

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/teambition/rrule-go"

	"bbs.example/master/internal/text"
)

// A recurring event is expanded this far, and to at most this many occurrences.
const (
	horizon        = 2 * 366 * 24 * time.Hour
	maxOccurrences = 40
)

// calendar reads iCalendar. An event that cannot be placed is left out, and the reason kept.
func (r reader) calendar(ctx context.Context, doc document, now time.Time) (content Content, err error) {
	body := bytes.TrimSpace(doc.body)
	if !bytes.HasSuffix(bytes.ToUpper(body[max(0, len(body)-20):]), []byte("END:VCALENDAR")) {
		return Content{}, errors.New("it is not a whole calendar: END:VCALENDAR is missing")
	}
	parsed, err := ics.ParseCalendar(bytes.NewReader(body))
	if err != nil {
		return Content{}, fmt.Errorf("not a readable calendar: %w", err)
	}
	c := calendar{zones: newZones(parsed, r.zone), now: now, replaced: map[string][]time.Time{}}
	for _, event := range parsed.Events() {
		if moments, err := c.zones.moments(event.GetProperty(ics.ComponentPropertyRecurrenceId)); err == nil && len(moments) > 0 {
			c.replaced[event.Id()] = append(c.replaced[event.Id()], moments[0].instant())
		}
	}
	for _, event := range parsed.Events() {
		if ctx.Err() != nil || len(content.Events) > maxItems {
			return content, context.Cause(ctx)
		}
		occurrences, err := c.occurrences(event)
		if err != nil {
			content.Skipped = append(content.Skipped, fmt.Sprintf("%q: %v", clean(value(&event.ComponentBase, ics.ComponentPropertySummary), maxName), err))
		}
		content.Events = append(content.Events, occurrences...)
	}
	return content, nil
}

type calendar struct {
	zones    *zones
	now      time.Time
	replaced map[string][]time.Time // by UID: occurrences that another entry moves or cancels
}

func value(component *ics.ComponentBase, name ics.ComponentProperty) string {
	if property := component.GetProperty(name); property != nil {
		return strings.TrimSpace(property.Value)
	}
	return ""
}

func (c *calendar) occurrences(entry *ics.VEvent) ([]Event, error) {
	get := func(name ics.ComponentProperty) string { return value(&entry.ComponentBase, name) }
	class := strings.ToUpper(get(ics.ComponentPropertyClass))
	if strings.EqualFold(get(ics.ComponentPropertyStatus), "CANCELLED") || class == "PRIVATE" || class == "CONFIDENTIAL" {
		return nil, nil
	}
	starts, err := c.zones.moments(entry.GetProperty(ics.ComponentPropertyDtStart))
	if err != nil || len(starts) == 0 {
		return nil, cmp.Or(err, errors.New("it has no start"))
	}
	first := starts[0]
	length, err := c.length(entry, first)
	if err != nil {
		return nil, err
	}
	if rule := get(ics.ComponentPropertyRrule); rule != "" {
		if starts, err = c.expand(rule, first, length); err != nil {
			return nil, err
		}
	}
	added, addedErr := c.zones.moments(entry.GetProperties(ics.ComponentPropertyRdate)...)
	excluded, excludedErr := c.zones.moments(entry.GetProperties(ics.ComponentPropertyExdate)...)
	if err := errors.Join(addedErr, excludedErr); err != nil {
		return nil, err
	}
	var events []Event
	for _, start := range append(starts, added...) {
		event := Event{Name: get(ics.ComponentPropertySummary), Place: get(ics.ComponentPropertyLocation), Start: start.instant(), AllDay: start.allDay}
		if length > 0 {
			event.End = start.clock(start.wall.Add(length))
		}
		replaced := get(ics.ComponentPropertyRecurrenceId) == "" && slices.ContainsFunc(c.replaced[entry.Id()], event.Start.Equal)
		if event.over().After(c.now) && !replaced && !slices.ContainsFunc(excluded, start.is) {
			events = append(events, event)
		}
	}
	return events, nil
}

var duration = text.Pattern(`^\+?P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$`)

// length is how long an event lasts by the clock on the wall, or 0 if it does not say.
func (c *calendar) length(entry *ics.VEvent, start moment) (time.Duration, error) {
	ends, err := c.zones.moments(entry.GetProperty(ics.ComponentPropertyDtEnd))
	switch {
	case err != nil:
		return 0, err
	case len(ends) > 0:
		shift := start.wall.Sub(start.instant()) - ends[0].wall.Sub(start.clock(ends[0].wall))
		return ends[0].instant().Sub(start.instant()) - shift, nil
	}
	var length time.Duration
	if match := duration().FindStringSubmatch(value(&entry.ComponentBase, ics.ComponentPropertyDuration)); match != nil {
		for i, unit := range []time.Duration{7 * 24 * time.Hour, 24 * time.Hour, time.Hour, time.Minute, time.Second} {
			n, _ := strconv.ParseInt(match[i+1], 10, 16) // 0 for a part that is absent
			length += time.Duration(n) * unit
		}
	}
	return length, nil
}

var untilPart = text.Pattern(`UNTIL=([^;]*)`)

// expand lists the coming starts of a rule. It works in wall time, so that 19:00 stays 19:00 when the clocks change.
func (c *calendar) expand(rule string, first moment, length time.Duration) ([]moment, error) {
	rule = strings.ToUpper(strings.Trim(rule, "; "))
	option, err := rrule.StrToROption(rule)
	if err != nil {
		return nil, fmt.Errorf("its repeat rule: %w", err)
	}
	const mostPerDay = 24
	if option.Freq > rrule.DAILY || max(1, len(option.Byhour))*max(1, len(option.Byminute))*max(1, len(option.Bysecond)) > mostPerDay {
		return nil, errors.New("it repeats more often than daily")
	}
	last := c.now.Add(horizon)
	if match := untilPart().FindStringSubmatch(rule); match != nil {
		until := first.clock(option.Until)
		if strings.HasSuffix(match[1], "Z") {
			until = option.Until
		} else if !strings.Contains(match[1], "T") { // a date alone includes that day's evening
			until = first.clock(option.Until.Add(24*time.Hour - time.Second))
		}
		last = slices.MinFunc([]time.Time{last, until}, time.Time.Compare)
	}
	option.Dtstart, option.Until = first.wall, last.Add(24*time.Hour)
	series, err := rrule.NewRRule(*option)
	if err != nil {
		return nil, fmt.Errorf("its repeat rule: %w", err)
	}
	var starts []moment
	earliest := c.now.Add(-length - 48*time.Hour)
	for next := series.Iterator(); len(starts) < maxOccurrences; {
		wall, more := next()
		if !more {
			break
		}
		if wall.After(earliest) && !first.clock(wall).After(last) {
			starts = append(starts, moment{wall, first.clock, first.allDay})
		}
	}
	return starts, nil
}
