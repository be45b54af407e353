package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"bbs.example/master/internal/text"
)

// parseCalendars reads one or more calendars as one. Their names may be in any letter case, which the parser does not allow.
func parseCalendars(body string) (*ics.Calendar, error) {
	const end = "END:VCALENDAR\n"
	var even strings.Builder
	for line := range strings.SplitSeq(strings.TrimSpace(body), "\n") {
		if at := strings.IndexAny(line, ":;"); at > 0 && line[0] != ' ' && line[0] != '\t' {
			if line = strings.ToUpper(line[:at]) + line[at:]; strings.HasPrefix(line, "BEGIN:") || strings.HasPrefix(line, "END:") {
				line = strings.ToUpper(strings.TrimSpace(line))
			}
		}
		even.WriteString(line + "\n")
	}
	whole, complete := strings.CutSuffix(even.String(), "\n"+end)
	if !complete {
		return nil, errors.New("it is not a whole calendar: END:VCALENDAR is missing")
	}
	all := &ics.Calendar{}
	for one := range strings.SplitSeq(whole, "\n"+end) {
		parsed, err := ics.ParseCalendar(strings.NewReader(one + "\n" + end))
		if err != nil {
			return nil, fmt.Errorf("not a readable calendar: %w", err)
		}
		all.Components = append(all.Components, parsed.Components...)
	}
	return all, nil
}

// calendar reads iCalendar. An event that cannot be placed is left out, and the reason kept.
func (r reader) calendar(ctx context.Context, doc document, now time.Time) (content Content, err error) {
	parsed, err := parseCalendars(string(doc.body))
	if err != nil {
		return Content{}, err
	}
	c := calendar{zones: newZones(parsed, r.zone), now: now, replaced: map[occurrence]bool{}}
	for _, event := range parsed.Events() {
		if moments, err := c.zones.moments(event.GetProperty(ics.ComponentPropertyRecurrenceId)); err == nil && len(moments) > 0 {
			c.replaced[occurrence{event.Id(), moments[0].instant().Unix()}] = true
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
	replaced map[occurrence]bool // another entry moves or cancels them
}

type occurrence struct {
	uid   string
	start int64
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
	if get(ics.ComponentPropertySummary) == "" {
		return nil, errors.New("it has no SUMMARY")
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
	event := Event{Name: get(ics.ComponentPropertySummary), Place: get(ics.ComponentPropertyLocation)}
	uid, isOriginal, isExcluded := entry.Id(), get(ics.ComponentPropertyRecurrenceId) == "", among(excluded)
	for _, start := range append(starts, added[:min(len(added), maxItems+1)]...) {
		event.Start, event.AllDay = start.instant(), start.allDay
		if length > 0 {
			event.End = start.clock(start.wall.Add(length))
		}
		replaced := isOriginal && c.replaced[occurrence{uid, event.Start.Unix()}]
		if event.over().After(c.now) && !replaced && !isExcluded(start) {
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
