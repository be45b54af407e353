package live

import (
	"errors"

	"bbs.example/master/internal/yamlfile"
)

// eventList reads a YAML or JSON list of {title, start, end, place}.
func (r reader) eventList(doc document) ([]Event, error) {
	file, err := yamlfile.Parse(doc.name, doc.body)
	if err != nil {
		return nil, err
	}
	if !file.Root().IsList() && !file.Root().Missing() {
		return nil, errors.New("it is neither an iCalendar file nor a list such as - {title: Spring Jam, start: 2027-04-10}")
	}
	var events []Event
	for entry := range file.Root().Items() {
		var event Event
		name := func(v yamlfile.Value) { event.Name = v.Prose() }
		start := func(v yamlfile.Value) { event.Start, event.AllDay = v.Time(r.zone) }
		place := func(v yamlfile.Value) { event.Place = v.Prose() }
		end := func(v yamlfile.Value) { event.End = v.End(r.zone) }
		fields := yamlfile.Fields{"title": name, "name": name, "start": start, "date": start, "end": end, "place": place, "location": place}
		if entry.Read(fields) && (event.Name == "" || event.Start.IsZero()) {
			entry.Fail("an event needs a title and a start")
		}
		events = append(events, event)
	}
	return events, file.Err()
}
