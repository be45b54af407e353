package yamlfile

import (
	"fmt"
	"time"

	"bbs.example/master/internal/text"
)

// Time is a date with or without a time of day, as text.Date reads it.
func (v Value) Time(zone *time.Location) (moment time.Time, wholeDay bool) {
	moment, wholeDay, err := text.Date(v.Text(), zone)
	if err != nil {
		v.Fail(err.Error())
	}
	return moment, wholeDay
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

// Duration is a length of time with its unit.
func (v Value) Duration() time.Duration {
	d := text.Duration(v.Text())
	if d == 0 {
		v.Fail(fmt.Sprintf("expected a length of time such as 500ms, 30s, 5m or 2 days, not %q", v.Text()))
	}
	return d
}
