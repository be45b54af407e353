package smalltalk

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSmallTalkIsKnownByItsKind(t *testing.T) {
	for kind, lines := range map[Kind]string{
		"greeting":    "heyyy Polly|good evening to you|anyone there?",
		"thanks":      "ok thanks a lot!|ty|that worked, cheers mate",
		"ok":          "got it|oh, fair enough|k",
		"sorry":       "oops, my bad|sorry about that",
		"how_are_you": "hi, how's it going?|how r u",
		"who":         "who am I talking to?|what's your name",
		Bot:           "are you a real person or a bot?|u a robot?|you're a bot, right?",
		Goodbye:       "thanks bye|gotta go, see ya later|that's all for now",
		Human:         "I need a human|can I talk to a real person please",
		Wrong:         "that's wrong|thanks but that didnt work|no, not what I asked",
		"": "thanks, where is the wall?|hi how do I upload|who is on?|how do I say goodbye|is anyone online|help|" +
			"how do I talk to someone in chat|my password does not work|please",
	} {
		for line := range strings.SplitSeq(lines, "|") {
			assert.Equal(t, kind, Whole(line, "Polly"), line)
		}
	}
}

func TestAFewMoreWordsAreAllowedUnlessTheyAsk(t *testing.T) {
	for line, want := range map[string]Kind{
		"thanks, you marvellous creature": "thanks", "hello from Finland": "greeting",
		"thanks, is there a pool?": "", "hi, zebra care?": "", "ok zebras": "",
		"every night?": "", "every night": "", "later?": "", "good night stories": "",
		"night owl": "",
	} {
		assert.Equal(t, want, Mostly(line), line)
	}
}

func TestAnotherLanguageIsNoticed(t *testing.T) {
	for line, want := range map[string]string{
		"¿dónde están los juegos?": "inglés", "wo finde ich die Spiele?": "Englisch",
		"comment envoyer un message?": "anglais",
		"как скачать файл":            "", "ファイルはどこですか": "",
	} {
		request, isForeign := Foreign(line)
		assert.True(t, isForeign, line)
		assert.Contains(t, request, want)
	}
	for _, line := range []string{
		"qwk", "zmodem ymodem xmodem", "is there a de la soul fan club", "hwo do i uplaod", "la la land",
	} {
		_, isForeign := Foreign(line)
		assert.False(t, isForeign, line)
	}
}
