package text

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDates(t *testing.T) {
	zone, err := time.LoadLocation("America/Chicago")
	require.NoError(t, err)
	for _, day := range []string{
		"2027-09-23", "2027/9/23", "2027. 09. 23.", "23/09/2027", "9-23-2027", "23.9.2027",
		"Thu, 23 Sep 2027", "Sept. 23rd, 2027", "Thursday 23rd of September 2027", "23-SEP-2027",
	} {
		moment, wholeDay, err := Date(day, zone)
		require.NoError(t, err)
		assert.True(t, wholeDay, day)
		assert.Equal(t, time.Date(2027, 9, 23, 0, 0, 0, 0, zone), moment)
		for _, clock := range []string{
			" 13:00", "T13:00:00", " at 1pm", ", 1 p.m.", " 1:00:00 PM", " 13:00 CDT", " 18:00 UTC",
			"T18:00:00.000Z", " 20:00 +02:00", "T14:00:00-0400",
		} {
			moment, wholeDay, err := Date(day+clock, zone)
			require.NoError(t, err)
			assert.False(t, wholeDay)
			assert.True(t, time.Date(2027, 9, 23, 13, 0, 0, 0, zone).Equal(moment), day+clock)
		}
	}
	for written, cause := range map[string]string{
		"03-04-2027": "reads one way", "23/09/27": "reads one way", "2027-02-30": "no such day",
		"": "not a date", "Monday 10 April 2027": "is on a Saturday", "3 Marathon 2027": "not a date",
		"2027-09-23 09:00-11:00": "two times", "2027-09-23 13:00 JST": "JST is not the board's",
	} {
		_, _, err := Date(written, zone)
		assert.ErrorContains(t, err, cause, written)
	}
}

func TestDurations(t *testing.T) {
	for _, written := range []string{"36h", "1d12h", "1 day, 12 hours", "1.5 Days", "1,5d", "2160 mins", "129600S"} {
		assert.Equal(t, 36*time.Hour, Duration(written), written)
	}
	for _, written := range []string{"", "5", "-5s", "5 months", "6M", "1,500ms", "9999999999h", "about 5s"} {
		assert.Zero(t, Duration(written), written)
	}
}

func FuzzDateAndDuration(f *testing.F) {
	f.Add("Sept. 23rd, 2027 at 1 p.m.")
	f.Add("1 day, 12 hours")
	f.Fuzz(func(t *testing.T, written string) {
		require.GreaterOrEqual(t, Duration(written), time.Duration(0))
		if moment, _, err := Date(written, time.UTC); err == nil {
			again, _, err := Date(moment.Format(time.RFC3339), time.UTC)
			require.NoError(t, err)
			require.Equal(t, moment.Unix(), again.Unix())
		}
	})
}
