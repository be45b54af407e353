package live

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/teambition/rrule-go"

	"bbs.example/master/internal/text"
)

// A recurring event is expanded this far, and to at most this many occurrences.
const (
	horizon        = 2 * 366 * 24 * time.Hour
	maxOccurrences = 40
)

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
