package calendar

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"time"
)

// series is the events of one UID, without the versions that later ones replace.
type series struct {
	wholes  []*event // one, unless a program has used a UID twice
	changes []*event
}

func seriesOf(events []*event) []*series {
	var all []*series
	byUID := map[string]*series{}
	for _, e := range events {
		s := byUID[e.uid]
		if s == nil || e.uid == "" {
			s = &series{}
			byUID[e.uid] = s
			all = append(all, s)
		}
		if e.isChange {
			s.changes = append(s.changes, e)
		} else {
			s.wholes = append(s.wholes, e)
		}
	}
	for _, s := range all {
		s.wholes = latestWholes(s.wholes)
		for _, change := range s.changes {
			if change.replaces != nil && s.wholes != nil {
				*change.replaces = change.replaces.near(s.wholes[0].start)
			}
		}
		s.changes = latestChanges(s.changes)
	}
	return all
}

func compareVersions(a, b *event) int {
	return cmp.Or(cmp.Compare(a.sequence, b.sequence), strings.Compare(a.modified, b.modified))
}

// latestWholes keeps those of the highest SEQUENCE, and of these the last edited under each name.
func latestWholes(all []*event) []*event {
	if len(all) < 2 {
		return all
	}
	highest := slices.MaxFunc(all, compareVersions).sequence
	all = slices.DeleteFunc(all, func(e *event) bool { return e.sequence < highest })
	lastEdit := map[string]string{}
	for _, e := range all {
		lastEdit[e.name] = max(lastEdit[e.name], e.modified)
	}
	return slices.DeleteFunc(all, func(e *event) bool { return e.modified < lastEdit[e.name] })
}

// latestChanges keeps one for each occurrence, in the order of those.
func latestChanges(all []*event) []*event {
	replaced := func(e *event) int64 {
		if e.replaces == nil {
			return math.MinInt64
		}
		return e.replaces.instant().Unix()
	}
	slices.Reverse(all) // of two that tie, the later in the file wins
	slices.SortStableFunc(all, func(a, b *event) int {
		return cmp.Or(cmp.Compare(replaced(a), replaced(b)), compareVersions(b, a))
	})
	return slices.CompactFunc(all, func(a, b *event) bool { return replaced(a) == replaced(b) })
}

// isHidden reports whether callers may be told nothing of the series, not even of an occurrence that was moved.
func (s *series) isHidden() bool {
	return s.wholes != nil &&
		!slices.ContainsFunc(s.wholes, func(e *event) bool { return !e.isPrivate && !e.isCancelled })
}

// isInDoubt reports whether a change could not be read that may be to any occurrence.
func (s *series) isInDoubt() bool {
	return slices.ContainsFunc(s.changes, func(e *event) bool { return e.replaces == nil })
}

// nameOf gives a change that has no name that of its series.
func (s *series) nameOf(e *event) string {
	if e.name == "" && e.isChange && s.wholes != nil {
		return s.wholes[0].name
	}
	return e.name
}

func (s *series) faults() (all []Fault) {
	if s.isHidden() {
		return nil
	}
	for _, e := range slices.Concat(s.wholes, s.changes) {
		switch {
		case e.isPrivate || e.isCancelled && (e.replaces != nil || !e.isChange):
		case e.fault != nil:
			all = append(all, Fault{s.nameOf(e), e.fault})
		case s.nameOf(e) == "":
			all = append(all, Fault{Cause: errors.New("an event has no SUMMARY")})
		}
	}
	return all
}

