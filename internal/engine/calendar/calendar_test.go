package calendar

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/teambition/rrule-go"
	"pgregory.net/rapid"
)

var march = Window{
	From: time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC), To: time.Date(2027, 4, 10, 0, 0, 0, 0, time.UTC),
	Zone: time.UTC, PerSeries: 4, Most: 1000,
}

// written makes a calendar of events that share a UID. A bar ends a line.
func written(head string, events ...string) string {
	lines := "BEGIN:VCALENDAR|" + head + "|"
	for _, event := range events {
		lines += "BEGIN:VEVENT|UID:1|" + event + "|SUMMARY:Jam|END:VEVENT|"
	}
	return strings.ReplaceAll(lines+"END:VCALENDAR", "|", "\n")
}

func read(t *testing.T, body string) (starts, faults string) {
	t.Helper()
	all, left, err := Read(t.Context(), body, march)
	require.NoError(t, err)
	for _, o := range all {
		starts += o.Start.UTC().Format(" 01-02T15")
	}
	for _, fault := range left {
		faults += fault.Cause.Error()
	}
	return strings.TrimSpace(starts), faults
}

const mondays = "DTSTART:20270301T190000Z|RRULE:FREQ=WEEKLY;COUNT=4"

func TestChangesToASeries(t *testing.T) {
	const second = "RECURRENCE-ID:20270308T190000Z|"
	const fromSecond = "RECURRENCE-ID;RANGE=THISANDFUTURE:20270308T190000Z|"
	for want, events := range map[string][]string{
		"03-09T19": {"SEQUENCE:2|DTSTART:20270309T190000Z", "SEQUENCE:1|DTSTART:20270302T190000Z"},
		"03-10T19": {
			"DTSTAMP:20270101T000000Z|DTSTART:20270302T190000Z",
			"DTSTAMP:20270102T000000Z|DTSTART:20270310T190000Z",
		},
		"03-01T19 03-10T10 03-15T19 03-22T19": {
			mondays, second + "SEQUENCE:2|DTSTART:20270310T100000Z", second + "SEQUENCE:1|DTSTART:20270309T100000Z",
		},
		"03-01T19 03-09T20 03-16T20 03-23T20": {mondays, fromSecond + "DTSTART:20270309T200000Z"},
		"03-01T19 03-09T20 03-17T08 03-23T20": {
			mondays, fromSecond + "DTSTART:20270309T200000Z", "RECURRENCE-ID:20270315T190000Z|DTSTART:20270317T080000Z",
		},
		"03-01T19":                   {mondays, fromSecond + "STATUS:CANCELLED"},
		"03-01T19 03-15T19 03-22T19": {mondays, second + "DTSTART:20270309T200000Z|CLASS:CONFIDENTIAL"},
		"03-02T19":                   {"SEQUENCE:2|DTSTART:20270302T190000Z", second + "DTSTART:20270309T200000Z"},
		"03-20T19": {
			"DTSTART:20270301T190000Z|RRULE:FREQ=DAILY;COUNT=20|EXRULE:FREQ=DAILY;UNTIL=20270319",
		},
	} {
		starts, faults := read(t, written("", events...))
		assert.Equal(t, want, starts)
		assert.Empty(t, faults)
	}
}

func TestNothingIsToldOfAHiddenSeries(t *testing.T) {
	const moved = "RECURRENCE-ID:20270308T190000Z|DTSTART:20270309T200000Z"
	for _, body := range []string{
		written("", mondays+"|CLASS:PRIVATE", moved),
		written("", moved, mondays+"|CLASS:X-STAFF|RRULE:bad"),
		written("", mondays+"|STATUS:CANCELLED", moved),
		written("", mondays, mondays+"|SEQUENCE:1|STATUS:CANCELLED"),
		written("METHOD:CANCEL", mondays),
		written("", mondays, "RECURRENCE-ID;RANGE=THISANDFUTURE:20270301T190000Z|CLASS:PRIVATE", moved),
		written("", "DTSTART:20270308T190000Z|RRULE:FREQ=WEEKLY;UNTIL=20270307"),
	} {
		starts, faults := read(t, body)
		assert.Empty(t, starts+faults, body)
	}
}

func TestZones(t *testing.T) {
	const newYork = "X-WR-TIMEZONE:America/New_York"
	const defined = "BEGIN:VTIMEZONE|TZID:EST|BEGIN:DAYLIGHT|DTSTART:20000101T000000|" +
		"TZOFFSETTO:+1100|END:DAYLIGHT|END:VTIMEZONE"
	for body, want := range map[string]string{
		written(newYork, "DTSTART:20270310T120000"):                                     "03-10T17",
		written(newYork, "DTSTART:20270310T170000Z|RRULE:FREQ=WEEKLY;COUNT=2"):          "03-10T17 03-17T16",
		written(newYork, "DTSTART:20270303T010000Z|RRULE:FREQ=WEEKLY;BYDAY=WE;COUNT=2"): "03-03T01 03-10T01",
		written("", "DTSTART;TZID=Asia/Tokyo:20270303T190000|RRULE:FREQ=DAILY;COUNT=3|EXDATE:20270303T190000",
			"RECURRENCE-ID:20270304T190000|STATUS:CANCELLED"): "03-05T10",
		written(newYork, "DTSTART;VALUE=DATE:20270310"):                  "03-10T00",
		written("", "DTSTART;TZID=America/New_York:20270314T023000"):     "03-14T07",
		written("", "DTSTART;TZID=Europe/Berlin:20271031T023000"):        "10-31T00",
		written(defined, "DTSTART;TZID=EST:20270310T120000"):             "03-10T01",
		written("", "DTSTART;TZID=America/Indiana/Knox:20270310T120000"): "03-10T18",
	} {
		starts, _ := read(t, body)
		assert.Equal(t, want, starts, body)
	}
}

