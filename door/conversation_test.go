package door

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
)

func TestAFollowUpIsReadAgainstTheLastAnswerAndRecordedSo(t *testing.T) {
	d, given := open(t, nil)
	say := begin(t, d, Caller{})
	say("how do I read my mail?")
	assert.Contains(t, say("where is that?").Text, "Main > Mail")
	assert.Contains(t, say("what about uploading?").Text, "Press U")
	assert.Contains(t, say("is there a limit?").Text, "do not know")
	assert.Contains(t, say("NOTE").Text, "is there a limit (upload")
	assert.Contains(t, given.records.questions[3].Text, "is there a limit (upload")
	assert.NotContains(t, begin(t, d, Caller{})("where is that?").Text, "Press U", "another call")
}

func TestOnlyAGoodbyeEndsTheCall(t *testing.T) {
	d, _ := open(t, nil)
	for line, ends := range map[string]bool{
		"thanks bye": true, "exit please": true, "quit.": true, "ok gotta go, see ya": true,
		"thanks": false, "how do I say goodbye?": false,
		"thanks, bye for now, but how do I upload?": false,
	} {
		assert.Equal(t, ends, begin(t, d, Caller{})(line).Ends, line)
	}
}

func TestARejectedAnswerIsRecordedAgainstItsFact(t *testing.T) {
	d, given := open(t, nil)
	say := begin(t, d, Caller{ID: "7"})
	say("how do I upload my mail?")
	told := given.records.questions[0].Facts[0]
	reply := say("that didn't work")
	require.NotEmpty(t, reply.Topics)
	assert.NotEqual(t, told, reply.Topics[0].ID)
	assert.Contains(t, reply.Hint, "NOTE")
	record := given.records.questions[1]
	assert.Equal(t, Rejected, record.Kind)
	assert.Equal(t, "how do I upload my mail?", record.Text)
	assert.Equal(t, []string{told}, record.Facts)
	say("note")
	say("it hangs")
	assert.Equal(t, "how do I upload my mail? (the answer did not help) - it hangs", given.records.notes[0].Text)
}

func TestANoteCanBeCancelled(t *testing.T) {
	d, given := open(t, nil)
	for _, line := range []string{"CANCEL", "never mind, thanks", "q"} {
		say := begin(t, d, Caller{})
		assert.Contains(t, say("I need a human").Hint, "NOTE")
		say("do you sell kumquats?")
		assert.True(t, say("note").WantsNote)
		assert.Equal(t, "No note was left.", say(line).Text)
	}
	assert.Empty(t, given.records.notes)
}

func TestAPasswordIsKeptNowhere(t *testing.T) {
	d, given := open(t, nil)
	say := begin(t, d, Caller{})
	assert.NotEmpty(t, say("my password is hunter2, why can't I get in?").Warning)
	say("note")
	assert.NotEmpty(t, say("I also tried password: swordfish").Warning)
	assert.NotEmpty(t, say("note: pw is Tr0ub4dor&3").Warning)
	require.Len(t, given.records.notes, 2)
	assert.NotRegexp(t, "hunter|swordfish|Tr0ub", fmt.Sprint(given.records.questions, given.records.notes))
}

func TestWhatTheBoardSaidOfTheCallerIsAnswered(t *testing.T) {
	d, _ := open(t, nil)
	say := begin(t, d, Caller{ID: "7", Handle: "Owl", Level: 30, Until: time.Now().Add(42 * time.Minute)})
	for want, lines := range map[string][]string{

		"42 minutes": {"how much time do i have left", "Time left?", "how many mins have I got today"},
		"level is 30": {
			"what's my access level?", "what level am I", "good morning, whats my level",
			"my security level",
		},
		"in as Owl":   {"who am i", "whats my handle and level", "what is my handle?", "do you know my name"},
		"do not know": {"how do I change my name?", "how much time does a sysop get?", "how do I raise my level?"},
	} {
		for _, line := range lines {
			assert.Contains(t, say(line).Text, want, line)
		}
	}
	assert.NotContains(t, begin(t, d, Caller{})("time left").Text, "You have", "the board set no limit")
}

func TestALongListOfTopicsIsInGroups(t *testing.T) {
	d, _ := open(t, func(given *setUp) {
		for i := range 10 {
			group := []string{"Odd", "Even"}[i%2]
			given.Facts = append(given.Facts, facts.Fact{
				Title: fmt.Sprint("Room ", i), Text: fmt.Sprint("Knock ", i), Group: group,
			})
		}
	})
	say := begin(t, d, Caller{})
	topics := say("topics").Topics
	var groups []string
	for _, topic := range topics {
		groups = append(groups, topic.Group)
	}
	assert.Equal(t, []string{"Mail and messages", "Files", "Odd", "Even", "Other"}, slices.Compact(groups))
	assert.Equal(t, "Knock 2", say("4").Text, "numbers follow the list as it is shown")
	assert.Len(t, say("topics even").Topics, 5)
}

func TestOnlyACodeIsTakenForATicket(t *testing.T) {
	for line, want := range map[string]bool{
		"TICKET ABCD-2345-WXYZ": true, "ticket abcd2345wxyz": true, "qzkd-2345-wxyz": true,
		"my ticket is QZKD-2345-WXYZ.": true,
		"ticket availability":          false, "TICKET PRICES": false, "real-time-chat": false,
	} {
		_, isTicket := ticketIn(line)
		assert.Equal(t, want, isTicket, line)
	}
	assert.Equal(t, ticket("OIBA-2345-WXYZ").hash(), ticket("018a 2345 wxyz").hash())
}

func TestANoteIsAboutTheQuestionJustAskedAndNoOther(t *testing.T) {
	for typed, want := range map[string]string{
		"kumquats?|NOTE please answer":            "kumquats? - please answer",
		"kumquats?|note please|no thanks":         "kumquats?",
		"kumquats?|thanks|I need a human|yes|hi":  "hi",
		"kumquats?|mail|leave a note|hi":          "hi",
		"I forgot my password|note|it was owl123": "I forgot my password - it was ****",
		"kumquats?|note|oops, don't send it":      "",
		"NOTE cancel":                             "",
	} {
		d, given := open(t, nil)
		say, kept := begin(t, d, Caller{}), ""
		for line := range strings.SplitSeq(typed, "|") {
			say(line)
		}
		for _, note := range given.records.notes {
			kept += note.Text
		}
		assert.Equal(t, want, kept, typed)
	}
}

func TestANoteOnOneLineNeedsNoColon(t *testing.T) {
	for line, isNote := range map[string]bool{
		"note the door crashed": true, "note are you adding doors": true, "note please add a rule on spam": true,
		"note taking apps": false, "note that I am on a Mac, how do I upload?": false,
	} {
		d, given := open(t, nil)
		begin(t, d, Caller{})(line)
		assert.Equal(t, isNote, len(given.records.notes) == 1, line)
	}
}

func FuzzNoLinesBreakACall(f *testing.F) {
	f.Add("how do I upload?\nwhere is that?\nnote the door crashed\nTICKET AAAA-2222-AAAA\ntopics mail\n1\nyes")
	f.Fuzz(func(t *testing.T, lines string) {
		d, _ := open(t, func(given *setUp) { given.Facts = given.Facts[:2] })
		say := begin(t, d, Caller{})
		for line := range strings.Lines(lines) {
			reply := say(line)
			require.NotContains(t, reply.Text, "Something went wrong")
			require.False(t, strings.ContainsFunc(reply.Text+reply.Hint, unicode.IsControl))
		}
	})
}
