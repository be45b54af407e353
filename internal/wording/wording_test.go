package wording

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/internal/text"
)

var voice = VoiceOf([]string{"Easy, caller. Press V.", "Register it, caller. Go on.", "Sorry, caller, no.", "On the wall, friend."})

func TestTheSentenceThatAnswersMustBeSaidWithDirections(t *testing.T) {
	assert.Equal(t, `root ::= (("Easy, caller.") " ")? ((s0) end " " s1 ".")
end ::= ("." | ", caller." | ", friend.")
s0 ::= ("Press" | "Just press" | "Hit" | "Just hit") " V to see the \"polls\"" (": new ones come first")?
s1 ::= "Guests cannot vote"
s2 ::= "Main > Rules has the rules"
`, voice.Grammar("can guests vote?", []string{`Press V to see the "polls": new ones come first. Guests cannot vote.`, "Main > Rules has the rules"}))
}

func TestASentenceIsNeverCutFromWhatQualifiesItOrWhatItLeansOn(t *testing.T) {
	grammar := voice.Grammar("how do I register? is it free?", []string{"Main > Join lets you register; only once a day. It is free to register."})
	assert.Contains(t, grammar, `s0 ::= "Main > Join lets you register; only once a day. It is free to register"`+"\n")
	assert.NotContains(t, grammar, "Register it", "an opener must claim nothing")
}

func TestAQuestionAboutDetailsKeepsThem(t *testing.T) {
	fact := []string{"Main > Quiz is a door game: ten questions, 20 seconds each."}
	assert.Contains(t, voice.Grammar("where is the quiz?", fact), `game" (": ten`)
	for _, question := range []string{"how long is the quiz?", "quiz questions"} {
		assert.Contains(t, voice.Grammar(question, fact), "game: ten", question)
	}
}

func FuzzGrammar(f *testing.F) {
	f.Add("why?", "A > B: c; d. It is. e. \\ F")
	f.Fuzz(func(t *testing.T, question, fact string) {
		if fact = text.Line(fact); fact != "" {
			assert.NotContains(t, voice.Grammar(question, []string{fact}), "root ::= ()")
		}
	})
}

func TestStepsAndListsAreToldWhole(t *testing.T) {
	const rules = "No swearing. One account each. No politics."
	for c, want := range map[[2]string]bool{
		{"how do I download?", "Tag the file. Press D. Choose ZMODEM."}:                         true,
		{"what are the rules?", rules}:                                                          true,
		{"what does it cost?", "The board is free. It has been since 1994. Gifts are welcome."}: false,
		{"can I have two accounts?", rules}:                                                     false,
		{"how do I reply?", "Press M for mail. Press R to reply."}:                              false,
		{"how do I leave?", "Press G. It asks first. The line then drops."}:                     false,
	} {
		assert.Equal(t, want, OnlyWhole(c[0], c[1]), c)
	}
}
