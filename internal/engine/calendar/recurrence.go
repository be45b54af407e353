package calendar

import (
	"iter"
	"slices"
	"time"
)

// The libraries for this cannot be stopped: for a rule that never holds, they try every day up to the year 9999.

// starts yields a rule's wall times between two others, in order. It is by the wall, so 19:00 stays 19:00 in summer.
func (r *rule) starts(from, to time.Time, work *budget) iter.Seq[time.Time] {
	if !r.last.IsZero() && r.last.Before(to) {
		to = r.last
	}
	return func(yield func(time.Time) bool) {
		times := r.timesOfDay()
		counted := 1 // the first start counts, whether or not the rule holds for it
		for n := r.firstRound(from); !work.isSpent(); n += r.interval {
			begin, end := r.round(n)
			if begin.After(to) {
				return
			}
			for _, start := range r.startsIn(begin, end, times, work) {
				if start.After(r.first) {
					counted++
				}
				if start.After(to) || r.count > 0 && counted > r.count {
					return
				}
				if !start.Before(r.first) && !start.Before(from) && !yield(start) {
					return
				}
			}
		}
	}
}

func (r *rule) timesOfDay() (times []time.Duration) {
	for hour := range r.hours {
		for minute := range r.minutes {
			for second := range r.seconds {
				times = append(times, time.Duration(3600*hour+60*minute+second)*time.Second)
			}
		}
	}
	slices.Sort(times)
	return times
}

// round gives the bounds of the nth day, week, month or year after the first.
func (r *rule) round(n int) (begin, end time.Time) {
	date := r.first.Truncate(day)
	switch r.frequency {
	case weekly:
		begin = r.weekOf(date).AddDate(0, 0, 7*n)
		return begin, begin.Add(7 * day)
	case monthly:
		begin = time.Date(date.Year(), date.Month()+time.Month(n), 1, 0, 0, 0, 0, time.UTC)
		return begin, begin.AddDate(0, 1, 0)
	case yearly:
		begin = time.Date(date.Year()+n, 1, 1, 0, 0, 0, 0, time.UTC)
		return begin, begin.AddDate(1, 0, 0)
	}
	begin = date.AddDate(0, 0, n)
	return begin, begin.Add(day)
}

// firstRound skips the past, unless its occurrences have to be counted.
func (r *rule) firstRound(from time.Time) int {
	if r.count > 0 || from.Before(r.first) {
		return 0
	}
	longest := map[string]int{daily: 1, weekly: 7, monthly: 31, yearly: 366}[r.frequency]
	passed := int((from.Unix()-r.first.Unix())/int64(day/time.Second)) / longest
	return passed - passed%r.interval
}

func (r *rule) startsIn(begin, end time.Time, times []time.Duration, work *budget) []time.Time {
	var all []time.Time
	for date := begin; date.Before(end); date = date.Add(day) {
		work.spend(1)
		if r.holdsOn(date) {
			for _, timeOfDay := range times {
				all = append(all, date.Add(timeOfDay))
			}
		}
	}
	work.spend(len(all))
	wanted := all[:0]
	for i, start := range all {
		if r.positions.allow(i+1, len(all)) {
			wanted = append(wanted, start)
		}
	}
	return wanted
}

func (r *rule) holdsOn(date time.Time) bool {
	year, month, dayOfMonth := date.Date()
	if !r.months.allow(int(month), 12) {
		return false
	}
	monthLength := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
	yearLength := time.Date(year, 12, 31, 0, 0, 0, 0, time.UTC).YearDay()
	if !r.monthDays.allow(dayOfMonth, monthLength) || !r.yearDays.allow(date.YearDay(), yearLength) {
		return false
	}
	if r.weeks != nil && !r.weeks.allow(r.weekNumber(date)) {
		return false
	}
	if r.countsInMonths() {
		return r.allowsWeekday(date.Weekday(), dayOfMonth, monthLength)
	}
	return r.allowsWeekday(date.Weekday(), date.YearDay(), yearLength)
}

// allowsWeekday is for the nth of so many days in a month or year.
func (r *rule) allowsWeekday(weekday time.Weekday, n, of int) bool {
	fromStart, fromEnd := (n+6)/7, -((of-n)/7 + 1)
	has := func(nth int) bool { return r.weekdays[nthWeekday{nth, weekday}] }
	return r.weekdays == nil || has(0) || has(fromStart) || has(fromEnd)
}

func (r *rule) weekOf(date time.Time) time.Time {
	return date.AddDate(0, 0, -int(7+date.Weekday()-r.weekStart)%7)
}

// weekNumber counts a week in the year that has four of its days.
func (r *rule) weekNumber(date time.Time) (n, of int) {
	middle := r.weekOf(date).Add(3 * day)
	n = (middle.YearDay() + 6) / 7
	daysLeft := time.Date(middle.Year(), 12, 31, 0, 0, 0, 0, time.UTC).YearDay() - middle.YearDay()
	return n, n + daysLeft/7
}