func TestOneBadEventCostsNoOther(t *testing.T) {
	const good = "BEGIN:VEVENT\nUID:2\nSUMMARY:Fair\nDTSTART:20270330T100000Z\nEND:VEVENT\nEND:VCALENDAR"
	for want, body := range map[string]string{
		"line 7 cannot": written("", mondays+"|t Sample;A=b:c"),
		"line 8 cannot": written("", mondays+"|DESCRIPTION:Snacks|End: 9pm|CLASS:PUBLIC"),
		"line 5 cannot": written("", "X;A=b|"+mondays),
		"no month has":  written("", "DTSTART:20270301|RRULE:FREQ=YEARLY;BYMONTH=12;BYDAY=10MO"),
		"RSCALE=HEBREW": written("", "DTSTART:20270301|RRULE:FREQ=YEARLY;RSCALE=HEBREW"),
		"INTERVAL=0":    written("", "DTSTART:20270301|RRULE:FREQ=DAILY;INTERVAL=0"),
		"is not a date": written("", mondays, "RECURRENCE-ID:soon|DTSTART:20270309T200000Z"),
		"has no start":  written("", mondays, "SEQUENCE:1"),
		"unknown time":  written("X-WR-TIMEZONE:Mars", "DTSTART:20270310T120000"),
		"no END before": strings.Replace(written("", mondays), "END:VEVENT", "", 1),
	} {
		starts, faults := read(t, strings.TrimSuffix(body, "END:VCALENDAR")+good)
		assert.Equal(t, "03-30T10", starts, want)
		assert.Contains(t, faults, want)
	}
}

func TestRulesThatNeverHoldAreBounded(t *testing.T) {
	const never = "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"
	work := newBudget()
	r, err := parseRule(strings.TrimPrefix(never, "RRULE:"), moment{clock: clockOf(time.UTC)})
	require.NoError(t, err)
	assert.Empty(t, slices.Collect(r.starts(march.From, march.To, work)))
	assert.Less(t, newBudget().left-work.left, 50)

	_, _, err = Read(
		t.Context(), written("", slices.Repeat([]string{"DTSTART:00010101|" + never + ";COUNT=2"}, 20)...), march,
	)
	assert.ErrorIs(t, err, errTooCostly)
}

func TestRulesAgreeWithAnotherLibrary(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	require.NoError(t, flag.Set("rapid.checks", "500"))
	parts := map[string][]string{ // none of them can make a rule that never holds, which the library would not leave
		daily:  {"BYDAY=MO,FR", "BYMONTH=1,3", "BYMONTHDAY=1,-1", "BYHOUR=9,18"},
		weekly: {"BYDAY=SU,TU", "BYDAY=SU,TU;WKST=SU", "BYMONTH=2,3", "BYDAY=TH;BYMINUTE=0,30"},
		monthly: {
			"BYDAY=2FR", "BYDAY=-1SU,1SA", "BYMONTHDAY=-2,30", "BYDAY=MO,TU,WE;BYSETPOS=-1,2",
			"BYDAY=FR;BYMONTHDAY=13",
		},
		yearly: {
			"BYWEEKNO=1,20;BYDAY=MO", "BYWEEKNO=-1;BYDAY=TH", "BYYEARDAY=100,-1", "BYDAY=20MO",
			"BYMONTH=3;BYDAY=-2TU", "BYMONTH=6,7",
		},
	}
	rapid.Check(t, func(t *rapid.T) {
		frequency := rapid.SampledFrom([]string{daily, weekly, monthly, yearly}).Draw(t, "frequency")
		part := rapid.SampledFrom(append(parts[frequency], "WKST=MO")).Draw(t, "part")
		described := fmt.Sprintf("FREQ=%s;INTERVAL=%d;%s", frequency, rapid.IntRange(1, 5).Draw(t, "interval"), part)
		first := march.From.AddDate(0, 0, -rapid.IntRange(0, 3000).Draw(t, "age")).Add(19 * time.Hour)
		option, err := rrule.StrToROption(described)
		require.NoError(t, err)
		option.Dtstart = first
		theirs, err := rrule.NewRRule(*option)
		require.NoError(t, err)
		ours, err := parseRule(described, moment{wall: first, clock: clockOf(time.UTC)})
		require.NoError(t, err)
		to := march.From.AddDate(4, 0, 0)
		assert.Equal(
			t, fmt.Sprint(theirs.Between(march.From, to, true)),
			fmt.Sprint(slices.Collect(ours.starts(march.From, to, newBudget()))),
		)
	})
}

func FuzzRead(f *testing.F) {
	f.Add(written("X-WR-TIMEZONE:Europe/Berlin", mondays+";BYDAY=MO,1TU|EXDATE:20270315|RDATE:20270401T100000Z/PT1H",
		"RECURRENCE-ID;RANGE=THISANDFUTURE:20270308T190000Z|DTSTART:20270309T200000|DURATION:P1D"))
	f.Add(written("BEGIN:VTIMEZONE|TZID:A|BEGIN:STANDARD|DTSTART:20000101T000000|TZOFFSETTO:+0100|RRULE:FREQ=YEARLY|"+
		"END:STANDARD|END:VTIMEZONE", "DTSTART;TZID=A:20270310T120000"))
	f.Fuzz(func(t *testing.T, body string) {
		all, _, _ := Read(t.Context(), body, march)
		for _, o := range all {
			require.NotEmpty(t, o.Name)
		}
	})
}
