package scene

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/internal/text/words"
)

var pair = &Scene{Cast: []string{"Ann", "Bo Lund"}, Aliases: map[string][]string{"Bo Lund": {"Skip"}}}

func TestALineIsTheSpeakersOwnWords(t *testing.T) {
	for draft, want := range map[string][2]string{
		`**Ann:** "It is *very* late."`:              {"It is very late.", ""},
		"ANN (yawning): It is late.\nBo: So it is.":  {"It is late.", "yawning"},
		"*shuts the door* It is late. Bo Lund: Yes.": {"It is late.", "shuts the door"},
		"No. Bo: Yes.":                                         {"No.", ""},
		`Ann says, "It is late."`:                              {"It is late.", ""},
		"Listen, Bo: the rule is: go.":                         {"Listen, Bo: the rule is: go.", ""},
		"Bo: (grins) I speak for another.":                     {"", ""},
		"Okay.\nBO\nSorry.":                                    {"Okay.", ""},
		"Okay.\nbo - sorry":                                    {"Okay.", ""},
		"Okay.\nNarrator: The wind howls.":                     {"Okay.", ""},
		"Oh Bo. Listen: it is 9:30. Ask Bo: he knows.":         {"Oh Bo. Listen: it is 9:30. Ask Bo: he knows.", ""},
		`Ann said "stay" and I did.`:                           {`Ann said "stay" and I did.`, ""},
		"*sighs* well, two (maybe three) left.":                {"well, two (maybe three) left.", "sighs"},
		"Okay.\nSkip: Sorry.":                                  {"Okay.", ""},
		`"It is late," she murmurs, rising. "Go."`:             {"It is late. Go.", ""},
		"(She turns away.) No.\nAnn slowly walks to the door.": {"No.", "turns away"},
		`Sadly, Ann says, "It is late.`:                        {"It is late.", ""},
		"(I fumble with it) No.":                               {"No.", ""},
		`I say, "It is late."`:                                 {"It is late.", ""},
		"Ann is my name.":                                      {"Ann is my name.", ""},
		"Bo!":                                                  {"Bo!", ""},
		`Bo replies, "Never."`:                                 {"", ""},
	} {
		line, action := pair.readLine(draft, "Ann", false)
		assert.Equal(t, want, [2]string{line, action}, draft)
	}
	line, _ := pair.readLine("It is late. And what I", "Ann", true)
	assert.Equal(t, "It is late.", line)
	assert.True(t, loops("Ha! Ha! Ha! Ha! Ha! Ha! Ha! Ha!"))
	assert.False(t, loops("No, no, no, no, I will not go."))
}

func FuzzReadLine(f *testing.F) {
	f.Add("*a* Ann: (b) Hi. Bo: [c]", true)
	f.Fuzz(func(t *testing.T, draft string, cut bool) {
		line, action := pair.readLine(draft, "Ann", cut)
		assert.NotRegexp(t, `\p{Cc}`, line+action)
	})
}

func TestWhoSpeaks(t *testing.T) {
	seats := []*seat{
		{name: "loud", talkativeness: 2}, {name: "usual", talkativeness: 1}, {name: "shy", talkativeness: 0.3},
		{name: "also", talkativeness: 1},
	}
	choice := turns{random: rand.New(rand.NewPCG(1, 0))}
	lines := map[string]int{}
	last := ""
	for turn := range 1000 {
		s := choice.next(seats, turn, last, "")
		assert.NotEqual(t, last, s.name)
		s.lastTurn, last = turn, s.name
		lines[last]++
	}
	assert.Greater(t, lines["loud"], lines["usual"])
	assert.Greater(t, lines["usual"], lines["shy"])
	interjections := 0
	for range 1000 {
		choice.replies = 0
		if choice.next(seats, 1, "usual", "shy").name != "shy" {
			interjections++
		}
	}
	assert.InDelta(t, 100, interjections, 30)
}

func TestBeatsShareTheLinesByTheirMinutes(t *testing.T) {
	beats := []Beat{{Duration: "30 seconds"}, {Duration: "about 3 minutes"}, {Duration: "a while"}}
	assert.Equal(t, []int{2, 4, 2}, shares(beats, 8))
	assert.Equal(t, []int{1, 1, 0}, shares(beats, 2))
}

func TestWhatWasJustSaidIsNotSaidAgain(t *testing.T) {
	heard := []string{"Bo: We should wait until morning to inspect the can. It is not my fault."}
	line := "It will hold. Wait till morning, and inspect it. It is not my fault! Wait? Why?"
	assert.Equal(t, "Wait? Why?", withoutRepeats(line, heard, words.Set{"it_will_hold": true}))
}

func TestHowALineIsSaidIsNoAction(t *testing.T) {
	for direction, want := range map[string][2]string{
		"nervously": {"nervously", ""}, "a bit sad, sits down": {"a bit sad", "sits down"},
		"sighs sadly": {"", "sighs sadly"}, "in a low voice": {"in a low voice", ""}, "": {},
	} {
		emotion, action := emotionOf(direction)
		assert.Equal(t, want, [2]string{emotion, action})
	}
}

func TestFountainKeepsTextAsText(t *testing.T) {
	assert.Equal(t, "\n@ANN\n/\\* no [ [note]]\n", Fountain().Entry(Entry{Speaker: "Ann", Line: "~/* no [[note]]"}))
}
