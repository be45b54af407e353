package yamlfile

import (
	"fmt"
	"strings"
	"time"

	"bbs.example/master/internal/text"
)

var (
	dayLayouts   = []string{"2006-1-2", "2006/1/2", "2006.1.2", "2006.1.2.", "2 January 2006", "2 Jan 2006", "2-Jan-2006", "January 2 2006", "Jan 2 2006"}
	clockLayouts = []string{" 15:04", " 15:04:05", "T15:04", "T15:04:05", "T15:04:05Z07:00", "T15:04Z07:00", " 15:04:05Z07:00", " 15:04:05 Z07:00", " 15:04:05 -0700", " 3:04 PM", " 3:04PM", " 3 PM", " 3PM"}
	ordinal      = text.Pattern(`(\d)(?:ST|ND|RD|TH)\b|,`)
)

// Time is a date with or without a time of day, read in zone unless it names its own offset.
// A date such as 01/02/2027 is refused, as it reads two ways.
func (v Value) Time(zone *time.Location) (moment time.Time, wholeDay bool) {
	written := ordinal().ReplaceAllString(strings.ToUpper(v.Text()), "$1")
	for _, day := range dayLayouts {
		if moment, err := time.ParseInLocation(day, written, zone); err == nil {
			return moment, true
		}
		for _, clock := range clockLayouts {
			if moment, err := time.ParseInLocation(day+clock, written, zone); err == nil {
				return moment, false
			}
		}
	}
	v.Fail(fmt.Sprintf("%q is not a date that reads one way only; write year-month-day, as in 2027-03-01 or 2027-03-01 19:30", v.Text()))
	return time.Time{}, false
}

// End is Time for the end of something: a date alone lasts through that day. It is zero if Missing.
func (v Value) End(zone *time.Location) time.Time {
	if v.Missing() {
		return time.Time{}
	}
	moment, wholeDay := v.Time(zone)
	if wholeDay {
		return moment.AddDate(0, 0, 1)
	}
	return moment
}
