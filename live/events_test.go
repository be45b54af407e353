package live

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func calendarOf(events ...string) string {
	lines := "BEGIN:VCALENDAR|BEGIN:VTIMEZONE|TZID:Ours|BEGIN:STANDARD|DTSTART:16010101T020000|" +
		"TZOFFSETTO:-0500|RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11|END:STANDARD|" +
		"BEGIN:DAYLIGHT|DTSTART:16010101T020000|" +
		"TZOFFSETTO:-0400|RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3|END:DAYLIGHT|END:VTIMEZONE|"
	for _, event := range events {
		lines += "BEGIN:VEVENT|UID:1|SUMMARY:Jam|" + event + "|END:VEVENT|"
	}
	return strings.ReplaceAll(lines+"END:VCALENDAR|", "|", "\r\n")
}

func TestCalendars(t *testing.T) {
	const weekly = "DTSTART;TZID=Europe/Budapest:20270223T190000|RRULE:FREQ=WEEKLY;COUNT=3;"
	for calendar, want := range map[string]string{
		calendarOf("DTSTART:20270309T233000Z"):                               "03-10 00:30",
		calendarOf("DTSTART:20270310T190000"):                                "03-10 19:00",
		calendarOf("DTSTART:20270310"):                                       "03-10 00:00",
		calendarOf("DTSTART;TZID=Eastern Standard Time:20270310T120000"):     "03-10 18:00",
		calendarOf("DTSTART;TZID=/x.org/1/America/New_York:20270310T120000"): "03-10 18:00",

		calendarOf("DTSTART;TZID=Ours:20270310T120000|RRULE:FREQ=WEEKLY;COUNT=2"): "03-10 18:00, 03-17 17:00",
		calendarOf(
			"DTSTART;TZID=Europe/Budapest:20270322T190000|RRULE:FREQ=WEEKLY;UNTIL=20270329",
		): "03-22 19:00, 03-29 19:00",

		calendarOf("DTSTART:20270131T190000|RRULE:FREQ=MONTHLY;COUNT=3"):              "03-31 19:00, 05-31 19:00",
		strings.ToLower(calendarOf("DTSTART:20270310")):                               "03-10 00:00",
		strings.ReplaceAll(calendarOf("DTSTART:20270310"), "VEVENT\r\n", "VEVENT \r"): "03-10 00:00",

		calendarOf("DTSTART:20270310") + calendarOf("DTSTART:20270311"): "03-10 00:00, 03-11 00:00",
		calendarOf(weekly): "03-02 19:00, 03-09 19:00",
		calendarOf(weekly + "|EXDATE:20270223T180000Z," +
			"20270302T180000Z|RDATE:20270401T100000"): "03-09 19:00, 04-01 10:00",

		calendarOf(weekly + "|EXDATE;VALUE=DATE:20270309"): "03-02 19:00",

		calendarOf(weekly, "RECURRENCE-ID:20270302T180000Z|DTSTART:20270302T180000Z|STATUS:CANCELLED"): "03-09 19:00",

		calendarOf(weekly, "RECURRENCE-ID:20270309T180000Z|DTSTART:20270311T180000Z"): "03-02 19:00, 03-11 19:00",
		calendarOf(
			"DTSTART:20270310|STATUS:CANCELLED", "DTSTART:20270310|CLASS:PRIVATE",
			"DTSTART:20270228T100000",
		): "",
	} {
		on(t, func(t *testing.T) {
			k, outcome := fromFile(t, Spec{Kind: Events, URL: "e"}, calendar)
			require.NoError(t, outcome.Err)
			assert.Empty(t, outcome.Skipped)
			var starts []string
			for _, event := range k.current()[0].Content.Events {
				starts = append(starts, event.Start.In(budapest).Format("01-02 15:04"))
			}
			assert.Equal(t, want, strings.Join(starts, ", "), calendar[200:])
		})
	}
}

func TestEventsThatCannotBePlacedAreReported(t *testing.T) {
	_, outcome := fromFile(t, Spec{Kind: Events, URL: "e"}, calendarOf(
		"DTSTART:20000101T000000|RRULE:FREQ=SECONDLY",
		"DTSTART:20000101T000000|RRULE:FREQ=HOURLY;INTERVAL=2;BYHOUR=1",
		"DTSTART;TZID=Mars:20990101T000000",
		"DTSTART:20990101",
	))
	assert.Equal(t, 1, outcome.Items)
	assert.Equal(
		t,
		[]string{
			`"Jam": it repeats more often than daily`, `"Jam": it repeats more often than daily`,
			`"Jam": unknown time zone "Mars"`,
		},
		outcome.Skipped,
	)
}

func TestFactsFollowTheClock(t *testing.T) {
	on(t, func(t *testing.T) {
		k, _ := fromFile(
			t, Spec{Kind: Events, URL: "e.yml"},
			"- {title: 'Pizza, games', start: 2027-03-01 19:00, end: 10pm, place: Room 5}\n"+
				"- {title: Fair, date: 2 March 2027}",
		)
		for _, want := range [][2]string{
			{
				"Coming up: Pizza, games on 2027-03-01 at 19:00 CET; Fair on 2027-03-02.",
				"Pizza, games is on 2027-03-01 at 19:00 CET. The place is Room 5.",
			},
			{"Coming up: Fair on 2027-03-02.", "Pizza, games is under way; it began on 2027-03-01 at 19:00 CET. " +
				"The place is Room 5."},
			{"Coming up: Fair on 2027-03-02.", ""},
			{"No events are coming up.", ""},
			{"No events are coming up. That is as of 2027-03-01.", ""},
		} {
			assert.Equal(t, want, [2]string{fact(k, "events").Text, fact(k, "event:pizza, games").Text})
			_, until := k.Facts(time.Now())
			time.Sleep(time.Until(until))
		}
	})
}
