package live

import (
	"context"
	"fmt"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/calendar"
)

// Events is the kind of a calendar, or of a list of events.
const Events Kind = "events"

func eventsKind() kind {
	return kind{
		name:  Events,
		read:  readEvents,
		write: (*writer).events,
		summary: facts.Fact{
			ID:    "events",
			Title: "Coming events",
			Keys: []string{
				"event", "meeting", "meetup", "meet up", "get together", "calendar", "coming up", "upcoming",
				"what is on", "anything planned", "next event", "next meeting", "next meetup",
			},
			// These count as the summary's own words, though they do not find it.
			Questions: []string{"today", "tonight", "tomorrow", "weekend", "week", "month", "soon"},
		},
		unknown: "The coming events are not known yet, as the calendar has not been read. " +
			"Please ask again later.",
		readAgainAfter: 7 * 24 * time.Hour,
	}
}

func readEvents(ctx context.Context, r reader, doc document) (p page, err error) {
	if doc.format == formatICS {
		p.Content, err = r.calendar(ctx, doc)
	} else if err = doc.needsUTF8(); err == nil {
		p.Events, err = r.eventList(doc)
	}
	return p, err
}

func (r reader) calendar(ctx context.Context, doc document) (content Content, err error) {
	const yearsAhead, perSeries = 2, 40
	now := time.Now()
	window := calendar.Window{
		From: now, To: now.AddDate(yearsAhead, 0, 2), Zone: r.site.Zone, PerSeries: perSeries, Most: maxItems,
	}
	occurrences, faults, err := calendar.Read(ctx, string(doc.body), window)
	for _, o := range occurrences {
		if event := Event(o); event.over().After(now) {
			content.Events = append(content.Events, event)
		}
	}
	for _, fault := range faults {
		why := fault.Cause.Error()
		if fault.Event != "" {
			why = fmt.Sprintf("%q: %s", clean(fault.Event, maxName), why)
		}
		content.Skipped = append(content.Skipped, why)
	}
	return content, err
}
