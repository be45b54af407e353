// Package calendar reads iCalendar (RFC 5545) into occurrences.
// An event that cannot be placed for certain is left out, with the reason, and costs the calendar no other.
package calendar

import (
	"context"
	"errors"
	"strings"
	"time"
)

// Occurrence is one time that an event takes place.
type Occurrence struct {
	Name, Place string
	Start, End  time.Time // End is zero if the calendar does not say
	AllDay      bool      // Start is then a midnight of Window.Zone
}

// Window says which occurrences are wanted.
type Window struct {
	From      time.Time      // those that are over by then are left out
	To        time.Time      // how far rules are followed
	Zone      *time.Location // of whole days, and of times in a calendar that names no zone
	PerSeries int            // the most that are taken of one event
	Most      int            // reading stops once there are more than this in all
}

// Fault is why something was left out.
type Fault struct {
	Event string // its name, if it has one
	Cause error
}

var errTooCostly = errors.New("its repeat rules would take too long to work out; remove the old events")

// Read reads one or more calendars as one.
func Read(ctx context.Context, body string, window Window) (all []Occurrence, faults []Fault, err error) {
	calendars, err := parse(body)
	if err != nil {
		return nil, nil, err
	}
	work := newBudget()
	var events []*event
	for _, calendar := range calendars {
		zones := newZones(calendar, window.Zone, work)
		isWithdrawn := strings.EqualFold(calendar.text("METHOD"), "CANCEL")
		if calendar.fault != nil {
			faults = append(faults, Fault{Cause: calendar.fault})
		}
		for _, entry := range calendar.within("VEVENT") {
			e := readEvent(entry, zones)
			e.isCancelled = e.isCancelled || isWithdrawn
			events = append(events, e)
		}
	}
	for _, s := range seriesOf(events) {
		all = append(all, s.occurrences(window, work)...)
		faults = append(faults, s.faults()...)
		if work.isSpent() {
			return nil, nil, errTooCostly
		}
		if ctx.Err() != nil || len(all) > window.Most {
			break
		}
	}
	return all, faults, context.Cause(ctx)
}

// budget bounds the work of a whole calendar. It counts the days and times that rules are tried on.
type budget struct{ left int }

func newBudget() *budget { return &budget{left: 10_000_000} }

func (b *budget) spend(steps int) { b.left -= steps }

func (b *budget) isSpent() bool { return b.left < 0 }
