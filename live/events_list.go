package live

import (
	"errors"
	"time"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// eventList reads a YAML or JSON list of {title, start, end, place}.
func (r reader) eventList(doc document) ([]Event, error) {
	file, err := yamlfile.Parse(doc.name, doc.body)
	if err != nil {
		return nil, err
	}
	if !file.Root().IsList() && !file.Root().Missing() {
		return nil, errors.New(
			"it is neither an iCalendar file nor a list such as - {title: Spring Jam, start: 2027-04-10}",
		)
	}
	var events []Event
	for entry := range file.Root().Items() {
		var event Event
		var end yamlfile.Value
		name := yamlfile.Once(func(v yamlfile.Value) { event.Name = v.Prose() })
		start := yamlfile.Once(func(v yamlfile.Value) { event.Start, event.AllDay = v.Time(r.site.Zone) })
		place := yamlfile.Once(func(v yamlfile.Value) { event.Place = v.Prose() })
		fields := yamlfile.Fields{
			"title": name, "name": name, "start": start, "date": start, "place": place, "location": place,
			"end": func(v yamlfile.Value) { end = v },
		}
		if !entry.Read(fields) {
			continue
		}
		if event.Name == "" || event.Start.IsZero() {
			entry.Fail("an event needs a title and a start")
			continue
		}
		event.End = r.endOf(event, end)
		if !event.End.IsZero() && event.End.Before(event.Start) {
			end.Fail("this event ends before it starts")
		}
		events = append(events, event)
	}
	return events, file.Err()
}

// endOf lets a time of day alone stand for the first such time from the start.
func (r reader) endOf(event Event, written yamlfile.Value) time.Time {
	if written.Missing() {
		return time.Time{}
	}
	end, _, err := text.Date(event.Start.Format(time.DateOnly)+" "+written.Text(), r.site.Zone)
	if err != nil {
		return written.End(r.site.Zone)
	} else if end.Before(event.Start) {
		return end.AddDate(0, 0, 1)
	}
	return end
}