func (s *series) occurrences(window Window, work *budget) []Occurrence {
	isUnread := func(e *event) bool { return e.fault != nil } // the line that was lost may have made it private
	if s.isHidden() || s.isInDoubt() || s.wholes != nil && isUnread(s.wholes[0]) && len(s.wholes) == 1 {
		return nil
	}
	var all []Occurrence
	add := func(e *event, start period) {
		if occurrence, isShown := s.occurrence(e, start, window); isShown {
			all = append(all, occurrence)
		}
	}
	replaced := newMomentSet()
	for _, change := range s.changes {
		replaced.add(*change.replaces)
	}
	for _, whole := range slices.DeleteFunc(slices.Clone(s.wholes), isUnread) {
		work.spend(len(s.changes))
		if work.isSpent() {
			break
		}
		for _, start := range s.startsOf(whole, window, work) {
			if !work.isSpent() && !replaced.has(start.moment) {
				add(s.asChanged(whole, start, work))
			}
		}
	}
	excluded, isHiddenFromHere := s.excluded(), false
	for _, change := range s.changes {
		if change.andAllLater {
			isHiddenFromHere = change.isPrivate || change.isCancelled || change.fault != nil
		}
		if !work.isSpent() && !isHiddenFromHere && !excluded.has(*change.replaces) && !s.isLeftOver(change, work) {
			add(change, period{moment: change.start})
		}
	}
	return firstOfEachName(all, window.PerSeries)
}

// isLeftOver reports whether a change is to an occurrence that a later version of the series no longer has.
func (s *series) isLeftOver(change *event, work *budget) bool {
	if len(s.wholes) != 1 || change.sequence >= s.wholes[0].sequence {
		return false
	}
	whole, replaced := s.wholes[0], newMomentSet()
	replaced.add(*change.replaces)
	near := whole.starts(change.replaces.wall.Add(-2*day), change.replaces.wall.Add(2*day), math.MaxInt32, work)
	return !slices.ContainsFunc(near, func(p period) bool { return replaced.has(p.moment) })
}

func (s *series) excluded() momentSet {
	set := newMomentSet()
	for _, whole := range s.wholes {
		for _, p := range whole.excluded {
			set.add(p.moment)
		}
	}
	return set
}

// startsOf looks beyond the window by as much as a length or a change can bring an occurrence into it.
func (s *series) startsOf(whole *event, window Window, work *budget) []period {
	reach := 2*day + max(0, whole.length.byWall+whole.length.exact)
	most := 2*window.PerSeries + len(s.changes)
	for _, change := range s.changes {
		if change.andAllLater && change.fault == nil {
			moved := change.start.instant().Sub(change.replaces.instant()).Abs()
			reach = max(reach, 2*day+moved+max(0, change.length.byWall+change.length.exact))
			most = math.MaxInt32 // a later change may have occurrences where this one has none
		}
	}
	most += 24 * int(reach/day) // those that are over
	return whole.starts(window.From.UTC().Add(-reach), window.To.UTC().Add(reach), most, work)
}

// asChanged applies the last change to "this and all later" occurrences that comes before a start.
func (s *series) asChanged(whole *event, start period, work *budget) (*event, period) {
	work.spend(len(s.changes) / 16) // each is only glanced at
	for _, change := range slices.Backward(s.changes) {
		if !change.andAllLater || change.replaces.instant().After(start.instant()) {
			continue
		}
		if change.fault != nil {
			return change, start
		}
		since := start.wall.Sub(change.replaces.wallOn(start.clock))
		return change, period{moment: change.start.at(change.start.wall.Add(since))}
	}
	return whole, start
}

func (s *series) occurrence(e *event, start period, window Window) (o Occurrence, isShown bool) {
	if e.fault != nil || e.isCancelled || e.isPrivate || s.nameOf(e) == "" {
		return o, false
	}
	o = Occurrence{Name: s.nameOf(e), Place: e.place, Start: start.instant(), AllDay: start.allDay}
	o.End = cmp.Or(start.length, e.length).after(start.moment)
	isOver := !o.End.After(window.From) && !o.Start.After(window.From)
	if o.AllDay && o.Start.Add(day+time.Hour).After(window.From) {
		isOver = false
	}
	return o, !isOver
}

// firstOfEachName also drops an occurrence that the calendar has twice.
func firstOfEachName(all []Occurrence, most int) []Occurrence {
	slices.SortStableFunc(all, func(a, b Occurrence) int { return a.Start.Compare(b.Start) })
	all = slices.Compact(all)
	counts := map[string]int{}
	return slices.DeleteFunc(all, func(o Occurrence) bool {
		counts[o.Name]++
		return counts[o.Name] > most
	})
}
