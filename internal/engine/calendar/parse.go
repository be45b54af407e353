package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	ics "github.com/arran4/golang-ical"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// component is what stands between a BEGIN and its END.
type component struct {
	kind       string
	properties []*ics.BaseProperty // only those that are used
	children   []*component
	fault      error // its first line that could not be read
}

var used = words.NewSet(`METHOD X-WR-TIMEZONE TZID TZOFFSETTO TZOFFSETFROM UID SEQUENCE LAST-MODIFIED DTSTAMP SUMMARY
	LOCATION STATUS CLASS DTSTART DTEND DURATION RRULE EXRULE RDATE EXDATE RECURRENCE-ID`)

func (c *component) all(name string) (found []*ics.BaseProperty) {
	for _, property := range c.properties {
		if property.IANAToken == name {
			found = append(found, property)
		}
	}
	return found
}

func (c *component) text(name string) string {
	if found := c.all(name); found != nil {
		return strings.TrimSpace(found[0].Value)
	}
	return ""
}

func (c *component) within(kind string) []*component {
	return slices.DeleteFunc(slices.Clone(c.children), func(child *component) bool { return child.kind != kind })
}

func parameter(property *ics.BaseProperty, name string) string {
	for written, values := range property.ICalParameters {
		if strings.EqualFold(written, name) {
			return strings.Join(values, ",")
		}
	}
	return ""
}

// parse finds the components itself, as the library's parser gives up on a whole calendar for one bad line.
func parse(body string) ([]*component, error) {
	top := &component{}
	open := nesting{top}
	for number, line := range unfolded(body) {
		name := strings.ToUpper(line[:max(0, strings.IndexAny(line, ":;"))])
		value := strings.TrimSpace(line[strings.IndexByte(line, ':')+1:])
		kind, isRead := strings.ToUpper(value), false
		switch name {
		case "BEGIN":
			isRead = open.begin(kind, number)
		case "END":
			isRead = open.end(kind)
		default:
			isRead = open.innermost().add(name, line)
		}
		if !isRead {
			open.innermost().fail(fmt.Errorf("line %d cannot be read", number))
		}
	}
	calendars := top.within("VCALENDAR")
	if len(open) > 1 || len(calendars) == 0 {
		return nil, errors.New("it is not a whole calendar: BEGIN:VCALENDAR or END:VCALENDAR is missing")
	}
	return calendars, nil
}

func (c *component) fail(fault error) { c.fault = cmp.Or(c.fault, fault) }

func (c *component) add(name, line string) (ok bool) {
	isName := name != "" && strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.") == ""
	if !isName || !strings.Contains(line, ":") {
		return false
	}
	if !used[name] {
		return true
	}
	property, err := ics.ParseProperty(ics.ContentLine(name + line[strings.IndexAny(line, ":;"):]))
	if err != nil || property == nil {
		return false
	}
	c.properties = append(c.properties, property)
	return true
}

// nesting is the components that have begun and not ended, from the outermost.
type nesting []*component

func (n nesting) innermost() *component { return n[len(n)-1] }

// componentName tells a component from a line of a description that has lost its fold, such as "Begin: 7pm".
var componentName = text.Pattern(`^(?:V[A-Z]+|X-[A-Z\d-]+|STANDARD|DAYLIGHT|AVAILABLE|PARTICIPANT)$`)

func (n *nesting) begin(kind string, line int) (ok bool) {
	if !componentName().MatchString(kind) {
		return false
	}
	const withinCalendar, deepest = 2, 8
	if kind == "VEVENT" && len(*n) > withinCalendar { // an event is within no other component
		(*n)[withinCalendar].fail(fmt.Errorf("it has no END before line %d", line))
		*n = (*n)[:withinCalendar]
	}
	child := &component{kind: kind}
	n.innermost().children = append(n.innermost().children, child)
	if len(*n) < deepest {
		*n = append(*n, child)
	}
	return true
}

// end closes the innermost component of a kind, with all that was left open in it.
func (n *nesting) end(kind string) (ok bool) {
	for depth, open := range slices.Backward(*n) {
		if depth > 0 && strings.HasPrefix(kind, open.kind) {
			*n = (*n)[:depth]
			return true
		}
	}
	return false
}

// unfolded yields each line joined to its continuations, with its number.
func unfolded(body string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var joined strings.Builder
		start, number := 0, 0
		for line := range strings.SplitSeq(body, "\n") {
			number++
			switch {
			case line == "":
			case joined.Len() > 0 && (line[0] == ' ' || line[0] == '\t'):
				joined.WriteString(line[1:])
			default:
				if joined.Len() > 0 && !yield(start, joined.String()) {
					return
				}
				joined.Reset()
				joined.WriteString(strings.TrimLeft(line, " \t"))
				start = number
			}
		}
		if joined.Len() > 0 {
			yield(start, joined.String())
		}
	}
}
